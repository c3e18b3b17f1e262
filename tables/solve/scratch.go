package solve

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"maximin/tables/board"
	"maximin/tables/internal/durable"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve/internal/row"
)

// A checkpoint says how much of a large table its spools hold. It is written only once they are on the
// disk, and replaces the last in one step, so a solve can be killed at any moment.
type checkpoint struct {
	// Magic is savedMagic, which changes when rows are numbered differently.
	Magic [len(savedMagic)]byte
	// Tick is the next tick, and Level the move rule: see [run].
	Tick, Level int64
	// Logged is the size of each log.
	Logged  [2]int64
	Deepest [2]savedExtreme
	// Wins says whether the wins are kept too, Complete whether the solve has ended, and Sorted which logs have been.
	Wins, Complete bool
	Sorted         [2]bool
}

// scratchFiles is the start of the paths of one table's files.
type scratchFiles string

func (s *Solver) scratchOf(k key) scratchFiles {
	return scratchFiles(filepath.Join(s.scratch, k.geo.Name+"."+k.ending(board.White).String()+"."+k.metric.String()))
}

func (f scratchFiles) spool(o int) string { return string(f) + [...]string{".wins", ".losses"}[o] }
func (f scratchFiles) checkpoint() string { return string(f) + ".checkpoint" }

// read gives the last checkpoint, or the zero one if there is none of this release's.
func (f scratchFiles) read() (c checkpoint) {
	data, _ := os.ReadFile(f.checkpoint())
	size, err := binary.Decode(data, binary.LittleEndian, &c)
	if err != nil || string(c.Magic[:]) != savedMagic || !bytes.Equal(data, withSum(data[:size:size])) {
		return checkpoint{}
	}
	return c
}

func withSum(data []byte) []byte {
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// write saves a checkpoint, after the spools that it describes.
func (f scratchFiles) write(c checkpoint, spools [2]*spool) error {
	var files []*os.File
	for _, s := range spools {
		if s != nil {
			files = append(files, s.file)
		}
	}
	copy(c.Magic[:], savedMagic)
	data, _ := binary.Append(nil, binary.LittleEndian, c)
	return durable.Write(f.checkpoint(), f.checkpoint()+newSuffix, withSum(data), files...)
}

// Discard drops the tables of a six-man ending in some metrics, and deletes their files in [Options.Scratch].
// Release its Solutions first.
func (s *Solver) Discard(e rules.Ending, metrics []metric.Metric) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, m := range metrics {
		for winner := range board.Color(2) {
			k := keyOf(surveyOf(e, winner).slices[0], m)
			if t := s.cache.tables[k]; t != nil {
				s.cache.drop(t)
			}
			files := s.scratchOf(k)
			err = errors.Join(err, removeAll(files.checkpoint(), "", newSuffix))
			for o := range 2 {
				err = errors.Join(err, removeAll(files.spool(o), logSuffix, rowsSuffix))
			}
		}
	}
	return err
}

// removeAll removes the files that a path names with any of some suffixes.
func removeAll(path string, suffixes ...string) (err error) {
	for _, suffix := range suffixes {
		err = errors.Join(err, os.RemoveAll(path+suffix))
	}
	return err
}

// solveLarge solves a table on disk, from its last checkpoint. If it fails or is cancelled, only the files are left.
func (s *Solver) solveLarge(ctx context.Context, t *task, j *job) error {
	need, _ := t.needs(j.key)
	// Of the questions that a large table answers, only that for its longest wins reads no row.
	read := need.counts || need.rows[win] != cover{}
	wins := read || j.metric.Kind == metric.Rule
	files := s.scratchOf(j.key)
	from := files.read()
	if wins && !from.Wins {
		from = checkpoint{}
	}
	from.Wins = from.Wins || wins
	if err := s.restore(ctx, t, j); err != nil {
		return err
	}
	s.makeRoom(t, j.runBytes(j.metric, from.Wins))
	table, exits := t.create(j)
	table.kept = demand{rows: [2]cover{loss: whole}}
	if from.Wins {
		table.kept = everything
	}
	err := os.MkdirAll(s.scratch, 0o777)
	if err == nil {
		err = table.openSpools(files, from)
	}
	if err == nil && !from.Complete {
		table.run = start(table, exits, s.crew)
		err = s.runLarge(ctx, t, j, files, &from)
	}
	if err == nil && read {
		s.cache.releaseChildren(table)
		err = table.sortSpools(s.cache.pool, files, from)
	}
	if !read {
		table.kept = j.forProbing()
	}
	if err != nil {
		if s.cache.drop(table); errors.Is(err, errScratch) || errors.Is(err, fs.ErrNotExist) {
			return errors.Join(fmt.Errorf("%w, so the next solve starts afresh", err), os.RemoveAll(files.checkpoint()))
		}
		return err
	}
	t.complete(j, table)
	s.cache.pool.shrink()
	return nil
}

func (t *table) openSpools(files scratchFiles, from checkpoint) (err error) {
	if from.Tick == 0 && !from.Complete { // a checkpoint that is of no use must not outlive its logs
		err = os.RemoveAll(files.checkpoint())
	}
	for o := 0; o < len(t.spools) && err == nil; o++ {
		switch t.deepest[o] = from.Deepest[o].extreme(); {
		case t.kept.rows[o] != whole:
		case from.Sorted[o]:
			t.spools[o], err = openRows(files.spool(o), t.rows)
		default:
			t.spools[o], err = openLog(files.spool(o), t.rows, from.Logged[o])
		}
	}
	return err
}

// runLarge runs a table to its end. Checkpoints are written meanwhile, as often as the disk keeps up.
func (s *Solver) runLarge(ctx context.Context, t *task, j *job, files scratchFiles, c *checkpoint) (err error) {
	table := s.cache.tables[j.key]
	r := table.run
	if c.Tick != 0 {
		err = r.recover(*c)
	}
	written := make(chan error, 1)
	for written <- nil; table.run != nil && err == nil; {
		s.reported = time.Time{} // ticks are long, so each is reported
		if err = s.report(ctx, t, j, max(r.tick-1, r.level, 0)); err != nil {
			break
		}
		r.step()
		if err = r.flush(c); err != nil || table.run == nil || !r.canResume() {
			continue
		}
		select {
		case err = <-written:
			go func(c checkpoint) { written <- files.write(c, table.spools) }(*c)
		default:
		}
	}
	if err = errors.Join(err, <-written); err != nil {
		return err
	}
	c.Complete = true
	return files.write(*c, table.spools)
}

// sortSpools sorts a complete table's logs, in the memory of three bitmaps, and deletes each as soon as it can.
func (t *table) sortSpools(pool *pool, files scratchFiles, c checkpoint) error {
	for o, s := range t.spools {
		if !c.Sorted[o] {
			if err := s.sort(pool, 3*int64(t.rows)*rowBytes); err != nil {
				return err
			}
			c.Sorted[o] = true
			if err := files.write(c, [2]*spool{}); err != nil {
				return err
			}
		}
		if err := removeAll(s.path, logSuffix); err != nil {
			return err
		}
	}
	return nil
}

// flush writes the last tick's records to the logs, and brings a checkpoint up to date.
func (r *run) flush(c *checkpoint) (err error) {
	c.Tick, c.Level = int64(r.tick), int64(r.level)
	for o, s := range r.spools {
		deepest := noExtreme
		for i := range r.hands {
			if deepest.merge(r.hands[i].deepest[o]); s != nil {
				s.flush(&r.hands[i].pens[o])
			}
		}
		if c.Deepest[o] = deepest.saved(); s != nil {
			c.Logged[o], err = s.logged, errors.Join(err, s.err)
		}
	}
	return err
}

// canResume reports whether a later run could take over between this tick and the next.
func (r *run) canResume() bool {
	if r.metric.Kind == metric.Rule {
		return r.tick < 0
	}
	return r.tick > 1
}

// recover brings a new run to a checkpoint.
func (r *run) recover(c checkpoint) (err error) {
	w := r.crew[0]
	replay := func(o outcome, f func(w *worker, n, depth int, x *row.Row)) {
		err = errors.Join(err, r.spools[o].replay(0, r.rows, func(n, depth int, p *row.Packed) {
			w.copy(&w.x, &w.None)
			w.Unpack(&w.x, p)
			f(w, n, depth, &w.x)
		}))
	}
	if r.metric.Kind == metric.Rule {
		r.crew.use(r.geo)
		r.begin()
		for o, unseen := range r.unseen {
			replay(outcome(o), func(w *worker, n, _ int, x *row.Row) { w.Remove(unseen.at(n), x, uint64(everywhere)) })
		}
		r.level = int(c.Level)
	} else {
		r.resume(int(c.Tick)-1, func(f func(w *worker, n, depth int, x *row.Row)) { replay(loss, f) })
	}
	r.hands[0].deepest = [2]extreme{c.Deepest[win].extreme(), c.Deepest[loss].extreme()}
	return err
}
