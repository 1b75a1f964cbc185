package view

import (
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

func TestNothingOverlapsOrLeavesTheWindow(t *testing.T) {
	var grid cell.Grid
	var s scene.Scene
	s.Begin(grid.Begin(1, 1, &cell.Look{Depth: cell.TrueColor, Charset: cell.Unicode, Theme: cell.Themes()[0]}))
	for w := minWidth; w <= 320; w++ {
		for h := minHeight; h <= 100; h++ {
			for _, mode := range []rules.Mode{rules.Marathon, rules.Sprint, rules.Versus, rules.Battle} {
				l := newLayout(w, h, mode, 2+(w+h)%7, &s.Layer)
				checkAreas(t, &l, cell.Rect{W: w, H: h})
			}
		}
	}
}

func checkAreas(t *testing.T, l *layout, window cell.Rect) {
	t.Helper()
	areas := []cell.Rect{l.score, l.stats, l.splits, l.news}
	for i := range l.gallery.count {
		areas = append(areas, l.gallery.card(i))
	}
	for _, b := range l.board[:l.boards()] {
		walled := cell.Rect{X: b.well.X - 1, Y: b.well.Y, W: b.well.W + 2, H: b.well.H + l.floor}
		areas = append(areas, walled, b.hold, b.next, b.seat, b.incoming, b.banner)
	}
	for i, area := range areas {
		if !area.Empty() && area.Intersect(window) != area {
			t.Fatalf("area %d, %v, leaves the window %v", i, area, window)
		}
		for j, other := range areas[:i] {
			if !area.Intersect(other).Empty() {
				t.Fatalf("in the window %v, areas %d and %d overlap: %v, %v", window, i, j, area, other)
			}
		}
	}
}
