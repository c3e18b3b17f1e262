package facts

import (
	"embed"
	"encoding/csv"
	"fmt"
	"strconv"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

//go:embed testdata/*.tsv
var files embed.FS

// A row holds one line of a file by the names of its columns.
type row map[string]string

// read gives the rows of a file. The files are part of the program, so a fault in one panics.
func read(name string) []row {
	file := must(files.Open("testdata/" + name))
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma, reader.Comment = '\t', '#'
	lines := must(reader.ReadAll())
	rows := make([]row, len(lines)-1)
	for i, line := range lines[1:] {
		rows[i] = row{}
		for column, text := range line {
			rows[i][lines[0][column]] = text
		}
	}
	return rows
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("facts: %w", err))
	}
	return value
}

func (r row) count(column string) int64 { return must(strconv.ParseInt(r[column], 10, 64)) }

func (r row) number(column string) int { return must(strconv.Atoi(r[column])) }

// depth reads a dash or an empty cell as no win.
func (r row) depth(column string) metric.Depth {
	if r[column] == "-" || r[column] == "" {
		return metric.NoWin
	}
	return metric.Depth(r.number(column))
}

func (r row) position(column string) rules.Position {
	return must(must(rules.ParseFEN(r[column])).Position())
}

func (r row) winner() board.Color {
	if r["winner"] == "0-1" {
		return board.Black
	}
	return board.White
}
