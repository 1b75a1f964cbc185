package rules

import (
	"math/bits"
	"slices"

	"github.com/runecade/runecade/maps/tracks"
)

// Muzzle is how far from the shooter's centre a shot starts.
const Muzzle = diameter / 2

const (
	reloadTicks = 13
	shotSpeed   = 24 * perSecond
)

// Shot is a ball in flight.
type Shot struct {
	Ray
	Flown int
	Color Color

	speed int
	gaps  gaps
}

// gaps is what a shot has flown through.
type gaps struct{ count, narrowest int }

// CanFire reports whether the shooter has a ball, and no chain has reached its
// hole or its own tail. Otherwise only the shots under way can save the level.
func (s *State) CanFire() bool {
	if s.Beaten() {
		return false
	}
	if s.Ring() {
		return s.Phase == Playing && s.ShotsLeft > 0 && !s.Chains[0].jammed()
	}
	return s.Phase == Playing && !slices.ContainsFunc(s.Chains, func(c Chain) bool { return c.atHole() })
}

func (s *State) shotSpeed() int {
	if s.Effects[Accuracy] > 0 {
		return 2 * shotSpeed
	}
	return shotSpeed
}

// fireOrQueue fires now or, so that no quick click is lost, as soon as the
// shooter has reloaded.
func (s *State) fireOrQueue(angle int) {
	if s.Stunned > 0 {
		return
	}
	s.queued = s.reload > 0
	s.queuedAngle = angle
	if s.queued || !s.CanFire() {
		return
	}
	s.Shots = append(s.Shots, Shot{Ray: s.Ray(angle), Flown: Muzzle, Color: s.Current, speed: s.shotSpeed()})
	s.emit(Event{Kind: Fired, Color: s.Current})
	s.Current = s.Next
	s.Next = s.drawColor(s.colorsInPlay())
	s.reload = reloadTicks
	s.ShotsLeft = max(s.ShotsLeft-1, 0)
	s.stats.shots++
}

func (s *State) tickShooter() {
	s.reload = max(s.reload-1, 0)
	s.Stunned = max(s.Stunned-1, 0)
	if s.queued {
		s.fireOrQueue(s.queuedAngle)
	}
}

// swap exchanges the shooter's balls. It does nothing while a shot is queued, as
// that shot must have the colour that the player saw.
func (s *State) swap() {
	if !s.queued {
		s.Current, s.Next = s.Next, s.Current
		s.emit(Event{Kind: Swapped})
	}
}

// colorsInPlay returns a bit for each colour on the tracks or, if they are empty, for
// each colour of the level.
func (s *State) colorsInPlay() uint {
	var colors uint
	for i := range s.Chains {
		for j := range s.Chains[i].Balls {
			if b := &s.Chains[i].Balls[j]; b.Burst == 0 {
				colors |= 1 << b.Color
			}
		}
	}
	if colors == 0 {
		return 1<<s.Level.Colors - 1
	}
	return colors
}

// drawColor picks at random from a set of colours, which has a bit for each.
func (s *State) drawColor(colors uint) Color {
	for range s.luck(shooterLuck).Intn(bits.OnesCount(colors)) {
		colors &= colors - 1
	}
	return Color(bits.TrailingZeros(colors))
}

// replaceGoneColors changes a held ball whose colour has left the field.
func (s *State) replaceGoneColors() {
	colors := s.colorsInPlay()
	for _, held := range [...]*Color{&s.Current, &s.Next} {
		if colors&(1<<*held) == 0 {
			*held = s.drawColor(colors)
		}
	}
}

func (s *State) fly() {
	flying := s.Shots[:0]
	for _, shot := range s.Shots {
		fliesOn := s.advance(&shot)
		if fliesOn {
			flying = append(flying, shot)
		}
	}
	s.Shots = flying
}

// advance sweeps a shot through one tick's flight, and reports whether it flies
// on.
func (s *State) advance(shot *Shot) bool {
	var struck *Chain
	ball, to := 0, shot.Flown+shot.speed
	for i := range s.Chains {
		c := &s.Chains[i]
		for j := range c.Balls {
			if distance, ok := shot.firstContact(c.Curve.At(c.Place(j)), shot.Flown, to); ok && c.Exposed(j) {
				struck, ball, to = c, j, distance
			}
		}
	}
	if _, ok := shot.firstContact(s.Coin.At, shot.Flown, to); ok && s.Coin.Left > 0 {
		s.takeCoin()
		return false
	}
	if distance, ok := shot.firstWithin(BossReach, s.Boss.At, shot.Flown, to); ok && s.Boss.inTheWay() && !s.Shut {
		shot.Flown = distance
		s.hitBoss(shot)
		return false
	}
	for i := range s.Chains {
		shot.countGaps(&s.Chains[i], to)
	}
	shot.Flown = to
	switch {
	case struck != nil:
		s.insert(struck, ball, shot)
	case !shot.At(to).Inside(-diameter):
		s.Streak = 0
	default:
		return true
	}
	return false
}

// countGaps notes each gap of a chain that the shot passes through on its way
// to a distance.
func (shot *Shot) countGaps(c *Chain, to int) {
	for i := 1; i < len(c.Balls); i++ {
		rear, front := c.Balls[i-1].Pos, c.Balls[i].Pos
		if front-rear < 2*diameter {
			continue
		}
		// The fixed grid gives a crossing one place, so that it is counted once.
		const stride = diameter / 2
		pos := rear / stride * stride
		_, before := shot.locate(c.Curve.At(pos))
		for pos += stride; pos < front; pos += stride {
			along, offset := shot.locate(c.Curve.At(pos))
			crossed := (offset < 0) != (before < 0)
			if crossed && along > shot.Flown && along <= to && !c.Curve.Sample(pos).Hidden {
				shot.gaps.count++
				if shot.gaps.count == 1 || front-rear < shot.gaps.narrowest {
					shot.gaps.narrowest = front - rear
				}
			}
			before = offset
		}
	}
}

// ahead reports whether a point lies ahead of a distance along a curve.
func ahead(curve *tracks.Curve, pos int, p tracks.Point) bool {
	return p.Sub(curve.At(pos)).Dot(curve.Heading(pos)) > 0
}

// insert starts a shot sliding in beside ball i, on the side that it struck.
func (s *State) insert(c *Chain, i int, shot *Shot) {
	ball := s.newBall(shot.Color, c.Balls[i].Pos)
	ball.Slide = SlideTicks
	ball.From = shot.At(shot.Flown)
	ball.gaps = shot.gaps
	if ahead(c.Curve, c.Place(i), ball.From) {
		i++
	} else {
		ball.Pos -= c.Balls[i].room()
	}
	c.Balls = slices.Insert(c.Balls, i, ball)
	s.emit(Event{Kind: Struck, At: ball.From, Color: ball.Color})
}
