package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"maximin/tables/pgn"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

const (
	// maxFile is the size in bytes of the largest file of games that is read.
	maxFile = 256 << 20
)

// readPosition reads a legal position of the invocation's board.
func (inv *invocation) readPosition(text string) (rules.Position, error) {
	setup, err := pgn.ReadPositionOn(inv.board, text)
	if err != nil {
		return rules.Position{}, err
	}
	if setup.Board != inv.board {
		// The text has named a board of its own, to which the fairy men and the bans still apply.
		g := inv.game
		g.variant = setup.Board
		b, err := g.board()
		if err != nil {
			return rules.Position{}, err
		}
		if setup, err = setup.On(b); err != nil {
			return rules.Position{}, err
		}
	}
	return setup.Position()
}

// readSubject reads a position that the command is asked about, and makes any null move in it.
func (inv *invocation) readSubject(text string) (rules.Position, error) {
	p, err := inv.readPosition(text)
	if err != nil || !inv.pass {
		return p, err
	}
	if p.InCheck() {
		return p, fmt.Errorf("%v cannot pass, being in check", p.Turn())
	}
	return p.Pass()
}

// A question is the position that a command line names, with a source to answer from.
type question struct {
	position rules.Position
	source   *source
}

// ask gives the command line's position to a function, and closes the source after it.
func (inv *invocation) ask(ctx context.Context, answer func(question) error) error {
	p, err := inv.readSubject(inv.operand)
	if err != nil {
		return err
	}
	source, err := inv.newSource(ctx, severalTables)
	if err != nil {
		return err
	}
	defer source.close(ctx)
	source.about(p.Ending())
	return answer(question{p, source})
}

func checkWhole(e rules.Ending) error {
	if e.Men() > solve.CoveredMen {
		return fmt.Errorf("%v has %d men: only generate solves a whole ending of more than %d", e, e.Men(), solve.CoveredMen)
	}
	return nil
}

// wholeEnding reads an ending that is to be solved whole.
func (inv *invocation) wholeEnding(name string) (rules.Ending, error) {
	e, err := rules.ParseEndingOn(inv.board, name)
	if err != nil {
		return e, err
	}
	return e, checkWhole(e)
}

// decode reads text in the encoding that its byte order mark names, or else --encoding.
func (inv *invocation) decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(inv.encoding.NewDecoder()))
}

// readFile reads a file, or for "-" standard input.
func (inv *invocation) readFile(name string) (string, error) {
	r := inv.in
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return "", err
		}
		defer file.Close()
		r = file
	}
	text, err := io.ReadAll(io.LimitReader(inv.decode(r), maxFile+1))
	if len(text) > maxFile {
		return "", fmt.Errorf("%s is larger than %d MiB: split it", name, maxFile>>20)
	}
	return string(text), err
}
