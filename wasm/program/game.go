package program

import (
	"fmt"
	"slices"
	"strings"

	"maximin/tables/pgn"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A record is a tree of moves. Position 0 is the FEN's, and position i+1 follows Moves[i].
type record struct {
	Variant string   `json:"variant"`
	FEN     string   `json:"fen"`
	Moves   []branch `json:"moves"`
	// Source is the PGN that the game was read from, if any.
	Source string `json:"source"`
}

type branch struct {
	step
	Parent int `json:"parent"`
}

type readParams struct {
	Text  string   `json:"text"`
	Drawn []string `json:"drawn"`
}

type reading struct {
	Game    record   `json:"game"`
	OpensAt int      `json:"opensAt"`
	Notice  string   `json:"notice"`
	Drawn   []string `json:"drawn"`
}

// readPosition is [read] for a text that is one position on one line. For any other it gives nil, which
// keeps the PGN reader out of the lean engine.
func readPosition(r request, params readParams) (*reading, error) {
	setup, err := pgn.ReadPositionOn(r.board, params.Text)
	if err == nil && !strings.ContainsAny(strings.TrimSpace(params.Text), "\r\n[") {
		return new(newReading(setup, params.Drawn)), nil
	}
	return nil, nil
}

// newReading starts a game, and keeps the drawn positions that belong to its board.
func newReading(start rules.Setup, drawn []string) reading {
	out := reading{Game: record{Variant: start.Board.Name, FEN: start.FEN(), Moves: []branch{}}, Drawn: []string{}}
	for _, text := range drawn {
		setup, _ := pgn.ReadPositionOn(start.Board, text) // an unreadable one gives no position
		if p, err := setup.Position(); err != nil || p.Board() != start.Board {
			out.Notice = "A position that was to count as drawn is left out: it is no legal position of this board."
		} else {
			out.Drawn = append(out.Drawn, p.FEN())
		}
	}
	return out
}

// read finds the position or the game in a text. A game opens at the first position of its main
// line that can be solved, or else at the last.
func read(r request, params readParams) (reading, error) {
	pasted, err := pgn.PasteOn(r.board, params.Text)
	if err != nil {
		return reading{}, err
	}
	out := newReading(pasted.Setup, params.Drawn)
	if pasted.More {
		out.Notice = strings.TrimSpace("The text holds more games or positions. This is the first. " + out.Notice)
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
	out.OpensAt = slices.Index(nodes, firstSolvable(pasted.Game))
	return out, nil
}

// firstSolvable gives the first node of a game's main line that can be solved, or else the last.
func firstSolvable(game *pgn.Game) *pgn.Node {
	n := game.Root
	for len(n.Children) > 0 && solve.Check(n.Position) != nil {
		n = n.Children[0]
	}
	return n
}

// writePGN adds a record's moves to the game that it was read from, so that tags and comments stay.
func writePGN(r request, moves record) (string, error) {
	start, err := r.position(moves.FEN)
	if err != nil {
		return "", err
	}
	game := pgn.NewGame(start)
	if source, _ := pgn.PasteOn(r.board, moves.Source); source.Game != nil {
		game = source.Game
	}
	_, err = moves.playFrom(game.Root)
	return game.String(), err
}

// replay completes a record of which only the start and the moves' UCI text and parents are given.
func replay(r request, moves record) (record, error) {
	start, err := r.position(moves.FEN)
	if err != nil {
		return moves, err
	}
	nodes, err := moves.playFrom(pgn.NewGame(start).Root)
	for i, node := range nodes[1:] {
		moves.Moves[i].step = newStep(nodes[moves.Moves[i].Parent].Position, node.Move)
	}
	moves.Variant = r.board.Name
	return moves, err
}

// playFrom adds the moves to a tree, and gives its positions as the record numbers them.
func (r record) playFrom(root *pgn.Node) ([]*pgn.Node, error) {
	nodes := []*pgn.Node{root}
	for _, b := range r.Moves {
		if b.Parent < 0 || b.Parent >= len(nodes) {
			return nodes, fmt.Errorf("move %s follows no position", b.UCI)
		}
		move, err := nodes[b.Parent].Position.ParseMove(b.UCI)
		if err != nil {
			return nodes, err
		}
		nodes = append(nodes, nodes[b.Parent].Play(move))
	}
	return nodes, nil
}
