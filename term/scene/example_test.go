package scene_test

import (
	"fmt"
	"strings"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// show prints a grid's characters, with dots for its spaces.
func show(grid *cell.Grid) { fmt.Print(strings.ReplaceAll(grid.String(), " ", ".")) }

// A view describes the whole picture in each frame, and the scene finds what changed.
func Example() {
	look := &cell.Look{Depth: cell.TrueColor, Charset: cell.Unicode, Theme: cell.Themes()[0]}
	var grid cell.Grid
	var s scene.Scene
	for _, x := range []float64{1, 1, 1.25} {
		s.Begin(grid.Begin(8, 2, look))
		camera := scene.Fit(s.Box(), 4, 2, 1) // a world of 4 by 2 tiles
		s.Rect(camera.Box(x, 0.5, 1, 1), scene.Flat(cell.Red))
		fmt.Println(s.Resolve(), "cells")
	}
	show(&grid)
	// Output:
	// 4 cells
	// 0 cells
	// 6 cells
	// ..▗▄▖...
	// ..▝▄▘...
}

// A sprite chooses its own form for each terminal.
func ExampleSprite() {
	type gem struct {
		size  float64
		color cell.Color
	}
	sprite := &scene.Sprite[gem]{Across: 2, Down: 2, Paint: func(l *scene.Layer, g gem) {
		if !l.Fine() {
			l.Glyphs(scene.Pt(-1, -1), cell.Style{FG: g.color}, []string{`/\`, `\/`})
			return
		}
		l.Glow(scene.Point{}, 2*g.size, g.color, 0.4)
		l.Ball(scene.Point{}, g.size, g.color)
	}}

	var grid cell.Grid
	var s scene.Scene
	s.Begin(grid.Begin(6, 2, &cell.Look{Charset: cell.ASCII, Theme: cell.Themes()[0]}))
	sprite.Draw(&s.Layer, scene.Pt(3, 2), gem{2, cell.Cyan})
	s.Resolve()
	show(&grid)
	// Output:
	// ../\..
	// ..\/..
}

// A backdrop is painted once, however many players and frames show it.
func ExampleBackdrop() {
	type sky struct{ level int }
	look := &cell.Look{Depth: cell.TrueColor, Charset: cell.Unicode, Theme: cell.Themes()[0], Rich: true}
	for range 3 {
		var grid cell.Grid
		var s scene.Scene
		s.Begin(grid.Begin(80, 24, look))
		scene.Backdrop(&s, sky{level: 1}, func(l *scene.Layer) {
			fmt.Println("painted")
			if l.Scenery() {
				l.Rect(l.Box(), scene.Gradient(cell.RGB(0x0b0a2e), cell.RGB(0x5a2468)))
				l.Disc(scene.Pt(8, 8), 3, scene.Flat(cell.RGB(0xfff2c8)))
			}
		})
		s.Resolve()
	}
	// Output: painted
}
