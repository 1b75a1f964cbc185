package campaign

import (
	"math"
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// land paints a world's landscape.
type land struct {
	road
	terrain
	layer  *scene.Layer
	colors palette
	random core.Rand
}

// isSmooth reports whether there are colours enough for gradients and light.
func isSmooth(l *scene.Layer) bool { return l.Depth == cell.TrueColor }

// hasShapes reports whether things are drawn as shapes, and not as glyphs.
func hasShapes(l *scene.Layer) bool { return l.Fine() && !l.Mono() }

// paint draws all of a world that progress does not change.
func (w world) paint(l *scene.Layer) {
	d := land{road: newRoad(w, l.Box()), terrain: terrainOf(w.color), layer: l, random: core.NewRand(uint64(w.index), 0)}
	d.colors = d.flat
	if isSmooth(l) {
		d.colors = d.full
	}
	switch c := d.colors; {
	case l.Scenery():
		d.paintSky()
		d.paintHills(0, d.fade(c.far, c.near))
		d.paintHills(1, scene.Flat(cell.RGB(c.near)))
		l.Rect(scene.Box{Y: d.horizon, W: d.box.W, H: d.box.H - d.horizon}, d.fade(c.near, c.ground))
	case hasShapes(l):
		d.paintHills(0, scene.Flat(l.Mix(cell.Surface, w.color, 0.2)))
	default:
		d.sketchHills()
	}
	d.paintPlants()
}

func (d *land) fade(top, bottom uint32) scene.Paint {
	if isSmooth(d.layer) {
		return scene.Gradient(cell.RGB(top), cell.RGB(bottom))
	}
	return scene.Flat(cell.RGB(top))
}

// scatter returns a point within a box.
func (d *land) scatter(b scene.Box) scene.Point {
	const fine = 1000
	return scene.Pt(b.X+b.W*float64(d.random.Intn(fine))/fine, b.Y+b.H*float64(d.random.Intn(fine))/fine)
}

func (d *land) paintSky() {
	l, sunlight := d.layer, cell.RGB(d.colors.sun)
	sun := scene.Pt(d.box.W*(0.2+0.15*float64(d.world.index%4)), d.horizon*0.45)
	l.Rect(scene.Box{W: d.box.W, H: d.horizon}, d.fade(d.colors.sky, d.colors.dusk))
	if isSmooth(l) {
		for range int(d.box.W / 5) {
			l.Glyph(d.scatter(scene.Box{W: d.box.W, H: d.horizon * 0.3}), "·.", cell.Style{FG: l.Lighten(sunlight, -0.3)})
		}
		l.Glow(sun, d.horizon*1.3, sunlight, 0.35)
	} else {
		dusk := scene.Pt(0, d.horizon/2).Snap(1, 1).Y
		l.Rect(scene.Box{Y: dusk, W: d.box.W, H: d.horizon - dusk}, scene.Flat(cell.RGB(d.colors.dusk)))
	}
	l.Disc(sun, d.horizon*0.32, scene.Flat(sunlight))
}

// skyline returns the top of a range of hills, some way across. A nearer range is lower.
func (d *land) skyline(x, nearness float64) scene.Point {
	along := x/(d.horizon*2+1) + nearness*7.3 + float64(d.world.index)*2.7
	return scene.Pt(x, d.horizon-d.ridge(along)*d.horizon*0.7/(1+nearness))
}

func (d *land) sketchHills() {
	for x := 0.0; x < d.box.W; x++ {
		top, glyph := d.skyline(x, 0), cell.Glyph("_")
		if math.Mod(top.Y, 2) < 1 {
			glyph = "-"
		}
		d.layer.Glyph(top, glyph, cell.Style{FG: cell.Dim})
	}
}

func (d *land) paintHills(nearness float64, paint scene.Paint) {
	outline := []scene.Point{{X: d.box.W, Y: d.horizon + 1}, {Y: d.horizon + 1}}
	for x := 0.0; x <= d.box.W; x++ {
		outline = append(outline, d.skyline(x, nearness))
	}
	d.layer.Polygon(outline, paint)
}

// paintPlants goes from the horizon forwards, so that nearer plants are larger and in front.
func (d *land) paintPlants() {
	const tries = 70
	l, depth := d.layer, d.box.H-d.horizon
	var taken []scene.Point
	for i := range tries {
		nearness := float64(i) / tries
		foot := d.scatter(scene.Box{Y: d.horizon + 3 + (depth-2)*nearness, W: d.box.W})
		height := d.radius * (1.4 + nearness)
		middle := foot.Add(0, -height/2)
		isCrowded := slices.ContainsFunc(taken, func(other scene.Point) bool { return middle.Distance(other) < height })
		if isCrowded || !d.isClear(middle, height/2) {
			continue
		}
		taken = append(taken, middle)
		if l.Scenery() && l.Fine() {
			d.plant(l, foot.Snap(1, 2), height, cell.RGB(d.colors.plant))
		} else {
			l.Glyph(middle, d.sign, cell.Style{FG: l.Mix(cell.Line, d.world.color, 0.4)})
		}
	}
}
