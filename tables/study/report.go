package study

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/pgn"
)

// A Report holds the verdicts on a study.
type Report struct {
	Game *pgn.Game `json:"-"`
	// Side has to reach the Goal, which is [Win] or [Draw]. It is [Unknown] for a game that has no result
	// and never enters the tables.
	Side board.Color `json:"-"`
	Goal Result      `json:"goal"`
	// Moves holds Side's moves in the main line.
	Moves []Move `json:"moves"`
	// Variations holds those of the variations that have a move to judge.
	Variations []Variation `json:"variations"`
}

// A Variation is judged as if it were the main line.
type Variation struct {
	// After is its first move, such as "1... Qg1".
	After string `json:"after"`
	// Moves holds the later moves, as long as the goal can be reached.
	Moves []Move `json:"moves"`
}

// A Status is what a move of the study does to its goal.
type Status string

// The statuses.
const (
	Sound   Status = "sound"
	Throws  Status = "throws"  // the move throws the win or the draw away
	Gone    Status = "gone"    // the goal is out of reach already
	Outside Status = "outside" // the position is outside the tables
)

// A Move is a move of the study.
type Move struct {
	// Node is the position after the move, in the report's game.
	Node   *pgn.Node `json:"-"`
	Number int       `json:"number"`
	SAN    string    `json:"san"`
	Status Status    `json:"status"`
	// Line refutes a move that throws the goal away, or is best play if the goal is gone.
	Line Line `json:"line,omitzero"`
	// Alternatives holds the other moves that reach the goal, the quickest win first.
	Alternatives []Alternative `json:"alternatives"`
}

// A Kind is the verdict on an alternative.
type Kind string

// The kinds. In a draw study every alternative is a dual.
const (
	// TimeWaster only draws once SP is the line up to the position just after the study's move.
	TimeWaster Kind = "time-waster"
	// ConvergingDual only draws once later positions of the line join SP.
	ConvergingDual Kind = "converging-dual"
	Dual           Kind = "dual"
	// Undecided wins, but its kind was too hard to find: see [ErrTooHard].
	Undecided Kind = "undecided"
)

// An Alternative is a move that reaches the goal, and is not the study's.
type Alternative struct {
	SAN  string `json:"san"`
	Kind Kind   `json:"kind"`
	// Mate is the number of moves to mate in the plain game, this one included. A draw study has none.
	Mate int `json:"mate,omitzero"`
	// Joins is the position of the study that Line ends in, by the move before it, such as "5... Rd4",
	// or "the start". For a converging dual it is the earliest point: the winner can avoid all before it.
	// Mirrored says that Line ends in a mirror image of that position.
	Joins    string `json:"joins,omitzero"`
	Mirrored bool   `json:"mirrored,omitzero"`
	// Line starts with the move. That of a dual in a win study mates without touching the study's line.
	Line Line `json:"line"`
}

// MarshalJSON gives the report's fields, with its "title" and with "side" as "white" or "black".
func (r *Report) MarshalJSON() ([]byte, error) {
	type fields Report
	return json.Marshal(struct {
		Title string `json:"title"`
		Side  string `json:"side"`
		*fields
	}{Title(r.Game), strings.ToLower(r.Side.String()), (*fields)(r)})
}

// Title names a study by its White and Event tags, which is where collections put composer and source.
func Title(game *pgn.Game) string {
	parts := slices.DeleteFunc([]string{game.Tag("White"), game.Tag("Event")}, func(tag string) bool { return tag == "" || tag == "?" })
	if len(parts) == 0 {
		return "Untitled study"
	}
	return strings.Join(parts, ", ")
}

// Summary gives the goal and counts the main line's verdicts, as in "White wins. 3 time-wasters, 1 converging dual."
func (r *Report) Summary() string {
	if r.Goal == Unknown {
		return "The whole main line is outside the tables."
	}
	counts := map[string]int{}
	for _, m := range r.Moves {
		counts[string(m.Status)]++
		for _, alt := range m.Alternatives {
			counts[string(alt.Kind)]++
		}
	}
	var found []string
	for _, row := range [][3]string{
		{string(Throws), "move throws the " + string(r.Goal) + " away", "moves throw the " + string(r.Goal) + " away"},
		{string(Gone), "move with no " + string(r.Goal) + " left", "moves with no " + string(r.Goal) + " left"},
		{string(Dual), "dual", "duals"},
		{string(ConvergingDual), "converging dual", "converging duals"},
		{string(TimeWaster), "time-waster", "time-wasters"},
		{string(Undecided), "undecided alternative", "undecided alternatives"},
		{string(Outside), "move outside the tables", "moves outside the tables"},
	} {
		if n := counts[row[0]]; n > 0 {
			found = append(found, fmt.Sprintf("%d %s", n, row[min(n, 2)]))
		}
	}
	switch {
	case len(r.Moves) == 0:
		found = []string{"no move to judge"}
	case len(found) == 0:
		found = []string{"every move is the only one"}
	}
	return fmt.Sprintf("%v to %s: %s.", r.Side, r.Goal, strings.Join(found, ", "))
}

// Name gives the move with its number, such as "4. Kb3".
func (m Move) Name() string { return name(m.Node) }

// Verdict says in a few words what a move does to a goal.
func (m Move) Verdict(goal Result) string {
	switch {
	case m.Status == Outside:
		return "outside the tables"
	case m.Status == Throws:
		return fmt.Sprintf("throws the %s away", goal)
	case m.Status == Gone:
		return fmt.Sprintf("there is no %s here", goal)
	case len(m.Alternatives) == 0:
		return fmt.Sprintf("the only move to %s", goal)
	case !slices.ContainsFunc(m.Alternatives, func(alt Alternative) bool { return alt.Kind != TimeWaster }):
		return "the only move to make progress"
	}
	return fmt.Sprintf("not the only move to %s", goal)
}

// Verdict says in a few words what kind of alternative this is.
func (alt Alternative) Verdict() string {
	where := "the start"
	if alt.Joins != where {
		where = "the position after " + alt.Joins
	}
	if alt.Mirrored {
		where = "a mirror image of " + where
	}
	switch {
	case alt.Kind == TimeWaster:
		return "time-waster: it leads to " + where
	case alt.Kind == ConvergingDual:
		return "converging dual: it joins the line at " + where
	case alt.Kind == Undecided:
		return "wins, but its kind is too hard to find"
	case alt.Mate == 0:
		return "dual: it also saves the game"
	}
	return "dual: it wins by a way of its own"
}

// String gives the report as text for people.
func (r *Report) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n", Title(r.Game), r.Summary())
	write := func(indent string, moves []Move) {
		for _, m := range moves {
			fmt.Fprintf(&text, "%s%s  %s\n", indent, m.Name(), m.Verdict(r.Goal))
			if len(m.Line.Moves) > 0 {
				fmt.Fprintf(&text, "%s      %v\n", indent, m.Line)
			}
			for _, alt := range m.Alternatives {
				fmt.Fprintf(&text, "%s    %s  %s\n%s      %v\n", indent, alt.SAN, alt.Verdict(), indent, alt.Line)
			}
		}
	}
	write("", r.Moves)
	for _, v := range r.Variations {
		fmt.Fprintf(&text, "After %s\n", v.After)
		write("  ", v.Moves)
	}
	return text.String()
}
