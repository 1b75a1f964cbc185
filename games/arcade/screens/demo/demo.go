// Package demo is the bot playing in the whole window.
package demo

import (
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// Screen is the demo.
type Screen struct {
	env    screens.Env
	show   *stage.Exhibition
	paused bool
}

// New starts the bot on a run.
func New(env screens.Env, request runs.Request, skill core.Skill) (*Screen, error) {
	show, err := stage.NewExhibition(env.Shell, request, skill, false)
	return &Screen{env: env, show: show}, err
}

// Handle implements [shell.Screen].
func (d *Screen) Handle(e input.Event) bool {
	switch action := d.env.Pressed(e); {
	case action == settings.PauseKey:
		d.paused = !d.paused
	case action == settings.RestartKey:
		d.show.Restart()
	case action == settings.HelpKey:
		d.env.Nav.Help(d.show.Game(), d.show.Run.Setup.Mode, nil)
	case action == settings.MenuKey:
		d.env.Home()
	case shell.IsPress(e, "enter"):
		d.env.Nav.Start(d.show.Request)
	default:
		return d.show.SwitchSeat(e)
	}
	return true
}

// Advance implements [shell.Animated].
func (d *Screen) Advance(ticks int) {
	if !d.paused {
		d.show.Advance(ticks)
	}
}

// Idle implements [shell.Animated].
func (d *Screen) Idle() int {
	if d.paused {
		return core.Never
	}
	return min(d.show.Idle(), stage.BotFrame)
}

// Draw implements [shell.Screen].
func (d *Screen) Draw(c cell.Canvas) {
	d.show.Draw(c)
	if d.paused {
		ui.Notice(c, cell.Accent, c.T("PAUSED"))
	}
}

// Hints implements [shell.Screen].
func (d *Screen) Hints() []ui.Hint {
	env := d.env
	return []ui.Hint{
		env.Hint("play it yourself", "enter"), d.show.SeatHint(), env.HintFor(nil, settings.PauseKey, "pause"),
		env.HintFor(nil, settings.HelpKey, "help"), env.HintFor(nil, settings.MenuKey, "menu"),
	}
}
