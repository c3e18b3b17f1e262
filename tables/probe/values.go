package probe

import (
	"context"
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// Values gives the value of each position without those of its moves. It asks the source once for each
// ending and colour, by DTM, and for DTZ only where the mate comes too late for the 50-move rule.
func (t *Tablebase) Values(ctx context.Context, positions []rules.Position) ([]Value, error) {
	values, err := t.valuesIn(ctx, positions, metric.DTM)
	if err != nil {
		return nil, err
	}
	var late []rules.Position
	var places []int
	for i, v := range values {
		if v.Category == MaybeWin || v.Category == MaybeLoss {
			late, places = append(late, positions[i]), append(places, i)
		}
	}
	settled, err := t.valuesIn(ctx, late, metric.DTM, metric.Syzygy)
	if err != nil {
		return nil, err
	}
	for i, place := range places {
		values[place] = settled[i]
	}
	return values, nil
}

func (t *Tablebase) valuesIn(ctx context.Context, positions []rules.Position, metrics ...metric.Metric) ([]Value, error) {
	s := &sheet{roots: positions, metrics: metrics, rootsOnly: true}
	if err := t.fill(ctx, s); err != nil {
		return nil, err
	}
	values := make([]Value, len(positions))
	for i, p := range positions {
		values[i] = s.value(p, p.Clock()-1, s.distances(nil, i, p.Turn()))
	}
	return values, nil
}

// A Spot is the value of a position with one of its men on some cell.
type Spot struct {
	Cell     board.Cell
	Position rules.Position
	Value
}

// ResultMap values the position with the man on one cell moved to each cell where he can legally stand,
// his own included, in the order of the cells. The side to move and the clock stay as they are.
func (t *Tablebase) ResultMap(ctx context.Context, p rules.Position, cell board.Cell) ([]Spot, error) {
	man, ok := p.At(cell)
	if !ok {
		return nil, fmt.Errorf("no man stands on that cell in %s", p)
	}
	setup := p.Setup()
	i := slices.Index(setup.Men, man)
	var spots []Spot
	var positions []rules.Position
	for c := range (p.Board().Cells()&^p.Occupied() | cell.Set()).All() {
		setup.Men[i].Cell = c
		if q, err := setup.Position(); err == nil {
			spots, positions = append(spots, Spot{Cell: c, Position: q}), append(positions, q)
		}
	}
	values, err := t.Values(ctx, positions)
	if err != nil {
		return nil, err
	}
	for i := range spots {
		spots[i].Value = values[i]
	}
	return spots, nil
}
