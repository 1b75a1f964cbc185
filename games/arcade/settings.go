package arcade

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// settings shows one section of the settings at a time: general, the arcade's
// keys, and each game's. A change is saved as it is made.
type settings struct {
	still
	s       *Session
	section int
	list    list
	// capture is set while a key is awaited.
	capture func(key string)
}

const firstFieldRow = 2

// current returns the section's title, its game if any, and its fields.
func (st *settings) current() (title string, game *games.Game, fields []config.Field) {
	s, prefix := st.s, ""
	switch st.section {
	case 0:
		title = s.say("General")
	case 1:
		title, prefix = s.say("Arcade keys"), "keys."
	default:
		game = s.Games[st.section-2]
		title, prefix = s.sayOf(game, game.Title), game.Name+"."
	}
	remote := s.Hall != nil
	for _, f := range s.settings.Fields {
		switch {
		case !strings.HasPrefix(f.Path, prefix), prefix == "" && strings.Contains(f.Path, "."):
		case f.Path == config.Watchable && !remote, f.Path == config.Name && s.Player.IsGuest():
		case (f.Path == config.EffectsVolume || f.Path == config.MusicVolume) && remote:
		default:
			fields = append(fields, f)
		}
	}
	return title, game, fields
}

func (st *settings) turn(by int) { st.section = cycle(st.section, by, len(st.s.Games)+2) }

func (st *settings) items() []item {
	title, game, fields := st.current()
	items := []item{{label: st.s.say("Section"), value: title, color: cell.Accent, step: st.turn}, {}}
	for _, f := range fields {
		row := st.fieldItem(game, f)
		row.label = st.s.sayOf(game, f.Label)
		items = append(items, row)
	}
	return items
}

func (st *settings) fieldItem(game *games.Game, f config.Field) item {
	s := st.s
	switch value := s.settings.Value(f.Path).(type) {
	case bool:
		return item{value: s.say(map[bool]cell.Msg{false: "Off", true: "On"}[value]), step: func(int) { s.set(f.Path, !value) }}
	case int:
		return item{value: s.sayOf(game, f.Format, value), step: func(by int) {
			s.set(f.Path, max(min(value+by*f.Step, f.Max), f.Min))
			if f.Path == config.EffectsVolume {
				s.playSound(games.Sound{StepMS: 60, Notes: "c5 g5"})
			}
		}}
	case []string:
		row := item{value: keyLabels(s.look(nil), value...), enter: func() {
			st.capture = func(key string) { s.set(f.Path, []string{key}) }
		}}
		if len(value) == 0 || st.conflict(game, f.Path) != "" {
			row.value, row.color = "! "+row.value, cell.Red
		}
		return row
	}
	if f.Path == config.Name {
		return item{value: s.name(), enter: func() { s.askName(func() {}) }}
	}
	at := slices.IndexFunc(f.Choices, func(c config.Choice) bool { return c.Value == s.settings.Text(f.Path) })
	return item{value: s.say(f.Choices[at].Label), step: func(by int) {
		s.set(f.Path, f.Choices[cycle(at, by, len(f.Choices))].Value)
	}}
}

// conflict describes the first key of an action that something else has too.
func (st *settings) conflict(game *games.Game, path string) string {
	s, where := st.s, st.s.Games
	if game != nil {
		where = games.List{game}
	}
	for _, game := range where {
		claims := s.settings.Claims(game)
		for _, key := range s.settings.Keys(path) {
			if i := slices.IndexFunc(claims[key], func(p string) bool { return p != path }); i >= 0 {
				other, _ := s.settings.Field(claims[key][i])
				return s.sayOf(game, "Conflict: {} is also \"{}\" in {}.", keyLabel(s.look(nil), key), other.Label, game.Title)
			}
		}
	}
	return ""
}

// chosen returns the field under the cursor, if there is one.
func (st *settings) chosen() (game *games.Game, f config.Field, isKeys bool) {
	_, game, fields := st.current()
	if i := st.list.at - firstFieldRow; i >= 0 && i < len(fields) {
		f = fields[i]
	}
	_, isKeys = f.Default.([]string)
	return game, f, isKeys
}

func (st *settings) handle(e input.Event) bool {
	if capture := st.capture; capture != nil {
		if e.Kind == input.Press && (e.Key == "esc" || input.IsKey(e.Key)) {
			if st.capture = nil; e.Key != "esc" {
				capture(e.Key)
			}
		}
		return true
	}
	s := st.s
	_, f, isKeys := st.chosen()
	switch pressed := e.Kind == input.Press; {
	case s.goesBack(e):
		s.back()
	case pressed && e.Key == "tab":
		st.turn(1)
	case pressed && e.Key == "shift+tab":
		st.turn(-1)
	case pressed && (e.Key == "backspace" || e.Key == "delete") && f.Path != "":
		s.set(f.Path, f.Default)
	case pressed && e.Key == "+" && isKeys:
		st.capture = func(key string) {
			if keys := s.settings.Keys(f.Path); !slices.Contains(keys, key) {
				s.set(f.Path, append(slices.Clone(keys[:min(len(keys), config.MaxKeys-1)]), key))
			}
		}
	default:
		return st.list.handle(e, st.items())
	}
	return true
}

func (st *settings) draw(c cell.Canvas) {
	inside := dialog(c, 62, 23, c.T("SETTINGS"), cell.Accent)
	st.list.draw(inside.Sub(0, 0, inside.W, inside.H-2), st.items(), true)
	game, f, isKeys := st.chosen()
	if isKeys {
		warning := st.conflict(game, f.Path)
		if len(st.s.settings.Keys(f.Path)) == 0 {
			warning = c.T("No key does this.")
		}
		ui.Paragraph(ui.Inset(inside, 2), inside.H-2, warning, cell.Style{FG: cell.Red})
	}
	if st.capture != nil {
		ui.Notice(c, cell.Accent, st.s.sayOf(game, f.Label), c.T("Press a key"))
	}
}

func (st *settings) hints() []hint {
	s := st.s
	if st.capture != nil {
		return []hint{s.hint("cancel", "esc")}
	}
	hints := []hint{s.hint("change", "left", "right")}
	if _, _, isKeys := st.chosen(); isKeys {
		hints = []hint{s.hint("set key", "enter"), s.hint("add key", "+")}
	}
	return append(hints, s.hint("section", "tab"), s.hint("default", "backspace"), s.backHint())
}
