package proof

import (
	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// syzygy checks the statistics that the Syzygy generator prints.
func (r *run) syzygy(t table) error {
	published, ok := facts.Syzygy(t.published())
	if !ok || t.metric != metric.Syzygy {
		return nil
	}
	census, err := r.solver.Census(r.ctx, t.metric, t.winner, t.ending)
	if err != nil {
		return err
	}
	r.tallies[t] = tally{census: census}

	// These go by the colour to move, and the last two first by whether the win is cursed.
	var legal [2]orbits
	var wins [2][2]orbits
	longest := [2]metric.Depth{metric.NoWin, metric.NoWin}
	for turn, side := range census {
		legal[turn].placements = side.Legal.Placements
		for d, level := range side.Depths {
			if depth := metric.Depth(d); level.Placements > 0 {
				wins[cursed(depth)][turn].placements += level.Placements
				longest[cursed(depth)] = max(longest[cursed(depth)], depth)
			}
		}
	}
	if t.ending.Pawns() == 0 {
		positions := diagonal(t.ending)
		depths, err := r.depths(t, positions)
		if err != nil {
			return err
		}
		for i, p := range positions {
			legal[p.Turn()].diagonal++
			if depths[i].Wins() {
				wins[cursed(depths[i])][p.Turn()].diagonal++
			}
		}
	}
	for turn := range board.Color(2) {
		r.compare(t.sided("legal", turn), published.Legal[turn], legal[turn].count(t.ending))
		r.compare(t.sided("wins", turn), published.Wins[turn], wins[0][turn].count(t.ending))
		r.compare(t.sided("cursed wins", turn), published.Cursed[turn], wins[1][turn].count(t.ending))
	}
	for i, record := range []facts.Record{published.Longest, published.LongestCursed} {
		name := [...]string{"longest", "longest cursed"}[i]
		r.compare(t.figure(name), int64(record.Plies), int64(longest[i]))
		if record.Plies.Wins() {
			depths, err := r.depths(t, []rules.Position{record.Position})
			if err != nil {
				return err
			}
			r.compare(t.figure("example of "+name), int64(record.Plies), int64(depths[0]))
		}
	}
	return nil
}

func cursed(plies metric.Depth) int {
	if plies > metric.RulePlies {
		return 1
	}
	return 0
}

// orbits holds the size of a set of positions, and how many of them have every man on the a1-h8 diagonal.
type orbits struct{ placements, diagonal int64 }

// count gives the symmetry classes of the set when like men are told apart. By Burnside's lemma that is
// the mean number of positions that a symmetry fixes, and only the identity and the two diagonal
// reflections fix any.
func (o orbits) count(e rules.Ending) int64 {
	orders := int64(1)
	for color := range board.Color(2) {
		for role := range board.Role(len(e.Board().Pieces)) {
			for n := range e.Count(color, role) {
				orders *= int64(n + 1)
			}
		}
	}
	if e.Pawns() > 0 {
		return orders * o.placements / 2
	}
	return orders * (o.placements + 2*o.diagonal) / int64(len(e.Board().Symmetries))
}
