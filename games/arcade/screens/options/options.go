// Package options is the settings screen.
package options

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const firstFieldRow = 2

// Screen shows one section of the settings at a time: general, the arcade's keys, and each
// game's. A change is saved as it is made.
type Screen struct {
	env screens.Env
	// hidden has the paths of the settings that mean nothing on this host.
	hidden  []string
	buttons []Button
	section int
	list    ui.List
	// capture is set while a key is awaited.
	capture func(key string)
	preview scene.Scene
}

// Button leads to a screen about the player's account.
type Button struct {
	Label cell.Msg
	Press func()
}

// New returns the screen, without some settings.
func New(env screens.Env, hidden []string, buttons ...Button) *Screen {
	return &Screen{env: env, hidden: hidden, buttons: buttons}
}

// section is one page of the settings.
type section struct {
	title  string
	game   *games.Game // nil for the arcade's own
	fields []settings.Field
}

func (s *Screen) current() section {
	env := s.env
	var sec section
	prefix := ""
	switch s.section {
	case 0:
		sec.title = env.Say("General")
	case 1:
		sec.title, prefix = env.Say("Arcade keys"), "keys."
	default:
		sec.game = env.Games[s.section-2]
		sec.title, prefix = env.SayOf(sec.game, sec.game.Title), sec.game.Name+"."
	}
	for _, f := range env.Settings.Fields {
		inSection := strings.HasPrefix(f.Path, prefix) && (prefix != "" || !strings.Contains(f.Path, "."))
		if inSection && !slices.Contains(s.hidden, f.Path) {
			sec.fields = append(sec.fields, f)
		}
	}
	return sec
}

func (s *Screen) turn(by int) { s.section = ui.Cycle(s.section, by, len(s.env.Games)+2) }

func (s *Screen) items() []ui.Item {
	sec := s.current()
	items := []ui.Item{{Label: s.env.Say("Section"), Value: sec.title, Color: cell.Accent, Step: s.turn}, {}}
	for _, f := range sec.fields {
		row := s.fieldItem(sec.game, f)
		row.Label = s.env.SayOf(sec.game, f.Label)
		items = append(items, row)
	}
	if s.section == 0 && !s.env.IsGuest() {
		for _, button := range s.buttons {
			items = append(items, ui.Item{Label: s.env.Say(button.Label), Enter: button.Press})
		}
		items = append(items, ui.Item{Label: s.env.Say("Delete all my data"), Enter: s.askDeleteAll})
	}
	return items
}

func (s *Screen) askDeleteAll() {
	s.env.Ask(shell.Question{
		Title: "DELETE?", Yes: "Delete everything and quit", No: "Keep", OnYes: s.env.Profile.DeleteAll,
		Text: s.env.Say("All your scores, replays and saved games will be gone for good. On a server, so will your account."),
	})
}

func (s *Screen) fieldItem(game *games.Game, f settings.Field) ui.Item {
	env := s.env
	switch value := env.Settings.Value(f.Path).(type) {
	case bool:
		return ui.Item{Value: env.Say(map[bool]cell.Msg{false: "Off", true: "On"}[value]), Step: func(int) { env.Set(f.Path, !value) }}
	case int:
		return ui.Item{Value: env.SayOf(game, f.Format, value), Step: func(by int) {
			env.Set(f.Path, f.Stepped(value, by))
			if f.Path == string(settings.EffectsVolume) {
				env.Speaker.Play(games.Sound{StepMS: 60, Notes: "c5 g5"})
			}
		}}
	case []string:
		row := ui.Item{Value: ui.KeyLabel(env.Look(nil), value...), Enter: func() {
			s.capture = func(key string) { env.Set(f.Path, []string{key}) }
		}}
		if s.keyWarning(game, settings.Action(f.Path)) != "" {
			row.Value, row.Color = "! "+row.Value, cell.Red
		}
		return row
	}
	if f.Path == string(settings.Name) {
		return ui.Item{Value: env.Profile.Name(), Enter: func() { env.AskName(func() {}) }}
	}
	at := slices.IndexFunc(f.Choices, func(c settings.Choice) bool { return c.Value == env.Settings.Value(f.Path) })
	return ui.Item{Value: env.Say(f.Choices[at].Label), Step: func(by int) {
		env.Set(f.Path, f.Choices[ui.Cycle(at, by, len(f.Choices))].Value)
	}}
}

// chosen returns the field under the cursor, or the zero Field.
func (s *Screen) chosen() (f settings.Field, isKeys bool) {
	fields := s.current().fields
	if i := s.list.At - firstFieldRow; i >= 0 && i < len(fields) {
		f = fields[i]
	}
	_, isKeys = f.Default.([]string)
	return f, isKeys
}

// Capturing implements [shell.KeyCapturer].
func (s *Screen) Capturing() bool { return s.capture != nil }

// Handle implements [shell.Screen].
func (s *Screen) Handle(e input.Event) bool {
	if s.capture != nil {
		s.captureKey(e)
		return true
	}
	env := s.env
	switch f, isKeys := s.chosen(); {
	case shell.IsPress(e, "tab"):
		s.turn(1)
	case shell.IsPress(e, "shift+tab"):
		s.turn(-1)
	case shell.IsPress(e, "backspace", "delete") && f.Path != "":
		env.Set(f.Path, f.Default)
	case shell.IsPress(e, "+") && isKeys:
		s.capture = func(key string) {
			if keys := settings.Action(f.Path).In(env.Settings); !slices.Contains(keys, key) {
				env.Set(f.Path, append(slices.Clone(keys[:min(len(keys), settings.MaxKeys-1)]), key))
			}
		}
	default:
		return env.HandleList(e, &s.list, s.items())
	}
	return true
}

// captureKey takes Shift or Ctrl only when it goes up again, since another key may follow it.
func (s *Screen) captureKey(e input.Event) {
	key, bindable := input.KeyName(e.Key)
	wanted := input.Press
	if key == "shift" || key == "ctrl" {
		wanted = input.Release
	}
	if e.Kind != wanted || !bindable {
		return
	}
	capture := s.capture
	s.capture = nil
	if key != "esc" {
		capture(key)
	}
}

// Draw implements [shell.Screen].
func (s *Screen) Draw(c cell.Canvas) {
	const noteRows = 2
	inside := ui.Dialog(c, 62, 23, c.T("SETTINGS"), cell.Accent)
	items, game := s.items(), s.current().game
	s.list.Draw(inside.Sub(0, 0, inside.W, inside.H-noteRows), items, true)
	if s.section == 0 {
		s.drawPreview(inside.Sub(2, len(items)+1, inside.W-4, inside.H-noteRows-len(items)-1))
	}
	f, _ := s.chosen()
	ui.Paragraph(ui.Inset(inside, 2), inside.H-noteRows, s.warning(game, f), cell.Style{FG: cell.Orange})
	if s.capture != nil {
		ui.Notice(c, cell.Accent, s.env.SayOf(game, f.Label), c.T("Press a key"))
	}
}

// drawPreview shows what the colours, glyphs and detail that are set now make of round things.
func (s *Screen) drawPreview(c cell.Canvas) {
	const hues = int(cell.Pink-cell.Red) + 1
	if c.H < 2 {
		return
	}
	s.preview.Begin(c)
	spacing := float64(c.W) / float64(hues)
	for i := range hues {
		center := scene.Pt(spacing*(float64(i)+0.5), float64(c.H))
		s.preview.Ball(center, min(spacing/2-0.4, float64(c.H)-0.2), cell.Red+cell.Color(i))
	}
	s.preview.Resolve()
}

// Hints implements [shell.Screen].
func (s *Screen) Hints() []ui.Hint {
	env := s.env
	if s.capture != nil {
		return []ui.Hint{env.Hint("cancel", "esc")}
	}
	hints := []ui.Hint{env.Hint("change", "left", "right")}
	if _, isKeys := s.chosen(); isKeys {
		hints = []ui.Hint{env.Hint("set key", "enter"), env.Hint("add key", "+")}
	}
	return append(hints, env.Hint("section", "tab"), env.Hint("default", "backspace"), env.BackHint())
}
