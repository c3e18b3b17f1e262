package rules

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"maximin/tables/board"
)

// StartFEN is the position in which a game of chess starts.
const StartFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// MaxFEN is the length in bytes of the longest text that [ParseFEN] reads.
const MaxFEN = 1024

// side is the number of ranks in a FEN, and of files.
const side = 8

// castlingLetters names the castlings of [board.Chess], in their order.
const castlingLetters = "KQkq"

// A FENError says why a text is not a FEN.
type FENError struct {
	// Part is the field at fault, such as "board" or "turn". It is empty for the text as a whole.
	Part   string
	Reason string

	board *board.Board
}

func (e *FENError) Error() string {
	what := "fen"
	if e.board != nil && e.board.Numbered {
		what = e.board.Base().Name + " position"
	}
	if e.Part == "" {
		return fmt.Sprintf("invalid %s: %s", what, e.Reason)
	}
	return fmt.Sprintf("invalid %s part in %s: %s", e.Part, what, e.Reason)
}

var fenFields = [...]struct {
	name string
	read func(*Setup, string) error
}{
	{"board", (*Setup).readMen},
	{"turn", (*Setup).readTurn},
	{"castling", (*Setup).readCastling},
	{"en passant", (*Setup).readEnPassant},
	{"halfmove clock", func(s *Setup, text string) error { return readCounter(&s.Clock, text) }},
	{"move number", func(s *Setup, text string) error { return readCounter(&s.MoveNumber, text) }},
}

// ParseFEN reads a FEN as the Lichess API does. Spaces or underscores part the fields, missing
// fields read as "w - - 0 1", overlarge counters saturate, and rights that the men contradict are
// dropped. The error is a [*FENError].
func ParseFEN(text string) (Setup, error) { return ParseFENOn(board.Chess, text) }

// ParseFENOn is [ParseFEN] for any board. Fairy men go by their letters. A position of Starchess is
// written K14,L18,P20/K21 w, in which L is a limping pawn, and may end with its clock and move number.
func ParseFENOn(b *board.Board, text string) (Setup, error) {
	if len(text) > MaxFEN {
		return Setup{}, &FENError{"", fmt.Sprintf("it is longer than %d bytes", MaxFEN), b}
	}
	s, read := Setup{Board: b}, (*Setup).readFields
	if b.Numbered {
		read = (*Setup).readNumbered
	}
	if part, err := read(&s, text); err != nil {
		return Setup{}, &FENError{part, err.Error(), b}
	}
	s.MoveNumber = max(s.MoveNumber, 1)
	return s.tidy(), nil
}

func (s *Setup) readFields(text string) (part string, err error) {
	fields := strings.FieldsFunc(text, func(r rune) bool { return r == '_' || unicode.IsSpace(r) })
	if len(fields) == 0 {
		return "board", errors.New("it is missing")
	}
	for i, field := range fields {
		if i == len(fenFields) {
			return "", fmt.Errorf("%q follows the move number", field)
		}
		if err := fenFields[i].read(s, field); err != nil {
			return fenFields[i].name, err
		}
	}
	return "", nil
}

// ParsePosition reads a FEN that must be legal. The error is a [*FENError] or an [*IllegalError].
func ParsePosition(fen string) (Position, error) { return ParsePositionOn(board.Chess, fen) }

// ParsePositionOn is [ParsePosition] for any board, in the notation of [ParseFENOn].
func ParsePositionOn(b *board.Board, fen string) (Position, error) {
	s, err := ParseFENOn(b, fen)
	if err != nil {
		return Position{}, err
	}
	return s.Position()
}

func (s *Setup) readMen(text string) error {
	ranks := strings.Split(text, "/")
	if len(ranks) != side {
		return fmt.Errorf("it needs %d ranks with / between them, and has %d", side, len(ranks))
	}
	for i, rank := range ranks {
		y, x := side-1-i, 0
		for _, letter := range rank {
			if '1' <= letter && letter <= '9' {
				x += int(letter - '0')
				continue
			}
			role, ok := s.Board.Lettered(unicode.ToUpper(letter))
			if !ok {
				letters := s.Board.Letters()
				return fmt.Errorf("%q on rank %d is not one of %s, %s or 1 to 8", letter, y+1, letters, strings.ToLower(letters))
			}
			color := board.White
			if unicode.IsLower(letter) {
				color = board.Black
			}
			s.Men = append(s.Men, Man{Color: color, Role: role, Cell: board.Cell(y*side + x)})
			x++
		}
		if x != side {
			return fmt.Errorf("rank %d needs %d squares, and %q has %d", y+1, side, rank, x)
		}
	}
	return nil
}

func (s *Setup) readTurn(text string) error {
	switch text {
	case "w":
		s.Turn = board.White
	case "b":
		s.Turn = board.Black
	default:
		return fmt.Errorf("%q is not w or b", text)
	}
	return nil
}

// readCastling reads KQkq, and the rooks' files that Shredder-FEN writes in their place.
func (s *Setup) readCastling(text string) error {
	if text == "-" {
		return nil
	}
	for _, letter := range text {
		switch i := strings.IndexRune(castlingLetters, letter); {
		case i >= 0:
			s.Castling |= s.Board.Castlings[i].Rook.Set()
		case 'A' <= letter && letter <= 'H':
			s.Castling |= board.Cell(letter - 'A').Set()
		case 'a' <= letter && letter <= 'h':
			s.Castling |= s.Board.Flip[letter-'a'].Set()
		default:
			return fmt.Errorf("%q is not - or letters from KQkq", text)
		}
	}
	return nil
}

func (s *Setup) readEnPassant(text string) error {
	if cell, ok := s.Board.Named(text); ok {
		s.EnPassant = cell.Set()
	} else if text != "-" {
		return fmt.Errorf("%q is not - or a square", text)
	}
	return nil
}

func readCounter(counter *uint32, text string) error {
	// ParseUint reports an overflow before it has seen the whole text.
	n, err := strconv.ParseUint(text, 10, 32)
	if errors.Is(err, strconv.ErrSyntax) || strings.Trim(text, "0123456789") != "" {
		return fmt.Errorf("%q is not a whole number from 0 up", text)
	}
	*counter = uint32(n)
	return nil
}

// FEN writes all six fields. It names an en passant square only if the capture is legal.
// A position of Starchess is written as [ParseFENOn] reads it, without counters that are at their start.
func (p Position) FEN() string {
	if p.board.Numbered {
		return p.numberedText()
	}
	text := make([]byte, 0, len(StartFEN))
	for y := side - 1; y >= 0; y-- {
		for x := range side {
			man, ok := p.At(board.Cell(y*side + x))
			switch last := len(text) - 1; {
			case ok && man.Color == board.White:
				text = append(text, p.board.Pieces[man.Role].Letter)
			case ok:
				text = append(text, lower(p.board.Pieces[man.Role].Letter))
			case x > 0 && text[last] <= '9':
				text[last]++
			default:
				text = append(text, '1')
			}
		}
		text = append(text, '/')
	}
	castling, enPassant := "", "-"
	for i, c := range p.board.Castlings {
		if p.castling.Has(c.Rook) {
			castling += castlingLetters[i : i+1]
		}
	}
	if castling == "" {
		castling = "-"
	}
	if cell, ok := p.EnPassant(); ok {
		enPassant = p.board.Names[cell]
	}
	return fmt.Sprintf("%s %c %s %s %d %d", text[:len(text)-1], "wb"[p.turn], castling, enPassant, p.clock, p.number)
}

// String gives the FEN.
func (p Position) String() string {
	if p.board == nil {
		return "no position"
	}
	return p.FEN()
}

// FEN writes all six fields, whether or not the setup is legal.
func (s Setup) FEN() string {
	p, _ := s.place()
	return p.FEN()
}

// lower gives the lower case of an upper-case ASCII letter.
func lower(letter byte) byte { return letter + 'a' - 'A' }
