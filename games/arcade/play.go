package arcade

import (
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/hall"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

const (
	// saveEvery leaves a slow disk time to finish within the promised five seconds.
	saveEvery = 3 * core.Second
	// storeAfter keeps the store's first opening out of the way of the first frame.
	storeAfter = 2
	// botFrame is the frame interval while a bot, which gives no warning, plays.
	botFrame = 2
)

// play is a game being played by the player, alone or against a bot.
type play struct {
	controller
	launch Launch
	bots   replay.Bots
	feed   *hall.Feed

	ticket     *store.Ticket // the worker's, once a save has been queued
	daily      string
	savedTicks int
	savedSteps int
	// touched says that there is something worth keeping after a restart.
	touched   bool
	askedBest bool
	shelved   bool
	results   *results // set when the run is over
}

func (s *Session) newPlay(l Launch, run *replay.Run, ticket *store.Ticket) *play {
	p := &play{launch: l, ticket: ticket, daily: ticket.Daily, savedTicks: run.Ticks, savedSteps: len(run.Steps)}
	p.stage, p.bots = s.newStage(run, 0, run.Apply), run.Bots(s.Games.Find(run.Rules.Game).NewBot, 1)
	s.menu.pointAt(s.Games.Find(run.Rules.Game), run.Setup.Mode)
	if s.visitor != nil {
		p.feed = &hall.Feed{Daily: p.daily}
		if today := Today(); run.Setup.Seed == dailySeed(today, s.Games.Find(run.Rules.Game), run.Setup.Mode) {
			p.feed.Daily = today // a retry or a take-over gives the board away just as well
		}
		p.publish(hall.News{})
		s.showInHall(p.feed)
	}
	if p.daily != "" { // the first attempt counts from its first sight of the board
		p.touched = true
		s.save(ticket, p.snapshot(true), func(placing store.Placing) {
			if placing.Standing == store.LaterAttempt {
				s.line.tell(cell.Text, "This is practice: only your first attempt ranks.", nil)
			}
		})
	}
	return p
}

func (p *play) shown() {
	p.sendHandling()
	p.publish(hall.News{})
}

func (p *play) closed() {
	p.stopThinking()
	p.releaseHeld()
	p.settle()
	if p.results == nil {
		if p.touched || !p.shelved {
			p.save(false)
		}
		p.s.record(store.Snap(p.run))
	}
	p.publish(hall.News{Closed: true})
	p.s.showInHall(nil)
}

func (p *play) handle(e input.Event) bool {
	switch path := p.s.pressedIn(p.game(), e); {
	case path == config.KeyRestart:
		p.restart()
	case path == config.KeyMenu:
		p.s.toMenu()
	case p.over():
		if path == config.KeyPause || e.Kind == input.Press && e.Key == "enter" { // skips the ending
			p.playEnding(longestEnding)
			p.advance(0)
		}
		return p.steer(e)
	case path == config.KeyPause, e.Kind == input.Blur, e.Kind == input.Press && e.Key == "esc" && path == "":
		p.pause()
	case path == config.KeyHelp:
		p.pause()
		p.s.push(&help{s: p.s, game: p.game(), mode: p.run.Mode()})
	default:
		steps := len(p.run.Steps)
		used := p.steer(e)
		p.touched = p.touched || len(p.run.Steps) > steps
		p.advance(0)
		return used
	}
	return true
}

func (p *play) advance(ticks int) {
	p.play(ticks, p.bots)
	p.publish(hall.News{})
	if !p.askedBest && p.run.Ticks-p.firstTick >= storeAfter {
		p.fetchBest()
	}
	p.settle()
	switch {
	case p.ended():
		p.s.push(p.results)
	case p.over():
	case p.cramped(p.s.w, p.s.h-1):
		p.pause()
	case p.untilSave() <= 0:
		p.touched = true
		p.save(true)
	}
}

// untilSave returns the ticks until the next save. A board at rest needs none.
func (p *play) untilSave() int {
	if p.over() || len(p.run.Steps) == p.savedSteps && p.view.Idle() == core.Never {
		return core.Never
	}
	return p.savedTicks + saveEvery - p.run.Ticks
}

func (p *play) idle() int {
	idle := min(p.stage.idle(), p.untilSave())
	if !p.askedBest && !p.over() {
		idle = min(idle, storeAfter)
	}
	if len(p.bots) > 0 && !p.over() {
		idle = min(idle, botFrame)
	}
	return idle
}

func (p *play) hints() []hint { return p.hintLine(config.KeyPause, "pause") }

func (p *play) table() store.Table { return store.TableOf(p.game().Name, p.run.Setup, p.daily) }

func (p *play) fetchBest() {
	p.askedBest = true
	s, table, mode, custom := p.s, p.table(), p.run.Mode(), p.run.Setup.Map != nil
	s.worker.do("best", func() {
		if err := s.Store.Check(); err != nil { // say so now, not at the first save
			s.reportLater(problemSaving, err)
			return
		}
		if merit, ok, _ := s.Store.Best(s.Player, table); ok && !custom {
			if mode.Ranking == core.ByTime {
				merit = -merit
			}
			s.Post(func() { p.best, p.hasBest = merit, true })
		}
	})
}

func (p *play) save(open bool) { p.s.save(p.ticket, p.snapshot(open), nil) }

// snapshot returns the run as it is to be saved now.
func (p *play) snapshot(open bool) store.Snapshot {
	snap := store.Snap(p.run)
	snap.Open, snap.Shelved = open, p.shelved
	p.savedTicks, p.savedSteps = p.run.Ticks, len(p.run.Steps)
	return snap
}

// settle files the run the moment that it is over, before its ending is shown.
func (p *play) settle() {
	if p.results != nil || !p.over() {
		return
	}
	p.results = &results{play: p, card: newCard(p.stage)}
	snap := store.Snap(p.run)
	p.s.save(p.ticket, snap, func(placing store.Placing) { p.results.placing = placing })
	p.s.record(snap)
}

func (p *play) publish(news hall.News) {
	if p.feed != nil {
		news.Record = p.run.Record
		p.feed.Publish(news)
	}
}

func (p *play) pause() *pause {
	p.releaseHeld()
	if p.settle(); p.results == nil {
		p.touched = true
		p.save(true)
	}
	p.publish(hall.News{Paused: true})
	screen := &pause{play: p}
	p.s.push(screen)
	return screen
}

// restart asks nothing and destroys nothing: the run stays among the recent ones.
func (p *play) restart() {
	next, outcome := p.launch, p.run.State.Outcome(0)
	if mode := p.run.Mode(); mode.Campaign && next.isPlain() && !outcome.Won && !p.run.TakenOver {
		next.Wishes.Level = min(max(outcome.Level, 1), mode.MaxLevel)
	}
	p.shelved = true
	p.s.startOrComplain(next)
}
