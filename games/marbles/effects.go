package marbles

import (
	"math"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

const (
	kickTicks  = 10
	blastTicks = 20
)

// powers gives each rules.Power its sign on a ball, and its name.
var powers = [...]struct {
	glyph cell.Glyph
	name  cell.Msg
}{
	rules.Bomb:     {"!", "BOMB"},
	rules.Slow:     {"~", "SLOW"},
	rules.Reverse:  {"<", "REVERSE"},
	rules.Accuracy: {"+", "ACCURACY"},
}

// effects is what the picture remembers of past events.
type effects struct {
	sparks fx.Sparks
	popups fx.Popups
	// blast is the last bomb, whose ring spreads until blastEnd.
	blast    spot
	blastEnd int
	firedAt  int
	// shot says that the player has begun, so the level's title can go.
	shot bool
	// news is a line for the status bar, until newsEnd.
	news    cell.Msg
	newsEnd int
	alarmAt int
	// trail is how far the sparks that celebrate a clear have run back from the
	// holes.
	trail int
	ended bool
}

// show turns an event into sights and sounds.
func (v *view) show(e rules.Event) {
	f, at := &v.effects, spotOf(e.At)
	popup := func(below float64, text cell.Msg, value int, color cell.Color) {
		// Popups rise, so those at the top start lower to stay apart.
		f.popups.Add(v.now, at.x, min(max(at.y, 1.2), fieldH-1.8)+below, text, value, color)
	}
	switch e.Kind {
	case rules.Began:
		f.shot, f.trail, v.aim.lock = false, 0, 0
		v.pace.hurry()
	case rules.Struck: // or the shot would be in neither the air nor the chain
		v.pace.hurry()
	case rules.Fired:
		f.firedAt, f.shot = v.now, true
		if v.aim.following {
			v.aim.angle = v.aim.recorded
		}
	case rules.Popped:
		f.sparks.Burst(v.now, at.x, at.y, 1.9, 4, marks[e.Color].Color)
	case rules.Matched:
		popup(0, "+{}", e.Points, cell.Text)
		if e.N > 0 {
			popup(0.5, "COMBO x{}", e.N+1, cell.Accent)
		}
	case rules.Streaked:
		popup(1, "STREAK +{}", e.Points, cell.Cyan)
	case rules.GapShot:
		popup(1.5, "GAP SHOT +{}", e.Points, cell.Pink)
	case rules.Joined:
		f.sparks.Burst(v.now, at.x, at.y, 1.2, 4, cell.Text)
	case rules.Removed:
		f.sparks.Burst(v.now, at.x, at.y, 2, 2, marks[e.Color].Color)
	case rules.PowerUsed:
		if rules.Power(e.N) == rules.Bomb {
			f.blast, f.blastEnd = at, v.now+blastTicks
		}
	case rules.CoinTaken:
		f.sparks.Burst(v.now, at.x, at.y, 2, 12, cell.Accent)
		popup(0, "+{}", e.Points, cell.Accent)
	case rules.BarFilled:
		f.tell(v.now, "NO MORE BALLS")
		if v.state.Endless {
			f.tell(v.now, "LEVEL UP")
			popup(-1.5, "LEVEL UP +{}", e.Points, cell.Green)
		}
	case rules.LifeEarned:
		f.tell(v.now, "EXTRA LIFE")
	}
	if sound, ok := soundOf(e); ok {
		v.host.Play(sound)
	}
}

func (f *effects) tell(now int, news cell.Msg) { f.news, f.newsEnd = news, now+3*core.Second }

// alarmTicks returns the time between two beats of the warning.
func alarmTicks(danger int) int {
	if danger > 60 {
		return core.Second / 2
	}
	return core.Second
}

// accompany adds what comes of no one event: the warning, and the sparks that
// run along a cleared track.
func (v *view) accompany() {
	f, s := &v.effects, v.state
	if s.Phase == rules.Cleared {
		f.trail += tracks.Ball * 2 / 3
	}
	for i := range s.Chains {
		c := &s.Chains[i]
		switch danger := c.Danger(); {
		case s.Phase == rules.Cleared && f.trail < c.Curve.Length:
			at := spotOf(c.Curve.At(c.Curve.Length - f.trail))
			f.sparks.Burst(v.now, at.x, at.y, 1, 2, marks[v.now/4%s.Level.Colors].Color)
		case s.Phase == rules.Playing && danger > 0 && v.now >= f.alarmAt:
			f.alarmAt = v.now + alarmTicks(danger)
			v.host.Play(alarmSound)
		}
	}
}

func (f *effects) draw(b *brush, now int) {
	if now < f.blastEnd && !b.Calm {
		t := fx.Progress(now, f.blastEnd-blastTicks, blastTicks)
		radius := fx.EaseOut(t) * rules.BombReach / tracks.Ball
		const puffs = 36
		for i := range puffs {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / puffs)
			b.disc(spot{f.blast.x + cos*radius, f.blast.y + sin*radius}, 0.36-0.2*t,
				pigment{b.Mix(cell.Yellow, cell.Red, int(t*4)*25), '*'})
		}
	}
	f.sparks.Draw(b.Canvas, b.plane(), now)
	f.popups.Draw(b.Canvas, b.plane(), now)
}
