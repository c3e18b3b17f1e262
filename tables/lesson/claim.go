package lesson

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"maximin/tables/metric"
	"maximin/tables/pgn"
	"maximin/tables/practice"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// A claim is a phrase of a comment that the tables can confirm.
type claim struct {
	pattern *regexp.Regexp
	// holds is given the pattern's groups.
	holds func(s subject, groups []string) (bool, error)
}

// A subject is the position that a claim is about: a node's, or one that the sentence makes of it.
type subject struct {
	probe.Answer
	node *pgn.Node
	// parent is the value of the position before the node's move.
	parent   probe.Answer
	distance func(metric.Metric) (probe.Distance, error)
}

func (s subject) resultFor(color string) practice.Result {
	if strings.EqualFold(color, s.Position.Turn().String()) {
		return practice.ResultOf(s.Value)
	}
	return -practice.ResultOf(s.Value)
}

func phrase(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?i)\b(?:` + pattern + `)\b`) }

const side = `(White|Black)(?: still| now| only)?`

var claims = []claim{
	{phrase(side + ` mates in (\d+)`), func(s subject, groups []string) (bool, error) {
		toMove := strings.EqualFold(groups[1], s.Position.Turn().String())
		return s.DTM().Losing != toMove && strconv.Itoa(int(s.DTM().Depth)) == groups[2], nil
	}},
	{phrase(side + ` wins`), func(s subject, groups []string) (bool, error) {
		return s.resultFor(groups[1]) == practice.Win, nil
	}},
	{phrase(side + ` (?:loses|is lost)`), func(s subject, groups []string) (bool, error) {
		return s.resultFor(groups[1]) == practice.Loss, nil
	}},
	{phrase(`the 50-move rule makes it a draw`), func(s subject, _ []string) (bool, error) {
		return s.Category == probe.CursedWin || s.Category == probe.BlessedLoss, nil
	}},
	{phrase(side + ` draws|is(?: still| now| only)? (?:a draw|drawn)`), func(s subject, _ []string) (bool, error) {
		return practice.ResultOf(s.Value) == practice.Draw, nil
	}},
	{phrase(`(?:it|this|that) is (stalemate|checkmate)`), func(s subject, groups []string) (bool, error) {
		return s.Stalemate && strings.EqualFold(groups[1], "stalemate") || s.Checkmate && strings.EqualFold(groups[1], "checkmate"), nil
	}},
	{phrase(`the only move`), func(s subject, _ []string) (bool, error) {
		keeping := practice.Keeping(s.parent)
		return len(keeping) == 1 && keeping[0].Move == s.node.Move, nil
	}},
	{phrase(`(DTM|DTC|DTZ) is (\d+ (?:moves?|ply|plies))`), func(s subject, groups []string) (bool, error) {
		m := map[string]metric.Metric{"DTM": metric.DTM, "DTC": metric.DTC, "DTZ": metric.Syzygy}[strings.ToUpper(groups[1])]
		d, err := s.distance(m)
		return d.String() == strings.ToLower(groups[2]), err
	}},
}

// A sentence may first change its position: "With the black king on c8 or d8 and White to move, …".
var (
	sentenceEnd = regexp.MustCompile(`[.!?;]\s+`)
	placing     = phrase(`with the (white|black) (\w+) on ([a-z]?\d+(?:(?:, | or )[a-z]?\d+)*)`)
	turning     = phrase(`(White|Black) to (?:move|play)`)
	cellList    = regexp.MustCompile(`, | or `)
)

// suppose gives the positions that a sentence is about.
func suppose(p rules.Position, sentence string) ([]rules.Position, error) {
	setup := p.Setup()
	if groups := turning.FindStringSubmatch(sentence); groups != nil && !strings.EqualFold(groups[1], p.Turn().String()) {
		setup = setup.WithTurn(p.Turn().Other())
	}
	setups := []rules.Setup{setup}
	if groups := placing.FindStringSubmatch(strings.ToLower(sentence)); groups != nil {
		men := slices.DeleteFunc(p.Men(), func(m rules.Man) bool {
			return !strings.EqualFold(m.Color.String(), groups[1]) || p.Board().Pieces[m.Role].Name != groups[2]
		})
		if len(men) != 1 {
			return nil, fmt.Errorf("%q needs exactly one such man", groups[0])
		}
		setups = nil
		for _, name := range cellList.Split(groups[3], -1) {
			cell, ok := p.Board().Named(name)
			if !ok || cell != men[0].Cell && p.Occupied().Has(cell) {
				return nil, fmt.Errorf("%q needs %s to be an empty cell", groups[0], name)
			}
			setups = append(setups, setup.Remove(men[0].Cell).Put(rules.Man{Color: men[0].Color, Role: men[0].Role, Cell: cell}))
		}
	}
	positions := make([]rules.Position, len(setups))
	for i, s := range setups {
		var err error
		if positions[i], err = s.Position(); err != nil {
			return nil, fmt.Errorf("%q supposes an %w", sentence, err)
		}
	}
	return positions, nil
}

// checkText tests each claim of a node's text.
func (c *checker) checkText(ctx context.Context, node *pgn.Node, parent probe.Answer, text string) error {
	for _, sentence := range sentenceEnd.Split(text, -1) {
		if !slices.ContainsFunc(claims, func(cl claim) bool { return cl.pattern.MatchString(sentence) }) {
			continue
		}
		positions, err := suppose(node.Position, sentence)
		if err != nil {
			c.fault(node, err.Error())
		}
		for _, p := range positions {
			answer, err := c.coach.Probe(ctx, p)
			if err != nil {
				return err
			}
			distance := func(m metric.Metric) (probe.Distance, error) {
				a, err := c.tablebase.Probe(ctx, p, m)
				return a.Distance(m), err
			}
			if err := c.checkSentence(subject{answer, node, parent, distance}, sentence); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *checker) checkSentence(s subject, sentence string) error {
	for _, cl := range claims {
		for _, groups := range cl.pattern.FindAllStringSubmatch(sentence, -1) {
			holds, err := cl.holds(s, groups)
			if err != nil {
				return err
			}
			c.report.Claims++
			if !holds {
				c.fault(s.node, fmt.Sprintf("%q is not so%s; the tables say: %s", groups[0], difference(s.node.Position, s.Position), s.Verdict()))
			}
		}
	}
	return nil
}

// difference says where a supposed position has put a man, if anywhere.
func difference(p, supposed rules.Position) string {
	moved := supposed.Occupied() &^ p.Occupied()
	if moved == 0 {
		return ""
	}
	return " on " + p.Board().Names[moved.First()]
}
