package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// lookAhead is how many stars a scrolling board shows beyond the cursor.
const lookAhead = 2

// screen is the picture as it was last drawn, in the pointer's coordinates.
type screen struct {
	layout
	left, top int         // of the canvas
	scroll    rules.Point // the star at the bottom left
	size      rules.Point // of the board
	buttons   [keyEnd + 1]cell.Rect
}

// place records a new layout, and scrolls to keep the cursor in sight.
func (s *screen) place(c cell.Canvas, l layout, board *rules.Board, cursor rules.Point, ahead int) {
	follow := func(scroll, at, shown, size int) int {
		ahead := min(ahead, (shown-1)/2)
		scroll = max(min(scroll, at-ahead), at+ahead-shown+1)
		return max(min(scroll, size-shown), 0)
	}
	*s = screen{
		layout: l, left: c.Bounds().X, top: c.Bounds().Y, size: rules.Point{X: board.W, Y: board.H},
		scroll: rules.Point{
			X: follow(s.scroll.X, cursor.X, l.cols, board.W),
			Y: follow(s.scroll.Y, cursor.Y, l.rows, board.H),
		},
	}
}

// placeAt returns the place under the pointer. On the frame of a board that
// scrolls, that is the next place out of sight.
func (s *screen) placeAt(x, y int) (rules.Point, bool) {
	x, y = x-s.left, y-s.top
	if !s.frame.Contains(x, y) {
		return rules.Point{}, false
	}
	index := func(offset, pitch, shown int) int {
		if offset < 0 {
			return -1
		}
		return min(offset/pitch, shown)
	}
	p := rules.Point{
		X: s.scroll.X + index(x-s.tiles.X, s.pitch.w, s.cols),
		Y: s.scroll.Y + index(s.tiles.Y+s.tiles.H-1-y, s.pitch.h, s.rows),
	}
	return p, p.X >= 0 && p.Y >= 0 && p.X < s.size.X && p.Y < s.size.Y
}

func (s *screen) shows(p rules.Point) bool {
	return cell.Rect{X: s.scroll.X, Y: s.scroll.Y, W: s.cols, H: s.rows}.Contains(p.X, p.Y)
}

func (s *screen) buttonAt(x, y int) (games.Control, bool) {
	for control, area := range s.buttons {
		if area.Contains(x, y) {
			return games.Control(control), true
		}
	}
	return 0, false
}

// corner returns the top left of a star's tile, whose place on the board need not be
// whole.
func (s *screen) corner(x, y float64) scene.Point {
	origin := s.camera().Origin
	return origin.Add(x*float64(s.pitch.w), -(y+1)*float64(2*s.pitch.h))
}

// camera maps the plane of effects. Its origin is the board's bottom left, its unit is
// the height of a star, and its y grows downwards.
func (s *screen) camera() scene.Camera {
	col, row := s.tiles.X-s.scroll.X*s.pitch.w, s.tiles.Y+s.tiles.H+s.scroll.Y*s.pitch.h
	return scene.Camera{Origin: scene.Pt(float64(col), float64(2*row)), Scale: float64(2 * s.pitch.h)}
}

// center returns the middle of a star on the plane of effects.
func (s *screen) center(p rules.Point) (x, y float64) {
	width := float64(s.pitch.w) / float64(2*max(s.pitch.h, 1))
	return (float64(p.X) + 0.5) * width, -float64(p.Y) - 0.5
}
