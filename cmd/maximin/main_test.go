package main

import (
	"bufio"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"

	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

const rook = "8/8/8/3k4/8/8/8/R3K3 w - - 0 1"

func maximin(t *testing.T, input string, args ...string) (stdout, stderr string, code int) {
	t.Helper()
	var out, errs strings.Builder
	code = run(t.Context(), args, streams{in: strings.NewReader(input), out: &out, err: &errs})
	return out.String(), errs.String(), code
}

func TestOutput(t *testing.T) {
	for _, c := range []struct {
		args []string
		want []string
	}{
		{[]string{"probe", rook}, []string{"White mates in 14\n", "DTZ 27 plies", "Winning (15)", "Ra5+"}},
		{strings.Fields("--json --threads=1 probe " + rook + " --variant chess"), []string{`"dtz":27,`}},
		{[]string{"probe", "--json", "--metric", "DTC", "--metric=dtr,dtz", "--", rook}, []string{`"dtc":14,"dtr":14,"category"`}},
		{[]string{"probe", "--memory", "0.5 GiB", "lichess.org/analysis/8/8/8/3k4/8/8/2P5/3K4_b"}, []string{"Draw\n"}},
		{[]string{"probe", rules.StartFEN}, []string{"Unknown\n", "32 men are too many"}},
		{[]string{"line", "k7/8/2K5/8/8/8/6P1/7R w"}, []string{`[SetUp "1"]`, "2. Rh8# 1-0"}},
		{[]string{"line", rook, "--json", "--strategy", "sz°m-", "--defence", "SZ-"}, []string{`{"pgn":"[Event`, `SZoM-`, `SZ+`, `"plies":27`}},
		{[]string{"stats", "krk"}, []string{"KRvK by DTM", "175,168", "Longest win: 16 moves"}},
		{[]string{"stats", "KR-K", "--json", "--metric", "dtz50"}, []string{
			`"white_to_move":{"wins":175168,"draws":0,"losses":0,"histogram":{"wins":[0,`, `"longest_win":{"moves":16,"fen":"`, `"longest_loss":null`,
		}},
		{[]string{"stats", "KvK"}, []string{"3,612 positions", "No win"}},
		{[]string{"bench", "KvKQ", "--json", "--kernel", "plain"}, []string{`"black_to_move":{"longest_win":{"moves":10,`, `"seconds":`}},
		{[]string{"bench", "KQvK"}, []string{"Solved KQvK by DTM in", "Longest loss: 10 moves"}},
		{[]string{"help"}, []string{"probe POSITION", "--addr HOST:PORT"}},
		{[]string{"line", "-h"}, []string{"--strategy S"}},
	} {
		stdout, stderr, code := maximin(t, "", c.args...)
		if code != 0 || stderr != "" || strings.HasPrefix(stdout, "{") && !json.Valid([]byte(stdout)) {
			t.Errorf("%q: exit %d with %s%s", c.args, code, stdout, stderr)
		}
		for _, want := range c.want {
			if !strings.Contains(stdout, want) {
				t.Errorf("%q: no %q in %s", c.args, want, stdout)
			}
		}
	}
}

func TestFailures(t *testing.T) {
	for _, c := range []struct {
		args, want string
		code       int
	}{
		{"", "no command", exitUsage},
		{"prob", "unknown command", exitUsage},
		{"probe", "needs its POSITION", exitUsage},
		{"probe --fast " + rook, "-fast", exitUsage},
		{"probe " + rook + " --threads", "needs an argument", exitUsage},
		{"probe --threads -1 " + rook, "0 for all cores", exitUsage},
		{"probe --memory 500 " + rook, "500M", exitUsage},
		{"probe --metric dtx " + rook, "unknown metric", exitUsage},
		{"probe --strategy SM- " + rook, "probe does not take --strategy", exitUsage},
		{"probe --variant atomic " + rook, "unknown variant", exitUsage},
		{"line --strategy SX " + rook, "invalid strategy", exitUsage},
		{"stats KRvK --metric dtm,dtc", "one metric", exitUsage},
		{"generate", "needs endings or --men", exitUsage},
		{"generate --men 3-7", "from 3 to 6", exitUsage},
		{"generate KRvK --pawnless", "goes with --men", exitUsage},
		{"generate KRvK --tables http://localhost/", "a folder of this machine", exitUsage},
		{"probe --tables ftp://localhost/ " + rook, "https://", exitUsage},
		{"generate KRvK KRPvKBN", "6 men", exitFailure},
		{"generate KRvK rook", "invalid ending", exitFailure},
		{"verify --tables nowhere", "no tables in nowhere", exitFailure},
		{"serve now", "takes no argument", exitUsage},
		{"serve --addr 8080", "HOST:PORT", exitUsage},
		{"probe --ban white:K " + rook, "not one of the promotions", exitUsage},
		{"probe --ban red:Q " + rook, "white:RBN", exitUsage},
		{"probe --piece mWcF " + rook, "cannot capture", exitUsage},
		{"stats KMvK --piece commoner --variant starchess", "fairy men are for chess", exitUsage},
		{"probe 8/8/8/3kK3/8/8/8/7R", "illegal position: opposite check. The kings touch (d5, e5).", exitFailure},
		{"line 8/8/8", "invalid board part in fen", exitFailure},
		{"line " + rules.StartFEN, "too many", exitFailure},
		{"stats KXvK", "invalid ending", exitFailure},
		{"stats KRvK --metric syzygy", "dtz50", exitFailure},
		{"stats KRBvKBN", "6 men", exitFailure},
		{"bench KRBvKBN", "6 men", exitFailure},
	} {
		stdout, stderr, code := maximin(t, "", strings.Fields(c.args)...)
		if code != c.code || stdout != "" || !strings.Contains(stderr, c.want) {
			t.Errorf("%q: exit %d with %q and %q, want %d and %q", c.args, code, stdout, stderr, c.code, c.want)
		}
	}
}

// summarize gives each line of JSON as its category or the start of its error.
func summarize(t *testing.T, output string) string {
	t.Helper()
	var list []string
	for line := range strings.Lines(output) {
		var reply struct{ Category, Error string }
		if err := json.Unmarshal([]byte(line), &reply); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		place, _, _ := strings.Cut(reply.Error, ":")
		list = append(list, reply.Category+place)
	}
	return strings.Join(list, ", ")
}

func TestABadLineDoesNotStopTheRest(t *testing.T) {
	lines := []string{
		"\ufeff" + rook, "", "<nonsense>", "8/8/3k4/8/8/8/8/R3K3 b - - hmvc 80;", strings.Repeat("x", 1<<20), " \t",
		"8/8/8/2k5/8/8/8/P3K3 w", "8/8/8/3k4/8/8/2P5/3K4 b",
	}
	for _, end := range []string{"\n", "\r\n", "\r"} {
		stdout, stderr, code := maximin(t, strings.Join(lines, end), "probe", "-", "--json")
		if got, want := summarize(t, stdout), "win, line 3, blessed-loss, line 5, line 7, draw"; got != want ||
			code != exitFailure || !strings.Contains(stderr, "3 of 6 lines") {
			t.Errorf("got %s, exit %d and %q, want %s", got, code, stderr, want)
		}
	}
	if stdout, _, code := maximin(t, "", "probe", "--json", "nonsense"); code != exitFailure || !strings.HasPrefix(stdout, `{"error":"invalid board`) {
		t.Errorf("one bad position gives exit %d and %s", code, stdout)
	}
	if stdout, _, code := maximin(t, "", "probe", "-"); code != 0 || stdout != "" {
		t.Errorf("no input gives exit %d and %s", code, stdout)
	}
}

func TestEachLineIsAnsweredBeforeTheNextIsSent(t *testing.T) {
	stdin, questions := io.Pipe()
	replies, stdout := io.Pipe()
	code := make(chan int)
	go func() {
		code <- run(t.Context(), []string{"probe", "-", "--json"}, streams{in: stdin, out: stdout, err: io.Discard})
	}()
	reader := bufio.NewReader(replies)
	for _, c := range [][2]string{{rook, "win"}, {"8/8/8/3k4/8/8/2P5/3K4 b", "draw"}, {rook, "win"}} {
		if _, err := io.WriteString(questions, c[0]+"\r\n"); err != nil {
			t.Fatal(err)
		}
		if reply, err := reader.ReadString('\n'); err != nil || summarize(t, reply) != c[1] {
			t.Fatalf("%s: got %s, %v", c[0], reply, err)
		}
	}
	questions.Close()
	if got := <-code; got != 0 {
		t.Errorf("exit %d", got)
	}
}

func TestProgressLeavesNothingBehind(t *testing.T) {
	var screen strings.Builder
	p := newProgress(streams{err: &screen})
	ending, _ := rules.ParseEnding("KRPvKR")
	p.last = time.Time{}
	p.show(solve.Progress{Ending: ending, Metric: metric.DTM, Depth: 7, Done: 2, Total: 9})
	p.clear()
	const line = "Solving KRPvKR, White's wins by DTM: depth 7, 2 of 9 slices done"
	if want := "\r" + line + "\r" + strings.Repeat(" ", len(line)) + "\r"; screen.String() != want {
		t.Errorf("got %q", screen.String())
	}
}
