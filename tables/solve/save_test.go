package solve_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/solve"
)

func TestASavedTableAnswersWithoutBeingSolvedAgain(t *testing.T) {
	for _, fen := range []string{"8/8/8/8/8/2k5/2n5/KBB5 w", "8/8/8/1p6/8/8/k1P5/3K4 w"} {
		list := family(position(t, fen))
		first := solve.New(solve.Options{})
		want := depths(t, first, metric.Syzygy, board.White, list)
		var saved bytes.Buffer
		if ok, err := first.Save(&saved, metric.Syzygy, board.White, list[0]); !ok || err != nil {
			t.Fatal(ok, err)
		}
		if ok, _ := first.Save(&saved, metric.DTM, board.White, list[0]); ok {
			t.Error("a table that was never solved is saved")
		}
		first.Close()

		second := solve.New(solve.Options{Progress: func(p solve.Progress) {
			if p.Ending.Men() == 5 {
				t.Errorf("%v is solved again", p.Ending)
			}
		}})
		data := saved.Bytes()
		flipped := bytes.Clone(data)
		flipped[len(data)-9] ^= 1
		for _, bad := range [][]byte{nil, []byte("<html>"), data[:40], data[:len(data)/2], data[:len(data)-1], flipped} {
			if err := second.Load(t.Context(), bytes.NewReader(bad)); !errors.Is(err, solve.ErrSaved) {
				t.Errorf("%d bad bytes give %v", len(bad), err)
			}
		}
		if err := second.Load(t.Context(), &saved); err != nil {
			t.Fatal(err)
		}
		if got := depths(t, second, metric.Syzygy, board.White, list); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", fen, got, want)
		}
		second.Close()
	}
}

func TestTablesKeptInPartAreSavedToo(t *testing.T) {
	for _, fen := range []string{"8/1P6/8/8/3k4/8/7r/K7 w", "8/8/1P6/8/3k4/8/7r/K7 w", "8/1P6/8/8/3k4/8/7r/K7 b"} {
		list := family(position(t, fen))
		first, solved := solve.New(solve.Options{}), false
		second := solve.New(solve.Options{Progress: func(p solve.Progress) { solved = solved || p.Ending.Men() == 4 }})
		want := depths(t, first, metric.DTM, board.White, list)
		for _, p := range list {
			var saved bytes.Buffer
			if ok, _ := first.Save(&saved, metric.DTM, board.White, p); ok {
				if err := second.Load(t.Context(), &saved); err != nil {
					t.Fatal(err)
				}
			}
		}
		if got := depths(t, second, metric.DTM, board.White, list); !slices.Equal(got, want) || solved {
			t.Errorf("%s: got %v, want %v; solved again: %v", fen, got, want, solved)
		}
		// What was not kept is solved.
		for _, p := range list {
			next := family(p)
			if !slices.Equal(depths(t, second, metric.DTM, board.White, next), depths(t, first, metric.DTM, board.White, next)) {
				t.Errorf("the depths after %s differ", p.FEN())
			}
		}
		first.Close()
		second.Close()
	}
}

func TestTableNamesTellSlicesApart(t *testing.T) {
	name := func(fen string, winner board.Color) string {
		return solve.TableName(metric.DTM, winner, position(t, fen))
	}
	want := name("8/8/8/1p6/8/8/k1P5/3K4 w", board.White)
	if got := name("8/8/8/6p1/8/8/5P2/K6k b", board.White); got != want {
		t.Errorf("the mirror image is %q, not %q", got, want)
	}
	if name("8/8/8/1p6/8/2P5/k7/3K4 w", board.White) == want || name("8/8/8/1p6/8/8/k1P5/3K4 w", board.Black) == want {
		t.Errorf("another table is also %q", want)
	}
}
