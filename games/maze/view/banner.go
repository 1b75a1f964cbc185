package view

import (
	"math"

	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// drawReady announces a life, in the row nearest to the fruit's where that hides nothing.
func (v *view) drawReady() {
	s, g := &v.scene, &v.layout.picture
	if v.state.Phase != rules.Ready {
		return
	}
	text, window := s.T("READY"), scene.BoxOf(v.layout.window)
	figures := lettering(&s.Layer, 1)
	if g.shaped() && figures.Fits(&s.Layer, text, int(window.W)) {
		box, found := v.clearSpace(figures.Width(text), figures.Rows(), g.center(v.state.Board.Fruit), 0)
		if found {
			figures.Draw(s, box, 0, text)
			return
		}
	}
	text = s.Canvas().Format(" {} ", text)
	box, found := v.clearSpace(s.Width(text), 1, g.center(v.state.Board.Fruit), v.layout.window.H)
	if found {
		s.Text(scene.Pt(box.X, box.Y), text, s.Solid(cell.Accent))
	}
}

// clearSpace looks down the middle of the window for so many cells with no food or
// character in them, at most reach rows from a point of the picture.
func (v *view) clearSpace(w, h int, near scene.Point, reach int) (box scene.Box, found bool) {
	window := v.layout.window
	wanted := cell.Rect{X: window.X + (window.W-w)/2, W: w, H: h}
	_, first := nearestIn(window, v.onScreen(near).Add(0, float64(1-h))).Cell()
	for distance := range reach + 1 {
		for _, wanted.Y = range [...]int{first + distance, first - distance} {
			if wanted.Intersect(window) == wanted && v.isClear(wanted) {
				return scene.BoxOf(wanted), true
			}
		}
	}
	return scene.Box{}, false
}

func (v *view) isClear(r cell.Rect) bool {
	s, g, box := v.state, &v.layout.picture, scene.BoxOf(r)
	covers := func(at scene.Point, size int) bool {
		reach := float64(size) / 2
		return math.Abs(at.X-box.Center().X) < box.W/2+reach && math.Abs(at.Y-box.Center().Y) < box.H/2+reach
	}
	for y, row := range g.rows {
		if math.Abs(v.onScreen(scene.Pt(0, float64(row.y))).Y-box.Center().Y) > box.H {
			continue
		}
		for x, food := range s.Food[y*s.Board.W:][:s.Board.W] {
			if food != mazes.Nothing && covers(v.onScreen(g.center(mazes.Point{X: x, Y: y})), 1) {
				return false
			}
		}
	}
	for i := range s.Ghosts {
		if covers(v.place(s.Ghosts[i].Pos), g.sprite) {
			return false
		}
	}
	return !covers(v.place(s.Hero.Pos), g.sprite)
}

// drawNotice announces the end of a level or of the run.
func (v *view) drawNotice(window cell.Canvas) {
	switch v.state.Phase {
	case rules.Cleared:
		ui.Notice(window, cell.Accent, window.Format("LEVEL {} CLEARED", v.state.Level))
	case rules.GameOver:
		window.Fade(45)
		ui.Notice(window, cell.Red, window.T("GAME OVER"))
	}
}
