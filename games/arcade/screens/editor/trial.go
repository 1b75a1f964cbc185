package editor

import (
	"context"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// hurry is how many times as fast the bot can be made to play.
const hurry = 8

// trial is a run on the map that is being edited. Nothing of it is stored.
type trial struct {
	stage.Controller
	env     Env
	bots    record.Bots
	hurried bool
	paused  bool
	again   func()
}

// try starts a trial, for the player or for the bot.
func (s *screen) try(byBot bool) {
	draft, name, player := s.editor.Draft(), s.saving.file.Name, s.env.Profile.Name()
	if s.checked == draft && len(s.problems) > 0 {
		s.visit(s.problems[0])
		return
	}
	request := s.trial.Request()
	shell.Open(s.env.Shell, func(context.Context) (run *record.Run, err error) {
		defer s.env.Worked(time.Now())
		if problems := draft.Problems(); len(problems) > 0 {
			return nil, problems[0].Cause
		}
		request.Setup.Map = &core.File{Name: name, Text: draft.Text()}
		if byBot {
			return request.Start(runs.Seeds{})
		}
		return request.Start(runs.Seeds{}, player)
	}, func(run *record.Run) {
		t := &trial{env: s.env, again: func() { s.try(byBot) }}
		onAct, people := run.Apply, 1
		if byBot {
			onAct, people = nil, 0
		}
		t.Stage, t.bots = stage.New(s.env.Shell, run, 0, onAct), run.Bots(s.game.Bot(core.Expert), people)
		s.cover()
		s.env.Push(t)
	})
}

// Shown implements [shell.Shower].
func (t *trial) Shown() { t.SendHandling() }

// Closed implements [shell.Closer].
func (t *trial) Closed() { t.Close() }

// Handle implements [shell.Screen].
func (t *trial) Handle(e input.Event) bool {
	if e.IsKeyDown() || e.Kind == input.Click || e.Kind == input.Focus {
		t.paused = false
	}
	switch action := t.env.PressedIn(t.Game(), e); {
	case e.Kind == input.Blur && !t.Watching():
		t.ReleaseHeld()
		t.paused = true
	case action == settings.PauseKey, action == settings.MenuKey, shell.IsPress(e, "esc"), t.Watching() && shell.IsPress(e, "b"):
		t.finish()
	case action == settings.RestartKey:
		t.env.Back()
		t.again()
	case action == settings.HelpKey:
		t.ReleaseHeld()
		t.env.Nav.Help(t.Game(), t.Run.Setup.Mode, nil)
	case !t.Watching():
		return t.Steer(e)
	case shell.IsPress(e, "f"):
		t.hurried = !t.hurried
		t.Muted = t.hurried
	default:
		return false
	}
	return true
}

// finish goes back to the editor, and says how the run went.
func (t *trial) finish() {
	outcome, who := t.Run.Outcome(0), cell.Msg("You")
	if t.Watching() {
		who = "The bot"
	}
	t.env.Back()
	t.env.Tell("{} scored {} in {t}.", who, outcome.Score, t.Run.Ticks)
}

// Advance implements [shell.Animated].
func (t *trial) Advance(ticks int) {
	if t.paused || t.Cramped() {
		return
	}
	if t.hurried {
		ticks *= hurry
	}
	t.Pass(ticks, t.bots)
	if t.Ended() {
		t.finish()
	}
}

// Idle implements [shell.Animated].
func (t *trial) Idle() int {
	switch {
	case t.paused || t.Cramped():
		return core.Never
	case t.Ended():
		return 1
	case len(t.bots) > 0:
		return min(t.Stage.Idle(), stage.BotFrame)
	}
	return t.Stage.Idle()
}

// Draw implements [shell.Screen].
func (t *trial) Draw(c cell.Canvas) {
	t.Stage.Draw(c)
	if t.paused {
		ui.Notice(c, cell.Accent, c.T("PAUSED"))
	}
}

// Hints implements [shell.Screen].
func (t *trial) Hints() []ui.Hint {
	if !t.Watching() {
		hints := t.GameHints(settings.PauseKey, "edit")
		return slices.DeleteFunc(slices.Clone(hints), func(h ui.Hint) bool { return h.Label == t.env.Say("menu") })
	}
	speed := t.env.Hint("faster", "f")
	if t.hurried {
		speed = t.env.Hint("slower", "f")
	}
	return []ui.Hint{t.env.Hint("edit", "b"), speed, t.env.HintFor(nil, settings.RestartKey, "again")}
}
