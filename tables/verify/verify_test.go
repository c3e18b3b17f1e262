package verify

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/internal/fixture"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/store"
)

var (
	metrics  = []metric.Metric{metric.DTM, metric.Syzygy, metric.DTC, metric.DTZ, metric.DTZk(8)}
	threeMen = sync.OnceValue(func() fixture.Folder { return fixture.Build(metrics, "KQvK", "KRvK", "KPvK") })
)

func check(t testing.TB, folder fixture.Folder, name string, o Options) Result {
	t.Helper()
	e, _ := rules.ParseEnding(name)
	o.Endings = []rules.Ending{e}
	results, err := Folder(t.Context(), folder, o)
	if err != nil || len(results) != 1 {
		t.Fatal(results, err)
	}
	return results[0]
}

func TestSoundTablesPass(t *testing.T) {
	folder := fixture.Build(nil, "KRRvK", "KRvKR")
	maps.Copy(folder, threeMen())
	// KPvK has 165,676 positions in Nalimov's index, which with a pawn is exact too.
	for name, values := range map[string]int64{"KPvK": 5 * 165_676, "KRRvK": 1, "KRvKR": 1} {
		if r := check(t, folder, name, Options{}); r.Err != nil || r.Checked < values || r.Unchecked > 0 {
			t.Errorf("%s: %+v", name, r)
		}
	}
}

func TestOtherBoardsPassInOneFolder(t *testing.T) {
	var endings []rules.Ending
	// These have limping pawns, 12 and 4 symmetries, a fairy man, and bans that the colours do not share.
	for _, c := range [][2]string{
		{"starchess", "KPvK"}, {"starchess", "KNNvK"}, {"starchess", "KRvKB"}, {"chess-amazon", "KZvK"}, {"chess-bnoq", "KvKP"}, {"chess", "KPvK"},
	} {
		b, err := board.Parse(c[0])
		if err != nil {
			t.Fatal(err)
		}
		e, err := rules.ParseEndingOn(b, strings.ReplaceAll(c[1], "Z", b.Letters()[len(b.Pieces)-1:]))
		if err != nil {
			t.Fatal(err)
		}
		endings = append(endings, e.Normal())
	}
	results, err := Folder(t.Context(), fixture.BuildEndings(nil, append(endings, rules.Conversions(endings)...)), Options{})
	if err != nil || len(results) != 14 {
		t.Fatal(len(results), err)
	}
	for _, r := range results {
		if r.Err != nil || r.Checked == 0 || r.Unchecked > 0 {
			t.Errorf("%s: %+v", r.Ending.Board().Name, r)
		}
	}
}

func TestValuesThatCannotBeCheckedAreCounted(t *testing.T) {
	// Only the moves that promote lead to missing tables, and some placements of two pawns are their own mirror image.
	if r := check(t, fixture.Build([]metric.Metric{metric.DTM}, "KPPvK", "KPvK"), "KPPvK", Options{}); r.Err != nil ||
		r.Checked+r.Unchecked != 1_806_671+1_912_372 || r.Unchecked == 0 || r.Unchecked > r.Checked/4 {
		t.Errorf("%+v", r)
	}
	if r := check(t, fixture.Build([]metric.Metric{metric.DTR}, "KRvK"), "KRvK", Options{}); r.Err != nil || r.Checked > 0 || r.Unchecked == 0 {
		t.Errorf("%+v", r)
	}
}

// forge gives a folder in which one value is changed, with every checksum and the file's name to match.
func forge(t *testing.T, p rules.Position, m metric.Metric, change func(format.Value) format.Value) fixture.Folder {
	t.Helper()
	folder := maps.Clone(threeMen())
	tables, err := store.Open(t.Context(), folder, store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var f *file
	var blocks []*format.Block
	var place format.Place
	for _, m := range []metric.Metric{metric.DTM, m} {
		name := folder.Name(p.Ending().String(), m)
		listed := format.File{Name: name, Size: int64(len(folder[name]))}
		if f, err = open(t.Context(), folder, listed); err != nil {
			t.Fatal(err)
		}
		place = f.Locate(&p, false)
		b, err := tables.Block(t.Context(), listed, place.Block())
		if blocks = append(blocks, b); err != nil {
			t.Fatal(err)
		}
	}
	head, body := slices.Clone(f.Header()), []byte(nil)
	for block := range f.Blocks() {
		data, _ := f.readAt(f.extents[block])
		if block == place.Block() {
			var sheet format.Sheet
			for n := range sheet.Planes {
				f.Plane(block*format.BlockPlanes+n, &sheet.Planes[n])
				for i := range 2 << 12 {
					at := format.Place{Plane: n, Turn: board.Color(i >> 12), Moving: board.Cell(i >> 6 & 63), Waiting: board.Cell(i & 63)}
					sheet.Values[n][at.Turn][at.Moving][at.Waiting] = int16(blocks[1].Value(at))
				}
			}
			v := &sheet.Values[place.Plane%format.BlockPlanes][place.Turn][place.Moving][place.Waiting]
			*v = int16(change(format.Value(*v)))
			var guide *format.Block
			if f.Guided() {
				guide = blocks[0]
			}
			data, _ = f.Encode(block, &sheet, guide)
		}
		head = format.AppendEntry(head, format.Extent{Offset: f.Entries(f.Blocks(), 0).Offset + int64(len(body)), Length: int64(len(data))})
		body = append(body, data...)
	}
	data := slices.Concat(head, body)
	hash := sha256.Sum256(data)
	for _, other := range metrics { // a changed DTM would garble the DTZ that it guides
		if other != metric.DTM || m == metric.DTM {
			delete(folder, folder.Name(p.Ending().String(), other))
		}
	}
	folder[f.FileName(hash[:])] = data
	return folder
}

func TestOneWrongValueIsFoundThoughAllChecksumsAreRight(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	rook, _ := rules.ParseEnding("KRvK")
	positions := []rules.Position{
		fixture.Position("k1R5/8/K7/8/8/8/8/8 b"), fixture.Position("8/4P3/8/8/8/k7/8/7K w"),
		rook.Random(rng, board.White), fixture.Position("8/8/8/3k4/8/8/8/R3K3 b"),
	}
	for i, m := range metrics {
		for k, p := range positions {
			folder := forge(t, p, m, func(v format.Value) format.Value {
				if v != 0 && (i+k)%3 == 0 {
					return 0
				}
				return v - 1
			})
			if r := check(t, folder, p.Ending().String(), Options{ChecksumsOnly: true}); r.Err != nil {
				t.Fatal(r.Err)
			}
			r := check(t, folder, p.Ending().String(), Options{})
			if corrupt, ok := errors.AsType[*format.CorruptError](r.Err); !ok || corrupt.Metric != m || !strings.Contains(corrupt.Reason, "it calls") {
				t.Errorf("a wrong %v of %v gave %v", m, p, r.Err)
			}
		}
	}
}

func TestDamageIsFoundByChecksums(t *testing.T) {
	name := threeMen().Name("KRvK", metric.DTM)
	sound := threeMen()[name]
	expect := func(as string, data []byte) {
		t.Helper()
		if r := check(t, fixture.Folder{as: data}, "KRvK", Options{ChecksumsOnly: true}); r.Err == nil {
			t.Errorf("%s of %d bytes passed", as, len(data))
		}
	}
	for i := 0; i < len(sound); i += 1 + i/100 {
		data := bytes.Clone(sound)
		data[i] ^= 1 << (i % 8)
		expect(name, data)
		expect(name, sound[:i])
	}
	expect(name, append(bytes.Clone(sound), 0))
	expect("chess.KRvK.dtm.0123456789abcdef.mmx", sound)
	for _, alone := range []string{threeMen().Name("KRvK", metric.Syzygy), threeMen().Name("KQvK", metric.DTM)} {
		expect(alone, threeMen()[alone])
	}
}

func BenchmarkValues(b *testing.B) {
	folder := fixture.Build(nil, "KQvKR", "KQvK", "KRvK")
	var r Result
	for b.Loop() {
		r = check(b, folder, "KQvKR", Options{Threads: 1})
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(r.Checked/2), "ns/position")
}
