package maze

import (
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

const (
	panelWidth, panelHeight = 22, 21
	panelGap                = 1
	// The smallest canvas: enough of a scrolling maze to see a ghost coming.
	leastWidth, leastHeight = 32, 11
)

// circumstances is all that a layout depends on.
type circumstances struct {
	maze       *mazes.Maze
	w, h       int
	halfBlocks bool
}

// layout is the arrangement of the screen. It is worked out again only when its
// circumstances change.
type layout struct {
	circumstances
	picture geometry
	walls   walls
	window  cell.Rect // the part of the canvas that shows the maze
	// panel is empty if there is no room for it; a status line above the window
	// then stands in.
	panel cell.Rect
}

func newLayout(c circumstances) layout {
	l := layout{circumstances: c}
	withPanel := l.chooseZoom()
	l.walls = newWalls(&l.picture)
	if withPanel {
		w, h := min(l.picture.w, c.w-panelGap-panelWidth), min(l.picture.h, c.h)
		l.window = cell.Rect{X: (c.w - w - panelGap - panelWidth + 1) / 2, Y: (c.h - h) / 2, W: w, H: h}
		l.panel = cell.Rect{X: l.window.X + w + panelGap, Y: (c.h - max(h, panelHeight)) / 2, W: panelWidth, H: panelHeight}
	} else {
		w, h := min(l.picture.w, c.w), min(l.picture.h, c.h-1)
		l.window = cell.Rect{X: (c.w - w) / 2, Y: (c.h-h-1)/2 + 1, W: w, H: h}
	}
	return l
}

// chooseZoom takes the largest picture that fits beside the panel or, failing
// that, under a status line. If none fits, the smallest will scroll.
func (l *layout) chooseZoom() (withPanel bool) {
	zooms := []zoom{flatZoom, foldedZoom}
	switch {
	case l.halfBlocks && hasThinWalls(l.maze):
		zooms = []zoom{hugeZoom, flatZoom, foldedZoom} // the others' sprites would hide the walls
	case l.halfBlocks:
		zooms = []zoom{hugeZoom, largeZoom, tallZoom, foldedZoom}
	}
	besidePanel := l.w - panelGap - panelWidth
	if l.h < panelHeight {
		besidePanel = 0
	}
	for i, room := range []cell.Rect{{W: besidePanel, H: l.h}, {W: l.w, H: l.h - 1}} {
		for _, z := range zooms {
			if l.picture = newGeometry(l.maze, z); l.picture.w <= room.W && l.picture.h <= room.H {
				return i == 0
			}
		}
	}
	const roomyWindow = 56
	return besidePanel >= min(l.picture.w, roomyWindow)
}

// follow returns the scroll nearest to camera that keeps a sprite in the middle
// third of the window. Inside that third nothing scrolls, which saves output.
func (l *layout) follow(camera mazes.Point, p place) mazes.Point {
	axis := func(scroll, at, window, whole int) int {
		if whole == window+1 {
			return 1 // only the outer wall is lost, so stand still
		}
		scroll = min(max(scroll, at-(window-1)*2/3), at-window/3)
		return max(min(scroll, whole-window), 0)
	}
	return mazes.Point{
		X: axis(camera.X, p.x+l.picture.sprite.X/2, l.window.W, l.picture.w),
		Y: axis(camera.Y, (p.y+l.picture.sprite.Y/2)/2, l.window.H, l.picture.h),
	}
}

// plane maps tiles to the window, for effects. Folds are averaged out.
func (l *layout) plane(camera mazes.Point) fx.Plane {
	g := &l.picture
	first, last := g.rows[0].y, g.rows[len(g.rows)-1].y
	return fx.Plane{
		X: float64(g.margin - camera.X), ScaleX: float64(g.pitch),
		Y: float64(first)/2 - float64(camera.Y), ScaleY: float64(last-first) / float64(2*(len(g.rows)-1)),
	}
}

func part(c cell.Canvas, r cell.Rect) cell.Canvas { return c.Sub(r.X, r.Y, r.W, r.H) }
