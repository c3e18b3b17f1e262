package probe

import (
	"strconv"

	"maximin/tables/metric"
)

// MarshalJSON gives the /standard object: see [Answer.AppendJSON].
func (a Answer) MarshalJSON() ([]byte, error) { return a.AppendJSON(nil), nil }

// AppendJSON appends the /standard object of the Lichess API, with its keys in its order. DTC fills
// "dtc". Any other further metric adds a key before "category", in the winner's moves: "dtr", "dtz50"
// and so on, and "dtz_moves" for the papers' DTZ.
//
// No text here needs escaping, and a batch writes millions of moves, so it is written directly.
func (a Answer) AppendJSON(text []byte) []byte {
	text = a.appendFields(append(text, '{'))
	text = append(text, `,"moves":[`...)
	for i := range a.Moves {
		m := &a.Moves[i]
		if i > 0 {
			text = append(text, ',')
		}
		text = append(append(text, `{"uci":"`...), m.UCI...)
		text = append(append(text, `","san":"`...), m.SAN...)
		text = strconv.AppendBool(append(text, `","zeroing":`...), m.Zeroing())
		text = strconv.AppendBool(append(text, `,"conversion":`...), m.Conversion())
		text = append(m.appendFields(append(text, ',')), '}')
	}
	return append(text, "]}"...)
}

func (v Value) appendFields(text []byte) []byte {
	text = strconv.AppendBool(append(text, `"checkmate":`...), v.Checkmate)
	text = strconv.AppendBool(append(text, `,"stalemate":`...), v.Stalemate)
	text = append(text, `,"variant_win":false,"variant_loss":false`...)
	text = strconv.AppendBool(append(text, `,"insufficient_material":`...), v.InsufficientMaterial)
	text = v.DTZ().appendField(text, "dtz")
	text = v.DTZ().appendField(text, "precise_dtz")
	text = v.DTM().appendField(text, "dtm")
	text = append(text, `,"dtw":null`...)
	text = v.Distance(metric.DTC).appendField(text, "dtc")
	for _, d := range v.Distances {
		switch d.Metric {
		case metric.DTM, metric.Syzygy, metric.DTC:
		case metric.DTZ:
			text = d.appendField(text, "dtz_moves")
		default:
			text = d.appendField(text, d.Metric.String())
		}
	}
	return append(append(append(text, `,"category":"`...), v.Category...), '"')
}

func (d Distance) appendField(text []byte, key string) []byte {
	text = append(append(append(text, `,"`...), key...), `":`...)
	if n, known := d.Signed(); known {
		return strconv.AppendInt(text, int64(n), 10)
	}
	return append(text, "null"...)
}
