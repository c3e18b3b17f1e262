package board

// A Color is one of the two sides.
type Color uint8

// The two colours.
const (
	White Color = iota
	Black
)

// Other gives the opponent's colour.
func (c Color) Other() Color { return c ^ 1 }

// String gives "White" or "Black".
func (c Color) String() string { return [...]string{"White", "Black"}[c] }

// A Role is a kind of man: an index into [Board.Pieces].
type Role uint8

// The roles that every board has. Further pieces follow Pawn.
const (
	King Role = iota
	Queen
	Rook
	Bishop
	Knight
	Pawn
)

// MaxRoles is the most pieces that a board can define.
const MaxRoles = 16

// A Step is a displacement in a board's coordinates. Y grows towards Black's side.
type Step struct{ X, Y int }

// A Piece says how a role moves. The pawn has neither leaps nor rides: see [Board.PawnSteps].
type Piece struct {
	Letter byte   // upper case
	Name   string // lower case, unless it is the same as Betza
	Betza  string // the definition of a fairy man, and empty for the others
	// Leaps are made once, over anything. Rides repeat until they meet a man or the edge.
	// Both list every direction.
	Leaps, Rides []Step
}
