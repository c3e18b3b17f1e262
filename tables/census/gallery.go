package census

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/study"
)

// paperNames holds the vital zugzwangs that Haworth & Rusz name, each the way round that fits their lines.
var paperNames = map[string]string{
	"K25,P8,P32/K33,P9 w":   "SC1",
	"K5,Q15/K7,B2 w":        "SC2",
	"K18,B1/K7,P14,P19 w":   "SC3",
	"K15,N18/K27,R21,P19 w": "SC4",
	"K21,N18/K34,P19 w":     "SC4 vz2",
	"K20,N18/K33,P19 w":     "SC4 vz3",
	"K19,B1,P2/K9,N10 w":    "SC6",
	"K19,B34,P2/K16,N10 w":  "SC6 vz2",
	"K13,N36,P9/K17,N10 w":  "SC7",
	"K33,Q36,R20/K25,B30 w": "SC8",
	"K9,Q20,P7/K27,Q23 w":   "SC9",
	"K3,Q17,P7/K26,Q29 w":   "SC9 vz2",
	"K7,R28,N19/K37,N1 w":   "SC10",
	"K1,R23,B37/K31,N19 w":  "SC11",
	"K2,Q17,N37/K36,Q31 w":  "SC12",
	"K1,N17,N26/K37,N19 w":  "SC13",
	"K14,L18,P20/K21 w":     "SC14",
	"K14,N2,P20/K21,N7 w":   "SC15",
	"K27,N37,P20/K32,N7 w":  "SC16 vz",
	"K19,N7/K15,P9 w":       "SC18 vz",
}

// An exhibit is a vital zugzwang as the site's gallery reads it. White wins, and is to move.
type exhibit struct {
	Ending string `json:"ending"`
	Name   string `json:"name,omitzero"`
	FEN    string `json:"fen"`
	// Twin has Black to move.
	Twin    string       `json:"twin"`
	Moving  metric.Depth `json:"moving"`
	Waiting metric.Depth `json:"waiting"`
	Transit [2]int       `json:"transit"`
}

// newExhibit picks the paper's image of a zugzwang, or else the first by its text.
func newExhibit(z study.Zugzwang) (exhibit, error) {
	setup := z.Position.Setup()
	if setup.Turn == board.Black {
		setup = setup.SwapColors()
	}
	p, err := setup.Position()
	if err != nil {
		return exhibit{}, err
	}
	p = slices.MinFunc(p.Images(), func(a, b rules.Position) int {
		return cmp.Or(cmp.Compare(paperNames[b.FEN()], paperNames[a.FEN()]), cmp.Compare(a.FEN(), b.FEN()))
	})
	twin, err := p.Pass()
	if err != nil {
		return exhibit{}, err
	}
	return exhibit{p.Ending().String(), paperNames[p.FEN()], p.FEN(), twin.Key().FEN(), z.Moving, z.Waiting, [2]int{z.Transit.Min, z.Transit.Max}}, nil
}

// Gallery gives the vital zugzwangs of some rows as the JSON of site/starchess/vital.json: a line for each,
// in a fixed order.
func Gallery(rows []Row) ([]byte, error) {
	var lines [][]byte
	for _, row := range rows {
		for _, z := range row.Vital {
			e, err := newExhibit(z)
			if err != nil {
				return nil, err
			}
			line, err := json.Marshal(e)
			if err != nil {
				return nil, err
			}
			lines = append(lines, line)
		}
	}
	slices.SortFunc(lines, bytes.Compare)
	return fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n"))), nil
}
