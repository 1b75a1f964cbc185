package view

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const (
	// lastSeconds is when the clock starts to warn.
	lastSeconds = 10
	// beaconTicks is the period of the glow and the arrow that draw the eye to a prize.
	beaconTicks = 36
	// snoreTicks is how long a sleeper's z keeps its size.
	snoreTicks = 40
)

// rushView is the picture of the rush mode.
type rushView struct {
	arena
	state  *rush.State
	walls  rushWalls
	boards scoreboards
}

// NewRush returns the view of a run of the rush mode.
func NewRush(state *rush.State, host games.Host) games.View {
	return &rushView{arena: newArena(host, &state.Hero, &state.Phase, &state.PhaseTicks), state: state, walls: newRushWalls(state)}
}

// Update implements [games.View].
func (v *rushView) Update(now int) {
	s := v.state
	if now != v.now && !s.Over() && s.TimeLeft <= lastSeconds*core.Second && s.TimeLeft%core.Second == 0 {
		v.host.Play(secondSound)
	}
	if !v.advance(now) {
		return
	}
	v.walls.update(now)
	for _, event := range s.Events {
		v.react(event)
	}
}

func (v *rushView) react(e rush.Event) {
	s := v.state
	x, y := v.effectPoint(e.At)
	switch e.Kind {
	case rush.AteDot:
		v.host.Play(biteSounds[(s.Halves[0].DotsLeft+s.Halves[1].DotsLeft)%2])
	case rush.AteEnergizer:
		v.host.Play(energizerSound)
		v.particles.Flash(v.now, x, y, 6, scaredColor)
	case rush.AtePrize:
		v.celebrate(e.At, e.Points, fruitSound, cell.Accent)
	case rush.AteGhost:
		v.host.Play(chainSounds[min(s.Chain/3, len(chainSounds)-1)])
		v.particles.Burst(v.now, x, y, 3, 6, scaredColor)
		if s.Chain%2 == 1 { // any closer, and they would overlap
			v.popUp(e.At, -1, "+{}", e.Points, cell.Text)
		}
	case rush.HalfCleared:
		v.host.Play(clearedSound)
		v.particles.Flash(v.now, x, y, 5, fruits[s.Fruit()].color)
	case rush.Woke:
		v.host.Play(wakeSound)
	case rush.Faster:
		v.host.Play(fasterSound)
		v.popUp(e.At, 3, "SPEED {}", s.Speed(), cell.Cyan)
	case rush.RicherDots:
		v.popUp(e.At, 3, "DOTS PAY {}", e.Points, cell.Orange)
	case rush.ExtraLife:
		v.host.Play(lifeSound)
		v.popUp(e.At, 4, "+{} LIFE", 1, cell.Green)
	case rush.Caught:
		v.host.Play(caughtSound)
	}
}

// Draw implements [games.View].
func (v *rushView) Draw(c cell.Canvas) {
	s, l := &v.scene, &v.layout
	s.Begin(c)
	given := conditions{maze: v.walls.first, w: c.W, h: c.H, medium: mediumOf(c.Look), watching: v.host.Watching()}
	if given != l.conditions {
		*l, v.boards = newRushLayout(given)
		v.walls.forgetPlans()
	}
	v.scroll = l.follow(v.scroll, l.picture.place(v.state.Hero.Pos))

	drawFloor(&s.Layer, v.walls.paletteOf(0))
	s.Clip(scene.BoxOf(l.window))
	v.walls.draw(&v.arena)
	v.drawFood(v.state.Food[:])
	v.particles.Draw(&s.Layer, v.camera(), v.now)
	v.drawSleepers()
	v.drawPrizes()
	if v.ghostsShown() {
		v.drawTrain()
		v.drawHunters()
	}
	v.drawHero(v.hero, v.state.Maze)
	s.Clip(s.Box())
	if !l.cabinet {
		v.popups.Show(s, v.camera(), v.now)
		v.drawLargeFigures()
	}
	s.Resolve()
	if !l.cabinet {
		v.drawScoreboards(c)
		v.drawNotice(c.Part(l.window))
	}
}

func (v *rushView) drawPrizes() {
	s, l, size := v.state, &v.scene.Layer, v.layout.picture.sprite
	for side := range mazes.Sides {
		tile, out := s.Prize(side)
		if !out {
			continue
		}
		at := v.place(rules.Center(tile))
		if glows(l) && !l.Calm && v.layout.picture.shaped() {
			l.Glow(at, float64(size)*(1.4+0.6*fx.Steps(fx.Pulse(v.now, beaconTicks), 4)), fruits[s.Fruit()].color, 0.6)
		}
		fruitSprite.Draw(l, at, fruitPose{s.Fruit(), size})
		v.drawPrizeArrow(tile, side)
		v.markIfHidden(at, "$", cell.Accent)
	}
}

// drawPrizeArrow points at a prize from the middle corridor, which holds no dots.
func (v *rushView) drawPrizeArrow(prize mazes.Point, cleared mazes.Side) {
	l := &v.scene.Layer
	at := v.place(rules.Center(mazes.Point{X: mazes.CourseMiddle, Y: prize.Y}))
	arrow := [...]cell.Glyph{mazes.LeftSide: "▶►>", mazes.RightSide: "◀◄<"}[cleared]
	style := ui.Strong(cell.Accent)
	if !l.Calm && v.now%beaconTicks < beaconTicks/2 {
		style = l.Solid(cell.Accent)
	}
	for x := -1.0; x <= 1; x++ {
		l.Glyph(at.Add(x, 0), arrow, style)
	}
}

func (v *rushView) drawSleepers() {
	l := &v.scene.Layer
	pose := wispPose{size: v.layout.picture.sprite, asleep: true}
	if !l.Calm && l.Rich {
		pose.step = v.state.TimeLeft / snoreTicks % 2
	}
	for i := range v.state.Sleepers {
		wispSprite.Draw(l, v.place(v.state.Sleepers[i].Pos), pose)
	}
}

func (v *rushView) drawTrain() {
	for i := range slices.Backward(v.state.Train) {
		f := &v.state.Train[i]
		pose := wispPose{size: v.layout.picture.sprite, facing: f.Dir, startled: f.Boarding(), step: i % 2}
		if v.state.FrightLeft > 0 {
			pose.form = v.frightForm(v.state.FrightLeft)
		}
		wispSprite.Draw(&v.scene.Layer, v.place(f.Pos), pose)
	}
}

func (v *rushView) drawHunters() {
	for i := range slices.Backward(v.state.Hunters[:]) {
		h := &v.state.Hunters[i]
		pose := v.walkingPose(i, &h.Actor)
		switch {
		case h.Arriving():
			pose.form = eyesOnly
		case !h.Hunting():
			continue
		case h.Scared:
			pose.form = v.frightForm(v.state.FrightLeft)
		}
		v.drawGhost(h.Pos, pose, h.Hunting())
	}
}

func (v *rushView) drawNotice(window cell.Canvas) {
	switch s := v.state; {
	case s.Phase == rules.Ready:
		window.TextCenter(window.H/2, window.Format(" {} ", cell.Msg("READY")), window.Solid(cell.Accent))
	case s.Over() && s.Lives > 0:
		window.Fade(45)
		ui.Notice(window, cell.Accent, window.T("TIME IS UP"))
	case s.Over():
		window.Fade(45)
		ui.Notice(window, cell.Red, window.T("GAME OVER"))
	}
}

// Idle implements [games.View].
func (v *rushView) Idle() int {
	switch s := v.state; {
	case s.Over():
		return v.untilResults()
	case v.layout.picture.shaped() && v.scene.Rich:
		return 1
	case s.Phase != rules.Playing, v.layout.maze == nil:
		return pauseFrame
	}
	return playFrame(v.state.Hero.TicksFor(v.pixelsUntilHeroMoves(v.state.Maze), v.state.HeroSpeed()))
}
