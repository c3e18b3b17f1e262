package board_test

import (
	"slices"
	"strings"
	"testing"

	"maximin/tables/board"
)

func cell(t *testing.T, name string) board.Cell {
	t.Helper()
	c, ok := board.Chess.Named(name)
	if !ok {
		t.Fatalf("no cell %s", name)
	}
	return c
}

func names(s board.Set) string {
	var list []string
	for c := range s.All() {
		list = append(list, board.Chess.Names[c])
	}
	return strings.Join(list, " ")
}

func TestMobilityOnAnEmptyBoard(t *testing.T) {
	for role, want := range map[board.Role]int{board.King: 420, board.Queen: 1456, board.Rook: 896, board.Bishop: 560, board.Knight: 336} {
		reach, rays := 0, 0
		for from := range board.Cell(board.Chess.Size) {
			reach += board.Chess.Reach(role, from).Count()
			rays += len(slices.Concat(board.Chess.Rays(role, from)...))
		}
		if reach != want || rays != want {
			t.Errorf("%s: %d moves by reach and %d by rays, want %d", board.Chess.Pieces[role].Name, reach, rays, want)
		}
	}
}

func TestRidesStopAtAMan(t *testing.T) {
	got := names(board.Chess.Attacks(board.Rook, cell(t, "a1"), cell(t, "c1").Set()|cell(t, "a3").Set()))
	if want := "b1 c1 a2 a3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSymmetriesKeepMoves(t *testing.T) {
	b := board.Chess
	var images board.Set
	for _, symmetry := range b.Symmetries {
		images |= symmetry[cell(t, "b1")].Set()
		for role := range board.Pawn {
			for from := range board.Cell(b.Size) {
				if b.Reach(role, from).Map(symmetry) != b.Reach(role, symmetry[from]) {
					t.Fatalf("a symmetry changes the %s's moves from %s", b.Pieces[role].Name, b.Names[from])
				}
			}
		}
	}
	if got, want := names(images), "b1 g1 a2 h2 a7 h7 b8 g8"; got != want || !slices.IsSorted(b.Symmetries[0]) {
		t.Errorf("b1 goes to %s, want %s and the identity first", got, want)
	}
}

func TestPawns(t *testing.T) {
	b := board.Chess
	if got, want := b.PawnSteps(board.Black, cell(t, "e7")), []board.Cell{cell(t, "e6"), cell(t, "e5")}; !slices.Equal(got, want) {
		t.Errorf("e7 steps to %v, want %v", got, want)
	}
	if got := b.PawnSteps(board.White, cell(t, "e7")); len(got) != 1 || !b.Promotes(board.White, got[0]) || b.Promotes(board.Black, got[0]) {
		t.Errorf("White's e7 steps to %v, want one step that promotes only White", got)
	}
	if got := names(b.PawnCaptures(board.Black, cell(t, "a5"))); got != "b4" {
		t.Errorf("a5 takes on %s, want b4", got)
	}
	if got := b.PawnCells.Count(); got != 48 {
		t.Errorf("pawns stand on %d cells, want 48", got)
	}
}
