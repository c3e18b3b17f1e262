// Package row defines the king row, the unit in which the solver reads and writes positions,
// and the few operations on it that use vector instructions.
//
// The operations are written once, in plain/ops.go, over a type vec that holds one or more words.
// go generate copies them into a package for each instruction set: see the stamp command.
package row

//go:generate go run ./stamp

// A Row is a set of positions that differ only in their kings. Word w holds those with the
// attacker's king on cell w, and its bit b is the one with the defender's king on cell b.
type Row [64]uint64

// Scratch is working space for one operation: a row with eight spare words at each end.
type Scratch [80]uint64

// A Sweep is the rows that a man's moves are worked out on, by his cell.
type Sweep struct {
	Out [64]Row
	// Carry is working space, and None is always empty.
	Carry, None Row
	In          [64]*Row
}

// A Kernel is the operations on rows, in one instruction set. A keep argument is a set of cells
// of the defender's king, applied to every word. Outputs may be inputs too, except in Turn.
type Kernel struct {
	Name string
	// Merge sets out to (a | b) & keep, and Gather to (a | b | c | d) & keep.
	Merge  func(out, a, b *Row, keep uint64)
	Gather func(out, a, b, c, d *Row, keep uint64)
	// Ride carries the row of cell from along a track up to cell to, where next gives each cell's successor.
	// It adds what arrives at each cell to s.Out, and takes in that cell's row of s.In before going on.
	// A king on a cell stops the ride there. Rows of s.Out that are not in written count as empty.
	Ride func(s *Sweep, next *[64]uint8, from, to int, written uint64)
	// Remove takes x & keep out of set, and reports whether that changed it.
	Remove func(set, x *Row, keep uint64) bool
	// Shrink takes out of set what is not in now. It sets out to what it took, within keep,
	// and reports whether out holds anything.
	Shrink func(out, set, now *Row, keep uint64) bool
	// Kings sets out to prev and the positions that have a move of the attacker's king into in.
	Kings func(out, prev, in *Row, tmp *Scratch)
	// Trapped sets out to the positions of holding that are not in escapes and have no move of
	// the defender's king into open, and reports whether there are any.
	Trapped func(out, holding, escapes, open *Row) bool
	// Turn sets out to the image of in under a symmetry, numbered as in board.Chess.
	Turn func(out, in *Row, symmetry int, tmp *Row)
	// Pack writes a row to out, and Unpack adds a packed row to out.
	Pack   func(out *Packed, in *Row)
	Unpack func(out *Row, in *Packed)
}
