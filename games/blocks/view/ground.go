package view

import (
	"math"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// ridges calls paint for the far ground and then for the near, with the height on which
// each stands.
func (s landscape) ridges(paint func(base float64, color cell.Color, isNear bool)) {
	paint(s.horizon(), s.color(s.far), false)
	paint(s.onRow(0.9), s.color(s.near), true)
}

// fillBelow fills what lies under a skyline, which runs from left to right.
func (s landscape) fillBelow(skyline []scene.Point, color cell.Color) {
	skyline = append(skyline, scene.Pt(skyline[len(skyline)-1].X, s.h), scene.Pt(skyline[0].X, s.h))
	s.Polygon(skyline, s.fade(color, s.Mix(color, s.color(s.near), 0.7)))
}

func (s landscape) peaks() {
	s.ridges(func(base float64, color cell.Color, isNear bool) {
		s.Rect(scene.Box{Y: base, W: s.w, H: s.h}, scene.Flat(color))
		for x := s.between(-0.05, 0) * s.h; x < s.w+0.2*s.h; x += s.between(0.16, 0.3) * s.h {
			height := s.between(0.11, 0.23) * s.h
			top := scene.Pt(x, base-height).Snap(1, 1)
			height = base - top.Y
			left, right := top.Add(-1.5*height, height), top.Add(1.5*height, height)
			s.Polygon([]scene.Point{top, right, left}, scene.Flat(color))
			if !isNear { // the side that faces the light
				lit := s.color(s.sky[2])
				crease := []scene.Point{top, top.Add(-0.25*height, 0.45*height), top.Add(-0.05*height, 0.6*height), top.Add(-0.6*height, height), left}
				s.Polygon(crease, s.fade(lit, color))
			}
		}
	})
}

// rolling returns the skyline of low hills.
func (s landscape) rolling(base, height float64) (skyline []scene.Point) {
	phase := s.between(0, 2*math.Pi)
	for x := 0.0; x < s.w+2; x += 2 {
		swell := math.Sin(7*x/s.h+phase) + 0.4*math.Sin(15*x/s.h+2*phase)
		skyline = append(skyline, scene.Pt(x, base-height*s.h*(1+swell)))
	}
	return skyline
}

func (s landscape) dunes() {
	s.ridges(func(base float64, color cell.Color, _ bool) { s.fillBelow(s.rolling(base, 0.05), color) })
}

func (s landscape) pines() {
	s.ridges(func(base float64, color cell.Color, isNear bool) {
		hills, tallest := s.rolling(base, 0.02), 0.14*s.h
		if isNear {
			tallest *= 2
		}
		for x := 0.0; x < s.w; x += s.between(0.3, 0.7) * tallest {
			height := s.between(0.6, 1) * tallest
			top := hills[int(x/2)].Add(0, 1-height)
			for tier := 1.0; tier <= 3; tier++ {
				tip, half := top.Add(0, height*(tier-1)/4), height*(0.1+0.06*tier)
				s.Polygon([]scene.Point{tip, tip.Add(half, height/2), tip.Add(-half, height/2)}, scene.Flat(color))
			}
		}
		s.fillBelow(hills, color)
	})
}

func (s landscape) mesas() {
	s.ridges(func(base float64, color cell.Color, _ bool) {
		skyline := []scene.Point{{X: -s.h, Y: base}}
		for x := -0.1 * s.h; x < s.w; {
			top, width, slope := base-s.onRow(s.between(0.08, 0.2)), s.between(0.05, 0.2)*s.h, 0.07*s.h
			shoulder := (base + top) / 2
			skyline = append(skyline, scene.Pt(x, base), scene.Pt(x+slope, shoulder), scene.Pt(x+slope+1, top),
				scene.Pt(x+slope+width, top), scene.Pt(x+slope+width+1, shoulder), scene.Pt(x+2*slope+width+1, base))
			x += 2*slope + width + 1 + s.between(0, 0.12)*s.h
		}
		s.fillBelow(append(skyline, scene.Pt(s.w+s.h, base)), color)
	})
}

func (s landscape) city() {
	s.ridges(func(base float64, color cell.Color, isNear bool) {
		for x := 0.0; x < s.w; {
			tower := scene.Box{X: x, Y: base - s.onRow(s.between(0.04, 0.28)), W: 3 + 2*math.Round(s.between(0, 0.04)*s.h), H: s.h}
			s.Rect(tower, scene.Flat(color))
			if s.random.Intn(4) == 0 {
				s.Glyph(scene.Pt(x+1, tower.Y-1), "│|", cell.Style{FG: color})
			}
			if isNear {
				s.windows(tower)
			}
			x += tower.W
		}
	})
}

func (s landscape) windows(tower scene.Box) {
	lamps := [...]uint32{0xffd75f, 0xd7875f, 0x5fafd7}
	for y := tower.Y + 2; y < s.h; y += 2 {
		for x := tower.X + 1; x < tower.X+tower.W-1; x += 2 {
			if lamp := s.random.Intn(2 * len(lamps)); lamp < len(lamps) {
				s.Glyph(scene.Pt(x, y), "▪■.", cell.Style{FG: s.color(lamps[lamp])})
			}
		}
	}
}

func (s landscape) sea() {
	top, shore := s.onRow(0.62), s.onRow(0.78)
	s.Rect(scene.Box{Y: top, W: s.w, H: shore - top}, s.fade(s.color(s.far), s.color(s.near)))
	s.Rect(scene.Box{Y: shore, W: s.w, H: s.h}, scene.Flat(s.color(s.near)))
	orb, radius := s.orb(0)
	for y := top; y < s.h; y += 2 {
		nearness := (y - top) / (s.h - top)
		ripple := func(x, length float64, color cell.Color) {
			s.Rect(scene.Box{X: math.Round(x - length/2), Y: y + 1.5, W: math.Ceil(length), H: 0.5}, scene.Flat(color))
		}
		for range int(s.w / 24) {
			ripple(s.between(0, s.w), s.between(2, 4+8*nearness), s.color(s.sky[3]))
		}
		ripple(orb.X+s.between(-0.4, 0.4)*radius, s.between(0.8, 2)*radius*(1-nearness/2), s.color(s.light))
	}
}
