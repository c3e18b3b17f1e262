package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"time"

	"maximin/tables/rules"
)

const (
	// maxBatch bounds the memory that a long input takes.
	maxBatch = 1 << 18
	// maxLine is the number of bytes of a line that are kept. A position is refused well before it.
	maxLine = 1 << 15
	// A batch ends when the input pauses. The pause must grow with the batch: whoever has sent one
	// line is probably waiting for its answer, and whoever has sent thousands is not.
	pausePerLine = 100 * time.Microsecond
	maxPause     = 250 * time.Millisecond
)

// batches yields as many queries at a time as have come in. Reading goes on while a batch is being answered.
func batches(input iter.Seq2[query, error]) iter.Seq2[[]query, error] {
	return func(yield func([]query, error) bool) {
		const readAhead = 1 << 12
		queries, done := make(chan query, readAhead), make(chan struct{})
		defer close(done)
		var readErr error
		go func() {
			defer close(queries)
			for q, err := range input {
				if readErr = err; err != nil {
					return
				}
				select {
				case queries <- q:
				case <-done:
					return
				}
			}
		}()
		for first := range queries {
			if !yield(gather(first, queries), nil) {
				return
			}
		}
		if readErr != nil {
			yield(nil, readErr)
		}
	}
}

func gather(first query, queries <-chan query) []query {
	batch := []query{first}
	for len(batch) < maxBatch {
		var pause <-chan time.Time
		if len(queries) == 0 {
			pause = time.After(min(time.Duration(len(batch))*pausePerLine, maxPause))
		}
		select {
		case q, ok := <-queries:
			if !ok {
				return batch
			}
			batch = append(batch, q)
		case <-pause:
			if len(queries) == 0 {
				return batch
			}
		}
	}
	return batch
}

// queries reads a position from each line that is not blank. If reading fails, that is the last that it yields.
func queries(r io.Reader, read func(string) (rules.Position, error)) iter.Seq2[query, error] {
	return func(yield func(query, error) bool) {
		const bufferSize, byteOrderMark = 1 << 16, "\ufeff"
		lines := lineReader{r: bufio.NewReaderSize(r, bufferSize)}
		for number := 1; ; number++ {
			line, readErr := lines.next()
			if readErr != nil && !errors.Is(readErr, io.EOF) {
				yield(query{}, readErr)
				return
			}
			if strings.TrimSpace(strings.TrimPrefix(line, byteOrderMark)) != "" {
				p, err := read(line)
				if err != nil {
					err = fmt.Errorf("line %d: %w", number, err)
				}
				if !yield(query{p, err}, nil) {
					return
				}
			}
			if readErr != nil {
				return
			}
		}
	}
}

// A lineReader reads lines that end in LF, CR LF or CR. Unlike a [bufio.Scanner] it survives one that
// is too long.
type lineReader struct {
	r       *bufio.Reader
	line    []byte
	afterCR bool
}

func (l *lineReader) next() (string, error) {
	l.line = l.line[:0]
	for {
		b, err := l.r.ReadByte()
		secondHalf := l.afterCR && b == '\n'
		l.afterCR = b == '\r'
		switch {
		case secondHalf:
		case err != nil || b == '\n' || b == '\r':
			return string(l.line), err
		case len(l.line) < maxLine:
			l.line = append(l.line, b)
		}
	}
}
