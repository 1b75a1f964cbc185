package tracks

import (
	"fmt"
	"math/bits"
	"strings"
)

// Ball is the unit of distance: one ball's diameter, in fixed point.
const Ball = 1 << 16

// Point is a place on the field, with y growing down, or a step between two.
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale returns p times a fraction.
func (p Point) Scale(times, over int) Point {
	return Point{Share(p.X, times, over), Share(p.Y, times, over)}
}

// Dot returns the dot product.
func (p Point) Dot(q Point) int64 { return int64(p.X)*int64(q.X) + int64(p.Y)*int64(q.Y) }

// Cross returns the cross product, which is positive if q lies clockwise of p.
func (p Point) Cross(q Point) int64 { return int64(p.X)*int64(q.Y) - int64(p.Y)*int64(q.X) }

// Length returns how far p is from 0,0.
func (p Point) Length() int { return Sqrt(p.Dot(p)) }

// Near reports whether p and q are less than a distance apart.
func (p Point) Near(q Point, distance int) bool {
	d := p.Sub(q)
	return d.Dot(d) < int64(distance)*int64(distance)
}

// Inside reports whether p is on the field by a margin, which may be negative.
func (p Point) Inside(margin int) bool {
	return p.X >= margin && p.Y >= margin && p.X <= Width-margin && p.Y <= Height-margin
}

// String spells p as a track file does.
func (p Point) String() string { return "[" + decimal(p.X) + ", " + decimal(p.Y) + "]" }

// Share returns n times a fraction, with no overflow where int has 32 bits.
func Share(n, times, over int) int { return int(int64(n) * int64(times) / int64(over)) }

// Sqrt returns a square root, rounded down.
func Sqrt(n int64) int {
	if n <= 0 {
		return 0
	}
	root := int64(1) << ((bits.Len64(uint64(n)) + 1) / 2)
	for next := (root + n/root) / 2; next < root; next = (root + n/root) / 2 {
		root = next
	}
	return int(root)
}

// decimal spells a distance in balls, to two places at most.
func decimal(distance int) string {
	if distance < 0 {
		return "-" + decimal(-distance)
	}
	hundredths := Share(distance+Ball/200, 100, Ball)
	text := fmt.Sprintf("%d.%02d", hundredths/100, hundredths%100)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}
