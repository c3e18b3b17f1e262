package solve_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

func FuzzLoad(f *testing.F) {
	p, _ := rules.ParsePosition("8/8/8/3k4/8/8/8/R3K3 b")
	list, first := family(p), solve.New(solve.Options{})
	defer first.Close()
	want, _ := first.Depths(f.Context(), metric.DTM, board.White, list)
	var saved bytes.Buffer
	if ok, err := first.Save(&saved, metric.DTM, board.White, p); !ok || err != nil {
		f.Fatal(ok, err)
	}
	for at := uint32(0); at < 200; at += 7 {
		f.Add(at, []byte{0xff, 0xff, 0x80}, uint32(0))
	}
	f.Add(uint32(0), []byte{}, uint32(0))
	f.Add(uint32(0), []byte{}, uint32(1))
	f.Fuzz(func(t *testing.T, at uint32, patch []byte, cut uint32) {
		data := bytes.Clone(saved.Bytes())
		copy(data[at%uint32(len(data)):], patch)
		data = data[:len(data)-int(cut%uint32(len(data)))]
		s := solve.New(solve.Options{Threads: 1})
		defer s.Close()
		if err := s.Load(t.Context(), bytes.NewReader(data)); errors.Is(err, solve.ErrSaved) == bytes.Equal(data, saved.Bytes()) {
			t.Fatal(err)
		}
		if got := depths(t, s, metric.DTM, board.White, list); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
