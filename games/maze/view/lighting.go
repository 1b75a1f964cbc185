package view

import (
	"math"

	"github.com/runecade/runecade/games/maze/hunt"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// huntPalette is the walls of every hunt: blue, which no ghost is.
var huntPalette = palettes[0]

// lighting is the pools of light in a ghost's dark maze. They are only scenery: the rules
// say which things are seen.
type lighting struct {
	levels  int // of brightness, above the dark
	strips  []strip
	byCell  []int // scratch space for the levels of one row
	sources []hunt.Light
}

// strip is a run of equally bright cells in one row of the scene.
type strip struct {
	cell.Rect
	level int
}

// levelsOf returns how many steps a look has for the light to fade by. Each costs bytes
// whenever the light moves.
func levelsOf(l *scene.Layer) int {
	switch {
	case glows(l):
		return 7
	case l.Scenery():
		return 3
	}
	return 1
}

// measure works out the strips that a seat's lights reach.
func (n *lighting) measure(v *arena, s *hunt.State, seat int) {
	n.levels, n.strips, n.sources = levelsOf(&v.scene.Layer), n.strips[:0], n.sources[:0]
	for i := range s.Ghosts {
		if g := &s.Ghosts[i]; g.Seat == seat {
			n.sources = append(n.sources, s.LightOf(g))
		}
	}
	window := v.layout.window
	if len(n.byCell) != window.W {
		n.byCell = make([]int, window.W)
	}
	for row := range window.H {
		clear(n.byCell)
		for _, light := range n.sources {
			n.shine(v, light, row)
		}
		for start, end := 0, 0; start < window.W; start = end {
			for end < window.W && n.byCell[end] == n.byCell[start] {
				end++
			}
			if n.byCell[start] > 0 {
				n.strips = append(n.strips, strip{cell.Rect{X: window.X + start, Y: window.Y + row, W: end - start, H: 1}, n.byCell[start]})
			}
		}
	}
}

// shine adds one light to a row of the window. The light stands where its ghost is drawn,
// so that the two move in the same frames.
func (n *lighting) shine(v *arena, light hunt.Light, row int) {
	g := &v.layout.picture
	center := g.place(light.Center)
	radius := float64(light.Radius)/rules.TileSize + 0.5 // in tiles, with the walls of the last
	down := (g.tileRowAt(float64(2*(row+v.scroll.Y)+1)) - g.tileRowAt(center.Y)) / radius
	if math.Abs(down) >= 1 {
		return
	}
	columns := radius * float64(g.pitch.X)
	middle := center.X - float64(v.scroll.X)
	for col := max(int(middle-columns), 0); col < min(int(middle+columns)+1, len(n.byCell)); col++ {
		across := (float64(col) + 0.5 - middle) / columns
		brightness := 1 - math.Sqrt(across*across+down*down)
		n.byCell[col] = max(n.byCell[col], min(int(math.Ceil(brightness*float64(n.levels+1))), n.levels))
	}
}

// drawWalls draws the walls dark, and over them each strip of light with its floor.
func (n *lighting) drawWalls(v *arena, lit walls, tint cell.Color) {
	l, corner := &v.scene.Layer, v.onScreen(scene.Point{})
	dark := lit
	dark.dark = true
	lit.lit = !l.Shaded() // among 16 colours, blue is darker than grey
	wallSprite.Draw(l, corner, dark)
	for _, strip := range n.strips {
		box, brightness := scene.BoxOf(strip.Rect), float64(strip.level)/float64(n.levels)
		l.Clip(box)
		l.Rect(box, scene.Flat(litFloor(l, tint, brightness)))
		wallSprite.Draw(l, corner, lit)
		if glows(l) {
			l.Rect(box, scene.Flat(huntPalette.floor(l)).Alpha(0.7*(1-brightness)))
		}
	}
	l.Clip(scene.BoxOf(v.layout.window))
}

// litFloor returns the floor under a light. It takes the ghost's hue where there are dark hues.
func litFloor(l *scene.Layer, tint cell.Color, brightness float64) cell.Color {
	switch {
	case glows(l):
		return l.Mix(huntPalette.floor(l), l.Mix(tint, cell.Yellow, 0.4*brightness), 0.24+0.2*brightness)
	case l.Scenery():
		return cell.RGB(uint32(0x12+0x28*brightness) * 0x010101)
	case l.Shaded():
		return cell.Surface
	}
	return cell.Back
}

// darkWalls returns the colours of walls that no light reaches.
func darkWalls(l *scene.Layer) (rim, core cell.Color) {
	switch {
	case glows(l):
		return cell.RGB(0x232848), cell.RGB(0x090a16)
	case hasOwnColors(l):
		return cell.RGB(0x3a3a3a), cell.Back
	}
	return cell.Line, cell.Back
}
