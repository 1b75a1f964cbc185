// Package view is the picture of the maze chase, with its controls and sounds.
//
// A small maze is drawn in characters: walls of box lines, and sprites whose blocks
// are chosen by hand. A large one is drawn in shapes. A zoom says which.
package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

const (
	// The lengths of frames, in ticks: the limits in play, and between times.
	quickFrame, slowFrame, pauseFrame = 2, 5, 3
	// gameOverTicks is how long the last picture stands before the results.
	gameOverTicks = 75
)

type view struct {
	state *rules.State
	host  games.Host

	now    int
	phase  rules.Phase // as of the last Update
	overAt int

	scene     scene.Scene
	layout    layout
	scroll    mazes.Point // the cell of the picture at the window's top left
	particles fx.Particles
	popups    fx.Popups
	legs      [forecastTiles]rules.Leg
}

// New returns the view of a run, which has only one seat.
func New(state *rules.State, _ int, host games.Host) games.View {
	return &view{state: state, host: host, phase: rules.GameOver}
}

// Marks lists the characters, for the help screen.
func Marks() []games.Mark {
	marks := []games.Mark{{Color: heroColor, Glyph: lifeGlyph}}
	for _, ghost := range cast {
		marks = append(marks, games.Mark{Color: ghost.color, Glyph: ghost.initial})
	}
	return marks
}

// Update implements [games.View].
func (v *view) Update(now int) {
	s := v.state
	v.now = now
	if s.Phase != v.phase {
		v.phase = s.Phase
		v.beginPhase()
	}
	for _, event := range s.Events {
		v.react(event)
	}
}

func (v *view) beginPhase() {
	switch v.phase {
	case rules.Ready:
		v.host.Play(readySound)
	case rules.Dying:
		x, y := v.effectPoint(v.state.Hero.Pos)
		burst := v.now + burstTick - v.state.PhaseTicks
		v.particles.Flash(burst, x, y, 5, heroColor)
		v.particles.Shatter(burst, x, y, 4, 20, heroColor)
	case rules.GameOver:
		v.overAt = v.now
	}
}

func (v *view) react(e rules.Event) {
	s := v.state
	x, y := v.effectPoint(e.At)
	prize := func(sound games.Sound, color cell.Color) {
		v.host.Play(sound)
		v.particles.Flash(v.now, x, y, 4, color)
		v.particles.Burst(v.now, x, y, 3, 12, color)
		v.popups.Add(v.now, x, y-1, "+{}", e.Points, color)
	}
	switch e.Kind {
	case rules.AteDot:
		v.host.Play(biteSounds[s.DotsLeft%2])
	case rules.AteEnergizer:
		prize(energizerSound, cell.Text)
	case rules.AteFruit:
		prize(fruitSound, fruits[s.Tuning.Fruit].color)
	case rules.AteGhost:
		prize(ghostSound, cast[s.Meal.Ghost].color)
	case rules.ExtraLife:
		v.host.Play(lifeSound)
		v.popups.Add(v.now, x, y+3, "+{} LIFE", 1, cell.Green)
	case rules.Caught:
		v.host.Play(caughtSound)
	case rules.LevelCleared:
		v.host.Play(clearedSound)
		v.particles.Burst(v.now, x, y, 6, 24, heroColor)
	}
}

// Draw implements [games.View].
func (v *view) Draw(c cell.Canvas) {
	s, l := &v.scene, &v.layout
	s.Begin(c)
	given := conditions{maze: v.state.Board.Maze, w: c.W, h: c.H, medium: mediumOf(c.Look), watching: v.host.Watching()}
	if given != l.conditions {
		*l = newLayout(given)
	}
	v.scroll = l.follow(v.scroll, l.picture.place(v.state.Hero.Pos))

	drawFloor(&s.Layer, v.state.Level)
	s.Clip(scene.BoxOf(l.window))
	v.drawBoard()
	s.Clip(s.Box())
	if !l.panel.Empty() {
		v.drawPanelArt()
	}
	if !l.cabinet {
		v.popups.Show(s, v.camera(), v.now)
		v.drawReady()
	}
	s.Resolve()

	if !l.cabinet {
		v.drawNotice(part(c, l.window))
	}
	if !l.panel.Empty() {
		v.drawPanelText(part(c, l.panel.Rect))
	}
	if !l.status.Empty() {
		v.drawStatus(part(c, l.status))
	}
}

// Idle implements [games.View].
func (v *view) Idle() int {
	s := v.state
	switch {
	case s.Over() && v.now >= v.overAt+gameOverTicks:
		return core.Never
	case s.Over():
		return v.overAt + gameOverTicks - v.now
	case v.layout.maze != s.Board.Maze:
		return quickFrame
	case v.layout.picture.shaped() && v.scene.Rich:
		return 1
	case s.Phase != rules.Playing:
		return pauseFrame
	}
	return min(max(v.ticksUntilHeroMoves(), quickFrame), slowFrame)
}

// ticksUntilHeroMoves times frames where steps are coarse. A frame is drawn just as
// the hero moves on the screen, so its motion is even, and the ghosts, which are about
// as fast, move in the same frames.
func (v *view) ticksUntilHeroMoves() int {
	s, g := v.state, &v.layout.picture
	if s.HeroBlocked() {
		return s.HeroTicks(rules.TileSize / g.pitch.X)
	}
	here, steps := g.place(s.Hero.Pos), 1
	for steps < rules.TileSize && g.place(s.Hero.Pos.Plus(s.Hero.Dir.Vector(), steps)) == here {
		steps++
	}
	return s.HeroTicks(steps)
}

// Needs implements [games.View].
func (v *view) Needs(*cell.Look) (w, h int) { return leastWidth, leastHeight }
