package proof

import (
	"math"
	"slices"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A tally is a table's census, with its wins counted as the papers do.
type tally struct {
	census solve.Census
	// wins goes by the colour to move and the depth, and ends with the longest. It counts the entries of
	// Nalimov's index, which has a zone of its own for positions with an en passant capture.
	wins [2][]int64
}

// beyond counts the wins deeper than some depth.
func (t tally) beyond(turn board.Color, depth metric.Depth) int64 {
	var sum int64
	for d, count := range t.wins[turn] {
		if metric.Depth(d) > depth {
			sum += count
		}
	}
	return sum
}

// passingZone lists the en passant zone of Nalimov's index, where White's king keeps to files a to d.
func passingZone(e rules.Ending) []rules.Position {
	return passing(e, func(man rules.Man) board.Set {
		if man.Color == board.White && man.Role == board.King {
			return 0x0f0f0f0f0f0f0f0f
		}
		return anywhere(man)
	})
}

func (r *run) tally(t table) (tally, error) {
	if found, ok := r.tallies[t]; ok {
		return found, nil
	}
	census, err := r.solver.Census(r.ctx, t.metric, t.winner, t.ending)
	if err != nil {
		return tally{}, err
	}
	found := tally{census: census}
	for turn, side := range census {
		for _, level := range side.Depths {
			found.wins[turn] = append(found.wins[turn], level.Classes)
		}
	}
	zone := passingZone(t.ending)
	depths, err := r.depths(t, zone)
	if err != nil {
		return tally{}, err
	}
	for i, d := range depths {
		if wins := &found.wins[zone[i].Turn()]; d.Wins() {
			for len(*wins) <= int(d) {
				*wins = append(*wins, 0)
			}
			(*wins)[d]++
		}
	}
	r.tallies[t] = found
	return found, nil
}

// maxima checks the greatest depths, and how many positions have them.
func (r *run) maxima(t table) error {
	published, ok := facts.Maxima(t.published(), t.metric)
	if !ok {
		return nil
	}
	ours, err := r.tally(t)
	if err != nil {
		return err
	}
	for turn := range board.Color(2) {
		longest := metric.Depth(len(ours.wins[turn]) - 1)
		r.compare(t.sided("longest", turn), int64(published[turn].Depth), int64(longest))
		if published[turn].Counted {
			r.compare(t.sided("count of longest", turn), published[turn].Count, ours.beyond(turn, longest-1))
		}
	}
	return nil
}

// share checks how much of an ending is won, and how deeply on average.
func (r *run) share(t table) error {
	published, ok := facts.Shares[t.published()]
	if !ok || t.metric != metric.DTC {
		return nil
	}
	ours, err := r.tally(t)
	if err != nil {
		return err
	}
	var moves int64
	for depth, count := range ours.wins[t.winner] {
		moves += int64(depth) * count
	}
	wins := ours.beyond(t.winner, metric.NoWin)
	hundredths := func(a, b int64) int64 { return int64(math.Round(100 * float64(a) / float64(b))) }
	r.compare(t.sided("hundredths of a per cent won", t.winner), published.Won, hundredths(100*wins, ours.census[t.winner].Legal.Classes))
	r.compare(t.sided("mean in hundredths", t.winner), published.MeanDepth, hundredths(moves, wins))
	return nil
}

// impact checks how many wins the 50-move rule draws or delays.
func (r *run) impact(t table) error {
	if t.metric != dtz50 {
		return nil
	}
	free, err := r.tally(t.in(metric.DTZ))
	if err != nil {
		return err
	}
	ruled, err := r.tally(t)
	if err != nil {
		return err
	}
	// No win is quicker under the rule, so none is delayed if the histograms are the same.
	var delayed [2]int64
	if !slices.EqualFunc(free.wins[:], ruled.wins[:], slices.Equal) {
		if delayed, err = r.delayed(t); err != nil {
			return err
		}
	}
	published := facts.FiftyMoveImpact(t.published())
	for turn := range board.Color(2) {
		r.compare(t.sided("drawn", turn), published.Drawn[turn], free.beyond(turn, metric.NoWin)-ruled.beyond(turn, metric.NoWin))
		r.compare(t.sided("delayed", turn), published.Delayed[turn], delayed[turn])
	}
	return nil
}

// delayed counts the wins of a table that are deeper than in DTZ, by the colour to move.
func (r *run) delayed(t table) (delayed [2]int64, err error) {
	counts, err := r.solver.Delayed(r.ctx, metric.DTZ, t.metric, t.winner, t.ending)
	if err != nil {
		return delayed, err
	}
	delayed = [2]int64{counts[board.White].Classes, counts[board.Black].Classes}
	zone := passingZone(t.ending)
	free, err := r.depths(t.in(metric.DTZ), zone)
	if err != nil {
		return delayed, err
	}
	ruled, err := r.depths(t, zone)
	for i := range ruled {
		if ruled[i] > free[i] {
			delayed[zone[i].Turn()]++
		}
	}
	return delayed, err
}

// leastRule prints the maximal DTR of a table that the 50-move rule touches. No DTR table is published,
// but the wins with a DTR above 50 are those that the rule draws.
func (r *run) leastRule(t table) error {
	published := facts.FiftyMoveImpact(t.published())
	stats, _ := facts.Syzygy(t.published())
	if t.metric != metric.DTR || published.Drawn == [2]int64{} && stats.Cursed == [2]int64{} {
		return nil
	}
	ours, err := r.tally(t.in(dth50))
	if err != nil {
		return err
	}
	for turn := range board.Color(2) {
		r.compare(t.in(dtz50).sided("drawn", turn), published.Drawn[turn], ours.beyond(turn, fifty))
		if levels := ours.census[turn].Depths; len(levels)-1 > fifty {
			longest := metric.Depth(len(levels) - 1)
			r.printf("maximum    %s %s: %d, reached by %d, such as %s",
				t, turns[turn], longest, ours.beyond(turn, longest-1), describe(levels[longest].Example))
		}
	}
	return nil
}
