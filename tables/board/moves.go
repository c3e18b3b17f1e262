package board

// moves holds what one piece can do from one cell.
type moves struct {
	rays  [][]Cell // the leaps, then the rides
	leaps Set
	rides []ride
	reach Set // on an empty board
}

type ride struct {
	cells []Cell
	set   Set
}

type pawnMoves struct {
	steps    []Cell
	captures Set
}

// pawnRules describes White's pawn. Black's is its image under [Board.Flip].
type pawnRules struct {
	forward          Step
	captures         []Step
	start, promotion Set
}

// Rays gives the cells that a piece reaches from a cell on an empty board, nearest first along each
// ray. A leap is a ray of one cell. A pawn has none. The rays of a fairy man may overlap, as a
// rook's does a leap of two cells. The result must not be changed.
func (b *Board) Rays(r Role, from Cell) [][]Cell { return b.pieceMoves[r][from].rays }

// Reach gives the cells of [Board.Rays] as a set.
func (b *Board) Reach(r Role, from Cell) Set { return b.pieceMoves[r][from].reach }

// Attacks gives the cells that a piece attacks: each ray up to and including its first occupied cell.
func (b *Board) Attacks(r Role, from Cell, occupied Set) Set {
	m := &b.pieceMoves[r][from]
	attacks := m.leaps
	for _, ride := range m.rides {
		if ride.set&occupied == 0 {
			attacks |= ride.set
			continue
		}
		for _, c := range ride.cells {
			attacks |= c.Set()
			if occupied.Has(c) {
				break
			}
		}
	}
	return attacks
}

// PawnSteps gives a pawn's single step, then its double step if it has one. The result must not be
// changed.
func (b *Board) PawnSteps(c Color, from Cell) []Cell { return b.pawnMoves[c][from].steps }

// PawnCaptures gives the cells that a pawn attacks.
func (b *Board) PawnCaptures(c Color, from Cell) Set { return b.pawnMoves[c][from].captures }

// Promotes reports whether a pawn that arrives on a cell must promote.
func (b *Board) Promotes(c Color, to Cell) bool { return b.promotion[c].Has(to) }

// Limps reports whether a pawn that captures onto a cell limps there: it stands on a start cell, but has
// no double step. [Board.PawnSteps] lists that step all the same. No pawn limps in chess.
func (b *Board) Limps(c Color, to Cell) bool { return b.limp[c].Has(to) }

// tabulatePieces works out every piece's moves from every cell.
func (b *Board) tabulatePieces() {
	b.pieceMoves = make([][]moves, len(b.Pieces))
	for r, piece := range b.Pieces {
		b.pieceMoves[r] = make([]moves, b.Size)
		for from := range Cell(b.Size) {
			b.pieceMoves[r][from] = b.movesFrom(piece, from)
		}
	}
}

func (b *Board) movesFrom(piece Piece, from Cell) moves {
	var m moves
	for _, step := range piece.Leaps {
		if to, ok := b.Neighbor(from, step); ok {
			m.rays = append(m.rays, []Cell{to})
			m.leaps |= to.Set()
		}
	}
	m.reach = m.leaps
	for _, step := range piece.Rides {
		var r ride
		for to, ok := b.Neighbor(from, step); ok; to, ok = b.Neighbor(to, step) {
			r.cells = append(r.cells, to)
			r.set |= to.Set()
		}
		if r.set != 0 {
			m.rays = append(m.rays, r.cells)
			m.rides = append(m.rides, r)
			m.reach |= r.set
		}
	}
	return m
}

// tabulatePawns works out where pawns stand, go and promote.
func (b *Board) tabulatePawns(rules pawnRules) {
	b.promotion = [2]Set{rules.promotion, rules.promotion.Map(b.Flip)}
	b.PawnCells = b.Cells() &^ b.promotion[White] &^ b.promotion[Black]
	b.pawnMoves = [2][]pawnMoves{make([]pawnMoves, b.Size), make([]pawnMoves, b.Size)}
	for from := range b.PawnCells.All() {
		white, black := &b.pawnMoves[White][from], &b.pawnMoves[Black][b.Flip[from]]
		length := 1
		if rules.start.Has(from) {
			length = 2
		}
		for to, ok := b.Neighbor(from, rules.forward); ok && len(white.steps) < length; to, ok = b.Neighbor(to, rules.forward) {
			white.steps = append(white.steps, to)
			black.steps = append(black.steps, b.Flip[to])
		}
		for _, step := range rules.captures {
			if to, ok := b.Neighbor(from, step); ok {
				white.captures |= to.Set()
			}
		}
		black.captures = white.captures.Map(b.Flip)
		b.limp[White] |= white.captures & rules.start
	}
	b.limp[Black] = b.limp[White].Map(b.Flip)
}
