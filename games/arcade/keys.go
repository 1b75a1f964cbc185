package arcade

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// keymap is what each key does while one game is played.
type keymap struct {
	paths    map[string]string // by key
	controls map[string]games.Control
	labels   map[string]string // by path: the name of its first key
	prompts  []string          // by control: its first key, as the player reads it
}

// keys returns the key map of a game or, for nil, of the arcade's own screens.
func (s *Session) keys(game *games.Game) keymap {
	if known, ok := s.keymaps[game]; ok {
		return known
	}
	k := keymap{paths: map[string]string{}, controls: map[string]games.Control{}, labels: map[string]string{}}
	for key, paths := range s.settings.Claims(game) {
		// However keys are bound, the arcade's lists can still be worked.
		if game != nil || arrows[key] == "" && !slices.Contains([]string{"enter", "tab", "backspace"}, key) {
			k.paths[key] = paths[0]
		}
	}
	for _, path := range k.paths {
		for _, key := range s.settings.Keys(path) {
			if k.paths[key] == path && k.labels[path] == "" {
				k.labels[path] = key
			}
		}
	}
	if game != nil {
		for i := range game.Controls {
			path := config.ControlPath(game, games.Control(i))
			k.controls[path] = games.Control(i)
			k.prompts = append(k.prompts, keyLabel(s.look(nil), k.labels[path]))
		}
	}
	if s.keymaps == nil {
		s.keymaps = map[*games.Game]keymap{}
	}
	s.keymaps[game] = k
	return k
}

// path returns the setting that a key is bound under. A Shift that has no meaning
// of its own is ignored.
func (k keymap) path(key string) string {
	if path, ok := k.paths[key]; ok {
		return path
	}
	return k.paths[strings.TrimPrefix(key, "shift+")]
}

// pressed returns which of the arcade's own keys an event presses, or "".
func (s *Session) pressed(e input.Event) string { return s.pressedIn(nil, e) }

func (s *Session) pressedIn(game *games.Game, e input.Event) string {
	if s.isTap(e) {
		return s.keys(game).path(e.Key)
	}
	return ""
}

// isTap reports whether an event is a fresh press of a key. Without releases a
// repeat is only a guess, and the first few may as well be quick taps.
func (s *Session) isTap(e input.Event) bool {
	const quickTaps = 3
	return e.Kind == input.Press || e.Kind == input.Repeat && !s.caps.Releases && s.repeats <= quickTaps
}

// goesBack reports whether an event asks to leave one of the arcade's screens.
func (s *Session) goesBack(e input.Event) bool {
	return e.Kind == input.Press && e.Key == "esc" || s.pressed(e) == config.KeyMenu
}

var arrows = map[string]string{"left": "←", "right": "→", "up": "↑", "down": "↓"}

// keyLabel returns how a key is written for the player.
func keyLabel(look *cell.Look, key string) string {
	base := strings.TrimPrefix(key, "shift+")
	if arrow, ok := arrows[base]; ok && look.Charset != cell.ASCII {
		return strings.TrimSuffix(key, base) + arrow
	}
	return key
}

// keyLabels writes several keys, with no gap between arrows.
func keyLabels(look *cell.Look, keys ...string) string {
	isArrow := func(key string) bool { return arrows[key] != "" }
	if look.Charset == cell.ASCII && len(keys) == len(arrows) && !slices.ContainsFunc(keys, func(key string) bool { return !isArrow(key) }) {
		return "arrows"
	}
	var text strings.Builder
	for i, key := range keys {
		if i > 0 && (look.Charset == cell.ASCII || !isArrow(key) || !isArrow(keys[i-1])) {
			text.WriteByte(' ')
		}
		text.WriteString(keyLabel(look, key))
	}
	return text.String()
}
