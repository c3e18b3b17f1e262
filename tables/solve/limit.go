package solve

import (
	"fmt"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

const (
	// LargeMen is the number of men of the endings that are solved on disk: see [Options.Scratch].
	LargeMen = maxFree + 2
	// CoveredMen is the number of men up to which every position is solved.
	CoveredMen = 5
	// maxRows and maxSlices bound the work for a position with more men. They are about twice that of the
	// costliest five-man position. A pawnless five-man ending has about 33,000 rows.
	maxRows   = 8 << 20
	maxSlices = 20_000
)

// Large reports whether an ending is solved on disk: it has [LargeMen] and no pawn.
func Large(e rules.Ending) bool { return e.Men() == LargeMen && e.Pawns() == 0 }

// A LimitError says why a position or an ending is not solved.
type LimitError struct{ Reason string }

func (e *LimitError) Error() string { return e.Reason }

// Check reports whether a position is within the solver's limits, without solving anything. Every
// position of up to five men is. One with more men is if the slices that it can reach are few and small,
// which takes blocked pawns. The error is a *[LimitError].
func Check(p rules.Position) error {
	men := p.Occupied().Count()
	switch {
	case men <= CoveredMen:
		return nil
	case men <= maxMen+2:
		s, _ := look(p, board.White)
		if affordable(s) {
			return nil
		}
	}
	return &LimitError{fmt.Sprintf("%d men are too many: every position of up to %d is solved, and larger ones only where blocked pawns leave little to work out", men, CoveredMen)}
}

// affordable walks the slices that one can reach, and gives up as soon as they are too large.
func affordable(root slice) bool {
	seen, rows := map[slice]bool{root: true}, 0
	for stack := []slice{root}; len(stack) > 0; {
		s := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		size := 1
		for range s.free {
			size *= s.geo.Size
		}
		if s.symmetric() {
			size /= len(s.geo.Symmetries)
		}
		if rows += size; s.free >= CoveredMen-2 && s.count > CoveredMen-2 || rows > maxRows || len(seen) > maxSlices {
			return false
		}
		for _, e := range s.exits() {
			if !seen[e.to] {
				seen[e.to], stack = true, append(stack, e.to)
			}
		}
	}
	return true
}

func tooLarge(e rules.Ending) error {
	return &LimitError{fmt.Sprintf("%v has %d men: whole endings are solved up to %d, and with %d and no pawns only into table files", e, e.Men(), CoveredMen, LargeMen)}
}

// MemoryFor gives the least budget, in bytes, for a colour's wins in an ending of six men without pawns.
// Any other ending gives a *[LimitError].
func MemoryFor(e rules.Ending, m metric.Metric, winner board.Color) (int64, error) {
	if !Large(e) {
		return 0, tooLarge(e)
	}
	s := surveyOf(e, winner).slices[0]
	if s.hopeless() {
		return 0, nil
	}
	bytes, children := s.runBytes(m, true), map[slice]bool{}
	for _, e := range s.exits() {
		if !e.to.hopeless() && !children[e.to] {
			children[e.to], bytes = true, bytes+int64(e.to.findFolding().rows)*rowBytes*usualJournals/2
		}
	}
	return bytes, nil
}
