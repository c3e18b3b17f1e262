package program

import (
	"fmt"
	"strings"

	"maximin/tables/board"
)

func cellNames(b *board.Board, cells board.Set) []string {
	names := []string{}
	for cell := range cells.All() {
		names = append(names, b.Names[cell])
	}
	return names
}

func colorName(c board.Color) string { return strings.ToLower(c.String()) }

func parseColor(name string) (board.Color, error) {
	for _, c := range []board.Color{board.White, board.Black} {
		if name == colorName(c) {
			return c, nil
		}
	}
	return 0, fmt.Errorf("no such colour: %q", name)
}

// sentence gives a text its capital and its full stop.
func sentence(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + strings.TrimSuffix(text[1:], ".") + "."
}

// each maps a slice. The result is never nil, so JSON never writes it as null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// eachOrFail is [each] for a conversion that can fail.
func eachOrFail[From, To any](items []From, convert func(From) (To, error)) ([]To, error) {
	converted := make([]To, len(items))
	for i, item := range items {
		var err error
		if converted[i], err = convert(item); err != nil {
			return nil, err
		}
	}
	return converted, nil
}
