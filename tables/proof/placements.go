package proof

import (
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// A choice gives the cells on which to try a man.
type choice func(rules.Man) board.Set

func anywhere(rules.Man) board.Set { return ^board.Set(0) }

// place lists the legal positions in which the rest of an ending's men join those of a setup. Like men
// are unordered. It lists none if the ending lacks the setup's men.
func place(e rules.Ending, base rules.Setup, cells choice) []rules.Position {
	var free []rules.Man
	for color := range board.Color(2) {
		for _, role := range append(e.Roles(color), board.King) {
			free = append(free, rules.Man{Color: color, Role: role})
		}
	}
	var taken board.Set
	for _, man := range base.Men {
		i := slices.Index(free, rules.Man{Color: man.Color, Role: man.Role})
		if i < 0 {
			return nil
		}
		free, taken = slices.Delete(free, i, i+1), taken|man.Cell.Set()
	}
	choices := make([]board.Set, len(free))
	for i, man := range free {
		choices[i] = cells(man)
		if man.Role == board.Pawn {
			choices[i] &= e.Board().PawnCells
		}
	}
	fixed := len(base.Men)
	base.Board, base.Men = e.Board(), slices.Concat(base.Men, free)
	men := base.Men[fixed:]

	var all []rules.Position
	var next func(i int, taken board.Set)
	next = func(i int, taken board.Set) {
		if i == len(men) {
			if p, err := base.Position(); err == nil {
				all = append(all, p)
			}
			return
		}
		for c := range (choices[i] &^ taken).All() {
			if i == 0 || free[i] != free[i-1] || c > men[i-1].Cell {
				men[i].Cell = c
				next(i+1, taken|c.Set())
			}
		}
	}
	next(0, taken)
	return all
}

// diagonal lists the positions with every man on the a1-h8 diagonal.
func diagonal(e rules.Ending) []rules.Position {
	cells := func(rules.Man) board.Set { return 0x8040201008040201 }
	return slices.Concat(place(e, rules.Setup{Turn: board.White}, cells), place(e, rules.Setup{Turn: board.Black}, cells))
}

// passing lists the positions in which a pawn has just made a double step to the side of an enemy pawn.
// As in Nalimov's index, the capture need not be legal.
func passing(e rules.Ending, cells choice) []rules.Position {
	b := e.Board()
	var all []rules.Position
	for mover := range board.Color(2) {
		for from := range b.PawnCells.All() {
			steps := b.PawnSteps(mover, from)
			if len(steps) < 2 || !b.EnPassant {
				continue
			}
			for beside := range b.PawnCaptures(mover, steps[0]).All() {
				base := rules.Setup{Turn: mover.Other(), EnPassant: steps[0].Set(), Men: []rules.Man{
					{Color: mover, Role: board.Pawn, Cell: steps[1]},
					{Color: mover.Other(), Role: board.Pawn, Cell: beside},
				}}
				all = append(all, place(e, base, func(man rules.Man) board.Set {
					return cells(man) &^ from.Set() &^ steps[0].Set()
				})...)
			}
		}
	}
	return all
}

// castling lists the positions with each set of castling rights that an ending allows.
func castling(e rules.Ending, cells choice) []rules.Position {
	ways := e.Board().Castlings
	var all []rules.Position
	for rights := 1; rights < 1<<len(ways); rights++ {
		var base rules.Setup
		for i, way := range ways {
			if rights>>i&1 == 0 {
				continue
			}
			base.Castling |= way.Rook.Set()
			base.Men = append(base.Men, rules.Man{Color: way.Color, Role: board.Rook, Cell: way.Rook})
			if king := (rules.Man{Color: way.Color, Role: board.King, Cell: way.King}); !slices.Contains(base.Men, king) {
				base.Men = append(base.Men, king)
			}
		}
		for base.Turn = range board.Color(2) {
			all = append(all, place(e, base, cells)...)
		}
	}
	return all
}
