package rules

import (
	"fmt"
	"slices"
	"strings"

	"maximin/tables/board"
)

// A FaultKind is a way for a setup to be illegal, named as the Lichess API names it.
type FaultKind string

// The kinds of fault, in the order in which they are reported.
const (
	EmptyBoard      FaultKind = "empty board"
	MissingKing     FaultKind = "missing king"
	TooManyKings    FaultKind = "too many kings"
	PawnsOnBackrank FaultKind = "pawns on backrank"
	OppositeCheck   FaultKind = "opposite check"
	TooMuchMaterial FaultKind = "too much material"
)

// A Fault is one reason why a setup is illegal.
type Fault struct {
	Kind FaultKind
	// Cells holds the men at fault. It is empty when the fault is that men are missing.
	Cells board.Set

	color board.Color
	board *board.Board
	touch bool // an opposite check between the kings
}

// String explains the fault in a sentence without its full stop, such as "White has no king".
func (f Fault) String() string {
	var names []string
	for c := range f.Cells.All() {
		names = append(names, f.board.Names[c])
	}
	cells := strings.Join(names, ", ")
	switch f.Kind {
	case EmptyBoard:
		return "The board is empty"
	case MissingKing:
		return fmt.Sprintf("%s has no king", f.color)
	case TooManyKings:
		return fmt.Sprintf("%s has more than one king (%s)", f.color, cells)
	case PawnsOnBackrank:
		if f.board.Numbered {
			return fmt.Sprintf("A pawn cannot stand on either side's back rank (%s)", cells)
		}
		return fmt.Sprintf("A pawn cannot stand on the first or last rank (%s)", cells)
	case OppositeCheck:
		if f.touch {
			return fmt.Sprintf("The kings touch (%s)", cells)
		}
		return fmt.Sprintf("%s is in check, but it is %s's move (%s)", f.color, f.color.Other(), cells)
	default:
		return fmt.Sprintf("%s has more men than pawns and promotions can explain", f.color)
	}
}

// An IllegalError lists all that is wrong with a setup.
type IllegalError struct{ Faults []Fault }

// Error gives the text that the Lichess API gives, such as "illegal position: missing king".
func (e *IllegalError) Error() string {
	var kinds []string
	for _, f := range e.Faults {
		kinds = append(kinds, string(f.Kind))
	}
	return "illegal position: " + strings.Join(slices.Compact(kinds), ", ")
}

// Explain gives a sentence for each fault.
func (e *IllegalError) Explain() string {
	var sentences []string
	for _, f := range e.Faults {
		sentences = append(sentences, f.String()+".")
	}
	return strings.Join(sentences, " ")
}

// faults checks men that have just been placed. It gives nil if they make a legal position.
func (p *Position) faults() []Fault {
	var faults []Fault
	report := func(kind FaultKind, color board.Color, cells board.Set) {
		faults = append(faults, Fault{Kind: kind, Cells: cells, color: color, board: p.board})
	}
	if p.occupied() == 0 {
		report(EmptyBoard, 0, 0)
	}
	kings := p.having(board.King)
	for c := range board.Color(2) {
		if kings&p.colors[c] == 0 {
			report(MissingKing, c, 0)
		}
	}
	for c := range board.Color(2) {
		if own := kings & p.colors[c]; own.Count() > 1 {
			report(TooManyKings, c, own)
		}
	}
	if strays := p.having(board.Pawn) &^ p.board.PawnCells; strays != 0 {
		report(PawnsOnBackrank, 0, strays)
	}
	if waiting := p.turn.Other(); (kings & p.colors[waiting]).Count() == 1 {
		checkers := p.checkers(waiting)
		touch := checkers&kings != 0
		if touch {
			checkers &= kings
		}
		if checkers != 0 {
			report(OppositeCheck, waiting, checkers|kings&p.colors[waiting])
			faults[len(faults)-1].touch = touch
		}
	}
	for c := range board.Color(2) {
		if surplus := p.surplus(c); surplus != 0 {
			report(TooMuchMaterial, c, surplus)
		}
	}
	return faults
}

// surplus gives a colour's pawns and its men of roles that need a promotion, if its pawns are too
// few to explain them.
func (p *Position) surplus(c board.Color) board.Set {
	army := p.board.Army
	if p.colors[c].Count() <= army[board.Pawn] {
		return 0
	}
	suspects := p.Cells(c, board.Pawn)
	pawns := suspects.Count()
	count := func(cells board.Set, original int) {
		if extra := cells.Count() - original; extra > 0 {
			pawns += extra
			suspects |= cells
		}
	}
	for role := board.Queen; int(role) < len(army); role++ {
		if role == board.Pawn {
			continue
		}
		if role != board.Bishop || p.board.Shades == nil {
			count(p.Cells(c, role), army[role])
			continue
		}
		for _, shade := range p.board.Shades {
			count(p.Cells(c, role)&shade, army[role]/len(p.board.Shades))
		}
	}
	if pawns <= army[board.Pawn] {
		return 0
	}
	return suspects
}
