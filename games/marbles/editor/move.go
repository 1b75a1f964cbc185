package editor

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/scene"
)

func (e *editor) Move(dx, dy int, shift bool) {
	if !e.nudging {
		e.beginGesture()
		e.nudging = true
	}
	grid := coarseGrid
	if shift != e.fine {
		grid = fineGrid
	}
	step := tracks.Point{X: dx, Y: dy}.Scale(tracks.Ball, grid)
	e.moveChosen(snap(e.chosen.in(e.draft.Track).Add(step), finestGrid))
}

func (e *editor) moveChosen(to tracks.Point) {
	_ = e.change(func(t *tracks.Track) handle { // a point that would make its path far too long stays put
		e.chosen.moveTo(t, to)
		return e.chosen
	})
}

func (e *editor) Point(p games.Pointer) bool {
	if e.preview.Camera.Scale == 0 { // nothing has been drawn
		return false
	}
	switch p.Kind {
	case games.Grab:
		e.beginGesture()
		e.dragging, e.pointer = e.chooseAt(p) || e.addAt(p), p
	case games.GrabSecond:
		e.beginGesture()
		e.chooseAt(p)
		return false // for the host to offer what can be done with it
	case games.Drag, games.Hover:
		if e.dragging && (p.X != e.pointer.X || p.Y != e.pointer.Y) {
			e.moveChosen(e.placeOf(p))
		}
		e.dragging, e.pointer = e.dragging && p.Kind == games.Drag, p
	default:
		return false
	}
	return true
}

// placeOf returns the place under the pointer. The outermost cells stand for beyond the edge, where a
// mouth may be.
func (e *editor) placeOf(p games.Pointer) tracks.Point {
	x, y := e.preview.Camera.World(e.preview.Scene.Pointer(p.X, p.Y))
	at := tracks.Point{X: int(x * tracks.Ball), Y: int(y * tracks.Ball)}
	outwards := func(n, side int) int {
		const edge = tracks.Ball / 4
		switch {
		case n <= edge:
			return -tracks.Ball / 2
		case n >= side-edge:
			return side + tracks.Ball/2
		}
		return n
	}
	// Halfway between two lines of the grid, the first is the one that is drawn in the same cell.
	return snap(tracks.Point{X: outwards(at.X, tracks.Width) - 1, Y: outwards(at.Y, tracks.Height) - 1}, mouseGrid)
}

// chooseAt chooses the handle under the pointer, if there is one.
func (e *editor) chooseAt(p games.Pointer) bool {
	t, pointer := e.draft.Track, e.preview.Scene.Pointer(p.X, p.Y)
	distance := func(at tracks.Point) float64 { return scene.CellCenter(e.project(at).Cell()).Distance(pointer) }
	nearest := nearestHandle(t, distance)
	reach := max(0.6*e.preview.Camera.Scale, 2)
	if nearest.kind == shooter || nearest.isHole(t) { // they are drawn large
		reach = e.preview.Camera.Scale
	}
	if distance(*nearest.in(t)) > reach {
		return false
	}
	e.chosen = nearest
	return true
}

// addAt adds a point on the path under the pointer or, if a hole is chosen, after that.
func (e *editor) addAt(p games.Pointer) bool {
	at, after := e.placeOf(p), e.chosen
	found, reach := after.isHole(e.draft.Track), tracks.Ball*2/3
	for path, curve := range e.draft.drawn.Curves() {
		for _, sample := range curve.Samples {
			if sample.Near(at, reach) {
				after, found, reach = handle{pathPoint, path, sample.After()}, true, sample.Sub(at).Length()
			}
		}
	}
	return found && e.change(func(t *tracks.Track) handle { return insertAfter(t, after, at) }) == nil
}
