package rules

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// BossKind says which boss a level has.
type BossKind uint8

// The bosses.
const (
	NoBoss BossKind = iota
	// Mole comes up in one corner after another. If it gets away, it shoves the chain on.
	Mole
	// Crab is hurt only by the colour of its pearl, and repaints balls to spoil runs.
	Crab
	// Dragon flies to and fro, and spits fire at where the shooter is.
	Dragon
	// Eye turns a shield towards the shooter, and freezes its pad with a beam.
	Eye
	bossKinds
)

const (
	// BossReach is how near a shot's centre must come to a boss's.
	BossReach = diameter * 7 / 5
	// StrikeReach is how near to the shooter a strike must land to stun it.
	StrikeReach = diameter * 3 / 2
	// StrikeTicks is the warning that a strike gives.
	StrikeTicks = 100
	// HurtTicks is how long a boss reels from a hit, and cannot take another.
	HurtTicks = 2 * core.Second
	// BuriedTicks is how long the mole digs. Half way it moves to its next burrow.
	BuriedTicks = 150
	// ShieldArc is how far the eye's shield reaches to each side.
	ShieldArc = Turn / 6

	stunTicks   = 2 * core.Second
	moleShove   = 3 * diameter
	crabPaints  = 3
	shieldSpeed = Turn / 12 / core.Second
	hitPoints   = 300
)

// bosses gives each kind its health, the ticks between its attacks at full health, and
// the distance that it moves in a tick.
var bosses = [bossKinds]struct{ health, period, speed int }{
	Mole:   {health: 10, period: 7 * core.Second},
	Crab:   {health: 6, period: 9 * core.Second, speed: perSecond},
	Dragon: {health: 12, period: 5 * core.Second, speed: 2 * perSecond},
	Eye:    {health: 7, period: 8 * core.Second},
}

const edge = diameter * 7 / 5

// Burrows returns the places at which the mole comes up.
func Burrows() [4]tracks.Point {
	const right, bottom = tracks.Width - edge, tracks.Height - edge
	return [...]tracks.Point{{X: edge, Y: edge}, {X: right, Y: edge}, {X: right, Y: bottom}, {X: edge, Y: bottom}}
}

// Boss is a creature behind the chain, which never ends while it lives. The bar counts
// the hits that it has taken.
type Boss struct {
	Kind BossKind
	At   tracks.Point
	// Velocity is its step to the right in a tick.
	Velocity int
	// Hurt counts down after a hit, and Buried while the mole is under the ground.
	Hurt, Buried int
	// Pearl is the colour that hurts the crab.
	Pearl Color
	// Shield is the angle that the eye's shield faces.
	Shield int
	Strike Strike
	// Attack counts down to its next attack.
	Attack int

	burrow int
}

// Strike is a fireball or a beam on its way.
type Strike struct {
	From, To tracks.Point
	// Left is the ticks until it lands; 0 means that there is none.
	Left int
}

func (s *State) summonBoss() {
	kind := s.Level.Boss
	if kind == NoBoss {
		return
	}
	s.Level.Goal = bosses[kind].health
	s.Boss = Boss{Kind: kind, At: tracks.Point{X: tracks.Width / 2, Y: edge}, Velocity: bosses[kind].speed, Attack: bosses[kind].period}
	switch kind {
	case Mole:
		s.Boss.At, s.Boss.Buried = Burrows()[0], BuriedTicks
	case Eye:
		s.Boss.At.Y = tracks.Height / 2
		s.Boss.Shield = AngleOf(s.Shooter().Sub(s.Boss.At))
	}
}

// Vulnerable reports whether a ball of a colour, coming from a place, would hurt the boss.
func (b *Boss) Vulnerable(color Color, from tracks.Point) bool {
	switch {
	case b.Kind == NoBoss || b.Hurt > 0 || b.Buried > 0:
		return false
	case b.Kind == Crab:
		return color == b.Pearl
	case b.Kind == Eye:
		swing := Swing(b.Shield, AngleOf(from.Sub(b.At)))
		return max(swing, -swing) > ShieldArc
	}
	return true
}

func (b *Boss) inTheWay() bool { return b.Kind != NoBoss && b.Buried == 0 }

func (s *State) tickBoss() {
	b := &s.Boss
	if b.Kind == NoBoss || s.Shut {
		return
	}
	b.Hurt = max(b.Hurt-1, 0)
	s.tickStrike()
	s.moveBoss()
	if b.Buried > 0 {
		return
	}
	b.Attack--
	if b.Attack <= 0 {
		s.attack()
		s.rest()
	}
}

// rest sets the time of the next attack, which comes sooner as the boss weakens.
func (s *State) rest() {
	s.Boss.Attack = bosses[s.Boss.Kind].period * (250 - s.Progress()) / 250
}

func (s *State) moveBoss() {
	const turnAt = 5 * diameter / 2
	b := &s.Boss
	b.At.X += b.Velocity
	if b.At.X < turnAt && b.Velocity < 0 || b.At.X > tracks.Width-turnAt && b.Velocity > 0 {
		b.Velocity = -b.Velocity
	}
	if b.Kind == Eye {
		swing := Swing(b.Shield, AngleOf(s.Shooter().Sub(b.At)))
		b.Shield = Wrap(b.Shield + min(max(swing, -shieldSpeed), shieldSpeed))
	}
	if b.Buried > 0 {
		b.Buried--
		if b.Buried == BuriedTicks/2 {
			burrows := Burrows()
			b.burrow = (b.burrow + 1 + s.luck(otherLuck).Intn(len(burrows)-1)) % len(burrows)
			b.At = burrows[b.burrow]
		}
	}
}

func (s *State) attack() {
	b := &s.Boss
	s.emit(Event{Kind: BossAttacked, At: b.At})
	switch b.Kind {
	case Mole:
		b.Buried = BuriedTicks
		s.Chains[0].rollIn = moleShove
	case Crab:
		for range crabPaints {
			s.repaint(&s.Chains[s.luck(otherLuck).Intn(len(s.Chains))])
		}
	default:
		b.Strike = Strike{From: b.At, To: s.Shooter(), Left: StrikeTicks}
	}
}

// repaint changes a ball in the middle of a chain's longest run.
func (s *State) repaint(c *Chain) {
	chosen, longest := 0, 1
	for i := range c.Balls {
		rear, front := c.Run(i)
		if i == (rear+front)/2 && front-rear+1 > longest && c.Exposed(i) && c.Balls[i].settled() {
			chosen, longest = i, front-rear+1
		}
	}
	if longest > 1 {
		b := &c.Balls[chosen]
		b.Color = s.otherColor(b.Color, otherLuck)
		s.emit(Event{Kind: Repainted, At: c.Curve.At(b.Pos), Color: b.Color})
	}
}

func (s *State) tickStrike() {
	strike := &s.Boss.Strike
	if strike.Left == 0 {
		return
	}
	strike.Left--
	if strike.Left > 0 {
		return
	}
	s.emit(Event{Kind: StrikeLanded, At: strike.To})
	if s.Shooter().Near(strike.To, StrikeReach) {
		s.Stunned, s.queued, s.Streak = stunTicks, false, 0
		s.emit(Event{Kind: ShooterStunned, At: strike.To})
	}
}

// hitBoss ends a shot that has reached the boss.
func (s *State) hitBoss(shot *Shot) {
	b := &s.Boss
	if !b.Vulnerable(shot.Color, shot.Origin) {
		s.emit(Event{Kind: Deflected, At: shot.At(shot.Flown), Color: shot.Color})
		return
	}
	s.Earned++
	b.Hurt = HurtTicks
	s.earn(Event{Kind: BossHit, At: b.At, Color: shot.Color, Points: hitPoints}, 0)
	switch {
	case s.Earned >= s.Level.Goal:
		s.defeatBoss()
	case b.Kind == Mole:
		b.Buried = BuriedTicks
		s.rest()
	case b.Kind == Crab:
		b.Pearl = s.otherColor(b.Pearl, otherLuck)
	default:
		b.Velocity = -b.Velocity
	}
}

// defeatBoss wins the level and a life. The chains crumble.
func (s *State) defeatBoss() {
	s.Shut, s.shutAt = true, s.Clock
	s.Boss.Strike, s.Stunned = Strike{}, 0
	s.emit(Event{Kind: BossBeaten, At: s.Boss.At})
	s.addLives(1)
}

// Beaten reports whether the level's boss has fallen.
func (s *State) Beaten() bool { return s.Boss.Kind != NoBoss && s.Shut }

// crumble takes a beaten boss's chains away from the front, a ball every other tick.
func (s *State) crumble() {
	s.Shots = s.Shots[:0]
	for i := range s.Chains {
		if c := &s.Chains[i]; len(c.Balls) > 0 && s.phaseTicks%2 == 0 {
			c.lastBurst = max(c.lastBurst, c.Front())
			s.remove(c, len(c.Balls)-1)
		}
	}
	if s.empty() {
		s.clear()
	}
}
