package online

import (
	"context"
	"strings"
	"time"

	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// nextGameWait is how long a watcher waits for the player to begin another game.
const nextGameWait = core.Second / 2

// spectator watches someone else's game live.
type spectator struct {
	env          screens.Env
	visitor      *lobby.Visitor
	player       lobby.Presence
	state        lobby.FeedState
	stage        *stage.Stage
	stopWatching func()
	gone         int // ticks since the game was left
}

func watch(env screens.Env, visitor *lobby.Visitor, player lobby.Presence) {
	state := player.Feed.Read()
	if state.Private {
		env.Tell("{} would rather not be watched.", player.Name)
		return
	}
	shell.Open(env.Shell, func(ctx context.Context) (*record.Run, error) {
		setup := state.Record.Setup
		if err := env.Runs.MayWatch(ctx, state.Record.Rules.Game, setup.Mode, setup.Seed); err != nil {
			return nil, err
		}
		defer env.Worked(time.Now())
		return state.Record.Resume()
	}, func(run *record.Run) {
		s := &spectator{env: env, visitor: visitor, player: player, stage: stage.New(env.Shell, run, 0, nil)}
		s.stopWatching = player.Feed.Notify(env.Wake)
		env.Push(s)
		s.Advance(0)
	})
}

func (s *spectator) Closed() { s.stopWatching() }

func (s *spectator) Advance(ticks int) {
	s.state = s.player.Feed.Read()
	switch {
	case s.state.Private:
		s.env.Back()
		s.env.Tell("{} would rather not be watched.", s.player.Name)
	case s.state.Closed: // a match goes on while one of its players is away
		s.awaitNextGame(ticks)
	default:
		s.stage.Run.Players = s.state.Record.Players
		s.stage.Follow(s.state.Record, ticks)
	}
}

func (s *spectator) awaitNextGame(ticks int) {
	s.gone += max(ticks, 1)
	now, _ := s.visitor.Presence(s.player.ID)
	if now.Feed != nil && now.Feed != s.player.Feed {
		s.env.Back()
		watch(s.env, s.visitor, now)
	} else if s.gone > nextGameWait {
		s.env.Back()
		s.env.Tell("{} has stopped playing.", s.player.Name)
	}
}

// Idle leaves it to the feed to wake the watcher. Only an ending, or a player who has left,
// brings no news.
func (s *spectator) Idle() int {
	switch {
	case s.gone > 0:
		return nextGameWait / 4
	case s.stage.Over():
		return min(s.stage.Idle(), core.Second)
	}
	return core.Second
}

func (s *spectator) Handle(e input.Event) bool { return s.env.HandleList(e, &ui.List{}, nil) }

func (s *spectator) Draw(c cell.Canvas) {
	if s.state.Paused { // hidden, as it is from its player
		ui.Notice(c, cell.Accent, c.T("PAUSED"))
	} else {
		s.stage.Draw(c)
	}
}

func (s *spectator) Hints() []ui.Hint {
	names := strings.Join(s.state.Record.Players, ", ") // as they are now, since a name can be removed
	return []ui.Hint{{Keys: s.env.Say("Watching"), Label: names, Vital: true}, s.env.BackHint()}
}
