package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"strings"
	"unicode/utf8"

	"maximin/tables/pgn"
)

// A judge gives the output for one game. It is called for several at once.
type judge func(context.Context, *hearing, *pgn.Game) ([]byte, error)

// A judgement is the output for a game, or why it has none.
type judgement struct {
	text []byte
	err  error
}

// eachGame judges every game of the files that the command line names, and writes the results in order. A game
// that cannot be read or judged is reported in its place, and does not stop the rest.
func (inv *invocation) eachGame(ctx context.Context, judge judge) error {
	texts, err := inv.readGames()
	if err != nil {
		return err
	}
	source, err := inv.newSource(ctx, severalTables)
	if err != nil {
		return err
	}
	defer source.close(ctx)
	jobs := func(yield func(func(context.Context) judgement) bool) {
		for i, text := range texts {
			number := 0
			for game, err := range pgn.GamesOn(inv.board, text) {
				number++
				name := fmt.Sprint("game ", number)
				if len(texts) > 1 {
					name = inv.words[i] + ", " + name
				}
				job := func(ctx context.Context) (j judgement) {
					if j.err = err; err == nil {
						j.text, j.err = source.hearing().hear(ctx, judge, game)
					}
					if j.err != nil {
						j.err = fmt.Errorf("%s: %w", name, j.err)
					}
					return j
				}
				if !yield(job) {
					return
				}
			}
		}
	}
	games, bad := 0, 0
	for j := range inOrder(ctx, cmp.Or(inv.solving.Threads, runtime.GOMAXPROCS(0)), jobs) {
		if ctx.Err() != nil {
			break
		}
		if games++; j.err != nil {
			bad++
		}
		if err := inv.writeJudgement(j, games == 1); err != nil {
			return err
		}
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case games == 0:
		return fmt.Errorf("there is no game in %s", inv.operand)
	case bad > 0:
		return fmt.Errorf("%d of %d games could not be judged", bad, games)
	}
	return nil
}

func (inv *invocation) readGames() (texts []string, err error) {
	for _, name := range inv.words {
		text, err := inv.readFile(name)
		if err != nil {
			return nil, err
		}
		if texts = append(texts, text); strings.ContainsRune(text, utf8.RuneError) {
			fmt.Fprintf(inv.err, "maximin: some letters of %s are unreadable: if ChessBase wrote it, add --encoding windows-1252\n", name)
		}
	}
	return texts, nil
}

// writeJudgement keeps a failure out of any PGN.
func (inv *invocation) writeJudgement(j judgement, first bool) error {
	if !first && !inv.json {
		fmt.Fprintln(clearing{inv})
	}
	switch {
	case j.err == nil:
		_, err := clearing{inv}.Write(j.text)
		return err
	case inv.annotate:
		inv.progress.say("maximin: " + explain(j.err))
	default:
		writeFailure(clearing{inv}, j.err, inv.json)
	}
	return nil
}
