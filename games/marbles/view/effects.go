package view

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

const (
	longAgo    = -core.Second * 60
	blastTicks = 22
	waveTicks  = 14
	scoreTicks = 45
	newsTicks  = 3 * core.Second
	// nameTicks is how long a ball that has been given a power shows its name.
	nameTicks = 3 * core.Second
)

// effects is what the picture remembers of past events.
type effects struct {
	particles fx.Particles
	popups    fx.Popups
	// match is the last run that burst, and blast the last bomb.
	match, blast                rules.Event
	matchedAt, blastAt, firedAt int
	// hoppedFrom is the pad that the shooter last left.
	hoppedFrom          tracks.Point
	hoppedAt, clearedAt int
	// named holds the IDs of the last balls to be given a power, newest first.
	named   [8]int
	namedAt int
	// begun says that the player has shot, so the level's title can go.
	begun bool
	// news is a line for the status bar, until newsEnd.
	news    cell.Msg
	newsEnd int
	alarmAt int
	// trail is how far the sparks that celebrate a clear have run back from the holes.
	trail int
}

// show turns an event into sights and sounds.
func (v *view) show(e rules.Event) {
	f, at := &v.effects, inBalls(e.At)
	popup := func(below float64, text cell.Msg, value int, color cell.Color) {
		// Popups rise, so those at the top start lower to stay apart.
		f.popups.Add(v.now, at.X, min(max(at.Y, 1.2), fieldH-1.8)+below, text, value, color)
	}
	points := func(below float64, text cell.Msg, color cell.Color) {
		if !v.state.Duelling { // where balls count, and not points
			popup(below, text, e.Points, color)
		}
	}
	switch e.Kind {
	case rules.Began:
		f.begun, f.trail, v.aim.lock = false, 0, 0
		v.tutor = newTutor(v.state, v.now)
		if v.state.Level.Track.Slides() {
			v.aim.set(v.state.Angle)
		}
	case rules.Fired:
		f.firedAt, f.begun = v.now, true
		if v.aim.following {
			v.aim.angle = v.aim.recorded
		}
	case rules.Popped:
		if v.rich {
			f.particles.Shatter(v.now+swellTicks, at.X, at.Y, 1.8, 5, marks[e.Color].Color)
		}
	case rules.Matched:
		f.match, f.matchedAt = e, v.now
		f.particles.Burst(v.now, at.X, at.Y, 2.6, int(2*v.camera.Scale), marks[e.Color].Color)
		if e.N > 0 {
			popup(0.5, "COMBO x{}", e.N+1, cell.Accent)
		}
	case rules.Streaked:
		points(1, "STREAK +{}", cell.Cyan)
	case rules.GapShot:
		points(1.5, "GAP SHOT +{}", cell.Pink)
	case rules.Joined:
		f.particles.Burst(v.now, at.X, at.Y, 1.2, 4, cell.Text)
	case rules.Removed:
		f.particles.Burst(v.now, at.X, at.Y, 2, 2, marks[e.Color].Color)
	case rules.PowerUsed:
		if rules.Power(e.N) == rules.Bomb {
			f.blast, f.blastAt = e, v.now
		}
		if rules.Power(e.N) == rules.Multiply {
			popup(-1, "Points x{}", v.state.Multiplier, cell.Green)
		}
	case rules.CoinTaken:
		f.particles.Shatter(v.now, at.X, at.Y, 2.4, 14, cell.Yellow)
		points(0, "+{}", cell.Accent)
	case rules.BarFilled:
		f.tell(v.now, "NO MORE BALLS")
		if v.state.Endless {
			f.tell(v.now, "LEVEL UP")
			popup(-1.5, "LEVEL UP +{}", e.Points, cell.Green)
		}
	case rules.LifeEarned:
		f.tell(v.now, "EXTRA LIFE")
	case rules.LevelCleared, rules.TimeUp:
		f.clearedAt = v.now
		v.throwConfetti()
	case rules.Surged:
		f.tell(v.now, "SURGE!")
	case rules.Hopped:
		f.hoppedFrom, f.hoppedAt = e.At, v.now
	default:
		v.showFight(e)
		v.showVolley(e)
	}
	v.tutor.notice(e, v.now)
	if sound, ok := soundOf(e); ok {
		v.host.Play(sound)
	}
}

// showFight shows what happens between the shooter and a boss.
func (v *view) showFight(e rules.Event) {
	f, at := &v.effects, inBalls(e.At)
	switch e.Kind {
	case rules.BossHit:
		f.match, f.matchedAt = e, v.now
		f.particles.Shatter(v.now, at.X, at.Y, 3, 16, marks[e.Color].Color)
	case rules.Deflected:
		f.particles.Shatter(v.now, at.X, at.Y, 1.5, 6, marks[e.Color].Color)
	case rules.Repainted:
		f.particles.Burst(v.now, at.X, at.Y, 1.4, 8, marks[e.Color].Color)
		f.popups.Add(v.now, at.X, at.Y, "PINCH!", 0, cell.Pink)
	case rules.StrikeLanded:
		f.particles.Burst(v.now, at.X, at.Y, 2.5, 16, cell.Orange)
	case rules.ShooterStunned:
		f.popups.Add(v.now, at.X, at.Y-1, "STUNNED", 0, cell.Cyan)
	case rules.BossBeaten:
		f.blast, f.blastAt = e, v.now
		for i, mark := range marks {
			f.particles.Shatter(v.now+10*i, at.X, at.Y, 5, 14, mark.Color)
		}
	}
}

func (f *effects) tell(now int, news cell.Msg) { f.news, f.newsEnd = news, now+newsTicks }

func (v *view) throwConfetti() {
	for i, at := range [...]scene.Point{{X: 3, Y: 3}, {X: 17, Y: 3}, {X: 6, Y: 7}, {X: 14, Y: 7}, {X: 10, Y: 1}} {
		start, color := v.now+14*i, marks[i].Color
		v.effects.particles.Shatter(start, at.X, at.Y, 3, 24, color)
		v.effects.particles.Burst(start, at.X, at.Y, 3, 16, color)
	}
}

// accompany adds what comes of no one event: the warning, the name of a new power, and
// the sparks that run along a cleared track.
func (v *view) accompany() {
	const trailEvery = 4
	f, s := &v.effects, v.state
	if s.Phase == rules.Ending {
		v.launchFireworks()
	}
	if s.Phase == rules.Cleared {
		f.trail += tracks.Ball * 2 / 3
		if age := v.now - f.clearedAt; s.Rated() && age%starTicks == 0 && age > 0 && age/starTicks <= s.Rating() {
			v.host.Play(starSound)
		}
	}
	for i := range s.Chains {
		c := &s.Chains[i]
		for j := range c.Balls {
			if b := &c.Balls[j]; b.Power != rules.NoPower && !slices.Contains(f.named[:], b.ID) {
				copy(f.named[1:], f.named[:])
				f.named[0], f.namedAt = b.ID, v.now
			}
		}
		switch danger := c.Danger(); {
		case s.Phase == rules.Cleared && f.trail < c.Curve.Length && v.now%trailEvery == 0:
			at := inBalls(c.Curve.At(c.Curve.Length - f.trail))
			f.particles.Burst(v.now, at.X, at.Y, 1, 5, marks[v.now/trailEvery%s.Level.Colors].Color)
		case s.Phase == rules.Playing && danger > 0 && v.now >= f.alarmAt:
			f.alarmAt = v.now + alarmTicks(danger)
			v.host.Play(alarmSound)
		}
	}
}

func (v *view) drawEffects() {
	if v.distant && v.camera.Scale == minScale { // they would hide such small balls
		return
	}
	f, l := &v.effects, &v.scene.Layer
	if l.Rich && l.Fine() {
		reach := 2 + 0.4*float64(min(f.match.N, 3))
		v.drawWave(f.match.At, fx.Progress(v.now, f.matchedAt, waveTicks), reach, shade(l, f.match.Color, 0.6))
	}
	v.drawWave(f.blast.At, fx.Progress(v.now, f.blastAt, blastTicks), rules.BombReach/tracks.Ball, cell.Orange)
	f.particles.Draw(l, v.camera, v.now)
}

// drawWave draws a ring of light, t of the way to its reach in balls.
func (v *view) drawWave(from tracks.Point, t, reach float64, color cell.Color) {
	l, scale := &v.scene.Layer, v.camera.Scale
	if t >= 1 || l.Calm {
		return
	}
	at := project(v.camera, from)
	if l.Depth == cell.TrueColor {
		l.Glow(at, 1.4*reach*scale, color, fx.Steps(1-t, 5))
	}
	l.Ring(at, reach*scale*fx.EaseOut(0.15+0.85*t), max(0.25*scale*(1-t), 0.6), scene.Flat(color))
}
