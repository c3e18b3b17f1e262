package probe

import (
	"encoding/binary"
	"math"
	"strconv"
)

// An encoder appends the Lichess API's objects as JSON or as CBOR (RFC 8949). No text in them needs
// escaping, and a batch writes millions of moves, so they are written directly.
//
// Each value is written with its key, which is empty for the outermost and for those of an array.
type encoder struct {
	data []byte
	cbor bool
	// follows says that the object or array in hand has a member already.
	follows bool
}

// CBOR's major types, and the bytes that are an item by themselves.
const (
	cborUnsigned = 0x00
	cborNegative = 0x20
	cborText     = 0x60
	cborArray    = 0x9f // of no stated length
	cborMap      = 0xbf // likewise
	cborFalse    = 0xf4
	cborTrue     = 0xf5
	cborNull     = 0xf6
	cborBreak    = 0xff
)

func (e *encoder) object(key string) { e.open(key, "{", cborMap) }
func (e *encoder) endObject()        { e.token("}", cborBreak) }
func (e *encoder) array(key string)  { e.open(key, "[", cborArray) }
func (e *encoder) endArray()         { e.token("]", cborBreak) }

func (e *encoder) null(key string) {
	e.key(key)
	e.token("null", cborNull)
}

func (e *encoder) flag(key string, value bool) {
	if e.key(key); value {
		e.token("true", cborTrue)
	} else {
		e.token("false", cborFalse)
	}
}

func (e *encoder) text(key, value string) {
	e.key(key)
	e.quote(value)
}

// distance writes [Distance.Signed], or null.
func (e *encoder) distance(key string, d Distance) {
	n, known := d.Signed()
	switch e.key(key); {
	case !known:
		e.token("null", cborNull)
	case !e.cbor:
		e.data = strconv.AppendInt(e.data, int64(n), 10)
	case n < 0:
		e.head(cborNegative, uint16(-1-n))
	default:
		e.head(cborUnsigned, uint16(n))
	}
}

func (e *encoder) open(key, json string, cbor byte) {
	e.key(key)
	e.token(json, cbor)
	e.follows = false
}

func (e *encoder) token(json string, cbor byte) {
	if e.follows = true; e.cbor {
		e.data = append(e.data, cbor)
	} else {
		e.data = append(e.data, json...)
	}
}

func (e *encoder) key(key string) {
	if e.follows && !e.cbor {
		e.data = append(e.data, ',')
	}
	if e.follows = true; key == "" {
		return
	}
	if e.quote(key); !e.cbor {
		e.data = append(e.data, ':')
	}
}

func (e *encoder) quote(text string) {
	if e.cbor {
		e.head(cborText, uint16(len(text)))
		e.data = append(e.data, text...)
	} else {
		e.data = append(append(append(e.data, '"'), text...), '"')
	}
}

// head writes a major type with its argument, which is in the same byte or in the next one or two.
func (e *encoder) head(major byte, n uint16) {
	const inNextByte, inNextTwo = 24, 25
	switch {
	case n < inNextByte:
		e.data = append(e.data, major|byte(n))
	case n <= math.MaxUint8:
		e.data = append(e.data, major|inNextByte, byte(n))
	default:
		e.data = binary.BigEndian.AppendUint16(append(e.data, major|inNextTwo), n)
	}
}
