// Package view is the picture, the controls and the sounds of the falling-block game.
//
// Whatever stands still is one backdrop, the [stage]. Over it each [well] draws its
// effects, then its stack and last the piece in play, which nothing ever hides.
package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// view implements [games.View].
type view struct {
	state *rules.State
	seat  int
	host  games.Host
	mode  core.Mode

	scene scene.Scene
	// smooth says that the last frame was large and rich enough to animate at every tick.
	smooth     bool
	rich, calm bool
	gallery    gallery // on the screen, for clicks
	repeats    repeats
	pressed    [len(heldVerbs)]bool // by control
	news       news

	now     int
	effects []effects // by seat
	phase   rules.Phase
	entered moment // when the phase began

	best       int
	hasBest    bool
	bestSplits []int
	cheered    bool
}

const (
	endingTicks = 2 * core.Second
	goTicks     = core.Second / 2
)

// New returns a view of a run from one of its seats.
func New(state *rules.State, seat int, host games.Host) games.View {
	v := &view{state: state, seat: seat, host: host, phase: state.Phase, effects: make([]effects, len(state.Players()))}
	for _, mode := range rules.Versions().Latest().Modes {
		if mode.Name == string(state.Mode) {
			v.mode = mode
		}
	}
	v.readBest()
	v.cheered = v.beatBest()
	return v
}

// Update implements [games.View].
func (v *view) Update(now int) {
	v.now = now
	if v.phase == rules.Ended {
		return // the state stands still, with the events that were already seen
	}
	if v.state.Mode == rules.Battle {
		v.followBattle()
	} else {
		for seat := range v.effects {
			v.effects[seat].follow(v.state, seat, now)
		}
	}
	v.playEvents(v.state.Player(v.seat))
	if v.state.Phase != v.phase {
		v.enter(v.state.Phase)
	}
	if v.phase == rules.Countdown && (v.state.Wait+1)%v.countTicks() == 0 {
		v.host.Play(countSound)
	}
	if v.phase != rules.Ended {
		v.readBest()
	}
	if !v.cheered && v.beatBest() {
		v.cheered = true
		v.host.Play(bestSound)
	}
}

func (v *view) enter(phase rules.Phase) {
	offered := v.phase == rules.Offer
	v.phase, v.entered = phase, at(v.now)
	switch {
	case phase == rules.Countdown:
		clear(v.effects)
	case phase == rules.Playing:
		v.host.Play(goSound)
	case offered: // the win has had its fanfare
	case v.state.TimeOf(v.seat) < v.state.Time: // and so has an earlier knock-out
	case v.state.Winner == v.seat && v.state.Player(v.seat).Stage != rules.Out:
		v.effects[v.seat].celebrate(v.now)
		v.host.Play(winSound)
	default:
		v.host.Play(loseSound)
	}
}

// countTicks returns how long each number of a countdown shows.
func (v *view) countTicks() int { return max(v.state.Tuning.Countdown/len(numerals), 1) }

// beatBest reports whether this run has passed the player's best.
func (v *view) beatBest() bool {
	switch {
	case !v.hasBest || v.mode.Ranking == core.NoTable:
		return false
	case v.mode.Ranking == core.ByTime:
		return v.state.Winner == 0 && v.state.Time < v.best
	case v.mode.Ranking == core.ByLongestTime:
		return v.state.Time > v.best
	}
	return v.state.Player(0).Score > v.best
}

// Idle implements [games.View].
func (v *view) Idle() int {
	idle := v.state.Quiet()
	switch v.phase {
	case rules.Playing:
		idle = min(idle, v.entered.until(v.now, goTicks), v.idleWhileRising())
		if v.state.Mode.IsRace() {
			idle = min(idle, clockTicks)
		}
	case rules.Ended:
		idle = v.entered.until(v.now, endingTicks)
	case rules.Offer:
		if v.host.Watching() {
			idle = goTicks // the answer is someone else's, and needs ticks to come
		}
	}
	if v.state.Mode == rules.Battle {
		return min(idle, v.effects[v.seat].idle(v.now, v.smooth, v.calm), v.idleInBattle())
	}
	for seat := range v.effects {
		idle = min(idle, v.effects[seat].idle(v.now, v.smooth, v.calm))
	}
	return idle
}

// IsFast implements [games.Hurrier]. While pieces fall slowly, a countdown would only be a wait,
// and in a race it would be time to think off the clock.
func (v *view) IsFast() bool {
	const slowestRowMS = 400
	return v.state.Phase == rules.Playing && (v.state.Player(v.seat).RowMS() <= slowestRowMS || v.state.Rising())
}

// Needs implements [games.View].
func (*view) Needs(*cell.Look) (w, h int) { return minWidth, minHeight }

// Draw implements [games.View].
func (v *view) Draw(c cell.Canvas) {
	s := &v.scene
	s.Begin(c)
	l := newLayout(c.W, c.H, v.state.Mode, len(v.state.Players()), &s.Layer)
	v.smooth = s.Rich && l.size > smallSize && l.arrangement != cabinet
	v.rich, v.calm = s.Rich, s.Calm
	v.gallery = l.gallery
	v.gallery.x += c.Bounds().X
	v.gallery.y += c.Bounds().Y

	now, next := v.stages(&l)
	scene.Backdrop(s, now, now.paint)
	if s.Scenery() && v.state.Player(v.seat).Pieces > 0 { // the first frames have work enough
		scene.Prepare(s, next, next.paint)
	}
	if l.arrangement == battle {
		v.drawRivals(&l)
	}
	v.drawWells(&l, now.scenery.trim(&s.Layer))
	if l.arrangement == solo {
		v.drawLargeFigures(&l, now.scenery)
	}
	s.Resolve()
	v.writePanels(c, &l, now.scenery)
}

// stages returns the backdrops of this level and of the next, if the mode has levels.
func (v *view) stages(l *layout) (now, next stage) {
	index := firstSceneries[v.state.Mode] + v.state.Player(v.seat).Level - 1
	now = stage{*l, &sceneries[index%len(sceneries)]}
	switch v.state.Mode {
	case rules.Sprint, rules.Ultra, rules.Dig, rules.Survival:
		return now, now
	}
	return now, stage{*l, &sceneries[(index+1)%len(sceneries)]}
}

// seatOf returns the seat that a board shows. The view's own is the first.
func (v *view) seatOf(board int) int { return (v.seat + board) % len(v.state.Players()) }
