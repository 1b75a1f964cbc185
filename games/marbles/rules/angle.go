package rules

import (
	"sort"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// Turn is a full circle. Angles are tenths of a degree, clockwise from the
// right.
const Turn = 3600

// TurnSpeed is how far a held key, or the bot, turns the shooter in a tick.
const TurnSpeed = Turn * 2 / 3 / core.Second

// Wrap brings an angle within a turn.
func Wrap(angle int) int { return (angle%Turn + Turn) % Turn }

// Swing returns the shorter way from one angle to another; clockwise is
// positive.
func Swing(from, to int) int { return Wrap(to-from+Turn/2) - Turn/2 }

// Direction returns a step of one ball's length at an angle.
func Direction(angle int) tracks.Point {
	return tracks.Point{X: sine(angle + Turn/4), Y: sine(angle)}
}

// AngleOf returns the angle of a step.
func AngleOf(step tracks.Point) int {
	half := 0
	if step.Y < 0 || step.Y == 0 && step.X < 0 {
		half = Turn / 2
	}
	reached := func(angle int) bool { return Direction(half+angle).Cross(step) <= 0 }
	return Wrap(half + sort.Search(Turn/2, reached))
}

// sine sums the Taylor series in fixed point, since floats differ between
// processors.
func sine(angle int) int {
	const one, pi = 1 << 30, 3373259426
	angle, sign := Wrap(angle), 1
	if angle >= Turn/2 {
		angle -= Turn / 2
		sign = -1
	}
	x := int64(min(angle, Turn/2-angle)) * pi / (Turn / 2) // radians, up to a right angle
	sum := int64(one)
	for _, divisor := range [...]int64{110, 72, 42, 20, 6} {
		sum = one - x*x/one*sum/one/divisor
	}
	return sign * int((x*sum/one*diameter+one/2)/one)
}

// Ray is a line from the shooter.
type Ray struct{ Origin, Direction tracks.Point }

// At returns the point at a distance along the ray.
func (r Ray) At(distance int) tracks.Point {
	return r.Origin.Add(r.Direction.Scale(distance, diameter))
}

// locate returns how far along the ray a point is, and how far to its side.
func (r Ray) locate(p tracks.Point) (along, offset int) {
	p = p.Sub(r.Origin)
	return int(r.Direction.Dot(p) / diameter), int(r.Direction.Cross(p) / diameter)
}

// firstContact returns where a shot first touches a ball at p, as it sweeps the ray
// from one distance to another.
func (r Ray) firstContact(p tracks.Point, from, to int) (distance int, ok bool) {
	return r.firstWithin(diameter, p, from, to)
}

// firstWithin returns where a shot first comes within reach of p.
func (r Ray) firstWithin(reach int, p tracks.Point, from, to int) (distance int, ok bool) {
	along, offset := r.locate(p)
	if offset <= -reach || offset >= reach || along < from-reach || along > to+reach {
		return 0, false
	}
	half := tracks.Sqrt(int64(reach)*int64(reach) - int64(offset)*int64(offset))
	return max(along-half, from), along+half >= from && along-half <= to
}
