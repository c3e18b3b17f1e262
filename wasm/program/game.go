package program

import (
	"fmt"
	"slices"

	"maximin/tables/pgn"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A record is a tree of moves. Position 0 is the FEN's, and position i+1 follows Moves[i].
type record struct {
	FEN   string   `json:"fen"`
	Moves []branch `json:"moves"`
	// Source is the PGN that the game was read from, if any.
	Source string `json:"source"`
}

type branch struct {
	step
	Parent int `json:"parent"`
}

type readParams struct {
	Text string `json:"text"`
}

type reading struct {
	Game    record `json:"game"`
	OpensAt int    `json:"opensAt"`
	Notice  string `json:"notice"`
}

// read finds the position or the game in a text. A game opens at the first position of its main
// line that can be solved, or else at the last.
func read(_ request, params readParams) (reading, error) {
	pasted, err := pgn.Paste(params.Text)
	if err != nil {
		return reading{}, err
	}
	out := reading{Game: record{FEN: pasted.Setup.FEN(), Moves: []branch{}}}
	if pasted.More {
		out.Notice = "The text holds more games or positions. This is the first."
	}
	if pasted.Game == nil {
		return out, nil
	}
	out.Game.Source = pasted.Game.String()
	nodes := []*pgn.Node{pasted.Game.Root}
	for parent := 0; parent < len(nodes); parent++ {
		for _, child := range nodes[parent].Children {
			nodes = append(nodes, child)
			out.Game.Moves = append(out.Game.Moves, branch{newStep(nodes[parent].Position, child.Move), parent})
		}
	}
	opening := pasted.Game.Root
	for len(opening.Children) > 0 && solve.Check(opening.Position) != nil {
		opening = opening.Children[0]
	}
	out.OpensAt = slices.Index(nodes, opening)
	return out, nil
}

// writePGN adds a record's moves to the game that it was read from, so that tags and comments stay.
func writePGN(_ request, r record) (string, error) {
	start, err := rules.ParsePosition(r.FEN)
	if err != nil {
		return "", err
	}
	game := pgn.NewGame(start)
	if source, _ := pgn.Paste(r.Source); source.Game != nil {
		game = source.Game
	}
	nodes := []*pgn.Node{game.Root}
	for _, b := range r.Moves {
		if b.Parent < 0 || b.Parent >= len(nodes) {
			return "", fmt.Errorf("move %s follows no position", b.UCI)
		}
		move, err := nodes[b.Parent].Position.ParseMove(b.UCI)
		if err != nil {
			return "", err
		}
		nodes = append(nodes, nodes[b.Parent].Play(move))
	}
	return game.String(), nil
}
