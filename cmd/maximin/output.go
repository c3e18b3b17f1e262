package main

import (
	"bytes"
	"encoding/json"
	"io"
)

// An outputError is a failure to write the output, which ends even a batch.
type outputError struct{ error }

func (e outputError) Unwrap() error { return e.error }

// clearing writes an invocation's output, and first takes its progress off the screen.
type clearing struct{ inv *invocation }

func (c clearing) Write(text []byte) (int, error) {
	c.inv.progress.clear()
	n, err := c.inv.out.Write(text)
	if err != nil {
		return n, outputError{err}
	}
	return n, nil
}

// report writes a value as JSON or, for people, what a function prints.
func (inv *invocation) report(value any, forPeople func(io.Writer)) error {
	if inv.json {
		return json.NewEncoder(clearing{inv}).Encode(value)
	}
	var text bytes.Buffer
	forPeople(&text)
	_, err := text.WriteTo(clearing{inv})
	return err
}
