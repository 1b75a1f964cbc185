package maze

import (
	"slices"

	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

// shade is what one pixel of the scenery shows.
type shade uint8

const (
	wallCore shade = iota // the inside of a thick wall
	rim
	air
	shades
)

// palette gives each shade a colour.
type palette [shades]cell.Color

// walls is the scenery as pixels. It starts solid, and corridors are carved out of
// it wider than their tiles, so neighbouring walls merge and sprites have room.
type walls struct {
	w, h     int
	pixels   []shade
	corridor mazes.Point // what is carved around a tile of floor
}

func newWalls(g *geometry) walls {
	s := walls{w: g.w, h: 2 * g.h, pixels: make([]shade, g.w*2*g.h), corridor: g.sprite}
	m, room := g.maze, g.pitch
	if g.large() {
		room |= 1 // to be centred on a pixel
	}
	if g.flat() && hasThinWalls(m) {
		s.corridor.X = g.pitch // or nothing would be left of them
	}
	for y, row := range g.rows {
		for x := range m.W {
			switch ground := m.At(mazes.Point{X: x, Y: y}).Ground; {
			case ground == mazes.Floor:
				s.carve(g.column(x), row.y, s.corridor)
			case ground == mazes.Door:
				s.carve(g.column(x), row.y, mazes.Point{X: s.corridor.X, Y: room})
			case ground == mazes.House && m.At(mazes.Point{X: x, Y: y + row.partner}).Ground != mazes.Wall:
				s.carve(g.column(x), row.y, mazes.Point{X: room, Y: room})
			}
		}
	}
	s.outline(g.pitch == hugeZoom.pitch)
	return s
}

// hasThinWalls reports whether a wall one tile thick parts two corridors.
func hasThinWalls(m *mazes.Maze) bool {
	for _, p := range m.Find(mazes.Wall) {
		if m.Open(p, mazes.Left) && m.Open(p, mazes.Right) && p.X > 0 && p.X < m.W-1 ||
			m.Open(p, mazes.Up) && m.Open(p, mazes.Down) && p.Y > 0 && p.Y < m.H-1 {
			return true
		}
	}
	return false
}

func (s *walls) carve(middleX, middleY int, size mazes.Point) {
	left, top := middleX-size.X/2, middleY-size.Y/2
	for y := max(top, 0); y < min(top+size.Y, s.h); y++ {
		for x := max(left, 0); x < min(left+size.X, s.w); x++ {
			s.pixels[y*s.w+x] = air
		}
	}
}

// outline marks the pixels that touch air as rim, and may round off corners.
func (s *walls) outline(rounded bool) {
	carved := slices.Clone(s.pixels)
	isAir := func(x, y int) bool { return x >= 0 && y >= 0 && x < s.w && y < s.h && carved[y*s.w+x] == air }
	for i, pixel := range carved {
		if pixel == air {
			continue
		}
		x, y := i%s.w, i/s.w
		left, right, above, below := isAir(x-1, y), isAir(x+1, y), isAir(x, y-1), isAir(x, y+1)
		switch {
		case rounded && left != right && above != below:
			s.pixels[i] = air
		case left || right || above || below || isAir(x-1, y-1) || isAir(x+1, y-1) || isAir(x-1, y+1) || isAir(x+1, y+1):
			s.pixels[i] = rim
		}
	}
}

// draw draws the cells in an area. Those before the diagonal x+2y = litUpTo take
// the lit palette.
func (s *walls) draw(c cell.Canvas, area cell.Rect, plain, lit palette, litUpTo int) {
	halfBlocks, mono, hatch := c.HalfBlocks(), c.Mono(), c.Rune("░#")
	for y := area.Y; y < area.Y+area.H; y++ {
		upper, lower := s.pixels[2*y*s.w:], s.pixels[(2*y+1)*s.w:]
		for x := area.X; x < area.X+area.W; x++ {
			top, bottom, colors := upper[x], lower[x], &plain
			if x+2*y < litUpTo {
				colors = &lit
			}
			switch {
			case top == air && bottom == air:
			case halfBlocks:
				fx.PixelPair(c, x, y, colors[top], colors[bottom])
			case !mono:
				c.PutRune(x, y, ' ', cell.Style{BG: colors[max(top, bottom)]})
			case colors == &lit:
				c.PutRune(x, y, ' ', cell.Style{Attr: cell.Reverse})
			case max(top, bottom) == rim:
				c.PutRune(x, y, hatch, cell.Style{})
			}
		}
	}
}
