package solve

import (
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// eagerQuestions is the most questions of one table that are tried after every tick.
const eagerQuestions = 1000

// A question is a position that no table has answered yet.
type question struct {
	view
	index int
}

// An inquiry is the open questions about some positions, by the table that answers them.
type inquiry struct {
	winner    board.Color
	positions []rules.Position
	// depths takes the answers.
	depths    []metric.Depth
	questions map[key][]question
	order     []key
}

func (in *inquiry) add(k key, questions ...question) {
	if in.questions == nil {
		in.questions = map[key][]question{}
	}
	if in.questions[k] == nil {
		in.order = append(in.order, k)
	}
	in.questions[k] = append(in.questions[k], questions...)
}

// answer takes what a table tells, and reports whether that is all that was asked of it.
func (in *inquiry) answer(t *table) bool {
	k := t.key()
	if t.run != nil && len(in.questions[k]) > eagerQuestions {
		return false
	}
	in.questions[k] = slices.DeleteFunc(in.questions[k], func(q question) bool {
		in.depths[q.index] = t.lookUp(q.view, in.positions[q.index], in.winner)
		return in.depths[q.index] != metric.Pending
	})
	return len(in.questions[k]) == 0
}

// taskFor plans an inquiry. A position that another goal reads anyway, as after a promotion, asks for nothing
// more, so its table need not be kept whole.
func (s *Solver) taskFor(in *inquiry) *task {
	t := s.newTask(in.winner, in.answer)
	t.depths = in.depths
	slices.SortStableFunc(in.order, func(a, b key) int { return int(b.count-b.free) - int(a.count-a.free) })
	for _, k := range in.order {
		if len(in.questions[k]) == 0 {
			continue
		}
		l := newLayout(k.slice)
		d, _ := t.needs(k)
		if slices.ContainsFunc(in.questions[k], func(q question) bool { return !d.rows[q.outcome].has(l.place(l.spotOf(q.view).row())) }) {
			d = l.forProbing()
		}
		t.want(k, d)
	}
	return t
}
