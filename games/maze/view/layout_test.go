package view

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

func parse(t *testing.T, text string) *mazes.Maze {
	t.Helper()
	m, err := mazes.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

var (
	richMedium  = medium{shapes: true, lineSprite: smallSize}
	asciiMedium = medium{lineSprite: flatSize}
)

func TestZoomFollowsTheWindow(t *testing.T) {
	m := parse(t, mazes.Shipped()[0].Text)
	for _, c := range []struct {
		w, h         int
		medium       medium
		want         zoom
		panel, whole bool
	}{
		{40, 13, richMedium, lineZoom(2, 5, smallSize, true), false, false},
		{60, 22, richMedium, lineZoom(2, 5, smallSize, true), false, true},
		{80, 23, richMedium, lineZoom(2, 5, smallSize, true), true, true},
		{80, 32, richMedium, lineZoom(2, 5, smallSize, false), true, true},
		{120, 39, richMedium, lineZoom(3, 5, smallSize, false), true, true},
		{160, 47, richMedium, shapedZoom(4, 3, 6), true, true},
		{160, 47, asciiMedium, lineZoom(3, 5, flatSize, false), true, true},
		{240, 66, richMedium, shapedZoom(5, 4, 8), true, true},
	} {
		l := newLayout(conditions{maze: m, w: c.w, h: c.h, medium: c.medium})
		whole := l.window.W == l.picture.w && l.window.H == l.picture.h
		if l.picture.zoom != c.want || l.panel.Empty() == c.panel || whole != c.whole {
			t.Errorf("%+v: got %+v, panel %v, window %v", c, l.picture.zoom, l.panel, l.window)
		}
	}
}

func TestThePanelLiesBesideTheMazeInEveryWindow(t *testing.T) {
	m, random := parse(t, mazes.Shipped()[0].Text), core.NewRand(1, 0)
	for range 300 {
		canvas := cell.Rect{W: 79 + random.Intn(200), H: leastPanelHeight + random.Intn(60)}
		l := newLayout(conditions{maze: m, w: canvas.W, h: canvas.H, medium: richMedium})
		if !l.panel.Empty() && (canvas.Intersect(l.panel.Rect) != l.panel.Rect || !l.window.Intersect(l.panel.Rect).Empty()) {
			t.Fatalf("on %v the window is %v and the panel %v", canvas, l.window, l.panel)
		}
	}
}

func TestMotionAcrossFoldsIsEven(t *testing.T) {
	g := newGeometry(parse(t, mazes.Shipped()[0].Text), lineZoom(2, 5, flatSize, true))
	for y := 1; y < 28; y++ {
		if step := g.glide(y+1) - g.glide(y); step < 1.33 || step > 1.34 {
			t.Errorf("from row %d a sprite moves %.2f pixels", y, step)
		}
	}
}

// randomMaze scatters walls, in squares of some side, over a field.
func randomMaze(random *core.Rand, side int) (*mazes.Maze, error) {
	const size = 12
	rows := make([][]byte, size)
	for y := range rows {
		rows[y] = []byte("#" + strings.Repeat(" ", size-2) + "#")
	}
	rows[0], rows[size-1] = []byte(strings.Repeat("#", size)), []byte(strings.Repeat("#", size))
	for range 30 / (side * side) {
		left, top := random.Intn(size-1), random.Intn(size-1)
		for y := range side {
			copy(rows[top+y][left:], strings.Repeat("#", side))
		}
	}
	copy(rows[1][1:], "P.G")
	var text strings.Builder
	for _, row := range rows {
		text.WriteString(string(row) + "\n")
	}
	return mazes.Parse(text.String())
}

// Corridors are carved wider than their tiles, which must never open a way that is shut.
func TestThePlanJoinsOnlyWhatTheMazeJoins(t *testing.T) {
	random := core.NewRand(2, 0)
	for i := range 60 {
		m, err := randomMaze(&random, 1+i%2)
		if err != nil {
			t.Fatal(err)
		}
		for _, z := range zoomsFor(m, richMedium) {
			g := newGeometry(m, z)
			p := newPlan(&g)
			for _, from := range m.Find(mazes.Floor) {
				steps := m.Distances(from)
				for _, offset := range []mazes.Point{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 2}, {Y: 2}} {
					to := from.Plus(offset, 1)
					if !isFloor(m, to.X, to.Y) {
						continue
					}
					joined := int(steps[m.Index(to)]) == max(offset.X, -offset.X)+offset.Y
					if inSight(p, g.center(from), g.center(to)) && !joined || joined && offset.X*offset.Y == 0 && !inSight(p, g.center(from), g.center(to)) {
						t.Fatalf("maze %d at %+v: from %v to %v, joined is %v", i, z, from, to, joined)
					}
				}
			}
		}
	}
}

func inSight(p plan, from, to scene.Point) bool {
	for t := 0.0; t <= 1; t += 1.0 / 32 {
		if p.at(int(fx.Lerp(from.X, to.X, t)), int(fx.Lerp(from.Y, to.Y, t))) != air {
			return false
		}
	}
	return true
}

func TestEachLevelHasWallsOfItsOwnColour(t *testing.T) {
	for _, look := range gametest.Looks() {
		var grid cell.Grid
		var s scene.Scene
		s.Begin(grid.Begin(1, 1, &look))
		colors := map[cell.Color]bool{}
		for level := 1; level <= len(mazes.Shipped()); level++ {
			colors[paletteOf(level).rim(&s.Layer, 0)] = true
		}
		if len(colors) != len(mazes.Shipped()) {
			t.Errorf("%d colours in %+v", len(colors), look)
		}
	}
}
