package format

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

func ending(t testing.TB, name string) rules.Ending {
	t.Helper()
	e, err := rules.ParseEnding(name)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestEveryImageOfAPositionHasOnePlaceAndItIsStored(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	fairy, err := board.Parse("chess-camel-nightrider")
	if err != nil {
		t.Fatal(err)
	}
	var plane Plane
	for _, e := range slices.Concat(rules.Endings(3, 5), rules.EndingsOn(board.Starchess, 3, 5), rules.EndingsOn(fairy, 4, 4),
		[]rules.Ending{ending(t, "KRBvKBN"), ending(t, "KBBvKNN"), ending(t, "KNNNNvK").On(board.Starchess)}) {
		index := NewIndex(e)
		for range 40 {
			p := e.Random(rng, board.Color(rng.IntN(2)))
			at := index.Locate(&p, false)
			if index.Plane(at.Plane, &plane); !plane.Stored[at.Turn][at.Moving].Has(at.Waiting) {
				t.Fatalf("%v is not stored at its place", p)
			}
			there, err := rules.Setup{Board: e.Board(), Turn: at.Turn, Men: append(plane.Men,
				rules.Man{Color: at.Turn, Cell: at.Moving}, rules.Man{Color: at.Turn.Other(), Cell: at.Waiting})}.Position()
			if err != nil || !slices.Contains(p.Images(), there.Key()) {
				t.Fatalf("the place of %v holds %v (%v)", p, there, err)
			}
			for _, q := range p.Images() {
				swapped, err := q.Setup().SwapColors().Position()
				if err != nil || index.Locate(&q, false) != at || index.Locate(&swapped, true) != at {
					t.Fatalf("%v and its image %v have different places (%v)", p, q, err)
				}
			}
		}
	}
}

// randomSheet fills a block with a mixture of smooth values, draws and noise.
func randomSheet(rng *rand.Rand, table *Table, block, span int) *Sheet {
	s := new(Sheet)
	noise := 1 + rng.IntN(200)
	for n := range s.Planes {
		table.Plane(block*BlockPlanes+n, &s.Planes[n])
	}
	eachPlace(s, func(at Place, v *int16) {
		if *v = int16((int(at.Moving)/9+int(at.Waiting)/20)%4*min(span, 1)) * (1 - 2*int16(at.Turn)); rng.IntN(noise) == 0 {
			*v = int16(rng.IntN(2*span+1) - span)
		}
	})
	return s
}

func eachPlace(s *Sheet, f func(at Place, v *int16)) {
	for n := range s.Planes {
		for turn := range board.Color(2) {
			for moving := range board.Cell(64) {
				for waiting := range s.Planes[n].Stored[turn][moving].All() {
					f(Place{n, turn, moving, waiting}, &s.Values[n][turn][moving][waiting])
				}
			}
		}
	}
}

func TestBlocksDecodeToWhatWasEncoded(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	sum := sha256.New()
	for _, e := range []rules.Ending{ending(t, "KQvKR"), ending(t, "KRvKP").On(board.Starchess)} {
		dtm, dtz := NewTable(e, metric.DTM), NewTable(e, metric.Syzygy)
		// The last spans need two layers.
		for _, spans := range [][2]int{{0, 0}, {1, 1}, {9, 30}, {127, 127}, {20, 1000}, {maxValue - 1, 20}} {
			block := rng.IntN(dtm.Blocks())
			sheets := [2]*Sheet{randomSheet(rng, dtm, block, spans[0]), randomSheet(rng, dtm, block, spans[1])}
			eachPlace(sheets[0], func(at Place, v *int16) {
				if *v == 0 { // a draw in one metric is a draw in both
					sheets[1].Values[at.Plane][at.Turn][at.Moving][at.Waiting] = 0
				}
			})
			var written, guide *Block
			var read [2]*Block
			for k, table := range []*Table{dtm, dtz} {
				var data []byte
				var err error
				data, written = table.Encode(block, sheets[k], written)
				if guide, err = table.Decode(block, data, guide); err != nil {
					t.Fatal(err)
				}
				read[k] = guide
				sum.Write(data)
			}
			// Several readers at once share the decoding of both blocks.
			var readers sync.WaitGroup
			for _, k := range []int{1, 0, 1} {
				readers.Go(func() {
					wrong := 0
					eachPlace(sheets[k], func(at Place, v *int16) { wrong += int(bit(read[k].Value(at) != Value(*v))) })
					if wrong > 0 {
						t.Errorf("%v, spans %v, table %d: %d values are wrong", e, spans, k, wrong)
					}
				})
			}
			readers.Wait()
		}
	}
	// Files that users have stored must stay readable: if this changes, so must Version.
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "048da89d682be467" {
		t.Errorf("the bytes of format version %d have changed: %s", Version, got)
	}
}

func TestDamageIsNoticed(t *testing.T) {
	table, other := NewTable(ending(t, "KQvKR"), metric.DTM), NewTable(ending(t, "KQvKB"), metric.DTM)
	data, _ := table.Encode(3, randomSheet(rand.New(rand.NewPCG(3, 3)), table, 3, 9), nil)
	flipped := bytes.Clone(data)
	flipped[len(data)/2] ^= 4
	header := bytes.Clone(table.Header())
	header[50]++
	_, outside := table.ReadEntry(AppendEntry(nil, Extent{90, 20}), 100)
	for name, err := range map[string]error{
		"a flipped bit": table.CheckBlock(3, flipped), "a cut": table.CheckBlock(3, data[:2]),
		"another block": table.CheckBlock(4, data), "another table's block": other.CheckBlock(3, data),
		"a changed header": table.CheckHeader(header), "another header": table.CheckHeader(other.Header()),
		"a web page": table.CheckHeader([]byte("<html>")), "an entry past the end": outside,
	} {
		if _, ok := errors.AsType[*CorruptError](err); !ok {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestTheDirectoryReachesPastFourGigabytes(t *testing.T) {
	table, want := NewTable(ending(t, "KRBvKBN"), metric.DTM), Extent{300 << 30, 20_000}
	if got, err := table.ReadEntry(AppendEntry(nil, want), 301<<30); got != want || err != nil || table.Blocks() != 10*64*64*64/BlockPlanes {
		t.Errorf("got %v, %v, and %d blocks", got, err, table.Blocks())
	}
}

// A hostile file can have right checksums, so the decoder itself must take anything.
func FuzzDecode(f *testing.F) {
	f.Add([]byte{3, 0, 0xff, 0x1f, 9, 2, 0xff, 0x1f, 1, 2, 0, 0, 0, 1, 0, 1, 0, 7, 3, 1, 200})
	f.Add([]byte{1, 0xff, 0x1f, 1, 0xff, 0x1f, 0, 0, 0, 0, 0, 0, 0, 0})
	dtm, dtz := NewTable(ending(f, "KQvKR"), metric.DTM), NewTable(ending(f, "KQvKR"), metric.Syzygy)
	f.Fuzz(func(_ *testing.T, plain []byte) {
		data := compress([][]byte{plain})
		guide, ok := dtm.open(3, data, nil)
		if !ok {
			return
		}
		b, _ := dtz.open(3, data, guide)
		for c := range board.Cell(64) {
			b.Value(Place{1, board.Black, 9, c})
		}
	})
}

func TestEndingsAreFiledOnThePlainestBoard(t *testing.T) {
	for _, c := range [][3]string{
		{"chess-wnoq", "KvKR", "chess.KRvK"},
		{"chess-wnoq", "KvKP", "chess-bnoq.KPvK"},
		{"chess-camel-wnoq", "KPvK", "chess-wnoq.KPvK"},
		{"chess-camel-wnoq", "KRvK", "chess.KRvK"},
		{"starchess", "KNvKQ", "starchess.KQvKN"},
	} {
		b, err := board.Parse(c[0])
		if err != nil {
			t.Fatal(err)
		}
		e := Filed(ending(t, c[1]).On(b))
		name := NewTable(e, metric.DTM).FileName(make([]byte, sha256.Size))
		if parsed, _, ok := ParseFileName(name); !ok || parsed != e || !strings.HasPrefix(name, c[2]+".dtm.") {
			t.Errorf("%s on %s is filed as %s", c[1], c[0], name)
		}
	}
}

func TestManifestKeepsOnlyNamesOfTables(t *testing.T) {
	good := NewTable(ending(t, "KRvK"), metric.DTM).FileName(make([]byte, sha256.Size))
	files := []File{{good, 1}}
	for _, name := range []string{"../" + good, good + ".tmp", "chess.KvKR.dtm.0000000000000000.mmx", "chess.KvK.dtm.0000000000000000.mmx", "chess-wnoq.KRvK.dtm.0000000000000000.mmx", "chess.KRvK.DTM.0000000000000000.mmx", "chess.KRvK.dtm.00000000/../0000.mmx"} {
		files = append(files, File{name, 1})
	}
	data, err := MarshalManifest(files)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := ParseManifest(data); err != nil || len(got) != 1 || got[0].Name != good {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"<html>", `{"version":2,"files":[]}`, "{}"} {
		if _, err := ParseManifest([]byte(text)); err == nil {
			t.Errorf("%s passes for a manifest", text)
		}
	}
}
