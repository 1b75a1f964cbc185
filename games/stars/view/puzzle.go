package view

import (
	"math"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// puzzlesPerNight keeps one sky for each page of the campaign map.
const puzzlesPerNight = 12

// night returns which of the nights a level is played under.
func night(level int, isPuzzle bool) int {
	if isPuzzle {
		return (level - 1) / puzzlesPerNight % len(nights)
	}
	return (level - 1) % len(nights)
}

// parColor warns once the pops so far rule out par.
func (v *view) parColor() cell.Color {
	if s := v.state; s.Played()+min(s.Board.Left(), 1) > s.Par() {
		return cell.Orange
	}
	return cell.Green
}

// drawPar writes the pops so far and the par, over a mark for each pop.
func (v *view) drawPar(c cell.Canvas, y int) {
	s, style := v.state, ui.Strong(v.parColor())
	c.Text(0, y, c.T("Pops / par"), ui.Label())
	c.TextRight(c.W, y, c.Format("{} / {}", s.Played(), s.Par()), style)
	marks, step := max(s.Played(), s.Par()), 1
	if 2*marks <= c.W {
		step = 2
	}
	for i := range marks {
		switch {
		case i >= s.Par():
			c.Put(i*step, y+1, "+", style)
		case i < s.Played():
			c.Put(i*step, y+1, "●#", style)
		default:
			c.Put(i*step, y+1, "○·.", ui.Label())
		}
	}
}

func (v *view) puzzleVerdict(c cell.Canvas) (string, cell.Color) {
	switch v.state.Rating() {
	case 0:
		return c.T("NOT SOLVED"), cell.Red
	case core.MaxStars:
		return c.T("PERFECT"), cell.Green
	}
	return c.T("SOLVED"), cell.Accent
}

// puzzleLines adds what the verdict of a solved puzzle says.
func (v *view) puzzleLines(c cell.Canvas, lines []string) []string {
	s := v.state
	mark := func(i int) cell.Glyph {
		if i < s.Rating() {
			return "★*"
		}
		return "☆·."
	}
	return append(lines,
		c.Format("{} {} {}", mark(0), mark(1), mark(2)),
		c.Format("{} pops, par {}", s.Played(), s.Par()),
		c.Format("Bonus {}", s.EndPoints()))
}

// drawRating hangs the stars that a puzzle has earned over its empty board, one after another.
func (v *view) drawRating() {
	const interval, growTicks = 9, 12
	s, l := v.state, &v.scene.Layer
	frame := scene.BoxOf(v.screen.frame)
	if s.Rating() == 0 || !l.Fine() || l.Mono() || v.screen.frame.H < sideHeight {
		return
	}
	radius := min(frame.W/7.5, frame.H/7)
	gold := scene.Flat(cell.Yellow)
	if l.Depth == cell.TrueColor {
		gold = scene.Gradient(l.Mix(cell.Yellow, cell.Shine, 0.4), cell.Orange)
	}
	for i := range core.MaxStars {
		across := float64(i - 1)
		center := scene.Pt(frame.X+frame.W/2+2.3*radius*across, frame.Y+frame.H/5+radius*math.Abs(across)/3)
		size, fill := 1.0, scene.Flat(cell.Line)
		if age := s.Sweep.Ticks - s.Sweep.BurstAt(0) - i*interval; i < s.Rating() && age >= 0 {
			fill = gold
			if !l.Calm {
				size += 0.3 * (1 - min(float64(age)/growTicks, 1))
			}
		}
		var points [10]scene.Point
		for j := range points {
			sin, cos := math.Sincos(float64(j) * math.Pi / 5)
			reach := size * radius * (1 - 0.52*float64(j%2))
			points[j] = center.Add(reach*sin, -reach*cos)
		}
		l.Polygon(points[:], fill)
	}
}

// stuckAdvice says what can be done on a board with no group left.
func (v *view) stuckAdvice() cell.Msg {
	if v.state.IsPuzzle() {
		return "Undo, retry or give up"
	}
	return "Use an item, or end the board"
}
