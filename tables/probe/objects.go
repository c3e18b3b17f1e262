package probe

import "maximin/tables/metric"

// MarshalJSON gives the /standard object: see [Answer.AppendJSON].
func (a Answer) MarshalJSON() ([]byte, error) { return a.AppendJSON(nil), nil }

// AppendJSON appends the /standard object of the Lichess API, with its keys in its order. DTC fills
// "dtc". Any other further metric adds a key before "category", in the winner's moves: "dtr", "dtz50"
// and so on, and "dtz_moves" for the papers' DTZ.
func (a Answer) AppendJSON(text []byte) []byte { return a.encode(&encoder{data: text}) }

// AppendCBOR appends the object of [Answer.AppendJSON] as CBOR.
func (a Answer) AppendCBOR(data []byte) []byte { return a.encode(&encoder{data: data, cbor: true}) }

// MarshalJSON gives the /standard/mainline object: see [Mainline.AppendJSON].
func (l Mainline) MarshalJSON() ([]byte, error) { return l.AppendJSON(nil), nil }

// AppendJSON appends the /standard/mainline object of the Lichess API.
func (l Mainline) AppendJSON(text []byte) []byte { return l.encode(&encoder{data: text}) }

// AppendCBOR appends the object of [Mainline.AppendJSON] as CBOR.
func (l Mainline) AppendCBOR(data []byte) []byte { return l.encode(&encoder{data: data, cbor: true}) }

func (a Answer) encode(e *encoder) []byte {
	e.object("")
	e.value(&a.Value)
	e.array("moves")
	for i := range a.Moves {
		m := &a.Moves[i]
		e.object("")
		e.names(m)
		e.flag("zeroing", m.Zeroing())
		e.flag("conversion", m.Conversion())
		e.value(&m.Value)
		e.endObject()
	}
	e.endArray()
	e.endObject()
	return e.data
}

func (l Mainline) encode(e *encoder) []byte {
	e.object("")
	e.array("mainline")
	for i := range l.Moves {
		e.object("")
		e.names(&l.Moves[i])
		e.dtz(l.Moves[i].DTZ())
		e.endObject()
	}
	e.endArray()
	if l.Mate {
		e.text("winner", [...]string{"w", "b"}[l.Winner])
	} else {
		e.null("winner")
	}
	e.dtz(l.DTZ)
	e.endObject()
	return e.data
}

func (e *encoder) names(m *Move) {
	e.text("uci", m.UCI)
	e.text("san", m.SAN)
}

// dtz writes both of the API's keys, since ours is never rounded.
func (e *encoder) dtz(d Distance) {
	e.distance("dtz", d)
	e.distance("precise_dtz", d)
}

func (e *encoder) value(v *Value) {
	e.flag("checkmate", v.Checkmate)
	e.flag("stalemate", v.Stalemate)
	e.flag("variant_win", false)
	e.flag("variant_loss", false)
	e.flag("insufficient_material", v.InsufficientMaterial)
	e.dtz(v.DTZ())
	e.distance("dtm", v.DTM())
	e.null("dtw")
	e.distance("dtc", v.Distance(metric.DTC))
	for _, d := range v.Distances {
		switch d.Metric {
		case metric.DTM, metric.Syzygy, metric.DTC:
		case metric.DTZ:
			e.distance("dtz_moves", d)
		default:
			e.distance(d.Metric.String(), d)
		}
	}
	e.text("category", string(v.Category))
}
