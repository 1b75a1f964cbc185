package rules

import "github.com/runecade/runecade/maps/tracks"

// Sight foresees where shots will land, for the aiming line, the keys that step
// from ball to ball, and the bot. It changes nothing. The zero value is ready
// for Look, and reuses its memory.
type Sight struct {
	// Delay is how many ticks pass between deciding on a shot and its leaving.
	Delay int

	state   *State
	stand   int
	visible []visibleBall
	boss    tracks.Point // where a shot fired now would meet it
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
	// Boss says that it would strike no ball, but the boss.
	Boss bool
}

// Look takes in a state. What the other methods say holds until it changes.
func (v *Sight) Look(s *State) { v.LookFrom(s, s.Stand) }

// LookFrom is Look as if the shooter were on one of its stands.
func (v *Sight) LookFrom(s *State, stand int) {
	v.state, v.stand = s, stand
	v.boss = s.Boss.At
	v.boss.X += s.Boss.Velocity * v.flightTicks(v.boss)
	v.visible = v.visible[:0]
	for i := range s.Chains {
		c := &s.Chains[i]
		driven := c.segmentFront(0)
		for j := range c.Balls {
			pos := c.Place(j)
			if j <= driven {
				pos += c.Speed * v.flightTicks(c.Curve.At(pos))
			}
			if c.Balls[j].Burst == 0 && !c.Curve.Sample(pos).Hidden {
				v.visible = append(v.visible, visibleBall{i, j, pos, c.Curve.At(pos)})
			}
		}
	}
}

// flightTicks returns how long a shot takes to reach a ball at a point.
func (v *Sight) flightTicks(to tracks.Point) int {
	s := v.state
	from := s.Level.Track.Stand(v.stand)
	if s.Level.Track.Slides() {
		from = s.Ray(s.AimAt(to)).Origin
	}
	return max(to.Sub(from).Length()-Muzzle-diameter, 0)/s.shotSpeed() + 1 + v.Delay
}

// Trace returns the ball that a shot at an angle would strike. If it would strike
// nothing, Range reaches past the edge of the field.
func (v *Sight) Trace(angle int) (t Target, ok bool) {
	ray, struck := v.state.rayFrom(v.stand, angle), visibleBall{}
	t = Target{Angle: angle, Range: tracks.Width + tracks.Height}
	for _, m := range v.visible {
		if distance, hit := ray.firstContact(m.at, Muzzle, t.Range); hit {
			t.Range, struck, ok = distance, m, true
		}
	}
	if distance, hit := ray.firstWithin(BossReach, v.boss, Muzzle, t.Range); hit && v.state.Boss.inTheWay() {
		t.Range, t.Boss, ok = distance, true, false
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
			return v.state.aimFrom(v.stand, m.at), true
		}
	}
	return 0, false
}

// Gaps returns how many gaps a shot would fly through on its way to a target.
func (v *Sight) Gaps(t Target) int {
	shot := Shot{Ray: v.state.rayFrom(v.stand, t.Angle), Flown: Muzzle}
	for i := range v.state.Chains {
		shot.countGaps(&v.state.Chains[i], t.Range)
	}
	return shot.gaps.count
}

// BossBearing returns the angle at which a shot meets the middle of the boss.
func (v *Sight) BossBearing() int { return v.state.aimFrom(v.stand, v.boss) }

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
