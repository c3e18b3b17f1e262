package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/rules"
	"maximin/tables/store"
)

var duration = flag.Duration("duration", 0, "how long api and soak run (default: 10s and 10m)")

const connections = 16

// api times answers that the server remembers, and then new ones from blocks that it has decoded already.
// Each row has few enough positions for that to fit the server's default cache.
func (b *bench) api() error {
	return b.withServer(func(s *server, draw func() string) (err error) {
		b.table("The API on warm positions", append([]string{"Asked"}, loadColumns...)...)
		for _, c := range []struct {
			name      string
			positions int
			newClocks bool
		}{{"1,000 positions again and again", 1000, false}, {"50 positions, each time with a new clock", 50, true}} {
			queries := make([]string, c.positions)
			for i := range queries {
				queries[i] = draw()
				if err := s.ask(queries[i], new(bytes.Buffer)); err != nil {
					return err
				}
			}
			n := 0
			err = cmp.Or(err, b.loadRow(c.name, s.load(cmp.Or(*duration, 10*time.Second), func() string {
				if n++; c.newClocks {
					return strings.TrimSuffix(queries[n%len(queries)], "0_1") + strconv.Itoa(n/len(queries)+1)
				}
				return queries[n%len(queries)]
			})))
		}
		return err
	})
}

// soak asks for new positions all the time, and reports on each tenth of that time.
func (b *bench) soak() error {
	return b.withServer(func(s *server, draw func() string) (err error) {
		const rows = 10
		step := cmp.Or(*duration, 10*time.Minute) / rows
		b.table("The API on random positions", append([]string{"Until"}, loadColumns...)...)
		for i := range time.Duration(rows) {
			err = cmp.Or(err, b.loadRow(((i+1)*step).String(), s.load(step, draw)))
		}
		return err
	})
}

// randomQueries gives a function that draws a position as a query: first one of the five-man endings that
// have tables, each as likely as another, then the stronger colour, the side to move and the men's squares.
func (b *bench) randomQueries() (func() string, error) {
	files, err := store.List(context.Background(), store.Dir(b.tables))
	var endings []rules.Ending
	for _, file := range files {
		if e, _, _ := format.ParseFileName(file.Name); e.Men() == 5 && !slices.Contains(endings, e) {
			endings = append(endings, e)
		}
	}
	if endings = b.choose(endings); len(endings) == 0 {
		return nil, cmp.Or(err, errors.New("--tables must name a folder with tables of five men"))
	}
	rng := rand.New(rand.NewPCG(b.seed, 0))
	return func() string {
		e := endings[rng.IntN(len(endings))]
		if rng.IntN(2) == 0 {
			e = e.SwapColors()
		}
		return "?fen=" + strings.ReplaceAll(e.Random(rng, board.Color(rng.IntN(2))).FEN(), " ", "_")
	}, err
}

// A server is a running "maximin serve".
type server struct {
	url    string
	pid    int
	client *http.Client
}

func (b *bench) withServer(use func(s *server, draw func() string) error) error {
	draw, err := b.randomQueries()
	if err != nil {
		return err
	}
	cmd := exec.Command("dist/maximin", "serve", "--addr", "127.0.0.1:0", "--tables", b.tables)
	cmd.Stderr = os.Stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	url, err := bufio.NewReader(stdout).ReadString('\n')
	if err == nil {
		client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: connections}}
		err = use(&server{strings.TrimSpace(url), cmd.Process.Pid, client}, draw)
		client.CloseIdleConnections()
	}
	return errors.Join(err, cmd.Process.Signal(os.Interrupt), cmd.Wait())
}

// ask reads an answer into a buffer. One that leaves a move unvalued is an error: it would be too easy.
func (s *server) ask(query string, body *bytes.Buffer) error {
	response, err := s.client.Get(s.url + "standard" + query)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	body.Reset()
	if _, err = body.ReadFrom(response.Body); err == nil &&
		(response.StatusCode != http.StatusOK || bytes.Contains(body.Bytes(), []byte("unknown"))) {
		err = fmt.Errorf("%s gives %s: %.300s", query, response.Status, body)
	}
	return err
}

// A load is what came of asking for a while.
type load struct {
	took time.Duration
	// latencies holds that of each good answer, in order of size.
	latencies []time.Duration
	failures  int
	first     error
	// resident is the server's memory at the end, in bytes.
	resident float64
}

// load keeps every connection busy for a time. Calls of next take turns.
func (s *server) load(d time.Duration, next func() string) (l load) {
	var mu sync.Mutex
	var clients sync.WaitGroup
	start := time.Now()
	for range connections {
		clients.Go(func() {
			var body bytes.Buffer
			mu.Lock()
			defer mu.Unlock()
			for time.Since(start) < d {
				query := next()
				mu.Unlock()
				asked := time.Now()
				err := s.ask(query, &body)
				latency := time.Since(asked)
				if mu.Lock(); err != nil {
					l.failures, l.first = l.failures+1, cmp.Or(l.first, err)
				} else {
					l.latencies = append(l.latencies, latency)
				}
			}
		})
	}
	clients.Wait()
	l.took = time.Since(start)
	slices.Sort(l.latencies)
	kibibytes, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(s.pid)).Output()
	if err == nil {
		_, err = fmt.Sscan(string(kibibytes), &l.resident)
	}
	l.resident, l.first = 1024*l.resident, cmp.Or(l.first, err)
	return l
}

var loadColumns = []string{"Answers a second", "Median, ms", "99th percentile, ms", "Errors", "Server's memory, MB"}

// loadRow prints a load, and gives its first failure.
func (b *bench) loadRow(name string, l load) error {
	percentile := func(p int) string {
		if len(l.latencies) == 0 {
			return ""
		}
		return number(l.latencies[len(l.latencies)*p/100].Seconds() * 1000)
	}
	b.row(name, number(float64(len(l.latencies))/l.took.Seconds()), percentile(50), percentile(99),
		strconv.Itoa(l.failures), number(l.resident/megabyte))
	return l.first
}
