package program

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/pgn"
	"maximin/tables/solve"
	"maximin/tables/study"
)

// mostStudies is the most games that the screen takes at once.
const mostStudies = 10_000

func tooManyStudies() error {
	return fmt.Errorf("the text holds more than %d games. Split it, or use the command line", mostStudies)
}

type listedStudy struct {
	Title string `json:"title"`
	PGN   string `json:"pgn"`
	Error string `json:"error"`
	// Slow says that it takes minutes unless there are prebuilt tables.
	Slow bool `json:"slow"`
}

func listExamples(r request, _ struct{}) ([]listedStudy, error) {
	r.board = board.Chess
	return listStudies(r, studyParams{Text: study.Examples()})
}

func listStudies(r request, params studyParams) ([]listedStudy, error) {
	if len(params.Text) > pgn.MaxPaste {
		return nil, fmt.Errorf("the text is longer than %d MB", pgn.MaxPaste>>20)
	}
	// Most files say this much before a move of theirs has been read.
	if strings.Count(params.Text, `[Event "`) > mostStudies {
		return nil, tooManyStudies()
	}
	if pasted, err := pgn.PasteOn(r.board, params.Text); err == nil && !pasted.More {
		if pasted.Game == nil {
			return nil, errors.New("this is a position with no moves. A study needs its solution too")
		}
		return []listedStudy{newListedStudy(pasted.Game)}, nil
	}
	var list []listedStudy
	for game, err := range pgn.GamesOn(r.board, params.Text) {
		switch {
		case len(list) == mostStudies:
			return nil, tooManyStudies()
		case err != nil:
			list = append(list, listedStudy{Title: fmt.Sprintf("Game %d", len(list)+1), Error: sentence(err.Error())})
		default:
			list = append(list, newListedStudy(game))
		}
	}
	if list == nil {
		return nil, errors.New("the text holds no game")
	}
	return list, nil
}

func newListedStudy(game *pgn.Game) listedStudy {
	slow := slices.ContainsFunc(game.MainLine(), func(n *pgn.Node) bool {
		return n.Parent.Position.Occupied().Count() > largeMen && solve.Check(n.Parent.Position) == nil
	})
	return listedStudy{Title: study.Title(game), PGN: game.String(), Slow: slow}
}

func checkStudy(r request, a *study.Analyst, params studyParams) (sheet, error) {
	pasted, err := pgn.Paste(params.Text)
	if err != nil || pasted.Game == nil {
		return sheet{}, cmp.Or(err, errors.New("the text holds no game"))
	}
	found, err := a.Check(r, pasted.Game)
	if err != nil {
		return sheet{}, err
	}
	s := sheet{Summary: found.Summary(), Rows: []sheetRow{}, PGN: found.Annotated().String()}
	s.addMoves(found, "The main line", pasted.Game.Root, found.Moves)
	for _, v := range found.Variations {
		caption := "The variation " + v.After
		s.Rows = append(s.Rows, sheetRow{Label: caption, Kind: "heading"})
		s.addMoves(found, caption, v.Moves[0].Node, v.Moves)
	}
	return s, nil
}

// addMoves adds the line of the study that passes through a node, and the verdicts on its moves.
func (s *sheet) addMoves(found *study.Report, caption string, through *pgn.Node, moves []study.Move) {
	for len(through.Children) > 0 {
		through = through.Children[0]
	}
	own := s.addLine(caption, lineTo(through), found.Side)
	for _, m := range moves {
		row := sheetRow{Label: m.Name(), Text: m.Verdict(found.Goal), Kind: string(m.Status), Line: own, Ply: len(lineTo(m.Node).Moves)}
		if len(m.Line.Moves) > 0 {
			row.Line, row.Ply = s.addLine(row.Label+": "+row.Text, m.Line, found.Side), 0
		}
		s.Rows = append(s.Rows, row)
		for _, alt := range m.Alternatives {
			label := study.Line{Start: alt.Line.Start, Moves: alt.Line.Moves[:1]}.String()
			line := s.addLine(label+", "+alt.Verdict(), alt.Line, found.Side)
			s.Rows = append(s.Rows, sheetRow{label, alt.Verdict(), string(alt.Kind), 1, line, 1})
		}
	}
}

// lineTo gives the moves from the start of a game to one of its nodes.
func lineTo(n *pgn.Node) (l study.Line) {
	for ; n.Parent != nil; n = n.Parent {
		l.Moves = append(l.Moves, n.Move)
	}
	slices.Reverse(l.Moves)
	l.Start = n.Position
	return l
}
