// Package view is the picture of the star-popping puzzle, its controls and its sounds.
package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

const (
	endingTicks = 60 // between the end of the clock and the results
	hurryTicks  = 10 * core.Second
)

// view is the picture of a run, and the cursor.
type view struct {
	state *rules.State
	race  *race // nil in a mode for one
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
	// offersEnd says that the pop key was pressed on a stuck board. It takes a second
	// press to end it, since an item might still save the level.
	offersEnd bool

	scene     scene.Scene
	motion    motion
	effects   effects
	busyUntil int

	// last is the state as of the last Update, for telling what is new.
	last snapshot
	// screen is where things were last drawn, for the pointer.
	screen screen
}

type snapshot struct {
	serial, clock, score int
	burst                int // leftover stars
	verdict, over        bool
}

// New returns a view of one seat of a run.
func New(run core.State, seat int, host games.Host) games.View {
	state := rules.RunOf(run, seat)
	v := &view{state: state, host: host, shown: !host.Watching()}
	if match, ok := run.(*rules.Match); ok {
		v.race = newRace(match, seat)
	}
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
		if !s.IsPuzzle() { // there they would hide the stars that it has earned
			v.launchFireworks(mostFireworks, 0)
		}
	case v.last.verdict && !last.verdict:
		v.host.Play(soundEnd)
	case passed(s.Target()) && s.Target() > 0, hasBest && v.race == nil && passed(best+1) && !s.Assisted:
		v.host.Play(soundGoal)
	}
	if v.last.over && !last.over && s.Clock == 0 {
		v.busyUntil = now + endingTicks
	}
	if v.race != nil {
		v.followRace()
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
	if v.isStill() {
		v.motion.skip(v.now)
	}
	v.hint, v.offersEnd = hint{plan: v.hint.plan}, false
	v.mouse.bombing, v.mouse.armed = false, v.mouse.hovers
	v.shown = !v.host.Watching()
	switch e.Kind {
	case rules.Popped, rules.Bombed:
		v.celebrate(e)
		if !v.shown {
			v.moveCursor(e.At, true)
		}
	case rules.Dealt:
		v.effects = effects{}
		v.host.Play(soundDeal)
	case rules.Shuffled:
		v.host.Play(soundShuffle)
	case rules.Rewound:
		v.effects = effects{}
		v.host.Play(soundRewind)
	}
	v.settleCursor()
}

// Idle implements [games.View].
func (v *view) Idle() int {
	switch {
	case v.motion.active(v.now), v.state.Phase == rules.Sweeping, v.now < v.busyUntil:
		return v.frameTicks()
	case v.isStill():
		return v.effects.popups.Shorten(v.untilClockChanges(), v.now)
	case v.effects.active(v.now):
		return v.frameTicks()
	}
	return v.untilClockChanges()
}

func (v *view) isStill() bool { return v.scene.Look != nil && v.scene.Still() }

func (v *view) untilClockChanges() int {
	switch s := v.state; {
	case v.race != nil:
		return v.race.idle(v.now)
	case s.HasClock() && !s.Over():
		return (s.Clock-1)%core.Second + 1
	}
	return core.Never
}

// frameTicks is the time between frames of an animation. Small stars have few places
// to pass through, so more frames would only cost bytes.
func (v *view) frameTicks() int {
	switch {
	case v.scene.Look == nil || !v.scene.Rich:
		return 3
	case v.screen.pitch.h <= 2:
		return 2
	}
	return 1
}

// Needs implements [games.View].
func (v *view) Needs(*cell.Look) (w, h int) { return minWidth, minHeight }
