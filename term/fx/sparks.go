package fx

import (
	"math"

	"github.com/runecade/runecade/term/cell"
)

// Plane maps a game's own coordinates, with y growing down, onto a canvas.
// Effects are kept in game coordinates, so they survive a resize.
type Plane struct {
	X, Y           float64 // where the game's 0,0 lies, in cells
	ScaleX, ScaleY float64 // columns and rows to one game unit
}

// Cell returns the cell that holds a point.
func (p Plane) Cell(x, y float64) (col, row int) {
	return int(math.Floor(p.X + x*p.ScaleX)), int(math.Floor(p.Y + y*p.ScaleY))
}

const sparkTicks = 24

type spark struct {
	x, y, dx, dy float64
	color        cell.Color
	born         int
}

// Sparks is a bounded set of particles. The zero value is ready to use.
type Sparks struct {
	ring  [96]spark
	made  int
	until int
}

// Burst throws count sparks from a point, to about reach game units away.
func (s *Sparks) Burst(now int, x, y, reach float64, count int, color cell.Color) {
	for range count {
		sin, cos := math.Sincos(float64(s.made) * goldenAngle)
		distance := reach * (0.6 + 0.2*float64(s.made%3))
		s.ring[s.made%len(s.ring)] = spark{x, y, cos * distance, sin * distance, color, now}
		s.made++
	}
	s.until = max(s.until, now+sparkTicks)
}

// Active reports whether any spark is still to fade.
func (s *Sparks) Active(now int) bool { return now < s.until }

// Draw draws the sparks, unless the player asked for reduced motion.
func (s *Sparks) Draw(c cell.Canvas, p Plane, now int) {
	if c.Calm || !s.Active(now) {
		return
	}
	glyphs := [...]cell.Glyph{"*", "+", "·."}
	for i := range s.ring[:min(s.made, len(s.ring))] {
		spark := &s.ring[i]
		age := now - spark.born
		if age < 0 || age >= sparkTicks {
			continue
		}
		t := Progress(now, spark.born, sparkTicks)
		flown, sag := EaseOut(t), 0.3*t*t*math.Hypot(spark.dx, spark.dy)
		col, row := p.Cell(spark.x+spark.dx*flown, spark.y+spark.dy*flown+sag)
		// A spark keeps to empty cells, so that it never hides a piece.
		if under := c.At(col, row); under.Rune == ' ' {
			c.Put(col, row, glyphs[age*len(glyphs)/sparkTicks], cell.Style{FG: spark.color})
		}
	}
}
