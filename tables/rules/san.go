package rules

import "maximin/tables/board"

// UCI writes a move as e2e4 or h7h8q. Castling is the king's move, e1g1.
func (p Position) UCI(m Move) string {
	text := p.board.Names[m.From] + p.board.Names[m.To]
	if m.Promotes() {
		text += string(lower(p.board.Pieces[m.Promotion].Letter))
	}
	return text
}

// SAN writes one of p's moves in standard algebraic notation, with + or # where due.
func (p Position) SAN(m Move) string {
	text := p.appendSAN(make([]byte, 0, len("Qa1xb2=Q+")), m)
	if after := p.Play(m); after.Checkmate() {
		text = append(text, '#')
	} else if after.InCheck() {
		text = append(text, '+')
	}
	return string(text)
}

func (p *Position) appendSAN(text []byte, m Move) []byte {
	switch {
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
	text = append(text, p.board.Names[m.To]...)
	if m.Promotes() {
		text = append(text, '=', p.board.Pieces[m.Promotion].Letter)
	}
	return text
}

func castlingSAN(m Move) string {
	if m.To > m.From {
		return "O-O"
	}
	return "O-O-O"
}

// origin gives as much of a piece's cell as tells its move from those of its twins.
func (p *Position) origin(m Move) string {
	twins := p.attackers(m.To, p.Cells(p.turn, m.Role)&^m.From.Set(), p.occupied())
	if twins == 0 {
		return ""
	}
	var rival, sameFile, sameRank bool
	var buf [usualMoves]Move
	from := p.board.Points[m.From]
	for _, other := range p.appendMoves(buf[:0], twins) {
		if other.To == m.To && other.Role == m.Role {
			rival = true
			sameFile = sameFile || p.board.Points[other.From].X == from.X
			sameRank = sameRank || p.board.Points[other.From].Y == from.Y
		}
	}
	switch name := p.board.Names[m.From]; {
	case !rival:
		return ""
	case !sameFile:
		return name[:1]
	case !sameRank:
		return name[1:]
	default:
		return name
	}
}
