package editor

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/input"
)

// settleTicks is how long after a change the map counts as changing.
const settleTicks = core.Second / 3

// screen is the editor of one map.
type screen struct {
	env     Env
	game    *games.Game
	editor  games.Editor
	history history
	saving  saving
	writer  *writer
	leave   func()
	trial   *screens.Choice // how the map is tried

	problems []games.Problem
	checked  games.Draft // the one that the problems are of
	checking bool
	visited  int // counts the problems that the player has gone to

	settling int // ticks
	buttons  []button
}

func newScreen(env Env, o opened, leave func()) *screen {
	s := &screen{env: env, game: o.file.Game, editor: o.editor, leave: leave, trial: screens.NewChoice(o.file.Game)}
	first := o.editor.Draft()
	s.history.drafts = []games.Draft{first}
	s.saving = saving{file: o.file, unnamed: o.unnamed, saved: first, drafted: first, exists: o.file.Text != ""}
	s.writer = &writer{env: env, file: o.file, saved: first}
	s.trial.SetMode(s.game.ModeForMaps())
	switch {
	case o.unsaved != nil:
		s.editor.Restore(o.unsaved)
		s.noteChange()
		s.saving.drafted = o.unsaved
		env.Announce("Your unsaved work is back. Undo (u) shows the map without it.")
	case env.IsGuest():
		env.Announce("You are a guest, so nothing is kept once you leave. Connect with an SSH key to keep your maps.")
	case o.copyOf != "":
		env.Tell("{} comes with the arcade, so this is a copy.", o.copyOf)
	}
	return s
}

// Shown implements [shell.Shower].
func (s *screen) Shown() {
	s.checking = false // a check that began under a dialog has ended with it
	s.check()
}

// Handle implements [shell.Screen].
func (s *screen) Handle(e input.Event) bool {
	if e.IsKeyDown() || e.Kind == input.Click {
		s.env.ClearNotice() // it may be covering the map
	}
	if e.Kind == input.Blur { // the program may be about to be suspended
		s.keepDraft()
	}
	used := s.key(e) || s.point(e)
	s.noteChange()
	s.check()
	return used
}

var steps = map[string][2]int{
	"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1},
	"h": {-1, 0}, "l": {1, 0}, "k": {0, -1}, "j": {0, 1},
}

func (s *screen) key(e input.Event) bool {
	if !e.IsKeyDown() {
		return false
	}
	key, shift := strings.CutPrefix(e.Key, "shift+")
	if step, found := steps[key]; found {
		s.editor.Move(step[0], step[1], shift || e.Text != strings.ToLower(e.Text))
		return true
	}
	commands := append(s.editor.Commands(), s.commands()...)
	i := slices.IndexFunc(commands, func(c games.Command) bool { return slices.Contains(c.Keys, e.Key) })
	if i >= 0 {
		s.run(commands[i].Do)
	}
	return i >= 0
}

// run does a command, or says why it could not.
func (s *screen) run(do func() error) {
	if err := do(); err != nil {
		s.env.Complain(err)
	}
	s.noteChange()
}

func (s *screen) point(e input.Event) bool {
	p := games.Pointer{X: e.X, Y: e.Y}
	switch {
	case e.Kind == input.Click:
		if i := slices.IndexFunc(s.buttons, func(b button) bool { return b.area.Contains(e.X, e.Y) }); i >= 0 {
			s.run(s.buttons[i].do)
			return true
		}
		p.Kind = games.Grab
	case e.Kind == input.RightClick:
		p.Kind = games.GrabSecond
	case e.Kind == input.Point && e.Held != input.NoButton:
		p.Kind = games.Drag
	case e.Kind == input.WheelUp:
		p.Kind = games.ScrollUp
	case e.Kind == input.WheelDown:
		p.Kind = games.ScrollDown
	case e.Kind != input.Point:
		return false
	}
	if !s.editor.Point(p) && p.Kind == games.GrabSecond {
		s.showOptions(true)
	}
	return true
}

// noteChange is called after whatever may have changed the map.
func (s *screen) noteChange() {
	if draft := s.editor.Draft(); draft != s.history.present() {
		s.history.record(draft, s.editor.Gesture())
		s.settling = settleTicks
	}
}

func (s *screen) stepHistory(by int) bool {
	moved := s.history.step(by)
	if moved {
		s.editor.Restore(s.history.present())
	}
	return moved
}

// check looks for problems off the loop, one state at a time, while the editor is in sight.
func (s *screen) check() {
	draft := s.editor.Draft()
	over, isDialog := s.env.Top().(*dialog)
	inSight := s.env.Top() == s || isDialog && over.under == s
	if s.checking || s.checked == draft || !inSight {
		return
	}
	s.checking = true
	shell.Go(s.env.Shell, func(context.Context) ([]games.Problem, error) {
		defer s.env.Worked(time.Now())
		return draft.Problems(), nil
	}, func(problems []games.Problem) {
		s.problems, s.checked, s.checking = problems, draft, false
		s.check()
	})
}

// Advance implements [shell.Animated].
func (s *screen) Advance(ticks int) {
	s.settling = max(s.settling-ticks, 0)
	s.saving.untilDraft = max(s.saving.untilDraft-ticks, 0)
	if s.saving.untilDraft == 0 && !s.saving.writingDraft { // writes must not pile up behind a slow disk
		s.keepDraft()
	}
}

// Idle implements [shell.Animated].
func (s *screen) Idle() int {
	idle := core.Never
	if s.settling > 0 {
		idle = s.settling
	}
	if s.saving.drafted != s.editor.Draft() && !s.saving.writingDraft {
		idle = min(idle, max(s.saving.untilDraft, 1))
	}
	return idle
}

// cover is called before a screen goes on top, under which this one's time stands still.
func (s *screen) cover() {
	s.settling = 0
	s.keepDraft()
}
