package tracks

import (
	"fmt"
	"slices"

	"github.com/runecade/runecade/games/core"
)

const (
	// A bend is too tight if it brings the ends of bendArc within bendChord,
	// which is a radius of about 0.8 balls.
	bendArc, bendChord = 2 * Ball, Ball * 3 / 2
	shooterRoom        = Ball * 3 / 2
	maxMouth           = 5 * Ball
	// edgeRoom lets a ball overhang the field a little, as curves overshoot.
	edgeRoom = Ball / 4
)

// shapeFaults returns what only shows once the curves are drawn: of each kind,
// the first on each path.
func (t *Track) shapeFaults() []error {
	var faults []error
	curves := t.Curves()
	for i, c := range curves {
		report := func(sample int, format string, args ...any) {
			s := c.Samples[sample]
			faults = append(faults, core.ErrorAt(0, 0, "path %d, after point %d, at %v: %s",
				i+1, int(s.after)+1, s.Point, fmt.Sprintf(format, args...)))
		}
		first := func(bad func(distance int, s Sample) bool, format string, args ...any) {
			for j, s := range c.Samples {
				if bad(j*Step, s) {
					report(j, format, args...)
					return
				}
			}
		}
		first(func(_ int, s Sample) bool { return !s.Inside(edgeRoom) && (c.Loop || s.after > 0) },
			"the curve swings off the field; move the points inwards")
		first(func(at int, _ Sample) bool { return c.tight(at) },
			"too tight a bend; give it a radius of at least 0.8")
		first(func(_ int, s Sample) bool { return s.Layer != Tunnel && s.Near(t.Shooter, shooterRoom) },
			"the path comes within %s of the shooter", decimal(shooterRoom))
		first(func(at int, _ Sample) bool { return at > maxMouth && at < c.Mouth },
			"the paths of a fork must part within %s of their mouth", decimal(maxMouth))
		for j, other := range curves[:i+1] {
			if mine, theirs, ok := c.overlap(other); ok {
				report(mine, "overlaps path %d after point %d; move them a ball apart, or make one of them a bridge or a tunnel",
					j+1, int(other.Samples[theirs].after)+1)
			}
		}
		if !slices.ContainsFunc(c.Samples, func(s Sample) bool { return !s.Hidden }) {
			report(0, "all of the path is hidden, so no ball could be hit")
		}
	}
	return faults
}

func (c *Curve) tight(at int) bool {
	from, to := at-bendArc/2, at+bendArc/2
	return (c.Loop || from >= 0 && to <= c.Length) && c.At(from).Near(c.At(to), bendChord)
}

// overlap finds samples of two curves, or of one, at which balls would collide.
func (c *Curve) overlap(other *Curve) (mine, theirs int, found bool) {
	const stride, slack = 2, Ball / 16
	for i := c.Mouth / Step; i < len(c.Samples); i += stride {
		for j := other.Mouth / Step; j < len(other.Samples); j += stride {
			if apart := (i - j) * Step; c == other && (apart <= bendArc || c.Loop && c.Length-apart <= bendArc) {
				continue
			}
			if a, b := &c.Samples[i], &other.Samples[j]; a.Layer == b.Layer && a.Near(b.Point, Ball-slack) {
				return i, j, true
			}
		}
	}
	return 0, 0, false
}
