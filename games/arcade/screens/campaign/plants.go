package campaign

import (
	"math"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// shaded is a colour that darkens downwards, where the terminal can show that smoothly.
func shaded(l *scene.Layer, color cell.Color) scene.Paint {
	if isSmooth(l) {
		return scene.Gradient(color, l.Lighten(color, -0.28))
	}
	return scene.Flat(color)
}

// Each of these draws a plant of some height that stands on a point.

func tree(l *scene.Layer, foot scene.Point, height float64, color cell.Color) {
	l.Rect(scene.Box{X: foot.X - 0.5, Y: foot.Y - height/2, W: 1, H: height / 2}, scene.Flat(cell.RGB(0x875f00)))
	l.Disc(foot.Add(0, -height*0.62), height*0.38, shaded(l, color))
}

func coral(l *scene.Layer, foot scene.Point, height float64, color cell.Color) {
	pink, stem := scene.Flat(color), max(math.Floor(height/8), 1)
	at := func(across, up float64) scene.Point { return foot.Add(across*height+stem/2, -up*height) }
	l.Path([]scene.Point{at(0, 0), at(0, 0.8)}, stem, pink)
	l.Path([]scene.Point{at(-0.36, 0.65), at(-0.3, 0.35), at(0, 0.15), at(0.3, 0.3), at(0.36, 0.55)}, stem, pink)
}

func vent(l *scene.Layer, foot scene.Point, height float64, color cell.Color) {
	at := func(across, up float64) scene.Point { return foot.Add(across*height, -up*height) }
	lava := cell.RGB(0xff5f00)
	if isSmooth(l) {
		l.Glow(at(0, 0.6), height*0.7, lava, 0.35)
	}
	l.Polygon([]scene.Point{at(-0.5, 0), at(-0.14, 0.6), at(0.14, 0.6), at(0.5, 0)}, scene.Flat(color))
	l.Rect(scene.Around(at(0, 0.55), height*0.28, max(height*0.14, 0.7)), scene.Flat(lava))
}

func crystal(l *scene.Layer, foot scene.Point, height float64, color cell.Color) {
	tip := foot.Add(0, -height)
	for _, side := range [...]float64{-1, 1} {
		facet := []scene.Point{foot, tip, foot.Add(side*height*0.28, -height*0.55), foot.Add(side*height*0.15, 0)}
		l.Polygon(facet, scene.Flat(l.Lighten(color, -0.2*side)))
	}
}
