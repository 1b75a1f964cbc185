package arcade

import (
	"time"

	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// pause stands above a game, and hides its board so that it is no time to think.
type pause struct {
	still
	play    *play
	resumed bool // the run has just been loaded
	list    list
	focused time.Time
}

func (p *pause) items() []item {
	s, game := p.play.s, p.play.game()
	key := func(path string) string { return keyLabel(s.look(nil), s.keys(game).labels[path]) }
	return []item{
		{label: s.say("Continue"), value: key(config.KeyPause), enter: p.resume},
		{label: s.say("New game"), value: key(config.KeyRestart), enter: p.play.restart},
		{label: s.say("Help"), value: key(config.KeyHelp), enter: p.help},
		{label: s.say("Settings"), enter: func() { s.push(&settings{s: s}) }},
		{label: s.say("Save and go to the menu"), value: key(config.KeyMenu), enter: s.toMenu},
	}
}

func (p *pause) cramped() bool { return p.play.cramped(p.play.s.w, p.play.s.h-1) }

func (p *pause) resume() {
	if !p.cramped() {
		p.play.s.back()
	}
}

func (p *pause) help() {
	p.play.s.push(&help{s: p.play.s, game: p.play.game(), mode: p.play.run.Mode()})
}

func (p *pause) handle(e input.Event) bool {
	switch path := p.play.s.pressedIn(p.play.game(), e); {
	case e.Kind == input.Focus:
		p.focused = time.Now()
	case e.Kind == input.Click && time.Since(p.focused) < time.Second/5: // it only brought the window back
	case path == config.KeyPause, e.Kind == input.Press && e.Key == "esc":
		p.resume()
	case path == config.KeyRestart:
		p.play.restart()
	case path == config.KeyHelp:
		p.help()
	case path == config.KeyMenu:
		p.play.s.toMenu()
	default:
		return !p.cramped() && p.list.handle(e, p.items())
	}
	return true
}

func (p *pause) draw(c cell.Canvas) {
	if p.cramped() {
		p.play.drawTooSmall(c)
		return
	}
	inside := dialog(c, 38, 12, c.T("PAUSED"), cell.Accent)
	outcome := p.play.run.State.Outcome(0)
	inside.TextCenter(1, p.play.title(), ui.Strong(cell.Text))
	summary := c.Format("Score {}, level {}", outcome.Score, outcome.Level)
	if p.resumed {
		summary = c.Format("Saved game: score {}", outcome.Score)
	}
	inside.TextCenter(2, summary, ui.Label())
	p.list.draw(inside.Sub(1, 4, inside.W-2, inside.H-4), p.items(), true)
}

func (p *pause) hints() []hint {
	s, game := p.play.s, p.play.game()
	return []hint{
		s.hintFor(game, config.KeyPause, "continue"), s.hintFor(game, config.KeyRestart, "new game"),
		s.hintFor(game, config.KeyMenu, "menu"),
	}
}
