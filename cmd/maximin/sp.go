package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/study"
)

const (
	// maxDrawn is the most positions of SP.
	maxDrawn = 100_000
	// usualDependents is the number of dependent wins that are listed, unless --limit gives another.
	usualDependents = 20
)

// readSP reads the positions of --drawn and of --drawn-file, which must all be of one board.
func (inv *invocation) readSP() ([]rules.Position, error) {
	if inv.drawn == nil && inv.drawnFiles == nil {
		return nil, usageError{fmt.Errorf("%s needs --drawn or --drawn-file, as in: maximin %s", inv.command.name, inv.command.example)}
	}
	var sp []rules.Position
	for _, text := range inv.drawn {
		p, err := inv.readPosition(text)
		if err != nil {
			return nil, fmt.Errorf("--drawn %.60q: %w", text, err)
		}
		sp = append(sp, p)
	}
	for _, name := range inv.drawnFiles {
		text, err := inv.readFile(name)
		if err != nil {
			return nil, err
		}
		for q, err := range queries(strings.NewReader(text), inv.readPosition) {
			if err := cmp.Or(err, q.err); err != nil {
				return nil, fmt.Errorf("%s, %w", name, err)
			}
			if sp = append(sp, q.position); len(sp) > maxDrawn {
				return nil, fmt.Errorf("%s: SP may have %s positions at most", name, grouped(maxDrawn))
			}
		}
	}
	if len(sp) == 0 {
		return nil, errors.New("SP is empty: --drawn-file takes a position a line")
	}
	return sp, sameBoard(sp[0].Board(), sp)
}

func sameBoard(b *board.Board, sp []rules.Position) error {
	for _, p := range sp {
		if p.Board() != b {
			return fmt.Errorf("%s is a position of %s, not of %s", p.FEN(), p.Board().Name, b.Name)
		}
	}
	return nil
}

func runSP(ctx context.Context, inv *invocation) error {
	sp, err := inv.readSP()
	if err != nil {
		return err
	}
	return inv.ask(ctx, func(q question) error {
		if err := sameBoard(q.position.Board(), sp); err != nil {
			return err
		}
		outcome, err := q.source.analyst().Under(ctx, sp, q.position)
		if err != nil {
			return err
		}
		return inv.report(outcome, func(w io.Writer) {
			fmt.Fprintf(w, "%s\nFor %v: %s in the plain game, %s with SP drawn\n", q.position.FEN(), q.position.Turn(), outcome.Chess, outcome.SP)
			switch {
			case len(outcome.Line.Moves) > 0 && outcome.SP == outcome.Chess:
				fmt.Fprintln(w, "The win goes round SP:", outcome.Line)
			case len(outcome.Line.Moves) > 0:
				fmt.Fprintln(w, "The defence reaches SP:", outcome.Line)
			case outcome.SP != outcome.Chess:
				fmt.Fprintln(w, "It is in SP itself.")
			}
		})
	})
}

func runDependents(ctx context.Context, inv *invocation) error {
	sp, err := inv.readSP()
	if err != nil {
		return err
	}
	inv.board = sp[0].Board()
	ending, err := inv.wholeEnding(cmp.Or(inv.operand, sp[0].Ending().String()))
	if err != nil {
		return err
	}
	solver := inv.newSolver(severalTables)
	defer solver.Close()
	found, err := study.Dependents(ctx, solver, sp, ending, cmp.Or(inv.limit, usualDependents))
	if err != nil {
		return err
	}
	type win struct {
		FEN   string       `json:"fen"`
		Moves metric.Depth `json:"moves"`
	}
	wins := make([]win, len(found.Wins))
	for i, d := range found.Wins {
		wins[i] = win{d.Position.FEN(), d.Depth}
	}
	white, black := found.Counts[board.White].Placements, found.Counts[board.Black].Placements
	return inv.report(struct {
		Ending      string `json:"ending"`
		Winner      string `json:"winner"`
		WhiteToMove int64  `json:"white_to_move"`
		BlackToMove int64  `json:"black_to_move"`
		Wins        []win  `json:"wins"`
	}{ending.String(), strings.ToLower(found.Winner.String()), white, black, wins}, func(w io.Writer) {
		fmt.Fprintf(w, "%v's wins in %v that depend on SP: %s with White to move, %s with Black\n", found.Winner, ending, grouped(white), grouped(black))
		if len(wins) > 0 {
			fmt.Fprintln(w, "The shallowest, without their mirror images:")
		}
		for _, win := range wins {
			fmt.Fprintf(w, "  %s  mate in %d\n", win.FEN, win.Moves)
		}
	})
}
