package view

import (
	"cmp"

	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const (
	leastPanelWidth, leastPanelHeight = 23, 21 // with its margins
	// widestScore is the room that a score needs in large figures of size 1.
	widestScore = 21
	// roomyPanel is all the width that the text can use.
	roomyPanel = 30
	// statRows is the lines from the best score to the gauge.
	statRows = 4
	// largestPortrait is the size of sprite beyond which the panel's stop growing.
	largestPortrait = 8
	mostLives       = 4
)

// panel is the column beside the maze: the score, other figures, the lives and the
// fruit, and the ghosts. Rows count from its top.
type panel struct {
	cell.Rect
	figures   int // the size of the large score, or 0
	sprite    int
	entryRows int // of a ghost

	statsRow, livesRow, rosterRow int
}

// newPanel returns the grandest panel that fits in so many cells.
func newPanel(w, h, sprite int) panel {
	p := panel{sprite: min(sprite, largestPortrait)}
	if sprite > flatSize {
		p.figures = min(w/widestScore, 2)
	}
	for {
		p.W = min(w, max(p.figures*widestScore+2, roomyPanel))
		p.arrange(1)
		if p.H > h {
			p.arrange(0)
		}
		livesFit := p.sprite <= smallSize || p.W >= mostLives*p.slotWidth()
		switch {
		case p.H <= h && livesFit:
			return p
		case p.sprite > smallSize:
			p.sprite -= 2
		case p.figures > 0:
			p.figures--
		default:
			p.sprite = flatSize
		}
	}
}

// arrange stacks the parts with a gap between them.
func (p *panel) arrange(gap int) {
	p.entryRows = p.sprite/2 + 1
	p.statsRow = 1
	if p.figures > 0 {
		p.statsRow += fx.Figures{Size: p.figures}.Rows() + 2*gap
	}
	p.livesRow = p.statsRow + statRows + gap
	p.rosterRow = p.livesRow + p.entryRows + gap
	p.entryRows += gap
	p.H = p.rosterRow + mazes.MaxGhosts*p.entryRows - gap
}

// slotWidth is the columns that a sprite takes, with a gap.
func (p *panel) slotWidth() int { return max(p.sprite+1, smallSize) + 2*min(p.sprite/6, 1) }

// slot returns the middle of a sprite whose cells start at a column and a row.
func (p *panel) slot(col, row int) scene.Point {
	return scene.CellCenter(p.X+col+p.sprite/2, p.Y+row+p.sprite/4)
}

// drawPanelArt draws the parts of the panel that are not text.
func (v *view) drawPanelArt() {
	s, p, l := v.state, &v.layout.panel, &v.scene.Layer
	if p.figures > 0 {
		figures := lettering(l, p.figures)
		score := v.scene.Canvas().Format("{}", s.Score)
		if figures.Size > 1 && figures.Width(score) > p.W {
			figures.Size--
		}
		top := (p.statsRow - figures.Rows() + 1) / 2
		figures.Draw(&v.scene, scene.BoxOf(cell.Rect{X: p.X, Y: p.Y + top, W: p.W}), 1, score)
	}
	spacing := min(p.slotWidth()+1, p.W/max(s.Lives, 1))
	for i := range s.Lives {
		heroSprite.Draw(l, p.slot(i*spacing, p.livesRow), heroPose{size: p.sprite, facing: mazes.Right, gape: wide})
	}
	if s.Lives*spacing+p.sprite-1 <= p.W {
		fruitSprite.Draw(l, p.slot(p.W-max(p.sprite, smallSize)-p.sprite/6, p.livesRow), fruitPose{s.Tuning.Fruit, p.sprite})
	}
	for i := range s.Ghosts {
		ghostSprite.Draw(l, p.slot(0, p.rosterRow+i*p.entryRows), ghostPose{who: i, size: p.sprite, facing: mazes.Right})
	}
}

func (v *view) drawPanelText(c cell.Canvas) {
	s, p, standing := v.state, &v.layout.panel, v.standing(c, v.state.Score, v.state.Mode != rules.ModeStudy)
	c.Text(0, 0, c.T(standing.Now.Label), ui.Label())
	c.TextRight(c.W, 0, standing.Now.Value, ui.Strong(cell.Accent))

	stats := c.Sub(0, p.statsRow, c.W, statRows)
	if standing.Cheer != "" {
		stats.TextRight(c.W, 0, c.T(standing.Cheer), ui.Strong(cell.Green))
	} else {
		ui.Stat(stats, 0, standing.Best.Label, cmp.Or(standing.Best.Value, "-"))
	}
	x := stats.Text(0, 1, c.T("Level"), ui.Label())
	x = stats.Text(x+1, 1, c.Format("{}", s.Level), cell.Style{})
	color := paletteOf(s.Level).rim(&v.scene.Layer, 0)
	stats.TextRight(c.W, 1, c.Truncate(titleOf(c, s.Board.Name), c.W-x-2), cell.Style{FG: color})
	ui.Stat(stats, 2, "Dots left", c.Format("{}", s.DotsLeft))
	switch {
	case s.FrightLeft > 0:
		ui.Meter(stats, 3, s.FrightLeft, s.Tuning.Fright, scaredColor)
	case s.Mode == rules.ModeStudy:
		ui.Stat(stats, 3, "Wave", v.wave(c))
	default:
		ui.Meter(stats, 3, s.Board.Dots-s.DotsLeft, s.Board.Dots, color)
	}
	v.drawRoster(c)
}

// drawRoster introduces the ghosts or, in the study mode, gives their plans away.
func (v *view) drawRoster(c cell.Canvas) {
	p := &v.layout.panel
	left := p.slotWidth() + 1
	for i := range v.state.Ghosts {
		who := &cast[i]
		entry := c.Sub(left, p.rosterRow+i*p.entryRows+p.sprite/6, c.W-left, 2)
		entry.Text(0, 0, c.T(who.name), ui.Strong(who.color))
		if v.state.Mode == rules.ModeStudy {
			v.drawPlan(entry, i)
		} else {
			entry.Text(0, 1, c.T(who.habit), ui.Label())
		}
	}
}

// drawStatus draws the one line that stands in for the panel. What does not fit
// between the score and the lives is left out.
func (v *view) drawStatus(c cell.Canvas) {
	s, standing := v.state, v.standing(c, v.state.Score, v.state.Mode != rules.ModeStudy)
	x := c.Text(0, 0, standing.Now.Value, ui.Strong(cell.Accent))
	for i := range s.Lives {
		c.Put(c.W-1-2*i, 0, lifeGlyph, cell.Style{FG: heroColor})
	}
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
