package tracks

import "slices"

const (
	// A bend is too tight if it brings the ends of bendArc within bendChord,
	// which is a radius of about 0.8 balls.
	bendArc, bendChord = 2 * Ball, Ball * 3 / 2
	shooterRoom        = Ball * 3 / 2
	maxMouth           = 5 * Ball
	// edgeRoom lets a ball overhang the field a little, as curves overshoot.
	edgeRoom = Ball / 4
)

// checkShape reports what only shows once the curves are drawn: of each kind, the
// first on each path.
func (p *parser) checkShape(t *Track) {
	curves, places := t.Curves(), t.Places()
	crowdsShooter := func(_ int, s Sample) bool {
		return s.Layer != Tunnel && slices.ContainsFunc(places, func(place Point) bool { return s.Near(place, shooterRoom) })
	}
	for i, c := range curves {
		points := p.pointNodes[i]
		if s, found := c.first(func(_ int, s Sample) bool { return !s.Inside(edgeRoom) && (c.Loop || s.after > 0) }); found {
			p.flaw(points[s.after], s.Point, "after this point, at %v, the curve swings off the field; move the points inwards", s.Point)
		}
		if s, found := c.first(func(at int, _ Sample) bool { return c.tight(at) }); found {
			p.flaw(points[s.after], s.Point, "after this point, at %v, is too tight a bend; give it a radius of at least 0.8", s.Point)
		}
		if s, found := c.first(crowdsShooter); found {
			p.flaw(points[s.after], s.Point, "after this point, at %v, the path comes within %s of the shooter", s.Point, decimal(shooterRoom))
		}
		if s, found := c.first(func(at int, _ Sample) bool { return at > maxMouth && at < c.Mouth }); found {
			p.flaw(points[s.after], s.Point, "the paths of a fork must part within %s of their mouth", decimal(maxMouth))
		}
		for j, other := range curves[:i+1] {
			if mine, theirs, found := c.overlap(other); found {
				p.flaw(points[mine.after], mine.Point,
					"after this point, at %v, the path overlaps path %d after point %d; move them a ball apart, or make one of them a bridge or a tunnel",
					mine.Point, j+1, int(theirs.after)+1)
			}
		}
		if _, found := c.first(func(_ int, s Sample) bool { return !s.Hidden }); !found {
			p.flaw(points[0], c.At(0), "all of the path is hidden, so no ball could be hit")
		}
	}
}

// first returns the first sample that matches, given its distance along the curve.
func (c *Curve) first(matches func(distance int, s Sample) bool) (Sample, bool) {
	for i, s := range c.Samples {
		if matches(i*Step, s) {
			return s, true
		}
	}
	return Sample{}, false
}

func (c *Curve) tight(at int) bool {
	from, to := at-bendArc/2, at+bendArc/2
	return (c.Loop || from >= 0 && to <= c.Length) && c.At(from).Near(c.At(to), bendChord)
}

// overlap finds samples of two curves, or of one, at which balls would collide.
func (c *Curve) overlap(other *Curve) (mine, theirs Sample, found bool) {
	const stride, slack = 2, Ball / 16
	for i := c.Mouth / Step; i < len(c.Samples); i += stride {
		for j := other.Mouth / Step; j < len(other.Samples); j += stride {
			if apart := (i - j) * Step; c == other && (apart <= bendArc || c.Loop && c.Length-apart <= bendArc) {
				continue
			}
			if a, b := &c.Samples[i], &other.Samples[j]; a.Layer == b.Layer && a.Near(b.Point, Ball-slack) {
				return *a, *b, true
			}
		}
	}
	return Sample{}, Sample{}, false
}
