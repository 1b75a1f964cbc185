package view

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/hunt"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const (
	// headRows are the target, the seat's task, and a gauge.
	headRows = 3
	newsRows = 2
	// playerRows are a name, a score and a bar.
	playerRows = 3
)

const leaderGlyph cell.Glyph = "★*"

// sidebar is the panel of a hunt: the clock, the seat's task, the players and the news.
type sidebar struct {
	panel
	headRow int
}

// newSidebar fills the columns that a layout keeps for a panel.
func newSidebar(l *layout, seats int) sidebar {
	if l.panel.Empty() {
		return sidebar{}
	}
	b := sidebar{panel: l.panel}
	b.entryRows = max(playerRows, b.sprite/2+1) + 1
	b.H = headRows + seats*b.entryRows + newsRows
	for b.figures > 0 && b.H+(fx.Figures{Size: b.figures}).Rows()+1 > l.h {
		b.figures--
	}
	if b.figures > 0 {
		b.headRow = fx.Figures{Size: b.figures}.Rows() + 1
	}
	b.rosterRow = b.headRow + headRows + 1
	b.H = min(b.H+b.headRow+1, l.h) // with a row above the news, if there is one to spare
	b.Y = (l.h - b.H) / 2
	return b
}

func (v *huntView) drawSidebarArt() {
	s, b, l := v.state, &v.sidebar, &v.scene.Layer
	if b.figures > 0 {
		text, color := clock(v.scene.Canvas(), s.TimeLeft)
		fx.Figures{Size: b.figures, Color: color}.Draw(&v.scene, scene.BoxOf(b.Rect), 0.5, text)
	}
	for seat := range s.Players {
		at := b.slot(0, b.rosterRow+seat*b.entryRows)
		pose := ghostPose{who: seat, size: b.sprite, facing: mazes.Right}
		switch {
		case s.HasLeft(seat):
			pose.form = eyesOnly
			ghostSprite.Draw(l, at, pose)
		case seat == s.Runner.Seat:
			heroSprite.Draw(l, at, heroPose{size: b.sprite, facing: mazes.Right, gape: wide})
		default:
			ghostSprite.Draw(l, at, pose)
		}
	}
}

func (v *huntView) drawSidebarText(c cell.Canvas) {
	s, b := v.state, &v.sidebar
	head := c.Sub(0, b.headRow, c.W, headRows)
	head.Text(0, 0, c.Format("First to {}", s.Target), ui.Label())
	if b.figures == 0 {
		text, color := clock(c, s.TimeLeft)
		head.TextRight(c.W, 0, text, ui.Strong(color))
	}
	task, color := v.task()
	head.Text(0, 1, c.T(task), ui.Strong(color))
	if s.FrightLeft > 0 {
		ui.Meter(head, 2, s.FrightLeft, hunt.FrightTicks, scaredColor)
	} else { // it fills in coarse steps, which cost few bytes
		ui.Meter(head, 2, s.Splash.Age/(core.Second/2), hunt.SplashTicks/(core.Second/2)-1, cell.Dim)
	}
	left := b.slotWidth() + 2
	for seat := range s.Players {
		v.drawPlayer(c.Sub(left, b.rosterRow+seat*b.entryRows+b.sprite/8, c.W-left, playerRows), seat)
	}
	v.news.draw(c.Sub(0, c.H-newsRows, c.W, newsRows), v.host, v.now)
}

// task says what the seat should be doing.
func (v *huntView) task() (cell.Msg, cell.Color) {
	s := v.state
	ghost := s.GhostOf(v.seat)
	switch {
	case s.Phase == rules.Dying, s.Over(), s.HasLeft(v.seat):
		return "", cell.Text
	case ghost == nil && s.FrightLeft > 0:
		return "Eat the ghosts!", scaredColor
	case ghost == nil && v.spotted():
		return "They can see you!", cell.Red
	case ghost == nil:
		return "Eat, and keep away", heroColor
	case ghost.Away > 0:
		return "Eaten. Back soon", cell.Dim
	case ghost.Scared:
		return "Get away from Nib!", scaredColor
	case s.Sees(v.seat, s.Runner.Pos):
		return "Catch Nib!", heroColor
	}
	return "Find Nib", cast[v.seat].color
}

// spotted reports whether the runner is in a ghost's light.
func (v *huntView) spotted() bool {
	s := v.state
	for seat := range s.Players {
		if seat != s.Runner.Seat && s.Sees(seat, s.Runner.Pos) {
			return true
		}
	}
	return false
}

// nameStyle picks out the view's own seat.
func (v *huntView) nameStyle(c cell.Canvas, seat int) cell.Style {
	switch {
	case v.state.HasLeft(seat):
		return ui.Label()
	case seat == v.seat:
		return c.Solid(cast[seat].color)
	}
	return ui.Strong(cast[seat].color)
}

func (v *huntView) drawPlayer(c cell.Canvas, seat int) {
	s := v.state
	player := &s.Players[seat]
	c.Text(0, 0, c.Truncate(v.host.Name(seat), c.W), v.nameStyle(c, seat))
	x := c.Text(0, 1, c.Format("{}", player.Score), ui.Strong(cell.Text))
	if s.Places().Leads(seat) {
		c.Put(x+1, 1, leaderGlyph, ui.Strong(cell.Accent))
	}
	switch {
	case s.HasLeft(seat):
		c.TextRight(c.W, 1, c.T("gone"), ui.Label())
	case seat == v.seat && !v.host.Watching():
		c.TextRight(c.W, 1, c.T("you"), ui.Strong(cast[seat].color))
	}
	ui.Meter(c, 2, player.Score, s.Target, cast[seat].color)
}

// drawStatus draws the one line that stands in for the sidebar. Each score follows the
// initial of its player's ghost, or the runner's mark.
func (v *huntView) drawStatus(c cell.Canvas) {
	s := v.state
	text, color := clock(c, s.TimeLeft)
	c.TextRight(c.W, 0, text, ui.Strong(color))
	column := (c.W - c.Width(text)) / len(s.Players)
	for seat := range s.Players {
		mark := cast[seat].initial
		if seat == s.Runner.Seat {
			mark = lifeGlyph
		}
		c.Put(seat*column, 0, mark, v.nameStyle(c, seat))
		c.Text(seat*column+1, 0, c.Format("{}", s.Players[seat].Score), v.nameStyle(c, seat))
	}
}
