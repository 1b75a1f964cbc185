// Package help shows a game's rules beside its keys as they are bound now.
package help

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// Screen is the help for one mode of a game.
type Screen struct {
	sh      *shell.Shell
	game    *games.Game
	title   cell.Msg
	mode    games.ModeText // empty on a page that is not about playing
	text    []cell.Msg
	options []core.Option
	keys    []screens.KeyHelp
	scroll  int
	more    bool
}

// New returns the help for a mode, with some keys or, for nil, those that play the game.
func New(sh *shell.Shell, game *games.Game, mode string, keys []screens.KeyHelp) *Screen {
	if keys == nil {
		keys = gameKeys(sh, game, mode)
	}
	rules, _ := game.Rules.Latest().Mode(mode) // a mode that is gone has no options to explain
	h := &Screen{sh: sh, game: game, title: game.Title, mode: game.Modes[mode], text: game.Help, options: rules.Options, keys: keys}
	if h.mode.Help != nil {
		h.text = h.mode.Help
	}
	return h
}

// NewPage returns help on something else to do with a game, in its words.
func NewPage(sh *shell.Shell, game *games.Game, title cell.Msg, paragraphs []cell.Msg, keys []screens.KeyHelp) *Screen {
	return &Screen{sh: sh, game: game, title: title, text: paragraphs, keys: keys}
}

func gameKeys(sh *shell.Shell, game *games.Game, mode string) (keys []screens.KeyHelp) {
	const usualWidth = 80
	var actions []settings.Action
	for control, binding := range game.Controls {
		if binding.IsIn(mode) && (!binding.ListedByView || sh.W < usualWidth) {
			actions = append(actions, settings.ControlKey(game, games.Control(control)))
		}
	}
	actions = append(actions, settings.PauseKey, settings.RestartKey, settings.MenuKey, settings.SoundKey, settings.OverlayKey)
	for _, action := range actions {
		field, _ := sh.Settings.Field(string(action))
		keys = append(keys, screens.KeyHelp{Label: field.Label, Keys: sh.Keys(game).KeysOf(action, sh.Settings)})
	}
	return keys
}

// Handle implements [shell.Screen].
func (h *Screen) Handle(e input.Event) bool {
	switch action := h.sh.PressedIn(h.game, e); {
	case h.sh.GoesBack(e), action == settings.HelpKey, action == settings.PauseKey, shell.IsPress(e, "enter", "space"):
		h.sh.Back()
	case ui.Direction(e) == "up":
		h.scroll = max(h.scroll-1, 0)
	case ui.Direction(e) == "down":
		h.scroll++
	default:
		return false
	}
	return true
}

// Draw implements [shell.Screen].
func (h *Screen) Draw(c cell.Canvas) {
	c.Look = h.sh.Look(h.game)
	inside := ui.Inset(ui.Dialog(c, 80, 28, c.Format("HELP: {}", h.title), cell.Accent), 1)
	height := h.drawText(inside.Sub(0, 0, inside.W, 0))
	h.more = height > inside.H
	h.scroll = max(min(h.scroll, height-inside.H), 0)
	h.drawText(inside.Sub(0, -h.scroll, inside.W, height))
	if h.scroll+inside.H < height {
		box := inside.Bounds()
		c.Put(box.X+box.W, box.Y+box.H-1, "▼v", ui.Strong(cell.Accent))
	}
}

// drawText draws in two columns where they fit, and returns the height used.
func (h *Screen) drawText(c cell.Canvas) int {
	const rulesWidth, keysWidth = 44, 30
	if c.W < rulesWidth+2+keysWidth {
		return h.drawOptions(c, h.drawRules(c, h.drawKeys(c)+1))
	}
	left, right := c.Sub(0, 0, rulesWidth, c.H), c.Sub(c.W-keysWidth, 0, keysWidth, c.H)
	leftEnd, rightEnd := h.drawRules(left, 0), h.drawKeys(right)
	if leftEnd < rightEnd {
		return max(h.drawOptions(left, leftEnd), rightEnd)
	}
	return max(leftEnd, h.drawOptions(right, rightEnd))
}

func (h *Screen) drawRules(c cell.Canvas, y int) int {
	isOfMode := h.mode.Title != ""
	if isOfMode {
		y = ui.Paragraph(c, y, c.Format("{}: {}", h.mode.Title, h.mode.Blurb), cell.Style{FG: cell.Accent})
	} else {
		y-- // no gap is needed before the first paragraph
	}
	for _, paragraph := range h.text {
		y = ui.Paragraph(c, y+1, c.T(paragraph), cell.Style{})
	}
	if isOfMode && h.game.KeyNote != nil {
		y = ui.Paragraph(c, y+1, c.T(h.game.KeyNote(h.sh.Caps.Releases)), cell.Style{FG: cell.Cyan})
	}
	return y
}

func (h *Screen) drawKeys(c cell.Canvas) (y int) {
	for _, row := range h.keys {
		keys := ui.KeyLabel(c.Look, row.Keys...)
		labelEnd := c.Text(0, y, c.T(row.Label), ui.Label())
		if labelEnd+1+c.Width(keys) > c.W {
			y++
		}
		c.TextRight(c.W, y, keys, ui.Strong(cell.Text))
		y++
	}
	return y
}

func (h *Screen) drawOptions(c cell.Canvas, y int) int {
	for _, option := range h.options {
		if text := h.game.Options[option.Name]; text.Blurb != "" {
			y = ui.Paragraph(c, y+1, c.Format("{}: {}", text.Label, text.Blurb), ui.Label())
		}
	}
	return y
}

// Hints implements [shell.Screen].
func (h *Screen) Hints() []ui.Hint {
	if h.more {
		return []ui.Hint{h.sh.Hint("scroll", "up", "down"), h.sh.BackHint()}
	}
	return []ui.Hint{h.sh.BackHint()}
}
