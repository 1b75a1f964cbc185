package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// KeyCapturer is a screen that can be waiting for any key, Shift and Ctrl included.
type KeyCapturer interface{ Capturing() bool }

// Handle implements [term.App].
func (sh *Shell) Handle(e input.Event) {
	sh.repeats++
	if e.Kind != input.Repeat {
		sh.repeats = 0
	}
	if _, inGame := sh.Top().(GameScreen); sh.isTap(e) && !inGame { // games make up their own minds
		e.Kind = input.Press
	}
	if sh.notices.untilKey && (e.Kind == input.Press || e.Kind == input.Click) {
		sh.ClearNotice()
	}
	switch clicked := sh.line.KeyAt(e); {
	case e.Kind == input.Resize:
		sh.W, sh.H = e.X, e.Y
	case clicked != "":
		sh.Handle(input.Event{Kind: input.Press, Key: clicked})
		sh.Handle(input.Event{Kind: input.Release, Key: clicked})
	case e.IsKeyDown() && e.Key == "ctrl+c":
		sh.Quit()
	case e.IsKeyDown() && e.Key == "ctrl+z":
		sh.suspend()
	case e.IsKeyDown() && e.Key == "ctrl+l":
		sh.terminal.Repaint()
	case sh.offer(e):
	case e.Position != "": // nothing is bound to what was typed, so the key's place decides
		e.Key, e.Position = e.Position, ""
		sh.offer(e)
	}
	sh.followTop()
}

// offer reports whether anything had a use for an event.
func (sh *Shell) offer(e input.Event) bool {
	switch action := sh.Pressed(e); {
	case action == settings.OverlayKey && sh.isSpare(e.Key):
		sh.overlay.toggle(sh.terminal.Stats)
	case sh.tasks.opening != nil:
		if !sh.GoesBack(e) {
			return false
		}
		sh.tasks.stopOpening()
	case sh.Top().Handle(e):
	case action == settings.SoundKey:
		sh.toggleSound()
	case action == settings.OverlayKey:
		sh.overlay.toggle(sh.terminal.Stats)
	default:
		return false
	}
	return true
}

// isSpare reports whether a key is a function key that the top screen has no claim on, and so works
// even where that ignores keys or takes any of them.
func (sh *Shell) isSpare(key string) bool {
	if capturer, ok := sh.Top().(KeyCapturer); ok && capturer.Capturing() {
		return false
	}
	if screen, ok := sh.Top().(GameScreen); ok && sh.Keys(screen.Game()).Action(key) != sh.Keys(nil).Action(key) {
		return false
	}
	return len(key) > 1 && key[0] == 'f'
}

func (sh *Shell) suspend() {
	sh.Top().Handle(input.Event{Kind: input.Blur})
	if err := sh.terminal.Suspend(sh.beforeSuspend); err != nil {
		sh.Warn(err)
	}
}

func (sh *Shell) beforeSuspend() {
	sh.tasks.awaitWrites()
	if sh.BeforeSuspend != nil {
		sh.BeforeSuspend()
	}
}

// Keymap is what each key does while one game is played.
type Keymap struct {
	actions       map[string]settings.Action // by key
	controls      map[settings.Action]games.Control
	firstKeys     map[settings.Action]string
	prompts       []string // by control
	usesModifiers bool
}

// Keys returns the key map of a game or, for nil, of the arcade's own screens.
func (sh *Shell) Keys(game *games.Game) *Keymap {
	o := sh.outfitFor(game)
	if o.keymap == nil {
		o.keymap = sh.newKeymap(game)
	}
	return o.keymap
}

func (sh *Shell) newKeymap(game *games.Game) *Keymap {
	k := &Keymap{actions: map[string]settings.Action{}, controls: map[settings.Action]games.Control{}, firstKeys: map[settings.Action]string{}}
	for key, actions := range sh.Settings.Claims(game) {
		// However keys are bound, the arcade's lists can still be worked.
		worksLists := ui.IsArrow(key) || slices.Contains([]string{"enter", "tab", "backspace"}, key)
		if game != nil || !worksLists {
			k.actions[key] = actions[0]
		}
	}
	k.usesModifiers = k.actions["shift"] != "" || k.actions["ctrl"] != ""
	for _, action := range k.actions {
		k.firstKeys[action] = cmp.Or(k.KeysOf(action, sh.Settings)...)
	}
	if game == nil {
		return k
	}
	for i := range game.Controls {
		action := settings.ControlKey(game, games.Control(i))
		k.controls[action] = games.Control(i)
		k.prompts = append(k.prompts, ui.KeyLabel(sh.Look(nil), k.firstKeys[action]))
	}
	return k
}

// Action returns what a key is bound to, or "". A Shift that has no meaning of its own is
// ignored.
func (k *Keymap) Action(key string) settings.Action {
	return cmp.Or(k.actions[key], k.actions[strings.TrimPrefix(key, "shift+")])
}

// Control returns the game's control that a key is bound to.
func (k *Keymap) Control(key string) (control games.Control, ok bool) {
	control, ok = k.controls[k.Action(key)]
	return control, ok
}

// KeysOf returns those of an action's keys that nothing else has taken.
func (k *Keymap) KeysOf(action settings.Action, in *settings.Settings) []string {
	return slices.DeleteFunc(slices.Clone(action.In(in)), func(key string) bool { return k.actions[key] != action })
}

// FirstKey returns the name of an action's first key, or "".
func (k *Keymap) FirstKey(action settings.Action) string { return k.firstKeys[action] }

// Prompt returns a control's first key as the player reads it.
func (k *Keymap) Prompt(control games.Control) string { return k.prompts[control] }

// Pressed returns which of the arcade's own actions an event presses, or "".
func (sh *Shell) Pressed(e input.Event) settings.Action { return sh.PressedIn(nil, e) }

// PressedIn is Pressed while a game is played, whose keys may have taken some of the arcade's.
func (sh *Shell) PressedIn(game *games.Game, e input.Event) settings.Action {
	if !sh.isTap(e) {
		return ""
	}
	return sh.Keys(game).Action(e.Key)
}

// isTap reports whether an event is a fresh press of a key. Without releases a repeat is only
// a guess, and the first few may as well be quick taps.
func (sh *Shell) isTap(e input.Event) bool {
	const quickTaps = 3
	return e.Kind == input.Press || e.Kind == input.Repeat && !sh.Caps.Releases && sh.repeats <= quickTaps
}

// IsPress reports whether an event is a fresh press of one of some keys.
func IsPress(e input.Event, keys ...string) bool {
	return e.Kind == input.Press && slices.Contains(keys, e.Key)
}

// GoesBack reports whether an event asks to leave one of the arcade's screens.
func (sh *Shell) GoesBack(e input.Event) bool {
	return IsPress(e, "esc") || sh.Pressed(e) == settings.MenuKey
}

// HandleList is the whole of Handle for a screen that is one list.
func (sh *Shell) HandleList(e input.Event, list *ui.List, items []ui.Item) bool {
	if !sh.GoesBack(e) {
		return list.Handle(e, items)
	}
	sh.Back()
	return true
}

// Hint returns a hint for some fixed keys.
func (sh *Shell) Hint(label cell.Msg, keys ...string) ui.Hint {
	hint := ui.Hint{Keys: ui.KeyLabel(sh.Look(nil), keys...), Label: sh.Say(label)}
	if len(keys) == 1 {
		hint.Click = keys[0]
	}
	return hint
}

// HintFor returns a vital hint for one of the arcade's own actions.
func (sh *Shell) HintFor(game *games.Game, action settings.Action, label cell.Msg) ui.Hint {
	hint := sh.Hint(label, sh.Keys(game).FirstKey(action))
	hint.Vital = true
	return hint
}

// BackHint returns the hint for leaving a screen.
func (sh *Shell) BackHint() ui.Hint {
	hint := sh.Hint("back", cmp.Or(sh.Keys(nil).FirstKey(settings.MenuKey), "esc"))
	hint.Vital = true
	return hint
}
