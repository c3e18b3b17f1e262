package probe

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"maximin/tables/metric"
)

// maxFilters is the most filters that a strategy may compose.
const maxFilters = 8

// A Strategy narrows the choice of moves by one filter after another, as in Tamplin & Haworth,
// "Chess Endgames: Data and Strategy" (2004), section 6. The zero value is the default play of
// [Tablebase.Line].
type Strategy struct{ filters []filter }

// An aim is what a filter does with its metric.
type aim byte

const (
	minimize aim = '-'
	maximize aim = '+'
	// guard keeps the moves that end the phase before the 50-move rule does or, if there are none,
	// minimizes. For the defender it keeps the moves that do not, if there are any.
	guard aim = 'o'
)

type filter struct {
	letter rune // M, C, Z, R, or H for the hybrid of DTZk and DTR
	k      int
	aim    aim
}

// metric gives what the filter looks at first.
func (f filter) metric() metric.Metric {
	switch f.letter {
	case 'M':
		return metric.DTM
	case 'C':
		return metric.DTC
	case 'R':
		return metric.DTR
	}
	return metric.DTZk(f.k)
}

// typography rewrites a strategy as it is printed into the form that is typed.
var typography = strings.NewReplacer(
	"°", "O", "º", "O", "˚", "O", "⁰", "O", "−", "-", "–", "-", "⁻", "-", "⁺", "+", "^", "", "_", "", "{", "", "}", "",
	"₀", "0", "₁", "1", "₂", "2", "₃", "3", "₄", "4", "₅", "5", "₆", "6", "₇", "7", "₈", "8", "₉", "9")

// ParseStrategy reads a strategy such as SZoM- or SZ°Z50-Z-, in either letter case. After the S,
// each filter is a metric (M, C, Z, Zk, R or Hk) and a sign: - to minimize, + to maximize, o to guard
// the 50-move rule. A missing sign is -. An empty name or "default" gives the zero value.
func ParseStrategy(name string) (Strategy, error) {
	text := typography.Replace(strings.ToUpper(strings.Join(strings.Fields(name), "")))
	if text == "" || text == "DEFAULT" {
		return Strategy{}, nil
	}
	var s Strategy
	for rest := strings.TrimPrefix(text, "S"); rest != "" || s.filters == nil; {
		f, after, err := cutFilter(rest)
		if err == nil && len(s.filters) == maxFilters {
			err = fmt.Errorf("it may have %d filters at most", maxFilters)
		}
		if err != nil {
			return Strategy{}, fmt.Errorf("invalid strategy %.40q: %w", name, err)
		}
		s.filters, rest = append(s.filters, f), after
	}
	return s, nil
}

func cutFilter(text string) (filter, string, error) {
	if text == "" || !strings.ContainsAny(text[:1], "MCZRH") {
		return filter{}, "", errors.New("write S and then filters, each of M, C, Z, Z50, R or H50 with -, + or o, as in SZoM-")
	}
	f := filter{letter: rune(text[0]), aim: minimize}
	rest := strings.TrimLeftFunc(text[1:], unicode.IsDigit)
	if digits := text[1 : len(text)-len(rest)]; digits != "" || f.letter == 'H' {
		if f.letter != 'Z' && f.letter != 'H' {
			return f, "", fmt.Errorf("%c takes no number", f.letter)
		}
		var err error
		if f.k, err = strconv.Atoi(digits); err != nil || f.k < 1 || f.k > metric.MaxK {
			return f, "", fmt.Errorf("the move rule after %c must be a number from 1 to %d (a guard is the letter o)", f.letter, metric.MaxK)
		}
	}
	if rest != "" && strings.ContainsAny(rest[:1], "-+O") {
		f.aim, rest = aim(strings.ToLower(rest[:1])[0]), rest[1:]
	}
	if f.aim == guard && (f.letter == 'R' || f.letter == 'H') {
		return f, "", fmt.Errorf("%c is no count of moves to come, so it cannot guard", f.letter)
	}
	return f, rest, nil
}

// String gives the strategy as it is typed, such as "SZoM-", or "default".
func (s Strategy) String() string {
	if s.isDefault() {
		return "default"
	}
	name := []byte{'S'}
	for _, f := range s.filters {
		name = append(name, byte(f.letter))
		if f.k != 0 {
			name = strconv.AppendInt(name, int64(f.k), 10)
		}
		name = append(name, byte(f.aim))
	}
	return string(name)
}

func (s Strategy) isDefault() bool { return len(s.filters) == 0 }

// forDefence gives the strategy as a defender plays it. One that maximizes nothing is an attacker's,
// and stands for its counterpart: SM- defends as SM+.
func (s Strategy) forDefence() Strategy {
	if slices.ContainsFunc(s.filters, func(f filter) bool { return f.aim == maximize }) {
		return s
	}
	s.filters = slices.Clone(s.filters)
	for i, f := range s.filters {
		if f.aim == minimize {
			s.filters[i].aim = maximize
		}
	}
	return s
}

// A NamedStrategy is a strategy to offer in a menu.
type NamedStrategy struct {
	// Attack and Defence are its names for [ParseStrategy], as each side plays it.
	Attack, Defence string
	// AttackHelp and DefenceHelp say in a sentence what each side then does.
	AttackHelp, DefenceHelp string
}

// NamedStrategies lists the default and the strategies that Tamplin & Haworth discuss.
func NamedStrategies() []NamedStrategy {
	return []NamedStrategy{
		{"default", "default",
			"Mates as fast as is safe, and never loses a win to the 50-move rule.",
			"Takes a 50-move draw if there is one, and otherwise puts off mate."},
		{"SM-", "SM+", "Mates as fast as possible, whatever the clock says.", "Puts off mate."},
		{"SC-", "SC+", "Captures, promotes or mates as soon as possible.", "Puts off the next capture or promotion."},
		{"SZ-", "SZ+", "Resets the clock or mates as soon as possible.", "Puts off the next capture or pawn move."},
		{"SZ50-", "SZ50+",
			"Resets the clock as soon as the 50-move rule lets the rest be won.",
			"Puts off the next capture or pawn move, and heads for any phase of over 50 moves."},
		{"SZoM-", "SZoM+",
			"Mates as fast as possible among the moves that end this phase in time.",
			"Runs the clock out in this phase if it can, and puts off mate."},
		{"SZoZ50-Z-", "SZoZ50+Z+",
			"Ends this phase in time, keeps any win under the 50-move rule, and then resets the clock soonest.",
			"Runs the clock out in this phase or a later one if it can, and puts off its reset."},
		{"SZoH50-", "SZoH50+",
			"Ends this phase in time and keeps any win under the 50-move rule, or else needs the least extension of it.",
			"Runs the clock out if it can, and makes the win need the longest move rule."},
	}
}
