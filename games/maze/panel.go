package maze

import (
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

func (v *view) drawPanel(c cell.Canvas) {
	const figuresHeight = 10
	v.drawFigures(ui.Inset(ui.Panel(c.Sub(0, 0, c.W, figuresHeight), c.T("MAZE"), cell.Line), 1))
	roster := c.Sub(0, figuresHeight, c.W, 2*len(v.state.Ghosts)+3)
	v.drawRoster(ui.Inset(ui.Panel(roster, c.T("GHOSTS"), cell.Line), 1))
}

func (v *view) standing(c cell.Canvas) ui.Standing {
	s := ui.Standing{Now: ui.Figure{Label: "Score", Value: c.Format("{}", v.state.Score)}, Best: ui.Figure{Label: "Best"}}
	if best, known := v.host.Best(); known {
		s.Best.Value = c.Format("{}", best)
		if v.state.Score > best && v.state.Mode != rules.ModeStudy {
			s.Cheer = "NEW BEST"
		}
	}
	return s
}

func (v *view) drawFigures(c cell.Canvas) {
	s := v.state
	v.standing(c).Draw(c)
	ui.Stat(c, 2, "Lives", "")
	v.drawLives(c, c.W, 2)
	ui.Stat(c, 3, "Level", c.Format("{}", s.Level))
	if s.Board.Name != "" {
		ui.Stat(c, 4, "Map", c.Truncate(s.Board.Name, c.W-6))
	}
	points, fruit := c.Format("{}", s.Tuning.FruitPoints), treats[s.Tuning.Fruit]
	ui.Stat(c, 5, "Fruit", points)
	c.Put(c.W-c.Width(points)-2, 5, fruit.glyph, ui.Strong(fruit.color))
	ui.Stat(c, 6, "Dots left", c.Format("{}", s.DotsLeft))
	ui.Meter(c, 7, s.Board.Dots-s.DotsLeft, s.Board.Dots, heroColor)
}

// drawLives draws the lives so that they end just before column right.
func (v *view) drawLives(c cell.Canvas, right, y int) {
	for i := range v.state.Lives {
		c.Put(right-1-2*i, y, lifeGlyph, cell.Style{FG: heroColor})
	}
}

// drawRoster introduces the ghosts or, in the study mode, gives their plans away.
func (v *view) drawRoster(c cell.Canvas) {
	s := v.state
	for i := range s.Ghosts {
		who := &cast[i]
		pose{character: who, body: who.color, eye: eyeGlyphs[mazes.Left]}.draw(c, flatZoom, place{y: 4 * i})
		entry := c.Sub(5, 2*i, c.W-5, 2)
		entry.Text(0, 0, c.T(who.name), cell.Style{FG: who.color})
		if s.Mode == rules.ModeStudy {
			v.drawPlan(entry, i)
		} else {
			entry.Text(0, 1, c.T(who.habit), ui.Label())
		}
	}
	switch {
	case s.FrightLeft > 0:
		ui.Meter(c, c.H-1, s.FrightLeft, s.Tuning.Fright, scaredColor)
	case s.Mode == rules.ModeStudy:
		ui.Stat(c, c.H-1, "Wave", v.wave(c))
	}
}

// drawStatus draws the one line that stands in for the panel. What does not fit
// between the score and the lives is left out.
func (v *view) drawStatus(c cell.Canvas) {
	s, standing := v.state, v.standing(c)
	x := c.Text(0, 0, standing.Now.Value, ui.Strong(cell.Accent))
	v.drawLives(c, c.W, 0)
	add := func(text string, style cell.Style) {
		if x+2+c.Width(text) <= c.W-2*s.Lives {
			x = c.Text(x+2, 0, text, style)
		}
	}
	switch best := standing.Best; {
	case s.Mode == rules.ModeStudy:
		add(v.wave(c), cell.Style{})
	case standing.Cheer != "":
		add(c.T(standing.Cheer), ui.Strong(cell.Green))
	case best.Value != "":
		add(c.Format("{} {}", best.Label, best.Value), ui.Label())
	}
	add(c.Format("{} {}", cell.Msg("Level"), s.Level), ui.Label())
}
