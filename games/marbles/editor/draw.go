package editor

import (
	"math"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// numberedScale is the least scale at which every point shows its number.
const numberedScale = 6

func (*editor) MinWidth() int { return 80 }

func (e *editor) Draw(c cell.Canvas, problems []games.Problem, changing bool) {
	t, s := e.draft.Track, &e.preview.Scene
	e.preview.Begin(c, e.draft.drawn, e.world, changing)
	if t.Slides() {
		e.drawRail()
	}
	for _, problem := range problems {
		if at := e.project(tracks.Point{X: problem.X, Y: problem.Y}); s.Fine() && !s.Mono() {
			s.Ring(at, e.preview.Camera.Scale, max(e.preview.Camera.Scale/5, 1), scene.Flat(cell.Red))
		}
	}
	s.Resolve()
	for _, h := range handlesOf(t) {
		e.drawHandle(c, h)
	}
	for _, problem := range problems {
		x, y := e.project(tracks.Point{X: problem.X, Y: problem.Y}).Cell()
		above := y - 1
		if y == 0 {
			above = 1
		}
		drawTag(c, x, above, " ! ", c.Solid(cell.Red))
	}
	x, y := e.project(*e.chosen.in(t)).Cell()
	drawTag(c, x, y, c.Format("[{}]", e.tag(c, e.chosen)), c.Solid(cell.Accent))
}

// project returns where a place is drawn. One that is out of sight is drawn on the edge.
func (e *editor) project(p tracks.Point) scene.Point {
	at, box := e.preview.Camera.Point(float64(p.X)/tracks.Ball, float64(p.Y)/tracks.Ball), e.preview.Scene.Box()
	return scene.Pt(max(min(at.X, box.W-0.5), 0), max(min(at.Y, box.H-0.5), 0))
}

func (e *editor) drawRail() {
	from, to := e.project(e.draft.Shooter), e.project(e.draft.Rail)
	angle := math.Atan2(to.Y-from.Y, to.X-from.X)
	for along := e.preview.Camera.Scale; along < from.Distance(to); along += 2 {
		e.preview.Scene.Glyph(from.Polar(angle, along), "•*", cell.Style{FG: cell.Orange})
	}
}

// tag returns the few characters that stand for a handle.
func (e *editor) tag(c cell.Canvas, h handle) string {
	switch h.kind {
	case pathPoint:
		return c.Format("{}", h.index+1)
	case coin:
		return "$"
	case railEnd:
		return "="
	}
	return "@"
}

func (e *editor) drawHandle(c cell.Canvas, h handle) {
	x, y := e.project(*h.in(e.draft.Track)).Cell()
	pathStyle := c.Solid([...]cell.Color{cell.Text, cell.Cyan}[h.path])
	switch {
	case h.kind == railEnd, h.kind == pad:
		drawTag(c, x, y, c.Format("({})", e.tag(c, h)), c.Solid(cell.Orange))
	case h.kind != pathPoint: // the picture shows it
	case e.preview.Camera.Scale >= numberedScale:
		drawTag(c, x, y, c.Format(" {} ", e.tag(c, h)), pathStyle)
	default:
		drawTag(c, x, y, e.tag(c, h), pathStyle)
	}
}

// drawTag draws a text around a column, and within the canvas.
func drawTag(c cell.Canvas, x, y int, text string, style cell.Style) {
	width := c.Width(text)
	c.Text(max(min(x-(width-1)/2, c.W-width), 0), y, text, style)
}

func (e *editor) Status(c cell.Canvas) string {
	t, h := e.draft.Track, e.chosen
	at := h.in(t).String()
	if h.kind != pathPoint {
		return c.Format("{} {}", [...]cell.Msg{shooter: "Shooter", railEnd: "End of the rail", pad: "Pad", coin: "Coin"}[h.kind], at)
	}
	points, length := t.Paths[h.path].Points, 0
	for i := 1; i < len(points); i++ {
		length += points[i].Sub(points[i-1]).Length()
	}
	if t.Loop {
		length += points[0].Sub(points[len(points)-1]).Length()
	}
	return c.Format("Point {} of {} {}, path {} long", h.index+1, len(points), at, length/tracks.Ball)
}
