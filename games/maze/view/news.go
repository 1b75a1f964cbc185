package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/hunt"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const newsTicks = 4 * core.Second

// deeds follow the name of the player who did them. A placeholder is the victim's name.
var deeds = map[hunt.EventKind]cell.Msg{
	hunt.AteEnergizer: "ate a big dot",
	hunt.AteFruit:     "took the fruit",
	hunt.AteGhost:     "bit {}",
	hunt.Cleared:      "cleared the maze",
	hunt.Caught:       "caught {}",
	hunt.Left:         "gave up",
}

// news is the latest thing in a hunt that everyone is told of.
type news struct {
	event hunt.Event
	until int
}

func (n *news) note(e hunt.Event, now int) {
	if deeds[e.Kind] != "" {
		*n = news{e, now + newsTicks}
	}
}

func (n *news) draw(c cell.Canvas, host games.Host, now int) {
	if now >= n.until {
		return
	}
	e := n.event
	c.Text(0, 0, host.Name(e.Seat), ui.Strong(cast[e.Seat].color))
	deed := c.T(deeds[e.Kind])
	if e.Kind == hunt.AteGhost || e.Kind == hunt.Caught {
		deed = c.Format(deeds[e.Kind], host.Name(e.Victim))
	}
	c.Text(0, 1, c.Truncate(deed, c.W), cell.Style{})
}

// drawCountdown counts down to a run, on a label that points out the seat's own body.
func (v *huntView) drawCountdown() {
	s, c := v.state, v.scene.Canvas()
	if s.Phase != rules.Ready || s.HasLeft(v.seat) {
		return
	}
	seconds := core.SecondsIn(s.Countdown - s.PhaseTicks)
	text, color := c.Format("HUNT IN {}", seconds), cast[v.seat].color
	if v.seat == s.Runner.Seat {
		text, color = c.Format("RUN IN {}", seconds), heroColor
	}
	text = c.Format(" {} ", text)
	above := v.place(v.hero.Pos).Add(0, -float64(v.layout.picture.sprite/2+2))
	v.scene.Glyph(nearestIn(v.layout.window, above), "▼v", ui.Strong(color))
	corner := above.Add(-float64(c.Width(text)/2), -2)
	v.scene.Text(nearestIn(v.layout.window, corner), text, c.Solid(color))
}

// drawNotice announces a catch, in the half of the window where it was not, or the winner.
func (v *huntView) drawNotice(window cell.Canvas) {
	s := v.state
	switch leader, sole := s.Places().Leader(); {
	case s.Phase == rules.Dying:
		half := window.Sub(0, 0, window.W, window.H/2)
		if v.place(s.Runner.Pos).Y < scene.BoxOf(v.layout.window).Center().Y {
			half = window.Sub(0, window.H-half.H, window.W, half.H)
		}
		ui.Notice(half, cast[s.Catcher].color, window.T("CAUGHT"), window.Format("{} runs next", v.host.Name(s.Catcher)))
	case s.Over() && sole:
		window.Fade(45)
		ui.Notice(window, cast[leader].color, window.Format("{} wins", v.host.Name(leader)))
	case s.Over():
		window.Fade(45)
		ui.Notice(window, cell.Accent, window.T("A TIE"))
	}
}
