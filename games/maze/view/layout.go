package view

import (
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

const (
	// The smallest canvas: enough of a scrolling maze to see a ghost coming.
	leastWidth, leastHeight = 32, 11
	// roomyWindow is the width that a scrolling maze keeps before a panel may have the rest.
	roomyWindow = 56
	// widestCabinet is the width up to which a watched game is one of the menu's cabinets.
	widestCabinet = 59
)

// conditions is all that a layout depends on.
type conditions struct {
	maze     *mazes.Maze
	w, h     int
	medium   medium
	watching bool
}

func (c conditions) isCabinet() bool {
	return c.w < leastWidth || c.h < leastHeight || c.watching && c.w <= widestCabinet
}

// layout is the arrangement of the screen. It is worked out again only when its
// conditions change.
type layout struct {
	conditions
	picture geometry
	plan    plan
	window  cell.Rect // the part of the canvas that shows the maze
	// There is a panel beside the window or a status line above it, except in a cabinet.
	panel   panel
	status  cell.Rect
	cabinet bool
}

// arrange lays a maze out on a canvas, and reports whether the layout is a new one.
func (v *arena) arrange(c cell.Canvas, maze *mazes.Maze) (isNew bool) {
	given := conditions{maze: maze, w: c.W, h: c.H, medium: mediumOf(c.Look), watching: v.host.Watching()}
	if given == v.layout.conditions {
		return false
	}
	v.layout = newLayout(given)
	return true
}

func newLayout(c conditions) layout {
	l := layout{conditions: c}
	l.cabinet = c.isCabinet()
	zooms := zoomsFor(c.maze, c.medium)
	besidePanel := c.w - leastPanelWidth
	if c.h < leastPanelHeight {
		besidePanel = 0
	}
	switch {
	case l.cabinet:
		l.fit(zooms, c.w, c.h)
		l.centerWindow(cell.Rect{W: c.w, H: c.h})
	case l.fit(zooms, besidePanel, c.h):
		l.arrangeWithPanel()
	case l.fit(zooms, c.w, c.h-1) || besidePanel < min(l.picture.w, roomyWindow):
		l.arrangeWithStatus()
	default:
		l.arrangeWithPanel()
	}
	l.plan = newPlan(&l.picture)
	return l
}

// fit takes the largest picture that fits in so many cells. If none does, it reports
// false and takes the smallest, which will scroll.
func (l *layout) fit(zooms []zoom, w, h int) bool {
	for _, z := range zooms {
		l.picture = newGeometry(l.maze, z)
		if l.picture.w <= w && l.picture.h <= h {
			return true
		}
	}
	return false
}

func (l *layout) centerWindow(room cell.Rect) {
	w, h := min(l.picture.w, room.W), min(l.picture.h, room.H)
	l.window = cell.Rect{X: room.X + (room.W-w)/2, Y: room.Y + (room.H-h)/2, W: w, H: h}
}

func (l *layout) arrangeWithPanel() {
	spare := max(l.w-l.picture.w, leastPanelWidth)
	margin := min(max(spare/16, 1), 4)
	l.panel = newPanel(spare-2*margin, l.h, l.picture.sprite)
	l.centerWindow(cell.Rect{W: l.w - l.panel.W - 2*margin, H: l.h})
	l.panel.X = l.window.X + l.window.W + margin
	l.panel.Y = (l.h - l.panel.H) / 2
}

func (l *layout) arrangeWithStatus() {
	l.centerWindow(cell.Rect{Y: 1, W: l.w, H: l.h - 1})
	width := max(l.window.W, leastWidth)
	l.status = cell.Rect{X: (l.w - width) / 2, Y: l.window.Y - 1, W: width, H: 1}
}

// follow returns the scroll nearest to the last that keeps a point in the middle
// third of the window. Inside that third nothing scrolls, which saves output.
func (l *layout) follow(last mazes.Point, p scene.Point) mazes.Point {
	axis := func(scroll, at, window, whole int) int {
		if whole == window+1 {
			return 1 // only the outer wall is lost, so stand still
		}
		scroll = min(max(scroll, at-(window-1)*2/3), at-window/3)
		return max(min(scroll, whole-window), 0)
	}
	col, row := p.Cell()
	return mazes.Point{X: axis(last.X, col, l.window.W, l.picture.w), Y: axis(last.Y, row, l.window.H, l.picture.h)}
}

// onScreen returns where a point of the picture lies in the scene.
func (v *arena) onScreen(p scene.Point) scene.Point {
	window := v.layout.window
	return p.Add(float64(window.X-v.scroll.X), float64(2*(window.Y-v.scroll.Y)))
}

// place returns where a sprite at a position is drawn in the scene.
func (v *arena) place(pos mazes.Point) scene.Point { return v.onScreen(v.layout.picture.place(pos)) }

// camera maps effects onto the scene. Their unit is the height of a tile.
func (v *arena) camera() scene.Camera {
	return scene.Camera{Origin: v.onScreen(scene.Point{}), Scale: float64(v.layout.picture.pitch.Y)}
}

// effectPoint returns a position in the camera's units. A tile is not square, so they
// depend on the layout, and a view that was never drawn has none.
func (v *arena) effectPoint(pos mazes.Point) (x, y float64) {
	g := &v.layout.picture
	if g.maze == nil {
		return inTiles(pos)
	}
	return scene.Camera{Scale: float64(g.pitch.Y)}.World(g.point(pos))
}

func nearestIn(r cell.Rect, p scene.Point) scene.Point {
	col, row := p.Cell()
	return scene.CellCenter(clampTo(r, col, row))
}

func clampTo(r cell.Rect, x, y int) (int, int) {
	return max(min(x, r.X+r.W-1), r.X), max(min(y, r.Y+r.H-1), r.Y)
}
