package rules

import "github.com/runecade/runecade/maps/tracks"

// Sight foresees where shots will land, for the aiming line, the keys that step
// from ball to ball, and the bot. It changes nothing. The zero value is ready
// for Look, and reuses its memory.
type Sight struct {
	state   *State
	visible []visibleBall
	targets []Target
}

// visibleBall is an exposed ball, at the place where a shot fired now would meet it.
type visibleBall struct {
	chain, ball, pos int
	at               tracks.Point
}

// Target is what a shot at an angle would strike.
type Target struct {
	Angle       int
	Chain, Ball int
	// Ahead says that the shot would go in ahead of the ball, not behind it.
	Ahead bool
	// Range is how far the shot would fly.
	Range int
}

// Look takes in a state. What the other methods say holds until it changes.
func (v *Sight) Look(s *State) {
	v.state = s
	v.visible = v.visible[:0]
	for i := range s.Chains {
		c := &s.Chains[i]
		driven := c.segmentFront(0)
		for j := range c.Balls {
			pos := c.Place(j)
			if j <= driven {
				flight := c.Curve.At(pos).Sub(s.Level.Track.Shooter).Length() - Muzzle - diameter
				pos += c.Speed * (max(flight, 0)/s.shotSpeed() + 1)
			}
			if c.Balls[j].Burst == 0 && !c.Curve.Sample(pos).Hidden {
				v.visible = append(v.visible, visibleBall{i, j, pos, c.Curve.At(pos)})
			}
		}
	}
}

// Trace returns what a shot at an angle would strike. If it would miss, Range
// reaches past the edge of the field.
func (v *Sight) Trace(angle int) (t Target, ok bool) {
	ray, struck := v.state.Ray(angle), visibleBall{}
	t = Target{Angle: angle, Range: tracks.Width + tracks.Height}
	for _, m := range v.visible {
		if distance, hit := ray.firstContact(m.at, Muzzle, t.Range); hit {
			t.Range, struck, ok = distance, m, true
		}
	}
	if ok {
		t.Chain, t.Ball = struck.chain, struck.ball
		t.Ahead = ahead(v.state.Chains[t.Chain].Curve, struck.pos, ray.At(t.Range))
	}
	return t, ok
}

// Bearing returns the angle at which a shot meets the middle of the ball with an
// ID, if that ball is exposed.
func (v *Sight) Bearing(id int) (angle int, ok bool) {
	for _, m := range v.visible {
		if v.state.Chains[m.chain].Balls[m.ball].ID == id {
			return AngleOf(m.at.Sub(v.state.Level.Track.Shooter)), true
		}
	}
	return 0, false
}

// Targets sweeps the circle, and returns the middle of every arc over which
// shots strike one ball, in clockwise order.
func (v *Sight) Targets() []Target {
	const stride = Turn / 360
	v.targets = v.targets[:0]
	arc, hit := v.Trace(0) // what the arc being swept strikes
	first, firstHit := arc, hit
	same := func(a, b Target) bool { return a.Chain == b.Chain && a.Ball == b.Ball }
	// An arc that holds angle 0 starts before it.
	start, end := 0, Turn
	for firstHit && start > -Turn/2 {
		if t, ok := v.Trace(Wrap(start - stride)); !ok || !same(t, first) {
			break
		}
		start -= stride
		end -= stride
	}
	for angle := stride; angle <= end; angle += stride {
		t, ok := v.Trace(Wrap(angle))
		if angle < end && ok == hit && same(t, arc) {
			continue
		}
		if middle, ok := v.Trace(Wrap((start + angle - stride) / 2)); hit && ok {
			v.targets = append(v.targets, middle)
		}
		arc, hit = t, ok
		start = angle
	}
	return v.targets
}
