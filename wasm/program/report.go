package program

import (
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// reportMethods serves the pages about endings. site/endings/protocol.ts documents each method.
func (e *engineRole) reportMethods() methods {
	return methods{
		"report.endings":   method(listEndings),
		"report.ending":    method(describeEnding),
		"report.reach":     method(reach),
		"report.census":    method(e.census),
		"report.examples":  method(e.examples),
		"report.zugzwangs": method(e.zugzwangGroups),
	}
}

// reportMethods are the solver's part in that.
func (s *solverRole) reportMethods() methods {
	return methods{
		"report.census":    method(s.census),
		"report.examples":  method(s.examples),
		"report.zugzwangs": method(s.zugzwangGroups),
	}
}

type endingHead struct {
	Name   string `json:"name"`
	Words  string `json:"words"`
	Pieces []kind `json:"pieces"`
	Pawns  int    `json:"pawns"`
	Cost   string `json:"cost"`
}

func newEndingHead(e rules.Ending) endingHead {
	head := endingHead{Name: e.String(), Words: endingWords(e), Pawns: e.Pawns(), Cost: solvingCost(e)}
	for color := range board.Color(2) {
		for _, role := range slices.Insert(e.Roles(color), 0, board.King) {
			head.Pieces = append(head.Pieces, newKind(e.Board(), color, role))
		}
	}
	return head
}

// solvingCost warns of what a whole ending takes in a browser. Each pawn multiplies the endings that
// must be solved first. The star has a twentieth of the positions.
func solvingCost(e rules.Ending) string {
	switch {
	case e.Men() < maxMen, e.Board().Base() == board.Starchess && e.Pawns() < 2:
		return ""
	case e.Board().Base() == board.Starchess:
		return "A solve can take a minute or more, and up to about 500 MB of memory."
	case e.Pawns() == 0:
		return "A solve takes a few seconds, and up to about 300 MB of memory."
	case e.Pawns() == 1:
		return "A solve can take a minute, and up to about 500 MB of memory."
	}
	return "A solve takes minutes, and about 500 MB of memory: every promotion is an ending of its own."
}

// wholeEnding reads an ending that is small enough to be solved whole in a browser.
func (r request) wholeEnding(name string) (rules.Ending, error) {
	e, err := r.ending(name)
	if err == nil && e.Men() > maxMen {
		err = fmt.Errorf("%v has %d men: a browser solves whole endings of up to %d", e, e.Men(), maxMen)
	}
	return e, err
}

type endingList struct {
	Variant string       `json:"variant"`
	Endings []endingHead `json:"endings"`
}

func listEndings(r request, _ struct{}) (endingList, error) {
	orthodox := func(e rules.Ending) bool {
		return !slices.ContainsFunc(slices.Concat(e.Roles(board.White), e.Roles(board.Black)), func(role board.Role) bool { return role > board.Pawn })
	}
	endings := rules.EndingsOn(r.board, minMen, maxMen)
	if len(r.board.Fairies()) > 0 {
		endings = slices.DeleteFunc(endings, orthodox)
	}
	return endingList{r.board.Name, each(endings, newEndingHead)}, nil
}

type endingPage struct {
	Variant string       `json:"variant"`
	Ending  endingHead   `json:"ending"`
	Next    []endingHead `json:"next"`
}

func describeEnding(r request, params endingParams) (endingPage, error) {
	e, err := r.wholeEnding(params.Ending)
	if err != nil {
		return endingPage{}, err
	}
	next := slices.DeleteFunc(rules.Conversions([]rules.Ending{e}), func(next rules.Ending) bool {
		return next.Men() < e.Men()-1 || next.Pawns() < e.Pawns()-1 || next.Board() != r.board
	})
	return endingPage{r.board.Name, newEndingHead(e), each(next, newEndingHead)}, nil
}

func reach(r request, m man) ([]string, error) {
	role := slices.IndexFunc(r.board.Pieces, func(p board.Piece) bool { return p.Name == m.Role })
	cell, ok := r.board.Named(m.Cell)
	if role < 0 || board.Role(role) == board.Pawn || !ok {
		return nil, fmt.Errorf("there is no piece %q on %q", m.Role, m.Cell)
	}
	return cellNames(r.board, r.board.Reach(board.Role(role), cell)), nil
}
