package view

import (
	"math"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// landscape paints a place. Its measures are parts of the height, so that a wider window
// shows more of it. The wells stand in the middle, so what is worth seeing lies at the sides.
type landscape struct {
	*scene.Layer
	*scenery
	w, h   float64
	random *core.Rand
	// soft says that there are colours enough for gradients and glows. With 256 the
	// picture is flat, like a poster.
	soft bool
}

func (p *scenery) paint(l *scene.Layer) {
	if l.Box().H == 0 { // the ground is laid in steps that are parts of the height
		return
	}
	random := core.NewRand(uint64(p.neon), 0)
	s := landscape{l, p, l.Box().W, l.Box().H, &random, l.Depth == cell.TrueColor}
	s.paintSky()
	if p.starry {
		s.stars()
	}
	p.above(s)
	p.ground(s)
}

// between returns a random number.
func (s landscape) between(low, high float64) float64 {
	return low + (high-low)*float64(s.random.Intn(1000))/1000
}

// color returns one of a place's colours. Where it can be, it is toned down, so that
// the blocks are the brightest things on the screen.
func (s landscape) color(rgb uint32) cell.Color {
	if s.soft {
		return s.Mix(cell.RGB(rgb), cell.RGB(0x0c1028), 0.3)
	}
	return cell.RGB(rgb)
}

// fade is a gradient where the picture is soft, and otherwise its top colour.
func (s landscape) fade(top, bottom cell.Color) scene.Paint {
	if s.soft {
		return scene.Gradient(top, bottom)
	}
	return scene.Flat(top)
}

// onRow returns a part of the height, rounded to a whole row.
func (s landscape) onRow(part float64) float64 { return 2 * math.Round(part*s.h/2) }

func (s landscape) horizon() float64 { return s.onRow(0.72) }

func (s landscape) paintSky() {
	s.Rect(s.Box(), scene.Flat(s.color(s.sky[len(s.sky)-1])))
	edges := [...]float64{0, 0.2, 0.38, 0.52, 0.62}
	for i, rgb := range s.sky[:len(s.sky)-1] {
		top, bottom, next := s.onRow(edges[i]), s.onRow(edges[i+1]), s.color(s.sky[i+1])
		s.Rect(scene.Box{Y: top, W: s.w, H: bottom - top}, s.fade(s.color(rgb), next))
		if !s.soft && s.Fine() { // a stripe eases one band into the next
			s.Rect(scene.Box{Y: bottom - 2.25, W: s.w, H: 0.25}, scene.Flat(next))
		}
	}
}

func (s landscape) stars() {
	for range int(s.w * s.h / 110) {
		at, glyph := scene.Pt(s.between(0, s.w), s.between(0, 0.45)*s.h), cell.Glyph("·.")
		if s.random.Intn(9) == 0 {
			glyph = "+"
		}
		s.Glyph(at, glyph, cell.Style{FG: s.Mix(cell.RGB(0x8787af), cell.Shine, s.between(0, 1))})
	}
}

// orb returns the place and radius of a sun, moon or planet.
func (s landscape) orb(height float64) (center scene.Point, radius float64) {
	return scene.Pt(math.Round(0.11*s.w), s.onRow(height)), max(math.Round(min(0.125*s.h, 0.09*s.w)), 2)
}

func (s landscape) halo(center scene.Point, radius, strength float64) {
	if s.soft {
		s.Glow(center, radius, cell.RGB(s.light), strength)
	}
}

func (s landscape) sun() {
	center, radius := s.orb(0.44)
	s.halo(center, 4*radius, 0.6)
	s.Disc(center, radius, s.fade(cell.RGB(s.light), cell.RGB(s.sky[len(s.sky)-1])))
	s.clouds()
}

// clouds draws long thin clouds, which catch the light of the horizon.
func (s landscape) clouds() {
	for _, c := range [...]struct{ x, y, length float64 }{
		{0.1, 0.47, 0.26}, {-0.02, 0.3, 0.2}, {0.85, 0.3, 0.3}, {0.9, 0.46, 0.3}, {0.78, 0.14, 0.2},
	} {
		paint := scene.Flat(s.color(s.sky[min(int(c.y*7)+1, len(s.sky)-1)]))
		x, y, length := math.Round(c.x*s.w), s.onRow(c.y), math.Round(c.length*s.h)
		s.Rect(scene.Box{X: x, Y: y, W: length, H: 1}, paint)
		s.Rect(scene.Box{X: x + math.Round(length/4), Y: y - 1, W: math.Round(length / 2), H: 1}, paint)
	}
}

func (s landscape) moon() {
	center, radius := s.orb(0.26)
	s.halo(center, 3.5*radius, 0.4)
	bite := center.Add(0.55*radius, -0.25*radius)
	s.Field(scene.Around(center, 2*radius, 2*radius), func(p scene.Point) float64 {
		return max(p.Distance(center)-radius, 0.85*radius-p.Distance(bite))
	}, scene.Flat(cell.RGB(s.light)))
}

func (s landscape) planet() {
	center, radius := s.orb(0.28)
	ring := func(from float64) {
		var points [17]scene.Point
		for i := range points {
			y, x := math.Sincos(from + math.Pi*float64(i)/float64(len(points)-1))
			points[i] = center.Add(1.7*radius*x, 0.35*radius*y-0.5*radius*x)
		}
		s.Path(points[:], max(radius/6, 1), scene.Flat(s.color(s.sky[len(s.sky)-1])))
	}
	s.halo(center, 3*radius, 0.35)
	ring(math.Pi)
	s.Disc(center, radius, s.fade(cell.RGB(s.light), s.color(s.sky[2])))
	ring(0)
	s.Disc(scene.Pt(0.92*s.w, 0.2*s.h), radius/3, s.fade(cell.RGB(s.light), s.color(s.sky[3])))
}

// aurora hangs two curtains of light, which are sharp below and fade upwards.
func (s landscape) aurora() {
	h := s.h
	for i, rgb := range [...]uint32{s.sky[3], s.light} {
		phase, color := 2.2*float64(i), cell.RGB(rgb)
		hem := func(x float64) float64 {
			return h * (0.27 + 0.12*float64(i) + 0.07*math.Sin(4*x/h+phase) + 0.025*math.Sin(11*x/h))
		}
		reach := func(x float64) float64 { return h * (0.2 + 0.05*math.Sin(37*x/h+phase) + 0.04*math.Sin(83*x/h)) }
		if s.soft {
			s.Rect(scene.Box{W: s.w, H: 0.6 * h}, scene.Shader(func(p scene.Point) (cell.Color, float64) {
				rise := hem(p.X) - p.Y
				glow := max(min(1-rise/reach(p.X), 1+rise/(0.04*h)), 0)
				return color, 0.7 * glow * glow
			}))
			continue
		}
		for x := 0.0; x < s.w; x++ {
			bottom, length := math.Round(hem(x)), math.Round(reach(x)/2)
			s.Rect(scene.Box{X: x, Y: bottom - length, W: 1, H: length}, scene.Flat(cell.RGB(s.sky[3])))
			s.Rect(scene.Box{X: x, Y: bottom - math.Ceil(length/3), W: 1, H: math.Ceil(length / 3)}, scene.Flat(color))
		}
	}
}
