package rules

import "maximin/tables/board"

// UCI writes a move as e2e4 or h7h8q. Castling is the king's move, e1g1. In Starchess a move is 26-13 or 9-10q.
func (p Position) UCI(m Move) string {
	hyphen := ""
	if p.board.Numbered {
		hyphen = "-"
	}
	text := p.board.Names[m.From] + hyphen + p.board.Names[m.To]
	if m.Promotes() {
		text += string(lower(p.board.Pieces[m.Promotion].Letter))
	}
	return text
}

// SAN writes one of p's moves in standard algebraic notation, with + or # where due.
// In Starchess it is Haworth and Rusz's: K31, P17=Q or N26-13, with captures unmarked.
func (p Position) SAN(m Move) string {
	text := p.appendSAN(make([]byte, 0, len("Qa1xb2=Q+")), m)
	if m.Promotes() {
		text = append(text, '=', p.board.Pieces[m.Promotion].Letter)
	}
	if after := p.Play(m); after.Checkmate() {
		text = append(text, '#')
	} else if after.InCheck() {
		text = append(text, '+')
	}
	return string(text)
}

func (p *Position) appendSAN(text []byte, m Move) []byte {
	switch {
	case p.board.Numbered:
		return p.appendNumberedSAN(text, m)
	case m.Castles:
		return append(text, castlingSAN(m)...)
	case m.Role != board.Pawn:
		text = append(text, p.board.Pieces[m.Role].Letter)
		text = append(text, p.origin(m)...)
	case m.Captures():
		text = append(text, p.board.Names[m.From][0])
	}
	if m.Captures() {
		text = append(text, 'x')
	}
	return append(text, p.board.Names[m.To]...)
}

func castlingSAN(m Move) string {
	if m.To > m.From {
		return "O-O"
	}
	return "O-O-O"
}

// rivals gives the cells of the mover's twins that can move to the same cell.
func (p *Position) rivals(m Move) board.Set {
	twins := p.attackers(m.To, p.Cells(p.turn, m.Role)&^m.From.Set(), p.occupied())
	if twins == 0 {
		return 0
	}
	var rivals board.Set
	var buf [usualMoves]Move
	for _, other := range p.appendMoves(buf[:0], twins) {
		if other.To == m.To && other.Role == m.Role {
			rivals |= other.From.Set()
		}
	}
	return rivals
}

// origin gives as much of a piece's cell as tells its move from those of its twins.
func (p *Position) origin(m Move) string {
	var sameFile, sameRank bool
	rivals, from := p.rivals(m), p.board.Points[m.From]
	for c := range rivals.All() {
		sameFile = sameFile || p.board.Points[c].X == from.X
		sameRank = sameRank || p.board.Points[c].Y == from.Y
	}
	switch name := p.board.Names[m.From]; {
	case rivals == 0:
		return ""
	case !sameFile:
		return name[:1]
	case !sameRank:
		return name[1:]
	default:
		return name
	}
}
