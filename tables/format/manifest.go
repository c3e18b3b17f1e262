package format

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// ManifestName is the name of the file that lists a folder's tables. It is the only one that ever changes.
const ManifestName = "manifest.json"

// Extension ends the name of every table's file.
const Extension = ".mmx"

// hashDigits is how much of a file's SHA-256, in hexadecimal, its name carries.
const hashDigits = 16

// A File is one table of a folder.
type File struct {
	// Name is BOARD.ENDING.METRIC.HASH.mmx, such as chess.KRvK.dtm.0123456789abcdef.mmx.
	Name string `json:"name"`
	Size int64  `json:"size"`
}

// Holds reports whether an ending can have files: it has three to five men, or MaxMen and no pawn.
func Holds(e rules.Ending) bool {
	return e.Men() > 2 && e.Men() <= solve.CoveredMen || solve.Large(e)
}

// Filed gives the ending whose files hold an ending's positions: its [rules.Ending.Normal] form on its [Home].
func Filed(e rules.Ending) rules.Ending { return e.On(Home(e)).Normal() }

// Home gives the board whose files serve an ending. It has no bans if there is no pawn to promote, and
// no fairy men if none is in play.
func Home(e rules.Ending) *board.Board {
	b := e.Board()
	if e.Pawns() == 0 {
		b = b.Unbanned()
	}
	if slices.ContainsFunc(append(e.Roles(board.White), e.Roles(board.Black)...), func(r board.Role) bool { return r > board.Pawn }) {
		return b
	}
	return b.Base().Banning(b.Banned())
}

// stem is what the table's name and header call it.
func (t *Table) stem() string {
	return fmt.Sprintf("%s.%v.%v", t.Ending.Board().Name, t.Ending, t.Metric)
}

// FileName gives the name of the table's file, given the SHA-256 of all its bytes.
func (t *Table) FileName(sha256 []byte) string {
	return fmt.Sprintf("%s.%.*s%s", t.stem(), hashDigits, hex.EncodeToString(sha256), Extension)
}

// ParseFileName reads the name of a table's file. It reports false for any other name, and for the
// name of a table that this release does not know. A name that it accepts is safe in a path and in a URL.
func ParseFileName(name string) (e rules.Ending, m metric.Metric, ok bool) {
	parts := strings.Split(strings.TrimSuffix(name, Extension), ".")
	if len(parts) != 4 || !strings.HasSuffix(name, Extension) || len(parts[3]) != hashDigits || strings.Trim(parts[3], "0123456789abcdef") != "" {
		return e, m, false
	}
	b, err := board.Parse(parts[0])
	if err != nil {
		return e, m, false
	}
	e, endingErr := rules.ParseEndingOn(b, parts[1])
	m, metricErr := metric.Parse(parts[2])
	ok = endingErr == nil && metricErr == nil && Holds(e) && e == Filed(e) &&
		parts[0] == b.Name && parts[1] == e.String() && parts[2] == m.String()
	return e, m, ok
}

// A Manifest lists the tables of a folder.
type Manifest struct {
	Version int    `json:"version"`
	Files   []File `json:"files"`
}

// MarshalManifest writes the manifest of some files. The same files always give the same bytes.
func MarshalManifest(files []File) ([]byte, error) {
	sorted := append([]File{}, files...)
	slices.SortFunc(sorted, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	return json.Marshal(Manifest{Version, sorted})
}

// ParseManifest reads a manifest, and leaves out the files whose names [ParseFileName] does not accept.
func ParseManifest(data []byte) ([]File, error) {
	var m Manifest
	if err := json.Unmarshal(data, &m); err != nil {
		return nil, fmt.Errorf("the list of tables is unreadable: %w", err)
	}
	if m.Version != Version {
		return nil, fmt.Errorf("the list of tables has format version %d, and this release reads %d", m.Version, Version)
	}
	return slices.DeleteFunc(m.Files, func(f File) bool {
		_, _, ok := ParseFileName(f.Name)
		return !ok
	}), nil
}
