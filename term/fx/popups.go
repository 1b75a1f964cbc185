package fx

import (
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

const (
	popupTicks = 48
	popupRows  = 2
)

type popup struct {
	x, y  float64
	text  cell.Msg
	value int
	color cell.Color
	born  int
}

// Popups is a bounded set of short texts, such as "+25", that float up from
// where they were earned. The zero value is ready to use.
type Popups struct {
	ring  [12]popup
	made  int
	until int
}

// Add floats text, whose one placeholder is filled by value, from a point.
func (p *Popups) Add(now int, x, y float64, text cell.Msg, value int, color cell.Color) {
	p.ring[p.made%len(p.ring)] = popup{x, y, text, value, color, now}
	p.made++
	p.until = max(p.until, now+popupTicks)
}

// Active reports whether any text is still to go.
func (p *Popups) Active(now int) bool { return now < p.until }

// Shorten cuts a view's Idle to the ticks until a text next comes or goes, which is all that
// changes with reduced motion.
func (p *Popups) Shorten(idle, now int) int {
	for _, popup := range p.ring[:min(p.made, len(p.ring))] {
		for _, change := range [...]int{popup.born, popup.born + popupTicks} {
			if change > now {
				idle = min(idle, change-now)
			}
		}
	}
	return idle
}

// Show writes the texts on a scene, kept inside it. With reduced motion they stand
// still.
func (p *Popups) Show(s *scene.Scene, camera scene.Camera, now int) {
	c := s.Canvas()
	for n := max(p.made-len(p.ring), 0); n < p.made; n++ {
		popup := &p.ring[n%len(p.ring)]
		if now < popup.born || now >= popup.born+popupTicks {
			continue
		}
		col, row := camera.Point(popup.x, popup.y).Cell()
		if !c.Calm {
			row -= int(EaseOut(Progress(now, popup.born, popupTicks))*popupRows + 0.4)
		}
		text := c.Format(popup.text, popup.value)
		width := c.Width(text)
		s.Text(scene.CellCenter(max(min(col-width/2, c.W-width), 0), max(row, 0)), text,
			cell.Style{FG: popup.color, BG: cell.Back, Attr: cell.Bold})
	}
}
