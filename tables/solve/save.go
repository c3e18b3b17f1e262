package solve

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"unsafe"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve/internal/row"
)

// A saved table is a copy of one in memory, quick to write and to read, for a device to keep.
// It is only a cache: a release that numbers rows differently changes savedMagic and solves again.
//
// It is savedMagic, a savedHead, the board's name and the FEN with a space between, and for each journal and row its records: two bytes for one
// more than the depth, then the packed row; a 0 ends the row. A CRC-32 of all that follows. In place of a
// table of Syzygy's DTZ there may be its two [bounds], one after the other.
const savedMagic = "maximin solved 3"

type savedHead struct {
	Kind, K, Winner, FENBytes uint16
	// Kept says which journals follow: wins, losses, stalemates.
	Kept [3]bool
	// Rows says which rows the first two hold.
	Rows    [2]cover
	Deepest [2]savedExtreme
}

type savedExtreme struct{ Depth, At int64 }

func (e extreme) saved() savedExtreme   { return savedExtreme{int64(e.depth), int64(e.at)} }
func (e savedExtreme) extreme() extreme { return extreme{metric.Depth(e.Depth), spot(e.At)} }

// ErrSaved means that some bytes are not a whole table saved by this release.
var ErrSaved = errors.New("solve: the saved table is damaged, or is another release's")

// TableName names the table that answers a position: positions with the same name share one.
// It is empty for a position that fails [Check].
func TableName(m metric.Metric, winner board.Color, p rules.Position) string {
	if Check(p) != nil {
		return ""
	}
	s, _ := look(p, winner)
	name := []string{s.ending(board.White).String(), keyOf(s, m).metric.String()}
	if s.geo.Board != board.Chess {
		name = append(name, s.geo.Name)
	}
	for _, man := range s.fixed() {
		word := []byte(man.color().String()[:1] + s.geo.Names[man.cell])
		if man.limps {
			word = append(word, 'L')
		}
		for _, role := range s.geo.Promotions {
			if man.banned>>role&1 != 0 {
				word = append(word, '-', s.geo.Pieces[role].Letter)
			}
		}
		name = append(name, string(word))
	}
	for c := range s.passant.All() {
		name = append(name, "ep"+s.geo.Names[c])
	}
	return strings.Join(name, " ")
}

// Save writes the table that answers a position, up to 160 MB, for [Solver.Load]. It completes a paused
// solve first. It writes nothing and reports false if the Solver has no such table. Of a table that it
// keeps only in part, as after a pawn's move, it writes that part.
func (s *Solver) Save(w io.Writer, m metric.Metric, winner board.Color, p rules.Position) (saved bool, err error) {
	if Check(p) != nil {
		return false, nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	sl, _ := look(p, winner)
	tables := []*table{s.cache.find(keyOf(sl, m))}
	if tables[0] == nil && m == metric.Syzygy {
		tables = []*table{s.cache.find(keyOf(sl, bounds[0])), s.cache.find(keyOf(sl, bounds[1]))}
	}
	if slices.Contains(tables, nil) {
		return false, nil
	}
	for _, t := range tables {
		if err := s.save(w, t, winner, p); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (s *Solver) save(w io.Writer, t *table, winner board.Color, p rules.Position) (err error) {
	for t.run != nil {
		t.run.step()
	}
	s.cache.settle(t)
	fen := p.Board().Name + " " + p.FEN()
	head := savedHead{Kind: uint16(t.metric.Kind), K: uint16(t.metric.K), Winner: uint16(winner), FENBytes: uint16(len(fen))}
	head.Kept, head.Rows = [3]bool{t.journals[win] != nil, t.journals[loss] != nil, t.stalemates != nil}, t.kept.rows
	for o, e := range t.deepest {
		head.Deepest[o] = e.saved()
	}
	sum := crc32.NewIEEE()
	out := bufio.NewWriterSize(io.MultiWriter(w, sum), 1<<20) // keeps its first error for Flush
	start, _ := binary.Append([]byte(savedMagic), binary.LittleEndian, head)
	_, _ = out.Write(append(start, fen...))
	for i, j := range []*journal{t.journals[win], t.journals[loss], t.stalemates} {
		for r := 0; head.Kept[i] && r < t.rows; r++ {
			for e := j.first[r]; e != 0; e = j.record(e).next {
				packed := &j.record(e).Packed
				_, _ = out.Write(binary.LittleEndian.AppendUint16(out.AvailableBuffer(), uint16(e.depth()+1)))
				_, _ = out.Write(bytesOf(packed)[:8*packed.Words()])
			}
			_, _ = out.Write(append(out.AvailableBuffer(), 0, 0))
		}
	}
	if err = out.Flush(); err == nil {
		_, err = w.Write(sum.Sum(nil))
	}
	return err
}

// Load takes in a table that [Solver.Save] wrote, and solves the small endings that it needs beside it.
// Bytes that are not such a table give [ErrSaved], and change no answer.
func (s *Solver) Load(ctx context.Context, r io.Reader) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	buffered := bufio.NewReaderSize(r, 1<<20)
	m, err := s.load(ctx, buffered)
	if err == nil && m == bounds[0] {
		_, err = s.load(ctx, buffered)
	}
	return err
}

// load reads one table, and gives its metric.
func (s *Solver) load(ctx context.Context, buffered io.Reader) (m metric.Metric, _ error) {
	sum := crc32.NewIEEE()
	in := io.TeeReader(buffered, sum)
	t, winner, err := readHead(in)
	if err != nil {
		return m, err
	}
	// The goals stay unanswered, so that the cache keeps their tables until the loaded one holds them.
	need := s.newTask(winner, func(*table) bool { return false })
	exits := t.exits()
	if t.searches() {
		for _, e := range exits {
			if !e.to.hopeless() {
				need.want(keyOf(e.to, t.metric), everything)
			}
		}
		if err := s.execute(ctx, need); err != nil {
			return m, err
		}
		for _, e := range exits {
			t.children = append(t.children, s.cache.find(keyOf(e.to, t.metric)))
		}
	}
	need.current = &job{}
	for _, j := range t.allJournals() {
		if err == nil {
			err = s.readJournal(in, j, need.plan)
		}
	}
	var trailer [crc32.Size]byte
	if _, short := io.ReadFull(buffered, trailer[:]); err != nil || short != nil || binary.BigEndian.Uint32(trailer[:]) != sum.Sum32() {
		for _, j := range t.allJournals() {
			j.free(s.cache.pool)
		}
		return m, ErrSaved
	}
	s.cache.add(t)
	s.cache.settle(t)
	return t.metric, nil
}

// readHead gives the empty table that a saved one begins by naming.
func readHead(in io.Reader) (*table, board.Color, error) {
	var start struct {
		Magic [len(savedMagic)]byte
		Head  savedHead
	}
	if binary.Read(in, binary.LittleEndian, &start) != nil || string(start.Magic[:]) != savedMagic {
		return nil, 0, ErrSaved
	}
	head := start.Head
	fen, winner := make([]byte, head.FENBytes), board.Color(head.Winner&1)
	_, short := io.ReadFull(in, fen)
	name, text, _ := strings.Cut(string(fen), " ")
	b, err := board.Parse(name)
	if short != nil || err != nil {
		return nil, 0, ErrSaved
	}
	p, err := rules.ParsePositionOn(b, text)
	if err != nil || Check(p) != nil || head.Kind > uint16(metric.Plies) {
		return nil, 0, ErrSaved
	}
	sl, _ := look(p, winner)
	t := &table{layout: newLayout(sl), metric: keyOf(sl, metric.Metric{Kind: metric.Kind(head.Kind), K: int(head.K)}).metric}
	for o, e := range head.Deepest {
		if t.deepest[o] = e.extreme(); head.Kept[o] {
			t.journals[o], t.kept.rows[o] = newJournal(t.rows), head.Rows[o]
		}
	}
	if head.Kept[2] {
		t.stalemates = newJournal(t.rows)
	}
	return t, winner, nil
}

func (s *Solver) readJournal(in io.Reader, j *journal, p *plan) error {
	w := s.crew[0]
	var pen pen
	defer j.finish(w.pool, &pen)
	var packed row.Packed
	var depth [2]byte
	for r := 0; r < len(j.first); {
		if _, err := io.ReadFull(in, depth[:]); err != nil {
			return err
		}
		if depth == [2]byte{} {
			if r++; r%1024 == 0 {
				s.cache.makeRoom(p, 0)
			}
			continue
		}
		places := int(unsafe.Sizeof(packed.Places))
		if _, err := io.ReadFull(in, bytesOf(&packed)[:places]); err != nil {
			return err
		}
		if _, err := io.ReadFull(in, bytesOf(&packed)[places:8*packed.Words()]); err != nil {
			return err
		}
		j.put(w.pool, &pen, r, int(binary.LittleEndian.Uint16(depth[:]))-1, &packed)
	}
	return nil
}
