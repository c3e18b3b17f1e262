package format

import (
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// MaxMen is the most men of an ending that an index numbers.
const MaxMen = solve.LargeMen

// An Index numbers the positions of an ending.
//
// A plane is the positions that differ only in their kings and in the side to move. Its number has a digit
// for each other man: first the pawns, and then the pieces, the most mobile last. Values change least with
// the kings and with that piece, and its moves then lead to few blocks.
//
// A file holds a value only for a legal position that has the least number of all its images under
// the ending's symmetries and the exchange of like men.
type Index struct {
	board  *board.Board
	digits []digit
	// symmetries and flip map spots.
	symmetries []*image
	flip       *image
	// leaders has a bit for each symmetry that takes a spot to one of the first man's. An image can be in the index
	// only by such a symmetry, for him or for a like man who takes his place.
	leaders [2 * limping]board.Set
	planes  int
}

// A spot is a man's cell, plus limping for a pawn that limps there.
type spot = uint8

const limping = 64

// An image maps spots.
type image [2 * limping]spot

func newImage(cells []board.Cell) *image {
	var m image
	for c, to := range cells {
		m[c], m[c+limping] = spot(to), spot(to)+limping
	}
	return &m
}

// A digit is one man's place in a plane's number.
type digit struct {
	color board.Color
	role  board.Role
	// spots lists where he may stand, in order, and place is its inverse.
	spots []spot
	place [2 * limping]uint8
	// like says whether he is of the same kind as the man before him.
	like bool
}

// absent is the place of a spot on which a digit's man is never numbered.
const absent = 0xff

// NewIndex makes the index of an ending of three to MaxMen men.
func NewIndex(e rules.Ending) *Index {
	b := e.Board()
	x := &Index{board: b, flip: newImage(b.Flip), planes: 1}
	for _, cells := range e.Symmetries() {
		x.symmetries = append(x.symmetries, newImage(cells))
	}
	var men []uint8 // each is twice a role, plus a colour
	for c := range board.Color(2) {
		for _, role := range e.Roles(c) {
			men = append(men, 2*uint8(role)+uint8(c))
		}
	}
	mobility := func(man uint8) (moves int) {
		if board.Role(man/2) == board.Pawn {
			return -1
		}
		for c := range b.Cells().All() {
			moves += b.Reach(board.Role(man/2), c).Count()
		}
		return moves
	}
	slices.SortStableFunc(men, func(a, b uint8) int { return mobility(a) - mobility(b) })
	for _, man := range men {
		x.add(board.Color(man%2), board.Role(man/2))
	}
	for s, image := range x.symmetries {
		for at, to := range image {
			if x.digits[0].place[to] != absent {
				x.leaders[at] |= 1 << s
			}
		}
	}
	return x
}

func (x *Index) add(c board.Color, role board.Role) {
	d := digit{color: c, role: role}
	if n := len(x.digits); n > 0 {
		d.like = x.digits[n-1].color == c && x.digits[n-1].role == role
	}
	for cell := range x.board.Cells().All() {
		// The first man stands on the least of a cell's images.
		at := spot(cell)
		folded := len(x.digits) == 0 && slices.ContainsFunc(x.symmetries, func(m *image) bool { return m[at] < at })
		if folded || role == board.Pawn && !x.board.PawnCells.Has(cell) {
			continue
		}
		if d.spots = append(d.spots, at); role == board.Pawn && x.board.Limps(c, cell) {
			d.spots = append(d.spots, at+limping)
		}
	}
	for at := range d.place {
		d.place[at] = uint8(slices.Index(d.spots, spot(at)))
	}
	x.digits, x.planes = append(x.digits, d), x.planes*len(d.spots)
}

// Planes gives the number of planes, some of which hold no value.
func (x *Index) Planes() int { return x.planes }

// spots is the spot of each digit's man.
type spots [MaxMen - 2]spot

// number gives the plane of some spots' image, with like men in the order that makes it least.
// It is beyond the index if the first man is then out of his place.
func (x *Index) number(at *spots, m *image) (plane int) {
	var turned spots
	for i := range x.digits {
		turned[i] = m[at[i]&127]
		// The last of some like men has a place for every spot, which the first of all men has not.
		for k, order := i, &x.digits[i].place; x.digits[k].like && order[turned[k]&127] < order[turned[k-1]&127]; k-- {
			turned[k], turned[k-1] = turned[k-1], turned[k]
		}
	}
	for i := range x.digits {
		d := &x.digits[i]
		plane = plane*len(d.spots) + int(d.place[turned[i]&127])
	}
	return plane
}

// A Place is where an index has a position.
type Place struct {
	Plane int
	Turn  board.Color
	// Moving is the cell of the king of the side to move, and Waiting that of the other.
	Moving, Waiting board.Cell
}

// Block gives the number of the block that holds the position.
func (p Place) Block() int { return p.Plane / BlockPlanes }

// Locate finds a position of the index's ending or, if swapped, of its colour swap.
func (x *Index) Locate(p *rules.Position, swapped bool) Place {
	m, swap := x.symmetries[0], board.White
	if swapped {
		m, swap = x.flip, board.Black
	}
	var at spots
	var men board.Set
	for i := range x.digits {
		d := &x.digits[i]
		if !d.like {
			men = p.Cells(d.color^swap, d.role)
		}
		at[i] = m[men.First()&63]
		if d.role == board.Pawn && p.Limping().Has(men.First()) {
			at[i] += limping
		}
		men &= men - 1
	}
	turn := p.Turn()
	moving, waiting := m[p.Cells(turn, board.King).First()&63], m[p.Cells(turn.Other(), board.King).First()&63]
	best, rest := x.planes<<12, x.leaders[at[0]&127]
	for i := 1; i < len(x.digits) && x.digits[i].like; i++ {
		rest |= x.leaders[at[i]&127]
	}
	for ; rest != 0; rest &= rest - 1 {
		m := x.symmetries[rest.First()]
		best = min(best, x.number(&at, m)<<12|int(m[moving&63])<<6|int(m[waiting&63]))
	}
	return Place{best >> 12, turn ^ swap, board.Cell(best >> 6 & 63), board.Cell(best & 63)}
}

// A View is where an index has the positions with some men besides the kings.
type View struct {
	Plane int
	// images are the symmetries that take the men there.
	images []*image
}

// View finds some men, who are in the order of [Plane.Men]. It is quicker than Locate for many placements of the kings.
func (x *Index) View(men []rules.Man) View {
	var at spots
	for i, m := range men {
		at[i] = spot(m.Cell) + limping*spot(bit(m.Limping))
	}
	v := View{Plane: x.planes}
	for s, m := range x.symmetries {
		if n := x.number(&at, m); n < v.Plane {
			v = View{n, x.symmetries[s : s+1 : s+1]}
		} else if n == v.Plane {
			v.images = append(v.images, m)
		}
	}
	return v
}

// Place finds the position with the view's men and two kings.
func (v *View) Place(turn board.Color, moving, waiting board.Cell) Place {
	best := 1 << 12
	for _, m := range v.images {
		best = min(best, int(m[moving&63])<<6|int(m[waiting&63]))
	}
	return Place{v.Plane, turn, board.Cell(best >> 6), board.Cell(best & 63)}
}

// A Plane is the men of one plane of an index.
type Plane struct {
	// Men lists all but the kings, in the order of the digits.
	Men []rules.Man
	// Stored is the cells of the waiting king for which a file holds a value, by the side to move and its king's cell.
	Stored [2][64]board.Set
	// plights tells apart, by the side to move, the cells where its king is in check, can capture, or cannot stand.
	plights [2]line
}

// Plane reads a plane's number into p, whose slice it reuses, and reports whether the plane holds any value.
// If not, Men means nothing. The number may be beyond the index.
func (x *Index) Plane(n int, p *Plane) bool {
	p.Men, p.Stored = p.Men[:0], [2][64]board.Set{}
	var at spots
	var occupied board.Set
	for i, rest := len(x.digits)-1, n; i >= 0; i-- {
		d := &x.digits[i]
		at[i], rest = d.spots[rest%len(d.spots)], rest/len(d.spots)
		occupied |= board.Cell(at[i] % limping).Set()
	}
	if n >= x.planes || occupied.Count() < len(x.digits) ||
		slices.ContainsFunc(x.symmetries, func(m *image) bool { return x.number(&at, m) < n }) {
		return false
	}
	for i := range x.digits {
		d := &x.digits[i]
		p.Men = append(p.Men, rules.Man{Color: d.color, Role: d.role, Cell: board.Cell(at[i] % limping), Limping: at[i] >= limping})
	}
	free := x.board.Cells() &^ occupied
	for turn := range board.Color(2) {
		attacked := x.attacks(p.Men, turn, occupied)
		for king := range free.All() {
			checks := attacked
			if attacked.Has(king) { // he may stand in a piece's way
				checks = x.attacks(p.Men, turn, occupied|king.Set())
			}
			p.Stored[turn][king] = free &^ checks &^ king.Set() &^ x.board.Reach(board.King, king)
		}
	}
	x.survey(p, occupied)
	for _, m := range x.symmetries[1:] {
		if x.number(&at, m) == n {
			p.fold(m)
		}
	}
	return p.Stored != [2][64]board.Set{}
}

// survey sets a plane's plights.
func (x *Index) survey(p *Plane, occupied board.Set) {
	for turn := range board.Color(2) {
		var beside board.Set
		for _, m := range p.Men {
			if m.Color != turn {
				beside |= x.board.Reach(board.King, m.Cell)
			}
		}
		checked := x.attacks(p.Men, turn.Other(), occupied)
		for i := range 8 {
			p.plights[turn].set(i, bytesOf(i, checked)&ones|bytesOf(i, beside)&(2*ones)|bytesOf(i, occupied))
		}
	}
}

// attacks gives the cells that a colour's men attack.
func (x *Index) attacks(men []rules.Man, c board.Color, occupied board.Set) (cells board.Set) {
	for _, m := range men {
		switch {
		case m.Color != c:
		case m.Role == board.Pawn:
			cells |= x.board.PawnCaptures(c, m.Cell)
		default:
			cells |= x.board.Attacks(m.Role, m.Cell, occupied)
		}
	}
	return cells
}

// fold drops the positions whose kings have a lesser image, under a symmetry that keeps the other men.
func (p *Plane) fold(m *image) {
	var lesser board.Set
	for c := range spot(64) {
		lesser |= board.Set(bit(m[c] < c)) << c
	}
	for turn := range p.Stored {
		for king := range spot(64) {
			if m[king] < king {
				p.Stored[turn][king] = 0
			} else if m[king] == king {
				p.Stored[turn][king] &^= lesser
			}
		}
	}
}
