package program

import (
	"slices"

	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// pliesAhead is how far along a line the files are read before the user gets there.
const pliesAhead = 3

type prefetchParams struct {
	// FENs is the position on show, and the line that follows it.
	FENs []string `json:"fens"`
}

// prefetch reads the blocks of the next few positions of a line, and past its end those of best play. It never solves.
func (e *engineRole) prefetch(r request, params prefetchParams) (struct{}, error) {
	line, err := eachOrFail(params.FENs, r.position)
	if err != nil {
		return struct{}{}, err
	}
	files, err := e.library.open(r)
	if err != nil {
		return struct{}{}, err
	}
	tablebase := probe.New(files, probe.Options{})
	for ply := 0; ply <= pliesAhead && ply < len(line); ply++ {
		a, err := tablebase.Probe(r, line[ply])
		if err != nil {
			return struct{}{}, err
		}
		if ply == len(line)-1 && len(a.Moves) > 0 && a.Category != probe.Unknown {
			line = append(line, line[ply].Play(a.Moves[0].Move))
		}
	}
	return struct{}{}, nil
}

// An offer is what working offline in an ending takes.
type offer struct {
	// Files are the host's tables of the ending and of all that it turns into.
	Files []format.File `json:"files"`
	// Lacking lists those of these endings that have no table there.
	Lacking []string `json:"lacking"`
}

func (e *engineRole) offer(r request, params endingParams) (offer, error) {
	ending, err := r.ending(params.Ending)
	if err != nil {
		return offer{}, err
	}
	files, err := e.library.open(r)
	if err != nil {
		return offer{}, err
	}
	wanted := []rules.Ending{ending.Normal()}
	wanted = rules.Order(each(append(wanted, rules.Conversions(wanted)...), format.Filed))
	out, found := offer{Files: []format.File{}}, map[rules.Ending]bool{}
	for _, file := range files.Files() {
		if of, m, _ := format.ParseFileName(file.Name); slices.Contains(wanted, of) {
			out.Files, found[of] = append(out.Files, file), found[of] || m == metric.DTM
		}
	}
	out.Lacking = each(slices.DeleteFunc(wanted, func(e rules.Ending) bool { return found[e] }), rules.Ending.String)
	return out, nil
}
