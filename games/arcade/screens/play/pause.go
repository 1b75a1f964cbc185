package play

import (
	"time"

	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// pause stands above a game, and hides its board so that it is no time to think.
type pause struct {
	play    *Screen
	resumed bool // the run has just been loaded
	list    ui.List
	focused time.Time
}

func (p *pause) items() []ui.Item {
	env := p.play.env
	key := func(action settings.Action) string {
		return ui.KeyLabel(env.Look(nil), env.Keys(p.play.Game()).FirstKey(action))
	}
	leave := env.Say("Save and go to the menu")
	if p.play.outsider != nil {
		leave = env.Say("Leave without saving")
	}
	return []ui.Item{
		{Label: env.Say("Continue"), Value: key(settings.PauseKey), Enter: p.resume},
		{Label: env.Say("New game"), Value: key(settings.RestartKey), Enter: p.play.restart},
		{Label: env.Say("Help"), Value: key(settings.HelpKey), Enter: p.play.help},
		{Label: env.Say("Settings"), Enter: env.Nav.Settings},
		{Label: leave, Value: key(settings.MenuKey), Enter: env.Home},
	}
}

func (p *pause) resume() {
	if !p.play.Cramped() {
		p.play.env.Back()
	}
}

func (p *pause) Handle(e input.Event) bool {
	switch action := p.play.env.PressedIn(p.play.Game(), e); {
	case e.Kind == input.Paste: // fetching it from another window has paused the game
		return p.play.paste(e.Text)
	case e.Kind == input.Focus:
		p.focused = time.Now()
	case e.Kind == input.Click && time.Since(p.focused) < time.Second/5: // it only brought the window back
	case action == settings.PauseKey, shell.IsPress(e, "esc"):
		p.resume()
	case action == settings.RestartKey:
		p.play.restart()
	case action == settings.HelpKey:
		p.play.help()
	case action == settings.MenuKey:
		p.play.env.Home()
	default:
		return !p.play.Cramped() && p.list.Handle(e, p.items())
	}
	return true
}

func (p *pause) Draw(c cell.Canvas) {
	if p.play.Cramped() {
		p.play.Draw(c) // says what it needs
		return
	}
	c.Look = p.play.env.Look(p.play.Game()) // a game may have its own word for a level
	inside := ui.Dialog(c, 38, 12, c.T("PAUSED"), cell.Accent)
	outcome := p.play.Run.Outcome(0)
	inside.TextCenter(1, p.play.Title(), ui.Strong(cell.Text))
	summary := c.Format("Score {}, level {}", outcome.Score, outcome.Level)
	switch seats := p.play.Run.Setup.Seats; {
	case p.play.Run.Mode().Ranking.IsTimed() && p.resumed:
		summary = c.Format("Saved game: time {T}", outcome.Figure("time"))
	case p.play.Run.Mode().Ranking.IsTimed():
		summary = c.Format("Time {T}", outcome.Figure("time"))
	case p.resumed:
		summary = c.Format("Saved game: score {}", outcome.Score)
	case seats > 2:
		summary = p.play.env.PlaceOf(outcome.Place, seats)
	case p.play.LevelName() != "": // the title has it
		summary = c.Format("Score {}", outcome.Score)
	}
	inside.TextCenter(2, summary, ui.Label())
	p.list.Draw(inside.Sub(1, 4, inside.W-2, inside.H-4), p.items(), true)
}

func (p *pause) Hints() []ui.Hint {
	env, game := p.play.env, p.play.Game()
	return []ui.Hint{
		env.HintFor(game, settings.PauseKey, "continue"),
		env.HintFor(game, settings.RestartKey, "new game"),
		env.HintFor(game, settings.MenuKey, "menu"),
	}
}
