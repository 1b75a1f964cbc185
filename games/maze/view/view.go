// Package view is the picture of the maze chase, with its controls and sounds.
//
// A small maze is drawn in characters: walls of box lines, and sprites whose blocks
// are chosen by hand. A large one is drawn in shapes. A zoom says which.
package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

const (
	// The lengths of frames, in ticks: the limits in play, and between times.
	quickFrame, slowFrame, pauseFrame = 2, 5, 3
	// gameOverTicks is how long the last picture stands before the results.
	gameOverTicks = 75
)

// view is the picture of every mode but rush and hunt.
type view struct {
	arena
	state *rules.State
	legs  [forecastTiles]rules.Leg
}

// New returns the view of a run, which has only one seat.
func New(state *rules.State, host games.Host) games.View {
	return &view{arena: newArena(host, &state.Hero, &state.Phase, &state.PhaseTicks), state: state}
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
	if !v.advance(now) {
		return
	}
	for _, event := range s.Events {
		v.react(event)
	}
}

func (v *view) react(e rules.Event) {
	s := v.state
	x, y := v.effectPoint(e.At)
	prize := func(sound games.Sound, color cell.Color) { v.celebrate(e.At, e.Points, sound, color) }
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
		v.popUp(e.At, 3, "+{} LIFE", 1, cell.Green)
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
	if v.state.Phase == rules.Intermission {
		v.drawIntermission()
		return
	}
	v.arrange(c, v.state.Board.Maze)
	v.scroll = l.follow(v.scroll, l.picture.place(v.state.Hero.Pos))

	drawFloor(&s.Layer, paletteOf(v.state.Level))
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
		v.drawNotice(c.Part(l.window))
	}
	if !l.panel.Empty() {
		v.drawPanelText(c.Part(l.panel.Rect))
	}
	if !l.status.Empty() {
		v.drawStatus(c.Part(l.status))
	}
}

// Idle implements [games.View].
func (v *view) Idle() int {
	s := v.state
	switch {
	case s.Over():
		return v.untilResults()
	case v.layout.maze != s.Board.Maze, s.Phase == rules.Intermission:
		return quickFrame
	case v.layout.picture.shaped() && v.scene.Rich:
		return 1
	case s.Phase != rules.Playing:
		return pauseFrame
	}
	return playFrame(s.HeroTicks(v.pixelsUntilHeroMoves(s.Board.Maze)))
}
