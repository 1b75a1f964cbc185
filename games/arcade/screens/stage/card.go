package stage

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// Card is the dialog that sums up a finished run or match, over its last picture.
type Card struct {
	Outcome core.Outcome

	stage      *Stage
	list       ui.List
	age        int // ticks on screen
	celebrated int // ticks of fireworks so far, or -1 if there is nothing to celebrate
	scene      scene.Scene
	fireworks  fx.Particles
}

// Summary is what a card says beside the run's own figures.
type Summary struct {
	Title cell.Msg
	Color cell.Color
	Note  string
	Extra []games.Figure
	Items []ui.Item
}

const fireworkTicks = 3 * core.Second

// NewCard returns the card of a stage whose run is over.
func NewCard(st *Stage) *Card {
	return &Card{stage: st, Outcome: st.Run.Outcome(st.Seat), celebrated: -1}
}

// Celebrate sets off fireworks.
func (d *Card) Celebrate() { d.celebrated = max(d.celebrated, 0) }

func (d *Card) isCelebrating() bool {
	return d.celebrated >= 0 && !d.stage.sh.Look(nil).Calm && (d.celebrated < fireworkTicks || d.fireworks.Active(d.celebrated))
}

// Advance lets ticks pass.
func (d *Card) Advance(ticks int) {
	const every = 12
	d.age += ticks
	for ; ticks > 0 && d.isCelebrating(); ticks-- {
		if n := d.celebrated / every; d.celebrated%every == 0 && d.celebrated < fireworkTicks {
			d.fireworks.Firework(d.celebrated, float64(n*37%80), float64(n*17%44), 12, cell.Red+cell.Color(n%8))
		}
		d.celebrated++
	}
}

// Idle returns how many ticks may pass before the card is next worth drawing.
func (d *Card) Idle() int {
	if d.isCelebrating() {
		return BotFrame
	}
	return core.Never
}

// Choose works the card's list. Keys meant for the game may still be coming, so Space, and at
// first Enter and the mouse, choose nothing.
func (d *Card) Choose(e input.Event, items []ui.Item) bool {
	const settling = core.Second / 3
	return e.Key != "space" && d.age >= settling && d.list.Handle(e, items)
}

// Draw draws the card.
func (d *Card) Draw(c cell.Canvas, summary Summary) {
	switch st := d.stage; {
	case d.isCelebrating():
		d.scene.Begin(c)
		d.fireworks.Draw(&d.scene.Layer, scene.Fit(d.scene.Box(), 80, 46, 0), d.celebrated)
		d.scene.Resolve()
	case !st.needsMoreThan(c.W, c.H) && c.Shaded():
		st.Draw(c)
		c.Fade(60)
	}
	c.Look = d.stage.sh.Look(d.stage.game)
	d.drawDialog(c, summary)
}

func (d *Card) drawDialog(c cell.Canvas, summary Summary) {
	const wide, figuresWidth = 64, 34
	figures := slices.Insert(d.stage.game.Describe(d.stage.Run.Mode(), d.Outcome), 1, summary.Extra...)
	title, items := c.T(summary.Title), summary.Items
	inside := ui.Dialog(c, wide, max(len(figures), len(items))+7, title, summary.Color)
	body := inside.Sub(2, 4, figuresWidth, inside.H-4)
	choices := inside.Sub(figuresWidth+4, 4, inside.W-figuresWidth-5, body.H)
	top := 1
	if c.W < wide { // one column, with as many figures as there is room for
		inside = ui.Dialog(c, 40, max(len(figures)+len(items)+5, inside.H+2), title, summary.Color)
		figureRows := max(min(len(figures), inside.H-2-min(len(items), 3)), 0)
		top, body = 0, inside.Sub(2, 2, inside.W-4, figureRows)
		choices = inside.Sub(0, 2+body.H, inside.W, inside.H-2-body.H)
	}
	inside.TextCenter(top, d.stage.Title(), ui.Strong(cell.Text))
	inside.TextCenter(top+1, summary.Note, ui.Label())
	for y, f := range figures {
		style := cell.Style{}
		if y == 0 {
			style = ui.Strong(cell.Accent)
		}
		start := body.TextRight(body.W, y, c.Format(f.Format, f.Value), style)
		body.Sub(0, y, start-1, 1).Text(0, 0, c.T(f.Label), ui.Label())
	}
	d.list.Draw(choices, items, true)
}
