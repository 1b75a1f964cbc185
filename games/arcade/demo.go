package arcade

import (
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// exhibition is the bot playing one run after another. Nothing of it is stored.
type exhibition struct {
	*stage
	launch  Launch
	bots    replay.Bots
	resting int // ticks since the last run ended
}

func (s *Session) newExhibition(l Launch, muted bool) (*exhibition, error) {
	run, err := l.Start()
	if err != nil {
		return nil, err
	}
	x := &exhibition{stage: s.newStage(run, 0, nil), launch: l, bots: run.Bots(s.Games.Find(run.Rules.Game).NewBot, 0)}
	x.muted = muted
	return x, nil
}

func (x *exhibition) advance(ticks int) {
	if x.ended() {
		x.resting += ticks
	}
	if x.play(ticks, x.bots); x.resting > 2*core.Second {
		x.restart()
	}
}

func (x *exhibition) restart() {
	if next, err := x.s.newExhibition(x.launch, x.muted); err == nil { // it started once, so it starts again
		*x = *next
	}
}

// demo is an exhibition that fills the window.
type demo struct {
	still
	show   *exhibition
	paused bool
}

// Demo is the opening that shows the bot playing.
func Demo(l Launch) Opening {
	return func(s *Session) error {
		show, err := s.newExhibition(l, false)
		if err == nil {
			s.menu.pointAt(l.Game, l.Wishes.Mode)
			s.push(&demo{show: show})
		}
		return err
	}
}

func (d *demo) handle(e input.Event) bool {
	switch s := d.show.s; s.pressed(e) {
	case config.KeyPause:
		d.paused = !d.paused
	case config.KeyRestart:
		d.show.restart()
	case config.KeyHelp:
		s.push(&help{s: s, game: d.show.game(), mode: d.show.run.Mode()})
	case config.KeyMenu:
		s.toMenu()
	default:
		if e.Kind != input.Press || e.Key != "enter" {
			return false
		}
		s.startOrComplain(d.show.launch)
	}
	return true
}

func (d *demo) advance(ticks int) {
	if !d.paused {
		d.show.advance(ticks)
	}
}

func (d *demo) idle() int {
	if d.paused {
		return core.Never
	}
	return min(d.show.idle(), botFrame)
}

func (d *demo) draw(c cell.Canvas) {
	if d.show.draw(c); d.paused {
		ui.Notice(c, cell.Accent, c.T("PAUSED"))
	}
}

func (d *demo) hints() []hint {
	s := d.show.s
	return []hint{
		s.hint("play it yourself", "enter"), s.hintFor(nil, config.KeyPause, "pause"),
		s.hintFor(nil, config.KeyHelp, "help"), s.hintFor(nil, config.KeyMenu, "menu"),
	}
}
