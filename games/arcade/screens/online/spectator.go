package online

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// nextGameWait is how long a watcher waits for the player to begin another game.
const nextGameWait = 2 * time.Second

// spectator watches someone else's game live.
type spectator struct {
	env    Env
	player lobby.Presence
	feed
	stage    *stage.Stage
	switched bool // it has asked for the player's next game
}

// feed is a link that shows a game, with a run that has caught up with it.
type feed struct {
	room.Link
	state room.State
	run   *record.Run
}

// WatchByName watches the player with a name or, for "", anyone who plays.
func WatchByName(env Env, name string) {
	people := slices.DeleteFunc(slices.Clone(env.Visitor.Hall().People), func(p lobby.Presence) bool {
		if name == "" {
			return p.Game == "" || p.Hidden
		}
		return p.Game == "" || account.NameKey(p.Name) != account.NameKey(name)
	})
	switch {
	case len(people) > 0:
		Watch(env, people[rand.IntN(len(people))])
	case name == "":
		env.Alert("Nobody is playing just now.")
	default:
		env.Alert("Nobody of that name is playing just now.")
	}
}

// Watch shows what a player plays.
func Watch(env Env, player lobby.Presence) {
	shell.Open(env.Shell, func(ctx context.Context) (feed, error) { return openFeed(ctx, env, player) }, func(f feed) {
		s := &spectator{env: env, player: player}
		s.show(f)
		env.Push(s)
	})
}

func openFeed(ctx context.Context, env Env, player lobby.Presence) (feed, error) {
	link, err := env.Visitor.Watch(ctx, player.Door)
	if err != nil {
		return feed{}, reasonFor(err, player)
	}
	f := feed{Link: link, state: link.Read()}
	r := f.state.Record
	if r.Rules == nil {
		err = reasonFor(room.Closed.Err(), player)
	} else if err = env.Runs.MayWatch(ctx, r.Rules.Game, r.Setup.Mode, r.Setup.Seed); err == nil {
		defer env.Worked(time.Now())
		f.run, err = r.Resume()
	}
	if err != nil {
		link.Close()
	}
	return f, err
}

func reasonFor(err error, player lobby.Presence) error {
	if errors.Is(err, room.Closed.Err()) || errors.Is(err, room.Cut.Err()) || errors.Is(err, room.Lost.Err()) {
		return core.Errorf("the game of %s has ended", player.Name)
	}
	return err
}

func (s *spectator) show(f feed) {
	seat := max(slices.Index(f.state.Record.Players, s.player.Name), 0)
	s.feed, s.switched = f, false
	s.stage = stage.New(s.env.Shell, f.run, seat, nil)
}

func (s *spectator) Closed() { s.Close() }

func (s *spectator) Advance(ticks int) {
	state := s.Read()
	switch {
	case state.End == room.Hidden, state.End == room.Seated:
		s.env.Back()
		s.env.Complain(state.End.Err())
		return
	case state.Round == s.state.Round:
		s.state = state
	}
	follow(s.stage, s.state.Record, ticks)
	hasMore := isBehind(s.stage, s.state.Record) || s.stage.Over() && !s.stage.Ended()
	switch {
	case s.switched && !s.env.Opening(): // there was no next game, and the player has been told
		s.env.Back()
	case !s.switched && (state.Round != s.state.Round || state.End != 0 && !hasMore):
		s.openNextGame()
	}
}

// openNextGame follows the player into whatever they play next.
func (s *spectator) openNextGame() {
	env, player := s.env, s.player
	s.switched = true
	shell.Open(env.Shell, func(ctx context.Context) (next feed, err error) {
		keepTrying(ctx, nextGameWait, func() bool {
			if now, online := presenceOf(env.Visitor.Hall(), player.ID); online && now.Game != "" {
				player = now
			}
			next, err = openFeed(ctx, env, player)
			return err == nil
		})
		return next, err
	}, func(next feed) {
		s.Close()
		s.player = player
		s.show(next)
	})
}

func (s *spectator) Idle() int {
	switch {
	case s.switched:
		return core.Second / 4
	case !s.inRoom() && !s.stage.Over(): // its player's every frame wakes the watcher
		return core.Second
	}
	return idleOf(s.stage)
}

func (s *spectator) Handle(e input.Event) bool {
	return s.inRoom() && s.stage.SwitchSeat(e) || s.env.HandleList(e, &ui.List{}, nil)
}

// inRoom is false for a game against bots, which is shown at once and so only as its player sees it.
func (s *spectator) inRoom() bool { return s.player.Door.Room != "" }

func (s *spectator) Draw(c cell.Canvas) {
	if s.state.Paused { // hidden, as it is from its player
		ui.Notice(c, cell.Accent, c.T("PAUSED"))
	} else {
		s.stage.Draw(c)
	}
}

func (s *spectator) Hints() []ui.Hint {
	return append(watchingHints(s.env, s.stage, s.inRoom()), s.env.BackHint())
}
