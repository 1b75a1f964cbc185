package arcade

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// card is the dialog that sums up a finished run or match, over its last picture.
type card struct {
	s       *Session
	stage   *stage
	outcome core.Outcome
	list    list
	age     int // ticks on screen
}

func newCard(st *stage) *card { return &card{s: st.s, stage: st, outcome: st.run.Outcome(st.seat)} }

// choose works the list. Keys meant for the game may still be coming, so Space,
// and at first Enter and the mouse, choose nothing.
func (d *card) choose(e input.Event, items []item) bool {
	const settling = core.Second / 3
	if e.Key == "space" || d.age < settling {
		return false
	}
	return d.list.handle(e, items)
}

func (d *card) drawBackdrop(c cell.Canvas) {
	if !d.stage.cramped(c.W, c.H) && c.Shaded() {
		d.stage.draw(c)
		c.Fade(60)
	}
}

func (d *card) draw(c cell.Canvas, title string, color cell.Color, note string, extra []games.Figure, items []item) {
	c.Look = d.s.look(d.stage.game())
	figures := slices.Insert(d.stage.game().Describe(d.stage.run.Mode(), d.outcome), 1, extra...)
	const wide, figuresWidth = 64, 34
	inside := dialog(c, wide, max(len(figures), len(items))+7, title, color)
	body := inside.Sub(2, 4, figuresWidth, inside.H-4)
	choices := inside.Sub(figuresWidth+4, 4, inside.W-figuresWidth-5, body.H)
	top := 1
	if c.W < wide { // one column, with as many figures as there is room for
		inside = dialog(c, 40, max(len(figures)+len(items)+5, inside.H+2), title, color)
		top, body = 0, inside.Sub(2, 2, inside.W-4, max(min(len(figures), inside.H-2-min(len(items), 3)), 0))
		choices = inside.Sub(0, 2+body.H, inside.W, inside.H-2-body.H)
	}
	inside.TextCenter(top, d.stage.title(), ui.Strong(cell.Text))
	inside.TextCenter(top+1, note, ui.Label())
	for y, f := range figures {
		style := cell.Style{}
		if y == 0 {
			style = ui.Strong(cell.Accent)
		}
		start := body.TextRight(body.W, y, c.Format(f.Format, f.Value), style)
		body.Sub(0, y, start-1, 1).Text(0, 0, c.T(f.Label), ui.Label())
	}
	d.list.draw(choices, items, true)
}
