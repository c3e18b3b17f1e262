package probe

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// ruleMoves is the 50 of the 50-move rule.
const ruleMoves = metric.RulePlies / 2

// Statistics describe a whole ending in one metric. Positions are counted as placements of the men:
// like men in any order are one, mirror images are several, and none has a right to castle or to
// take en passant. Depths are in the winner's moves.
type Statistics struct {
	Ending      string         `json:"ending"`
	Metric      string         `json:"metric"`
	WhiteToMove SideStatistics `json:"white_to_move"`
	BlackToMove SideStatistics `json:"black_to_move"`
}

// SideStatistics describe the positions with one side to move, from that side.
type SideStatistics struct {
	// A win that the metric's move rule draws counts as a draw.
	Wins   int64 `json:"wins"`
	Draws  int64 `json:"draws"`
	Losses int64 `json:"losses"`
	// Histogram counts the wins and the losses by depth, from 0.
	Histogram WinsAndLosses[[]int64] `json:"histogram"`
	Extremes
	// MeanDepth is nil where there is no position to average.
	MeanDepth WinsAndLosses[*float64] `json:"mean_depth"`
	// WinPresence is the share of positions that are won, from 0 to 1, times their mean depth.
	WinPresence WinsAndLosses[float64] `json:"win_presence"`
	// Spoilt counts the forced mates that DTZ50 draws, and Delayed those whose DTZ50 exceeds their
	// DTZ. Neither depends on the metric.
	Spoilt  WinsAndLosses[int64] `json:"spoilt"`
	Delayed WinsAndLosses[int64] `json:"delayed"`
}

// WinsAndLosses holds a figure for the side to move's wins, and the same for its opponent's.
type WinsAndLosses[T any] struct {
	Wins   T `json:"wins"`
	Losses T `json:"losses"`
}

// of gives the figure for a colour's wins.
func (w *WinsAndLosses[T]) of(winner, turn board.Color) *T {
	if winner == turn {
		return &w.Wins
	}
	return &w.Losses
}

// Extremes are one side to move's deepest win and loss, each nil if there is none.
type Extremes struct {
	LongestWin  *Extreme `json:"longest_win"`
	LongestLoss *Extreme `json:"longest_loss"`
}

// An Extreme is a greatest depth, with one position that has it.
type Extreme struct {
	Moves int    `json:"moves"`
	FEN   string `json:"fen"`
}

func (e *Extremes) set(winner board.Color, depth int, example rules.Position) {
	if extreme := (&Extreme{depth, example.FEN()}); winner == example.Turn() {
		e.LongestWin = extreme
	} else {
		e.LongestLoss = extreme
	}
}

var errPlies = errors.New("statistics count moves, and Syzygy's DTZ counts plies: use dtz50")

// Longest solves an ending for both colours, and gives its extremes by the side to move.
func Longest(ctx context.Context, solver *solve.Solver, ending rules.Ending, m metric.Metric) ([2]Extremes, error) {
	var extremes [2]Extremes
	if m == metric.Syzygy {
		return extremes, errPlies
	}
	for winner := range board.Color(2) {
		deepest, err := solver.Longest(ctx, m, winner, ending)
		if err != nil {
			return extremes, fmt.Errorf("%s: %w", ending, err)
		}
		for turn, d := range deepest {
			if d.Depth.Wins() {
				extremes[turn].set(winner, int(d.Depth), d.Example)
			}
		}
	}
	return extremes, nil
}

// Stats solves an ending for both colours and counts its positions.
func Stats(ctx context.Context, solver *solve.Solver, ending rules.Ending, m metric.Metric) (Statistics, error) {
	if m == metric.Syzygy {
		return Statistics{}, errPlies
	}
	stats := Statistics{Ending: ending.String(), Metric: m.String()}
	sides := [...]*SideStatistics{board.White: &stats.WhiteToMove, board.Black: &stats.BlackToMove}
	for winner := range board.Color(2) {
		census, err := solver.Census(ctx, m, winner, ending)
		if err != nil {
			return Statistics{}, fmt.Errorf("%s: %w", ending, err)
		}
		spoilt, delayed, err := ruleImpact(ctx, solver, ending, winner, m, census)
		if err != nil {
			return Statistics{}, fmt.Errorf("%s: %w", ending, err)
		}
		for turn := range board.Color(2) {
			side := sides[turn]
			side.add(census[turn], winner, turn)
			*side.Spoilt.of(winner, turn), *side.Delayed.of(winner, turn) = spoilt[turn], delayed[turn]
		}
	}
	return stats, nil
}

// add takes in one colour's wins.
func (s *SideStatistics) add(census solve.Side, winner, turn board.Color) {
	histogram := make([]int64, len(census.Depths))
	var moves int64
	for depth, level := range census.Depths {
		histogram[depth] = level.Placements
		moves += int64(depth) * level.Placements
	}
	*s.Histogram.of(winner, turn) = histogram
	won := wins(census)
	if winner == turn {
		s.Wins = won
	} else {
		s.Losses = won
	}
	s.Draws = census.Legal.Placements - s.Wins - s.Losses
	if won > 0 {
		longest := len(histogram) - 1
		s.set(winner, longest, census.Depths[longest].Example)
		*s.MeanDepth.of(winner, turn) = new(float64(moves) / float64(won))
		*s.WinPresence.of(winner, turn) = float64(moves) / float64(census.Legal.Placements)
	}
}

func wins(census solve.Side) int64 {
	var n int64
	for _, level := range census.Depths {
		n += level.Placements
	}
	return n
}

// ruleImpact counts, by the side to move, a colour's wins that the 50-move rule spoils and delays.
// It is given the census of the metric m.
func ruleImpact(ctx context.Context, solver *solve.Solver, ending rules.Ending, winner board.Color,
	m metric.Metric, census solve.Census,
) (spoilt, delayed [2]int64, err error) {
	censuses := map[metric.Metric]solve.Census{m: census}
	count := func(m metric.Metric) solve.Census {
		if _, ok := censuses[m]; !ok && err == nil {
			censuses[m], err = solver.Census(ctx, m, winner, ending)
		}
		return censuses[m]
	}
	if m.K != 0 {
		m = metric.DTZ
	}
	longest := max(len(count(m)[board.White].Depths), len(count(m)[board.Black].Depths)) - 1
	if longest < 0 {
		return spoilt, delayed, err
	}
	// Two more solves are spared if no phase is long, here or in any ending that follows.
	if longest <= ruleMoves && ending.Pawns() == 0 {
		if short, err := shortAfterCaptures(ctx, solver, ending, winner, m); short || err != nil {
			return spoilt, delayed, err
		}
	}
	free, kept := count(metric.DTZ), count(metric.DTZk(ruleMoves))
	differ := false
	for turn := range board.Color(2) {
		spoilt[turn] = wins(free[turn]) - wins(kept[turn])
		within := free[turn].Depths[:min(len(free[turn].Depths), ruleMoves+1)]
		differ = differ || !slices.EqualFunc(within, kept[turn].Depths, func(a, b solve.Level) bool { return a.Count == b.Count })
	}
	// A delayed win would have left its depth, so the two tables need to be compared only if one has.
	if !differ || err != nil {
		return spoilt, delayed, err
	}
	slower, err := solver.Delayed(ctx, metric.DTZ, metric.DTZk(ruleMoves), winner, ending)
	return spoilt, [2]int64{slower[board.White].Placements, slower[board.Black].Placements}, err
}

// shortAfterCaptures reports whether a colour's wins are at most 50 moves deep in every ending that
// captures can make of a pawnless one.
func shortAfterCaptures(ctx context.Context, solver *solve.Solver, ending rules.Ending, winner board.Color, m metric.Metric) (bool, error) {
	for color := range board.Color(2) {
		for i := range ending.Roles(color) {
			men := [2][]board.Role{ending.Roles(board.White), ending.Roles(board.Black)}
			men[color] = slices.Delete(men[color], i, i+1)
			if len(men[winner]) == 0 {
				continue
			}
			smaller := rules.NewEnding(ending.Board(), men[board.White], men[board.Black])
			deepest, err := solver.Longest(ctx, m, winner, smaller)
			if err != nil || max(deepest[board.White].Depth, deepest[board.Black].Depth) > ruleMoves {
				return false, err
			}
			if short, err := shortAfterCaptures(ctx, solver, smaller, winner, m); !short {
				return false, err
			}
		}
	}
	return true, nil
}
