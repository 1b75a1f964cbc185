package view

import (
	"math"
	"slices"
	"strings"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// paintGem draws a star's shape in the middle of its tile.
func paintGem(l *scene.Layer, t tile, color cell.Color) {
	s, box := &shapes[t.color-1], t.box()
	var outline []scene.Point
	switch wedges := s.wedges[t.pitch.h]; {
	case l.Mono(): // nothing but a gap tells one star from the next
		radius := 0.36 * box.H * t.size
		outline = mirrored(s.outline, box.Center(), radius, radius)
	case wedges != nil && (l.Mosaic || t.pitch.h > 3): // there blocks follow the same slopes well
		top := box.Center().Add(0, -t.size*box.H/2)
		outline = mirrored(wedges, top, t.size/2, t.size*2/3)
	case !l.Mosaic && blockArt[t.pitch.h] != nil:
		paintBlocks(l, t, color)
		return
	default:
		radius := 0.42 * box.H * t.size
		outline = mirrored(s.outline, box.Center(), radius, radius)
	}
	if l.Rich {
		paintFacets(l, t, outline, color)
	} else {
		l.Polygon(outline, scene.Flat(color))
	}
}

// mirrored returns a whole outline, clockwise, from its right half.
func mirrored(half []float64, origin scene.Point, scaleX, scaleY float64) []scene.Point {
	var right, left []scene.Point
	for pair := range slices.Chunk(half, 2) {
		right = append(right, origin.Add(pair[0]*scaleX, pair[1]*scaleY))
		left = append(left, origin.Add(-pair[0]*scaleX, pair[1]*scaleY))
	}
	slices.Reverse(left)
	return append(right, left[1:len(left)-1]...)
}

// paintFacets fills an outline with faces that rise to its centre, or to a flat table.
// The light comes from the upper left.
func paintFacets(l *scene.Layer, t tile, outline []scene.Point, color cell.Color) {
	const lightX, lightY, contrast = -0.6, -0.8, 0.34
	center, table := t.box().Center(), shapes[t.color-1].table
	shadow := cell.RGB(0x100020)
	if t.lit {
		shadow = hue(t.color)
	}
	var top []scene.Point
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		facing := ((to.Y-from.Y)*lightX - (to.X-from.X)*lightY) / from.Distance(to)
		light := contrast * math.Round(2*facing) / 2
		face := l.Lighten(color, light)
		if light < 0 {
			face = l.Mix(color, shadow, -0.8*light)
		}
		l.Polygon([]scene.Point{center, from, to}, scene.Flat(face))
		top = append(top, center.Add((from.X-center.X)*table, (from.Y-center.Y)*table))
	}
	if t.pitch.h > 2 {
		l.Polygon(top, scene.Flat(color))
	}
}

// paintBlocks draws a shape from blockArt, lit from above a row of cells at a time.
func paintBlocks(l *scene.Layer, t tile, color cell.Color) {
	lights := [...]float64{0.22, 0, -0.2}
	var marks []string
	for _, line := range blockArt[t.pitch.h] {
		marks = append(marks, strings.Fields(line)[t.color-1])
	}
	strip := scene.Around(t.box().Center(), t.box().W*t.size, t.box().H*t.size)
	strip.H /= float64(t.pitch.h)
	for row, part := range slices.Collect(slices.Chunk(marks, len(marks)/t.pitch.h)) {
		shade := color
		if l.Rich && !t.cursor && !t.lit {
			shade = l.Lighten(color, lights[row])
		}
		l.Pixels(strip, part, map[byte]cell.Color{'#': shade})
		strip.Y += strip.H
	}
}
