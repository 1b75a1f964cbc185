package view

import (
	"math"

	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// Draw implements [games.View].
func (v *view) Draw(c cell.Canvas) {
	ahead := lookAhead
	if v.mouse.leads {
		ahead = 0 // the stars must not move under the pointer
	}
	v.screen.place(c, arrange(c, v.state, v.host.Watching()), &v.state.Board, v.cursor, ahead)
	v.scene.Begin(c)
	v.drawPicture()
	v.scene.Resolve()
	if !v.screen.cabinet {
		v.drawText(c)
	}
}

func (v *view) drawPicture() {
	s, screen := &v.scene, &v.screen
	if s.Scenery() {
		v.drawSky()
	}
	camera := screen.camera()
	if s.Rich { // behind the stars, so that play can go on
		v.effects.fireworks.Draw(&s.Layer, camera, v.now)
	}
	if screen.cabinet {
		v.drawStars()
		v.effects.chips.Draw(&s.Layer, camera, v.now)
		return
	}
	if s.Scenery() {
		ledge := scene.BoxOf(screen.frame)
		s.Rect(scene.Box{X: ledge.X, Y: ledge.Y + ledge.H - 2, W: ledge.W, H: 0.5}, scene.Flat(v.frameColor()))
	}
	s.Clip(scene.BoxOf(screen.tiles))
	v.drawStars()
	s.Clip(s.Box())
	if !screen.side.Empty() {
		v.drawSideArt()
	}
	v.effects.chips.Draw(&s.Layer, camera, v.now)
	if v.state.Phase == rules.Waiting {
		v.drawCount()
	}
	if v.verdictDue() {
		v.drawBanner()
	}
	if v.verdictDue() && v.state.IsPuzzle() {
		v.drawRating()
	}
	v.effects.popups.Show(s, camera, v.now)
}

func (v *view) drawText(c cell.Canvas) {
	frame := c.Part(v.screen.frame)
	if !v.scene.Scenery() && frame.H <= c.H {
		ui.Panel(frame, "", v.frameColor())
	}
	v.drawNotice(frame.Sub(1, 1, frame.W-2, frame.H-2))
	if v.screen.side.Empty() {
		v.drawEdges(frame)
	} else {
		v.drawSide(c)
	}
	v.drawScrollMarks(frame)
}

// bounces reports whether stars hop when they land.
func (v *view) bounces() bool { return v.scene.Rich && !v.scene.Calm && v.screen.pitch.h > 1 }

// drawTile draws a tile at a place on the board, which need not be whole.
func (v *view) drawTile(t tile, x, y float64) {
	l := &v.scene.Layer
	t.pitch, t.size = v.screen.pitch, fx.Steps(t.size, sizeSteps)
	if t.size > 0 {
		tileSprite.Draw(l, v.screen.corner(x, y).Snap(1, t.stepsInRow(l)), t)
	}
}

func (v *view) drawTileAt(t tile, at rules.Point) { v.drawTile(t, float64(at.X), float64(at.Y)) }

func (v *view) drawStars() {
	m, board := &v.motion, &v.state.Board
	switch {
	case v.state.Phase == rules.Waiting:
	case !m.active(v.now) && v.swept():
		v.drawSweep()
	case !m.active(v.now):
		m.unseen = rules.Set{}
		v.drawAtRest()
	case m.kind == rules.Popped || m.kind == rules.Bombed:
		v.drawCollapse()
	case m.kind == rules.Dealt:
		for at, color := range board.Stars() {
			v.drawTile(restingTile(color), float64(at.X), m.dealt(at, board, v.now, v.bounces()))
		}
	default:
		v.drawTurning()
	}
}

// drawAtRest draws the chosen group last, over the light that it sheds on the others.
func (v *view) drawAtRest() {
	var lit rules.Set
	for at, color := range v.state.Board.Stars() {
		if t := v.marked(restingTile(color), at); t.lit {
			lit.Add(at)
		} else {
			v.drawTileAt(t, at)
		}
	}
	// With fewer colours, faint light would only muddy the neighbours.
	glows := v.scene.Depth == cell.TrueColor && v.screen.pitch.h > 1
	for at, color := range v.state.Board.Stars() {
		if glows && lit.Has(at) {
			glowSprite.Draw(&v.scene.Layer, v.screen.corner(float64(at.X), float64(at.Y)), tile{color: color, pitch: v.screen.pitch})
		}
	}
	for at, color := range v.state.Board.Stars() {
		if lit.Has(at) {
			v.drawTileAt(v.marked(restingTile(color), at), at)
		}
	}
}

// drawSweep bursts the stars that are left on a board that has ended.
func (v *view) drawSweep() {
	s, i := v.state, 0
	v.motion.unseen = rules.Set{}
	if s.Over() {
		return // the sweep has stopped, perhaps with a star in mid-burst
	}
	for at, color := range s.Board.Stars() {
		v.drawTileAt(poppingTile(color, s.Sweep.Ticks-s.Sweep.BurstAt(i), v.scene.Calm), at)
		i++
	}
}

// marked adds the cursor, its group and the hint to the tile at a place.
func (v *view) marked(t tile, at rules.Point) tile {
	if v.shown && !v.state.Over() {
		t.cursor, t.hinted = at == v.cursor, v.hint.stars.Has(at)
		t.lit = v.group.Has(at) && !v.mouse.bombing
	}
	return t
}

func (v *view) drawCollapse() {
	m := &v.motion
	for at, color := range m.before.Stars() {
		if m.gone.Has(at) {
			v.drawTileAt(poppingTile(color, v.now-m.start, v.scene.Calm), at)
		}
	}
	steady := !m.hides(&v.group) && !v.swept()
	for at, color := range m.before.Stars() {
		if m.gone.Has(at) {
			continue
		}
		t := restingTile(color)
		if steady && !m.unseen.Has(at) { // a quick player is already picking the next group
			t = v.marked(t, at)
		}
		x, y := m.fallen(at, v.now, v.bounces())
		v.drawTile(t, x, y)
	}
}

// drawTurning shrinks each star that changes, and grows the one that replaces it.
func (v *view) drawTurning() {
	m, board := &v.motion, &v.state.Board
	turn := 2*fx.Progress(v.now+1, m.start, turnTicks) - 1
	shown := board
	if turn < 0 {
		shown = &m.before
	}
	for at, color := range shown.Stars() {
		t := restingTile(color)
		if m.before.At(at) != board.At(at) {
			t.size = math.Abs(turn)
		}
		v.drawTileAt(t, at)
	}
}
