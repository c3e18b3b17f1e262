package store_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/internal/fixture"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/store"
)

// A distant folder takes a second of a bubble's fake time for each read, and counts the reads.
type distant struct {
	fixture.Folder
	reads atomic.Int64
}

type readerFunc func(p []byte, offset int64) (int, error)

func (f readerFunc) ReadAt(p []byte, offset int64) (int, error) { return f(p, offset) }

func (d *distant) Open(ctx context.Context, file format.File) (io.ReaderAt, error) {
	r, err := d.Folder.Open(ctx, file)
	return readerFunc(func(p []byte, offset int64) (int, error) {
		d.reads.Add(1)
		select {
		case <-time.After(time.Second):
			return r.ReadAt(p, offset)
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}), err
}

var queenAgainstRook = fixture.Position("8/8/2k5/1r6/8/8/8/2KQ4 b")

func TestAWholeAnswerTakesTwoRoundTripsHoweverManyAsk(t *testing.T) {
	tables := fourMen()
	var reads []int64
	for _, askers := range []int{1, 20} {
		synctest.Test(t, func(t *testing.T) {
			folder := &distant{Folder: tables}
			tb, start := probe.New(open(t, folder, store.Options{}), probe.Options{}), time.Now()
			var group sync.WaitGroup
			for range askers {
				group.Go(func() {
					if a, err := tb.Probe(t.Context(), queenAgainstRook); err != nil || a.Verdict() != "White mates in 35" {
						t.Errorf("got %s (%v)", a.Verdict(), err)
					}
				})
			}
			if group.Wait(); time.Since(start) != 2*time.Second {
				t.Errorf("%d askers took %v", askers, time.Since(start))
			}
			reads = append(reads, folder.reads.Load())
		})
	}
	// Askers that share the work may split a run of blocks between them.
	if reads[1] > 2*reads[0] {
		t.Errorf("one asker and twenty made %d reads", reads)
	}
}

type keeper struct{ sync.Map }

func (k *keeper) Kept(_ context.Context, file format.File, block int) []byte {
	kept, _ := k.Load(fmt.Sprint(file, block))
	data, _ := kept.([]byte)
	return data
}

func (k *keeper) Keep(file format.File, block int, data []byte) {
	k.Store(fmt.Sprint(file, block), slices.Clone(data))
}

func TestKeptBlocksNeedNoFolderUnlessTheyAreDamaged(t *testing.T) {
	tables := fourMen()
	synctest.Test(t, func(t *testing.T) {
		var kept keeper
		for visit, fromFolder := range []bool{true, false, true, false} {
			if visit == 2 {
				for _, data := range kept.Range {
					data.([]byte)[0]++
				}
			}
			folder := &distant{Folder: tables}
			a, err := probe.New(open(t, folder, store.Options{Keeper: &kept}), probe.Options{}).Probe(t.Context(), queenAgainstRook)
			if err != nil || a.Verdict() != "White mates in 35" || folder.reads.Load() > 0 != fromFolder {
				t.Errorf("visit %d: %s (%v) after %d reads", visit, a.Verdict(), err, folder.reads.Load())
			}
		}
	})
}

func TestOneWhoGivesUpFailsNoOther(t *testing.T) {
	tables := fourMen()
	for _, patience := range []time.Duration{500 * time.Millisecond, 1500 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			s := open(t, &distant{Folder: tables}, store.Options{})
			hasty, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			go func() {
				if _, err := s.Distance(hasty, queenAgainstRook, metric.DTM); !errors.Is(err, context.DeadlineExceeded) {
					t.Errorf("the hasty got %v", err)
				}
			}()
			time.Sleep(patience - time.Millisecond)
			if d, err := s.Distance(t.Context(), queenAgainstRook, metric.DTM); err != nil || d.Depth != 35 {
				t.Errorf("the patient got %v (%v)", d, err)
			}
		})
	}
}

func TestTheLeastRecentlyUsedBlockIsDropped(t *testing.T) {
	tables := threeMen()
	synctest.Test(t, func(t *testing.T) {
		s := open(t, &distant{Folder: tables}, store.Options{CacheBytes: 2*format.BlockBytes + 8<<10})
		fens := map[rune]string{'q': "8/8/8/3k4/8/8/8/Q3K3 w", 'r': "8/8/8/3k4/8/8/8/R3K3 w", 'p': "8/8/8/3k4/8/8/P7/4K3 w"}
		var read []rune
		for _, name := range "qrqpqrrp" {
			start := time.Now()
			if _, err := s.Distance(t.Context(), fixture.Position(fens[name]), metric.DTM); err != nil || time.Since(start) > 0 {
				read = append(read, name)
			}
		}
		if string(read) != "qrprp" {
			t.Errorf("read %s", string(read))
		}
	})
}

func TestManyShareACacheThatIsTooSmall(t *testing.T) {
	roomy, positions := open(t, fourMen(), store.Options{}), sample("KPvK", 12)
	for _, bytes := range []int64{1, 3 * format.BlockBytes} {
		s := open(t, fourMen(), store.Options{CacheBytes: bytes})
		var group sync.WaitGroup
		for i := range 8 {
			group.Go(func() { agree(t, s, roomy, usual[i%2], positions[i:]) })
		}
		group.Wait()
	}
}

func TestDamageIsNotRemembered(t *testing.T) {
	positions := sample("KRvK", 20)
	for _, m := range usual {
		folder := maps.Clone(threeMen())
		name := folder.Name("KRvK", m)
		sound := folder[name]
		flipped := func(i int) []byte { return slices.Concat(sound[:i], []byte{^sound[i]}, sound[i+1:]) }
		for _, damaged := range [][]byte{
			flipped(format.HeaderBytes), flipped(format.HeaderBytes + 7), flipped(len(sound) - 9), sound[:len(sound)-1], nil,
			make([]byte, len(sound)), folder[folder.Name("KQvK", m)],
		} {
			s := open(t, folder, store.Options{})
			folder[name] = damaged
			if _, err := s.Depths(t.Context(), metric.DTM, board.White, positions); err != nil && m != metric.DTM {
				t.Errorf("damage to DTZ failed DTM: %v", err)
			}
			_, err := s.Depths(t.Context(), m, board.White, positions)
			if corrupt, ok := errors.AsType[*format.CorruptError](err); !ok || corrupt.Metric != m {
				t.Errorf("damage to %v gave %v", m, err)
			}
			folder[name] = sound
			agree(t, s, open(t, folder, store.Options{}), m, positions)
		}
	}
}

// FuzzDamagedFiles writes some bytes over a file and cuts it. Each answer must then be right or an error.
func FuzzDamagedFiles(f *testing.F) {
	sound, positions := threeMen(), sample("KRvK", 16)
	whole := open(f, sound, store.Options{})
	for _, at := range []uint16{0, 128, 131, 135, 136, 144, 150, 2000} {
		f.Add(at%2 == 0, at, []byte{0xff, 1}, uint16(0), false)
		f.Add(at%2 == 1, at, make([]byte, 8), at, true)
	}
	f.Fuzz(func(t *testing.T, dtz bool, at uint16, patch []byte, cut uint16, listedSo bool) {
		folder := maps.Clone(sound)
		name := folder.Name("KRvK", metric.DTM)
		if dtz {
			name = folder.Name("KRvK", metric.Syzygy)
		}
		s, data := open(t, folder, store.Options{}), slices.Clone(folder[name])
		copy(data[int(at)%len(data):], patch)
		if folder[name] = data[:len(data)-int(cut)%len(data)]; listedSo {
			s = open(t, folder, store.Options{})
		}
		for _, p := range positions {
			for _, m := range usual {
				want, _ := whole.Distance(t.Context(), p, m)
				got, err := s.Distance(t.Context(), p, m)
				if _, corrupt := errors.AsType[*format.CorruptError](err); err == nil && got != want || err != nil && !corrupt {
					t.Fatalf("%v: got %v (%v), want %v", p, got, err, want)
				}
			}
		}
	})
}
