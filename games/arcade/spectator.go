package arcade

import (
	"time"

	"github.com/runecade/runecade/games/arcade/hall"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// spectator watches someone else's game live.
type spectator struct {
	still
	s            *Session
	card         hall.Card
	news         hall.News
	stage        *stage
	stopWatching func()
	// gone counts the ticks since the game was left.
	gone int
}

// nextGameWait is how long a watcher waits for the player to begin another game.
const nextGameWait = core.Second / 2

func (s *Session) watchLive(card hall.Card) {
	if !card.Watchable {
		s.line.tell(cell.Text, "{} would rather not be watched.", card.Name)
		return
	}
	asked, record := s.top(), card.Feed.Read().Record
	table := store.TableOf(s.Games.Find(record.Rules.Game).Name, record.Setup, card.Feed.Daily)
	fetch(s, "open", func() (*replay.Run, error) {
		if err := s.Store.CheckDaily(s.Player, table); err != nil {
			return nil, err
		}
		defer s.terminal.Worked(time.Now())
		return record.Resume()
	}, func(run *replay.Run) {
		if s.top() == asked {
			sp := &spectator{s: s, card: card, stage: s.newStage(run, 0, nil), stopWatching: card.Feed.Watch(s.visitor)}
			s.push(sp)
			sp.advance(0)
		}
	})
}

func (sp *spectator) closed() { sp.stopWatching() }

func (sp *spectator) advance(ticks int) {
	sp.news = sp.card.Feed.Read()
	now := sp.card.Visitor.Card()
	now.Watchable = now.Watchable && !sp.news.Private
	switch {
	case !now.Watchable, now.Feed != nil && now.Feed != sp.card.Feed: // a change of mind, or a new game
		sp.s.back()
		sp.s.watchLive(now)
	case sp.news.Closed: // a match goes on while one of its players is away
		if sp.gone += max(ticks, 1); sp.gone > nextGameWait {
			sp.s.back()
			sp.s.line.tell(cell.Text, "{} has stopped playing.", now.Name)
		}
	default:
		sp.card.Name, sp.stage.run.Players = now.Name, sp.news.Record.Players
		sp.stage.follow(sp.news.Record, ticks)
	}
}

// idle leaves it to the feed to wake the watcher. Only an ending, or a player who
// has left, brings no news.
func (sp *spectator) idle() int {
	switch {
	case sp.gone > 0:
		return nextGameWait / 4
	case sp.stage.over():
		return min(sp.stage.idle(), core.Second)
	}
	return core.Second
}

func (sp *spectator) handle(e input.Event) bool {
	if sp.s.goesBack(e) {
		sp.s.back()
		return true
	}
	return false
}

func (sp *spectator) draw(c cell.Canvas) {
	if sp.news.Paused { // hidden, as it is from its player
		ui.Notice(c, cell.Accent, c.T("PAUSED"))
	} else {
		sp.stage.draw(c)
	}
}

func (sp *spectator) hints() []hint {
	return []hint{{keys: sp.s.say("Watching"), label: sp.card.Name, vital: true}, sp.s.backHint()}
}
