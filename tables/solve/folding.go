package solve

import (
	"math/bits"
	"sync"

	"maximin/tables/board"
)

// A folding numbers the rows of every slice of one shape, so that positions that are images of each
// other are solved only once.
//
// If the defender has a free man, the first is the inner man: the 64 rows that differ only in his
// cell lie side by side. The other free men are outer men. Their placements fall into classes under
// the board's symmetries, if no man is fixed, and under the exchange of like attackers. Each class has rows
// for one of its placements, the least. So KRBvKR has 528 x 64 rows, and KBBvKN 288 x 64. On a smaller
// board the last of each 64 rows are never used.
type folding struct {
	shape
	rows int
	// folds is indexed by the outer men's placement: see [folding.index].
	folds []fold
	// classes gives each class's placement and its number of placements.
	classes []class
	// cubes lists, for each man, the placements of the other men that make one cube of each class.
	// It is empty for a man whom a like man stands in for.
	cubes [maxFree][]placement
}

// A shape is what a slice's numbering depends on.
type shape struct {
	// size is the number of free men, and inner is 1 if the first is an inner man.
	size, inner int
	// symmetries is the number of the board's symmetries that apply: all of them, or the identity.
	symmetries int
	// like says whether an attacker is of the same kind as the attacker before him. One sweep un-moves both, and
	// their wins add up in a row. The defender's escapes are kept man by man, so his like men stay apart.
	like [maxFree]bool
}

type class struct {
	placement
	size uint8
}

// A fold is the class of a placement, then a bit for each symmetry that takes it to the class's own.
type fold uint32

func (f fold) class() int        { return int(f >> 8) }
func (f fold) symmetries() uint8 { return uint8(f) }

// symmetry gives the first of them, which is the identity if that will do.
func (f fold) symmetry() int { return bits.TrailingZeros32(uint32(f)) & 7 }

// foldings caches the foldings of a board, by shape.
type foldings struct {
	mu      sync.Mutex
	byShape map[shape]*folding
}

func (s *slice) findFolding() *folding {
	sh := shape{size: int(s.free), inner: min(int(s.defenders), 1), symmetries: 1}
	if s.symmetric() {
		sh.symmetries = len(s.geo.Symmetries)
	}
	for i := int(s.defenders) + 1; i < sh.size; i++ {
		sh.like[i] = s.men[i] == s.men[i-1]
	}
	all := &s.geo.foldings
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.byShape[sh] == nil {
		all.byShape[sh] = newFolding(s.geo, sh)
	}
	return all.byShape[sh]
}

func newFolding(g *geometry, sh shape) *folding {
	f := &folding{shape: sh, folds: make([]fold, 1<<(6*(sh.size-sh.inner)))}
	for n := range f.folds {
		own := class{placement: placementOf(n << (6 * sh.inner))}
		if f.folds[n] != 0 || !own.within(g.Size) {
			continue
		}
		sh.eachImage(g, own.placement, noMan, func(image placement, symmetry int) {
			to := &f.folds[f.index(image)]
			if *to == 0 {
				own.size++
			}
			*to |= fold(len(f.classes)<<8 | 1<<g.inverse[symmetry])
		})
		f.classes = append(f.classes, own)
	}
	f.rows = len(f.classes) << (6 * sh.inner)
	for man := range sh.size {
		switch {
		case man < sh.inner:
			for _, c := range f.classes {
				f.cubes[man] = append(f.cubes[man], c.placement)
			}
		case !sh.like[man]:
			f.cubes[man] = sh.leastWithout(g, man)
		}
	}
	return f
}

// placementOf reads six bits a man, the first man's lowest.
func placementOf(n int) placement {
	return placement{board.Cell(n & 63), board.Cell(n >> 6 & 63), board.Cell(n >> 12 & 63), board.Cell(n >> 18 & 63)}
}

// within reports whether every man is on a board of some size.
func (p placement) within(size int) bool { return int(max(p[0], p[1], p[2], p[3])) < size }

// number is the inverse of placementOf, for some men.
func (p placement) number(men int) int {
	return (int(p[0]) | int(p[1])<<6 | int(p[2])<<12 | int(p[3])<<18) & (1<<(6*men) - 1)
}

// index gives the place in folds of a placement's outer men.
func (f *folding) index(p placement) int { return p.number(f.size) >> (6 * f.inner) }

// eachImage calls f with a placement's images under each symmetry and each order of its like men,
// one man aside, whose cell is 0 in all of them.
func (sh *shape) eachImage(g *geometry, p placement, aside int, f func(image placement, symmetry int)) {
	var orders func(image placement, symmetry, i int)
	orders = func(image placement, symmetry, i int) { // the men before the ith take every order
		if i >= sh.size {
			f(image, symmetry)
			return
		}
		for k := i; ; k-- {
			if orders(image, symmetry, i+1); !sh.like[k] || k-1 == aside {
				return
			}
			image[k], image[k-1] = image[k-1], image[k]
		}
	}
	for symmetry, cells := range g.Symmetries[:sh.symmetries] {
		var image placement
		for i := range sh.size {
			if i != aside {
				image[i] = cells[p[i]]
			}
		}
		orders(image, symmetry, 0)
	}
}

// leastWithout lists the placements of all men but one that are the least of their images.
// That man is the first of any like him.
func (sh *shape) leastWithout(g *geometry, man int) (list []placement) {
	shift := 6 * man
	for rest := range 1 << (6 * (sh.size - 1)) {
		n, least := rest>>shift<<(shift+6)|rest&(1<<shift-1), true
		if !placementOf(n).within(g.Size) {
			continue
		}
		sh.eachImage(g, placementOf(n), man, func(image placement, _ int) { least = least && image.number(sh.size) >= n })
		if least {
			list = append(list, placementOf(n))
		}
	}
	return list
}

// place gives the cells of the free men in a row.
func (f *folding) place(r int) placement {
	p := f.classes[r>>(6*f.inner)].placement
	p[0] |= board.Cell(r & (63 * f.inner))
	return p
}

// crowded reports whether two cubes of one man can share a row, as they do if he has a like man.
func (f *folding) crowded() bool { return f.like != [maxFree]bool{} }
