package format

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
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
	var line Line
	for _, e := range append(rules.Endings(3, 5), ending(t, "KRBvKBN")) {
		table := NewTable(e, metric.DTM)
		for range 200 {
			p := e.Random(rng, board.Color(rng.IntN(2)))
			place, index := table.Locate(&p, false), table.Index(p.Turn())
			if index.Line(place.Line, &line); !line.Stored.Has(place.King) {
				t.Fatalf("%v is not stored at its place", p)
			}
			for _, image := range index.symmetries {
				turned := p.Setup().Map(image)
				q, err := turned.Position()
				swapped, err2 := turned.SwapColors().Position()
				if err != nil || err2 != nil || table.Locate(&q, false) != place || table.Locate(&swapped, true) != place {
					t.Fatalf("%v and its image %v have different places (%v, %v)", p, q, err, err2)
				}
			}
		}
	}
}

// randomSheet fills a block of KQvKR with a mixture of smooth values, draws and noise.
func randomSheet(rng *rand.Rand, table *Table, block, span int) *Sheet {
	s := new(Sheet)
	var line Line
	turn, first := table.Lines(block)
	noise := 1 + rng.IntN(200)
	for n := range s.Values {
		table.Index(turn).Line(first+n, &line)
		s.Stored[n] = line.Stored
		for c := range s.Values[n] {
			if s.Values[n][c] = Value((n/50 + c/20) % 4 * min(span, 1)); rng.IntN(noise) == 0 {
				s.Values[n][c] = Value(rng.IntN(2*span+1) - span)
			}
		}
	}
	return s
}

func TestBlocksDecodeToWhatWasEncoded(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	dtm, dtz := NewTable(ending(t, "KQvKR"), metric.DTM), NewTable(ending(t, "KQvKR"), metric.Syzygy)
	sum := sha256.New()
	// The last spans need two planes.
	for _, spans := range [][2]int{{0, 0}, {1, 1}, {9, 30}, {127, 127}, {20, 1000}, {1000, 20}} {
		block := rng.IntN(dtm.Blocks())
		sheets := [2]*Sheet{randomSheet(rng, dtm, block, spans[0]), randomSheet(rng, dtm, block, spans[1])}
		for n := range sheets[0].Values {
			for c, v := range sheets[0].Values[n] {
				if v == 0 { // a draw in one metric is a draw in both
					sheets[1].Values[n][c] = 0
				}
			}
		}
		var written, read *Block
		for k, table := range []*Table{dtm, dtz} {
			var data []byte
			var err error
			data, written = table.Encode(block, sheets[k], written)
			if read, err = table.Decode(block, data, read); err != nil {
				t.Fatal(err)
			}
			sum.Write(data)
			for n, stored := range sheets[k].Stored {
				for c := range stored.All() {
					if got, want := read.Value(n, c), sheets[k].Values[n][c]; got != want {
						t.Fatalf("spans %v, %v, line %d, cell %d: got %d, want %d", spans, table.Metric, n, c, got, want)
					}
				}
			}
		}
	}
	// Files that users have stored must stay readable: if this changes, so must Version.
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "845a5150891629c6" {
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

// A hostile file can have right checksums, so the decoder itself must take anything.
func FuzzDecode(f *testing.F) {
	f.Add([]byte{3, 0xff, 0x1f, 1, 1, 1, 0, 0, 0, 0, 0, 1, 7, 9})
	f.Add([]byte{1, 0x80, 0x20})
	var stored [BlockLines]board.Set
	for n := range 40 {
		stored[n] = 0x00ff_fff0_0fff_ff00
	}
	f.Fuzz(func(_ *testing.T, plain []byte) {
		if b, ok := decode(compress([][]byte{plain}), &stored, nil); ok {
			for c := range board.Cell(64) {
				b.Value(0, c)
			}
		}
	})
}

func TestManifestKeepsOnlyNamesOfTables(t *testing.T) {
	good := NewTable(ending(t, "KRvK"), metric.DTM).FileName(make([]byte, sha256.Size))
	files := []File{{good, 1}}
	for _, name := range []string{"../" + good, good + ".tmp", "chess.KvKR.dtm.0000000000000000.mmx", "chess.KRvK.DTM.0000000000000000.mmx", "chess.KRvK.dtm.00000000/../0000.mmx"} {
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
