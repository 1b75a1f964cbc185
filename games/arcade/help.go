package arcade

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// help shows a game's rules beside its keys as they are bound now.
type help struct {
	still
	s    *Session
	game *games.Game
	mode core.Mode
	// inMatch leaves out the keys that stop a game.
	inMatch bool
	scroll  int
	more    bool
}

func (h *help) handle(e input.Event) bool {
	if h.scrolls(e) {
		return true
	}
	path := h.s.pressedIn(h.game, e)
	if h.s.goesBack(e) || path == config.KeyHelp || path == config.KeyPause ||
		e.Kind == input.Press && (e.Key == "enter" || e.Key == "space") {
		h.s.back()
		return true
	}
	return false
}

func (h *help) scrolls(e input.Event) bool {
	switch {
	case e.Kind == input.WheelUp, e.IsKeyDown() && (e.Key == "up" || e.Key == "k"):
		h.scroll = max(h.scroll-1, 0)
	case e.Kind == input.WheelDown, e.IsKeyDown() && (e.Key == "down" || e.Key == "j"):
		h.scroll++
	default:
		return false
	}
	return true
}

func (h *help) draw(c cell.Canvas) {
	c.Look = h.s.look(h.game)
	inside := ui.Inset(dialog(c, 80, 28, c.Format("HELP: {}", h.game.Title), cell.Accent), 1)
	height := h.drawText(inside.Sub(0, 0, inside.W, 0))
	h.scroll = max(min(h.scroll, height-inside.H), 0)
	h.drawText(inside.Sub(0, -h.scroll, inside.W, height))
	if h.more = height > inside.H; h.scroll+inside.H < height {
		box := inside.Bounds()
		c.Put(box.X+box.W, box.Y+box.H-1, "▼v", ui.Strong(cell.Accent))
	}
}

// drawText draws in two columns where they fit, and returns the height used.
func (h *help) drawText(c cell.Canvas) int {
	const rulesWidth, keysWidth = 44, 30
	if c.W < rulesWidth+2+keysWidth {
		return h.drawRules(c, h.drawKeys(c, 0)+1)
	}
	return max(h.drawRules(c.Sub(0, 0, rulesWidth, c.H), 0), h.drawKeys(c.Sub(c.W-keysWidth, 0, keysWidth, c.H), 0))
}

func (h *help) drawRules(c cell.Canvas, y int) int {
	y = ui.Paragraph(c, y, c.Format("{}: {}", h.game.Modes[h.mode.Name].Title, h.game.Modes[h.mode.Name].Blurb), cell.Style{FG: cell.Accent})
	for _, paragraph := range h.game.Help {
		y = ui.Paragraph(c, y+1, c.T(paragraph), cell.Style{})
	}
	if h.game.KeyNote != nil {
		y = ui.Paragraph(c, y+1, c.T(h.game.KeyNote(h.s.caps.Releases)), cell.Style{FG: cell.Cyan})
	}
	return y
}

func (h *help) drawKeys(c cell.Canvas, y int) int {
	keys := h.s.keys(h.game)
	row := func(path string) {
		field, _ := h.s.settings.Field(path)
		bound := slices.DeleteFunc(slices.Clone(h.s.settings.Keys(path)), func(key string) bool { return keys.paths[key] != path })
		label := keyLabels(c.Look, bound...)
		if c.Text(0, y, c.T(field.Label), ui.Label())+1+c.Width(label) > c.W {
			y++
		}
		c.TextRight(c.W, y, label, ui.Strong(cell.Text))
		y++
	}
	for control := range h.game.Controls {
		row(config.ControlPath(h.game, games.Control(control)))
	}
	if !h.inMatch {
		row(config.KeyPause)
		row(config.KeyRestart)
		row(config.KeyMenu)
	}
	row(config.KeySound)
	row(config.KeyOverlay)
	return y
}

func (h *help) hints() []hint {
	if h.more {
		return []hint{h.s.hint("scroll", "up", "down"), h.s.backHint()}
	}
	return []hint{h.s.backHint()}
}
