package gametest

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

func TestFlashMeter(t *testing.T) {
	blink := func(period, tick int) int { return 100 * (2 * tick / period % 2) }
	for name, c := range map[string]struct {
		w, h   int
		shine  func(tick int) int
		swings int
	}{
		"three a second":  {20, 8, func(tick int) int { return blink(20, tick) }, 6},
		"five a second":   {20, 8, func(tick int) int { return blink(12, tick) }, 10},
		"a smooth throb":  {20, 8, func(tick int) int { return 16 * max(tick%12-6, 6-tick%12) }, 10},
		"a small area":    {4, 2, func(tick int) int { return blink(4, tick) }, 0},
		"a faint shimmer": {80, 23, func(tick int) int { return blink(4, tick) / 5 }, 0},
	} {
		var meter flashMeter
		var grid cell.Grid
		look := Looks()[0]
		for tick := range 2 * core.Second {
			canvas := grid.Begin(80, 23, &look)
			canvas.Fill(13, 5, c.w, c.h, " ", cell.Style{BG: look.Mix(cell.Back, cell.Shine, c.shine(tick))})
			meter.see(&grid, &look)
		}
		if got := meter.mostWithin(core.Second); got != c.swings {
			t.Errorf("%s: %d swings in a second, want %d", name, got, c.swings)
		}
	}
}

func TestSparksAreNoticed(t *testing.T) {
	var sparks fx.Particles
	var picture scene.Scene
	var grid cell.Grid
	sparks.Burst(0, 5, 5, 3, 1, cell.Red)
	picture.Begin(grid.Begin(10, 10, &Looks()[0]))
	sparks.Draw(&picture.Layer, scene.Camera{Scale: 1}, 0)
	picture.Resolve()
	if !hasSparks(&grid) {
		t.Errorf("none seen in\n%s", &grid)
	}
}
