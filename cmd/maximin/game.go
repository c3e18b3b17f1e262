package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"maximin/tables/board"
)

// A game is what --variant, --piece and --ban say, in whatever order they came.
type game struct {
	variant *board.Board
	pieces  []board.Piece
	banned  [2][]board.Role
}

func (g *game) setVariant(name string) (err error) {
	g.variant, err = board.Parse(name)
	return err
}

func (g *game) addPieces(names string) error {
	for name := range strings.SplitSeq(names, ",") {
		piece, err := board.ParsePiece(name)
		if err != nil {
			return err
		}
		g.pieces = append(g.pieces, piece)
	}
	return nil
}

// addBan reads the letters of some promotions, which apply to both colours unless they follow "white:" or "black:".
func (g *game) addBan(text string) error {
	colors := []board.Color{board.White, board.Black}
	if side, letters, ok := strings.Cut(text, ":"); ok {
		side, text = strings.TrimSpace(side), letters
		colors = slices.DeleteFunc(colors, func(c board.Color) bool {
			return !strings.EqualFold(side, c.String()) && !strings.EqualFold(side, c.String()[:1])
		})
	}
	letters := strings.Join(strings.FieldsFunc(strings.ToUpper(text), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }), "")
	if len(colors) == 0 || letters == "" {
		return errors.New("write the promotions as in RBN, white:RBN or black:N")
	}
	for _, letter := range letters {
		role, ok := board.Chess.Lettered(letter)
		if !ok || !slices.Contains(board.Chess.Promotions, role) {
			return fmt.Errorf("%q is not one of the promotions Q, R, B and N", letter)
		}
		for _, c := range colors {
			g.banned[c] = append(g.banned[c], role)
		}
	}
	return nil
}

func (g *game) board() (*board.Board, error) {
	banned := g.banned
	for c, roles := range g.variant.Banned() {
		banned[c] = slices.Concat(banned[c], roles)
	}
	return g.variant.Banning(banned).With(g.pieces...)
}

// variantFlag gives what a command line must end in to be about a board.
func variantFlag(b *board.Board) string {
	if b == board.Chess {
		return ""
	}
	return " --variant " + b.Name
}
