package stars

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/bot"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

const (
	flashTicks  = 30 // of the border, in a streak
	endingTicks = 60 // between the end of the clock and the results
	hurryTicks  = 10 * core.Second
	hugeGroup   = 10
)

// view is the picture of a run, and the cursor.
type view struct {
	state *rules.State
	host  games.Host
	now   int

	cursor rules.Point
	// shown says that the cursor is drawn. A watcher sees it only when the
	// player aims.
	shown bool
	// group is the stars under the cursor, if they can be popped.
	group rules.Set
	mouse mouse
	hint  hint

	motion     motion
	sparks     fx.Sparks
	popups     fx.Popups
	flashUntil int
	flashColor cell.Color
	busyUntil  int

	// last is the state as of the last Update, for telling what is new.
	last snapshot
	// screen is where things were last drawn, for the pointer.
	screen screen
}

type hint struct {
	plan    bot.Plan
	waiting bool
	stars   rules.Set
	// control is the key that does what is advised, if given is set.
	control games.Control
	given   bool
}

type snapshot struct {
	serial, clock, score int
	burst                int // leftover stars
	verdict, over        bool
}

func newView(state *rules.State, host games.Host) *view {
	v := &view{state: state, host: host, shown: !host.Watching()}
	v.last = v.snapshot()
	v.cursor = rules.Point{X: (state.Board.W - 1) / 2, Y: min(state.Board.H-1, 8) / 2}
	v.settleCursor()
	return v
}

func (v *view) snapshot() snapshot {
	s := v.state
	now := snapshot{serial: s.Event.Serial, clock: s.Clock, score: s.Score, verdict: v.verdictDue(), over: s.Over()}
	for v.swept() && now.burst < s.Sweep.Stars && s.Sweep.BurstAt(now.burst) <= s.Sweep.Ticks {
		now.burst++
	}
	return now
}

// swept reports whether the board on show has ended.
func (v *view) swept() bool {
	return v.state.Phase == rules.Sweeping || v.state.Over() && v.state.Clock > 0
}

func (v *view) verdictDue() bool { return v.state.Over() || v.swept() && v.state.Sweep.Done() }

// Update implements [games.View].
func (v *view) Update(now int) {
	s, last := v.state, v.last
	v.now, v.last = now, v.snapshot()
	if v.last.serial != last.serial {
		v.react(&s.Event)
	}
	if v.last.burst > last.burst {
		v.burstLeftovers(last.burst, v.last.burst)
	}
	if s.Clock != last.clock && s.Clock%core.Second == 0 && s.Clock > 0 && s.Clock <= hurryTicks {
		v.host.Play(soundSecond)
	}
	best, hasBest := v.host.Best()
	passed := func(mark int) bool { return last.score < mark && s.Score >= mark }
	switch {
	case v.last.verdict && !last.verdict && v.triumph():
		v.host.Play(soundWin)
	case v.last.verdict && !last.verdict:
		v.host.Play(soundEnd)
	case passed(s.Target()) && s.Target() > 0, hasBest && passed(best+1) && !s.Assisted:
		v.host.Play(soundGoal)
	}
	if v.last.over && !last.over && s.Clock == 0 {
		v.busyUntil = now + endingTicks
	}
}

// triumph reports whether the board that has ended went well.
func (v *view) triumph() bool {
	s := v.state
	switch {
	case s.Over():
		return s.Won
	case s.Setup.Mode == rules.Levels:
		return s.Score+s.End() >= s.Target()
	}
	return s.Sweep.Stars == 0
}

// react turns an event into motion and sound.
func (v *view) react(e *rules.Event) {
	if e.Kind == rules.Aimed {
		v.shown = true
		v.moveCursor(e.At, true)
		return
	}
	v.motion.begin(v.now, e, &v.state.Puzzle)
	v.hint = hint{plan: v.hint.plan}
	v.mouse.bombing, v.mouse.armed = false, v.mouse.hovers
	v.shown = !v.host.Watching()
	switch e.Kind {
	case rules.Popped, rules.Bombed:
		v.celebrate(e)
		if !v.shown {
			v.moveCursor(e.At, true)
		}
	case rules.Dealt:
		v.wipeEffects()
		v.host.Play(soundDeal)
	case rules.Shuffled:
		v.host.Play(soundShuffle)
	case rules.Rewound:
		v.wipeEffects()
		v.host.Play(soundRewind)
	}
	v.settleCursor()
}

func (v *view) wipeEffects() { v.sparks, v.popups, v.flashUntil = fx.Sparks{}, fx.Popups{}, 0 }

func (v *view) celebrate(e *rules.Event) {
	size, color := e.Gone.Len(), hue(e.Before.At(e.At))
	for p := range e.Before.Stars() {
		if e.Gone.Has(p) {
			x, y := center(p)
			v.sparks.Burst(v.now+swellTicks, x, y, 1.6, max(2, 16/size), color)
		}
	}
	x, y := center(e.At)
	if e.Points > 0 {
		v.popups.Add(v.now, x, y, "+{}", e.Points, cell.Text)
	}
	if e.EarnedBomb {
		v.popups.Add(v.now+popTicks, x, y+1, "+{} bomb", 1, cell.Accent)
	}
	if e.Kind == rules.Popped && v.state.Streak >= 2 {
		v.flashUntil, v.flashColor = v.now+flashTicks, color
	}
	switch {
	case e.Kind == rules.Bombed:
		v.host.Play(soundBomb)
	case size >= hugeGroup:
		v.host.Play(soundHuge)
	case size >= rules.StreakGroup:
		v.host.Play(soundGroup)
	default:
		v.host.Play(soundPair)
	}
}

func (v *view) burstLeftovers(from, to int) {
	i := 0
	for p, color := range v.state.Board.Stars() {
		if i >= from && i < to {
			x, y := center(p)
			v.sparks.Burst(v.now+swellTicks, x, y, 1.4, 6, hue(color))
		}
		i++
	}
	v.host.Play(soundBurst)
}

// center returns the middle of a star on the plane of effects, whose origin is
// the board's bottom left and whose y grows down.
func center(p rules.Point) (x, y float64) { return float64(p.X) + 0.5, -float64(p.Y) - 0.5 }

// Idle implements [games.View].
func (v *view) Idle() int {
	s := v.state
	switch {
	case v.motion.active(v.now), s.Phase == rules.Sweeping:
		return 1
	case v.sparks.Active(v.now), v.popups.Active(v.now), v.now < max(v.flashUntil, v.busyUntil):
		return 2
	case s.Setup.Mode == rules.Timed && !s.Over():
		return (s.Clock-1)%core.Second + 1
	}
	return core.Never
}

// Needs implements [games.View].
func (v *view) Needs(*cell.Look) (w, h int) { return minWidth, minHeight }
