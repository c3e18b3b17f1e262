package rules

import "maximin/tables/board"

// A Material is an ending in one word, for finding it quickly. It has three bits for the number of men of
// each colour and role, so it tells apart the endings of up to nine men of a board with up to eleven roles.
// It does not tell boards apart.
type Material uint64

func materialOf(c board.Color, r board.Role) Material { return 1 << ((6*(r-1) + 3*board.Role(c)) & 63) }

// Material gives the ending's material.
func (e Ending) Material() (m Material) {
	for c := range board.Color(2) {
		for _, role := range e.Roles(c) {
			m += materialOf(c, role)
		}
	}
	return m
}

// MaterialOf gives the material of a position's ending, several times as fast as by way of [Position.Ending].
func MaterialOf(p *Position) (m Material) {
	for men := p.planes[0] | p.planes[1] | p.planes[2] | p.planes[3]; men != 0; men &= men - 1 {
		c := men.First() & 63
		m += materialOf(board.Color(p.colors[board.Black]>>c&1), p.role(c))
	}
	return m
}
