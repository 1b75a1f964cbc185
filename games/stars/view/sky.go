package view

import (
	"math"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// weather is the colours of one night.
type weather struct {
	zenith, middle, horizon, haze, moon uint32
	// bands are the sky from top to bottom in 256 colours, which have no dark gradients.
	bands [4]uint32
}

// nights follow each other from board to board.
var nights = [...]weather{
	{0x070824, 0x241656, 0x8a3470, 0x7a6cf0, 0xfff2c8, [4]uint32{0x000000, 0x00005f, 0x5f005f, 0x87005f}},
	{0x030c1c, 0x08304a, 0x14706c, 0x3cf0b0, 0xe0fff4, [4]uint32{0x000000, 0x00005f, 0x005f87, 0x005f5f}},
	{0x12061e, 0x40143e, 0xa8482e, 0xf070a0, 0xffd8a0, [4]uint32{0x000000, 0x5f005f, 0x5f0000, 0x870000}},
	{0x040820, 0x10245e, 0x3a5aa8, 0x70c0ff, 0xf0f4ff, [4]uint32{0x000000, 0x00005f, 0x000087, 0x005f87}},
}

// sky is the key of the backdrop: a night, around the places that it keeps clear.
type sky struct {
	night       int
	frame, side cell.Rect
}

func (v *view) drawSky() {
	key := sky{night(v.state.Level, v.state.IsPuzzle()), v.screen.frame, v.screen.side}
	scene.Backdrop(&v.scene, key, key.paint)
	if mode := v.state.Setup.Mode; v.swept() && mode != rules.Classic && mode != rules.SameGame {
		key.night = night(v.state.Level+1, v.state.IsPuzzle())
		scene.Prepare(&v.scene, key, key.paint)
	}
}

func (s sky) paint(l *scene.Layer) {
	if !l.Scenery() {
		return // play needs nothing of it, so nothing stands in
	}
	if l.Depth == cell.TrueColor {
		s.paintAir(l)
	} else {
		s.paintBands(l)
	}
	s.paintFarStars(l)
	if l.Fine() {
		s.paintMoon(l)
	}
	s.paintLand(l)
}

// ground returns the height at which the board stands.
func (s sky) ground() float64 { return float64(2 * (s.frame.Y + s.frame.H - 1)) }

// paintAir draws the glow of dusk, and a band of haze that slants across it.
func (s sky) paintAir(l *scene.Layer) {
	night, whole, horizon := &nights[s.night], l.Box(), 0.85*s.ground()
	l.Rect(whole, scene.Shader(func(p scene.Point) (cell.Color, float64) {
		depth := float64(int(p.Y/2)) * 2 / horizon
		color := l.Mix(cell.RGB(night.zenith), cell.RGB(night.middle), depth/0.6)
		color = l.Mix(color, cell.RGB(night.horizon), math.Pow(max(depth-0.4, 0)/0.6, 2))
		across := p.X / whole.W
		off := (p.Y/whole.H - 0.55 + 0.5*across + 0.04*math.Sin(11*across)) / 0.13
		return l.Mix(color, cell.RGB(night.haze), math.Round(20*math.Exp(-off*off))/100), 1
	}))
}

// paintBands draws flat bands of colour, each blending into the next by shade characters.
func (s sky) paintBands(l *scene.Layer) {
	whole, bands := l.Box(), &nights[s.night].bands
	starts := [len(bands)]float64{0, 0.18, 0.66, 0.78}
	for i, band := range bands {
		top := scene.Pt(0, starts[i]*s.ground()).Snap(1, 1).Y
		l.Rect(scene.Box{Y: top, W: whole.W, H: whole.H}, scene.Flat(cell.RGB(band)))
		if i == 0 {
			continue
		}
		above := cell.Style{FG: cell.RGB(bands[i-1]), BG: cell.RGB(band)}
		below := cell.Style{FG: above.BG, BG: above.FG}
		for x := 0.0; x < whole.W; x++ {
			l.Glyph(scene.Pt(x, top-2), "░ ", below)
			l.Glyph(scene.Pt(x, top), "░ ", above)
		}
	}
}

func (s sky) paintFarStars(l *scene.Layer) {
	const cellsPerStar = 38
	glyphs := [...]cell.Glyph{"·.", "·.", "·.", ".", "˙.", "✦+"}
	whole, random := l.Box(), core.NewRand(uint64(s.night), 0)
	cols, rows := int(whole.W), int(0.3*s.ground())
	nearText := cell.Rect{X: s.side.X - 2, Y: s.side.Y, W: s.side.W + 4, H: s.side.H}
	for range cols * rows / cellsPerStar {
		col, row := random.Intn(cols), random.Intn(rows)
		color := l.Lighten(cell.RGB(nights[s.night].moon), -0.15*float64(random.Intn(4)))
		glyph := glyphs[random.Intn(len(glyphs))]
		if !nearText.Contains(col, row) { // there it would read as punctuation
			l.Glyph(scene.CellCenter(col, row), glyph, cell.Style{FG: color})
		}
	}
}

// paintMoon puts the moon left of the board or, with no room there, behind it, where
// play uncovers it.
func (s sky) paintMoon(l *scene.Layer) {
	frame, color := scene.BoxOf(s.frame), cell.RGB(nights[s.night].moon)
	radius := max(math.Round(frame.H/12), 2)
	center := scene.Pt(frame.X/2, frame.Y+0.24*frame.H)
	if room := math.Floor(frame.X/2) - 1; room >= 0.6*radius {
		radius = min(radius, room)
	} else {
		center.X = frame.X + 0.72*frame.W
	}
	center = center.Snap(1, 1)
	if l.Depth == cell.TrueColor {
		l.Glow(center, 3.5*radius, color, 0.45)
	}
	l.Disc(center, radius, scene.Flat(color))
	sea := scene.Flat(l.Lighten(color, -0.13))
	l.Disc(center.Add(-0.3*radius, -0.25*radius), 0.28*radius, sea)
	l.Disc(center.Add(0.35*radius, 0.2*radius), 0.2*radius, sea)
}

// paintLand draws two ranges of mountains, and pines on the ground in front of them.
func (s sky) paintLand(l *scene.Layer) {
	whole, ground, night := l.Box(), s.ground(), &nights[s.night]
	far, near, front := cell.RGB(0x262626), cell.RGB(0x121212), cell.RGB(0x000000)
	if l.Depth == cell.TrueColor {
		dusk := l.Mix(cell.RGB(night.middle), cell.RGB(night.horizon), 0.15)
		far, near, front = l.Lighten(dusk, -0.1), l.Lighten(dusk, -0.5), l.Lighten(dusk, -0.8)
	}
	random := core.NewRand(uint64(s.night), 1)
	for i, color := range [...]cell.Color{far, near} {
		base, rise := ground*(0.84+0.09*float64(i)), ground*0.012
		ridge := []scene.Point{{X: whole.W, Y: whole.H}, {Y: whole.H}}
		for x, peak := 0.0, i; ridge[len(ridge)-1].X < whole.W; peak++ {
			ridge = append(ridge, scene.Pt(x, base-rise*float64(peak%2*(5-2*i)+random.Intn(5))))
			x += 2 + rise*float64(8+random.Intn(10))
		}
		l.Polygon(ridge, scene.Flat(color))
	}
	l.Rect(scene.Box{Y: ground, W: whole.W, H: whole.H}, scene.Flat(front))
	const leastPine = 9
	for x := 2.0; x < whole.W; x += float64(4 + random.Intn(9)) {
		height := ground * (0.1 + 0.02*float64(random.Intn(6)))
		behindBoard := x > float64(s.frame.X-3) && x < float64(s.frame.X+s.frame.W+3)
		if height >= leastPine && !behindBoard {
			paintPine(l, scene.Pt(x, ground), height, front)
		}
	}
}

func paintPine(l *scene.Layer, foot scene.Point, height float64, color cell.Color) {
	half := []float64{0, -1, 0.13, -0.66, 0.06, -0.66, 0.2, -0.36, 0.1, -0.36, 0.27, -0.08, 0.04, -0.08, 0.04, 0, 0, 0}
	l.Polygon(mirrored(half, foot, height, height), scene.Flat(color))
}
