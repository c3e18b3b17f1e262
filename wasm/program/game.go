package program

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"maximin/tables/pgn"
	"maximin/tables/probe"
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
	var nodes []*pgn.Node
	out.Game, nodes = newRecord(pasted.Game)
	out.OpensAt = slices.Index(nodes, firstKnown(pasted.Game, nil))
	return out, nil
}

// newRecord gives a game's record, and its positions as that numbers them.
func newRecord(game *pgn.Game) (record, []*pgn.Node) {
	start := game.Root.Position
	out := record{Variant: start.Board().Name, FEN: start.FEN(), Moves: []branch{}, Source: game.String()}
	nodes := []*pgn.Node{game.Root}
	for parent := 0; parent < len(nodes); parent++ {
		for _, child := range nodes[parent].Children {
			nodes = append(nodes, child)
			out.Moves = append(out.Moves, branch{newStep(nodes[parent].Position, child.Move), parent})
		}
	}
	return out, nodes
}

// firstKnown gives the first node of a game's main line that can be solved or is in some files, or else the last.
func firstKnown(game *pgn.Game, files probe.Source) *pgn.Node {
	n := game.Root
	for len(n.Children) > 0 && solve.Check(n.Position) != nil && !probe.Filed(files, n.Position) {
		n = n.Children[0]
	}
	return n
}

// game adds a record's moves to the game that it was read from, so that tags and comments stay.
func (moves record) game(r request) (*pgn.Game, error) {
	start, err := r.position(moves.FEN)
	if err != nil {
		return nil, err
	}
	game := pgn.NewGame(start)
	if source, _ := pgn.PasteOn(r.board, moves.Source); source.Game != nil {
		game = source.Game
	}
	nodes := []*pgn.Node{game.Root}
	for _, b := range moves.Moves {
		if b.Parent < 0 || b.Parent >= len(nodes) {
			return nil, fmt.Errorf("move %s follows no position", b.UCI)
		}
		next, err := follow(nodes[b.Parent], b.UCI)
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, next)
	}
	return game, nil
}

// follow plays some moves from a node.
func follow(n *pgn.Node, moves ...string) (*pgn.Node, error) {
	for _, text := range moves {
		move, err := n.Position.ParseMove(text)
		if err != nil {
			return nil, err
		}
		n = n.Play(move)
	}
	return n, nil
}

func writePGN(r request, moves record) (string, error) {
	game, err := moves.game(r)
	if err != nil {
		return "", err
	}
	return game.String(), nil
}

type prependParams struct {
	// Path leads from the game's start to a position, and Line from the FEN to the same one.
	Game record   `json:"game"`
	Path []string `json:"path"`
	FEN  string   `json:"fen"`
	Line []string `json:"line"`
}

// prepend gives a position of a game another past. The tags stay, and so does all that follows, with its comments.
func prepend(r request, params prependParams) (record, error) {
	game, err := params.Game.game(r)
	if err != nil {
		return record{}, err
	}
	start, err := r.position(params.FEN)
	if err != nil {
		return record{}, err
	}
	root := pgn.NewGame(start).Root
	old, oldErr := follow(game.Root, params.Path...)
	joint, err := follow(root, params.Line...)
	if err = cmp.Or(oldErr, err); err != nil {
		return record{}, err
	}
	if joint.Position.Key() != old.Position.Key() {
		return record{}, errors.New("the earlier moves lead to another position")
	}
	game.Root, joint.Comment = root, old.Comment
	adopt(joint, old)
	out, _ := newRecord(game)
	return out, nil
}

// adopt copies what follows a node to another that differs at most in its clocks.
func adopt(to, from *pgn.Node) {
	for _, child := range from.Children {
		copied := to.Play(child.Move)
		copied.Before, copied.Comment, copied.Glyphs = child.Before, child.Comment, child.Glyphs
		adopt(copied, child)
	}
}
