package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// The sizes of the inputs.
const (
	bulkPositions = 100_000
	bulkStudies   = 10_000
	bulkDrawn     = 1000
	gamePlies     = 60
	// studyPlies is the length of a study, which is the start of a best line.
	studyPlies = 7
)

// A chore is one run of the command, with its standard input.
type chore struct {
	name, input string
	args        []string
}

// bulk times the command on inputs of ten times the usual size.
func (b *bench) bulk() error {
	chores, err := b.chores()
	if err != nil {
		return err
	}
	b.table("Large inputs", "Job", "Seconds", "CPU, s")
	for _, c := range chores {
		cmd := feed(c.input, "dist/maximin", append(c.args, "--json", "--tables", b.tables)...)
		start := time.Now()
		if err := cmd.Run(); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		b.row(c.name, number(time.Since(start).Seconds()), number((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()))
	}
	return nil
}

func (b *bench) chores() ([]chore, error) {
	files, err := b.files()
	if err != nil {
		return nil, err
	}
	var five []rules.Ending
	for _, file := range files {
		if e, _, _ := format.ParseFileName(file.Name); e.Men() == 5 && e.Board() == board.Chess && !slices.Contains(five, e) {
			five = append(five, e)
		}
	}
	if five == nil {
		return nil, fmt.Errorf("there are no tables of five men in %q", b.tables)
	}
	solver := solve.New(solve.Options{})
	defer solver.Close()
	s := sampler{probe.New(solver, probe.Options{}), rand.New(rand.NewPCG(b.seed, 0)), nil}
	var random, played, studies, drawn []string
	for range bulkPositions {
		random = append(random, s.position(five).FEN())
	}
	for len(played) < bulkPositions {
		for p, plies := s.position(five), 0; plies < gamePlies && len(p.Moves()) > 0; plies++ {
			played, p = append(played, p.FEN()), p.Play(p.Moves()[s.rng.IntN(len(p.Moves()))])
		}
	}
	for small := named("KPvK", "KRvKP", "KPvKP", "KQvKR", "KRvKN"); len(studies) < bulkStudies && s.err == nil; {
		line := s.win(small, studyPlies)
		line.Moves = line.Moves[:min(len(line.Moves), studyPlies)]
		studies = append(studies, line.Game().String())
	}
	deep := named("KQvKR")
	for len(drawn) < bulkDrawn && s.err == nil {
		drawn = append(drawn, s.win(deep, 1).Start.FEN())
	}
	subject := s.win(deep, 2*spLeastDepth).Start.FEN()
	if s.err != nil {
		return nil, s.err
	}
	return []chore{
		{"`probe -`, 100,000 random positions of five men", strings.Join(random, "\n"), []string{"probe", "-"}},
		{"`probe -`, 100,000 positions of random games", strings.Join(played[:bulkPositions], "\n"), []string{"probe", "-"}},
		{"`study`, 10,000 games of three and four men", strings.Join(studies, "\n"), []string{"study", "-"}},
		{"`sp`, with 1,000 positions of KQvKR drawn", strings.Join(drawn, "\n"), []string{"sp", "--drawn-file", "-", subject}},
	}, nil
}

// A sampler draws positions and lines. It keeps its first error.
type sampler struct {
	tablebase *probe.Tablebase
	rng       *rand.Rand
	err       error
}

func (s *sampler) position(endings []rules.Ending) rules.Position {
	return endings[s.rng.IntN(len(endings))].Random(s.rng, board.Color(s.rng.IntN(2)))
}

// win gives the best line of a random position that the side to move wins, in at least so many plies.
func (s *sampler) win(endings []rules.Ending, plies int) (line probe.Line) {
	for s.err == nil && (len(line.Moves) < plies || line.Attacker != line.Start.Turn()) {
		var err error
		line, err = s.tablebase.Line(context.Background(), s.position(endings), probe.LineOptions{IgnoreRule: true})
		s.err = cmp.Or(s.err, err)
	}
	return line
}
