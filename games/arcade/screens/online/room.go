package online

import (
	"context"
	"errors"

	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// usualSeries is the wins that take a series in a new room.
const usualSeries = 3

// roomScreen holds the player's link to a room, and shows the room between matches. It puts a
// [matchScreen] on top for each match.
type roomScreen struct {
	env   Env
	door  lobby.Door
	link  room.Link
	state room.State
	round int // the latest that has been shown
	// after is what to do once the player has left, or nil while they stay.
	after        func()
	reconnecting bool
	age          int
	list         ui.List
	chosen       int // the number of the member who would be removed
}

// OpenRoom opens a room, and takes the player into it.
func OpenRoom(env Env) {
	if Return(env) {
		return
	}
	first := contestsOf(env.Games...)[0]
	door, err := env.Visitor.OpenRoom(room.Plan{Game: first.game.Name, Mode: first.mode.Name, Skill: record.UsualSkill, FirstTo: usualSeries})
	if err != nil {
		env.Complain(err)
		return
	}
	enter(env, door, false)
}

// Join takes the player into a room, unless they are expected in another.
func Join(env Env, door lobby.Door) {
	if !Return(env) {
		enter(env, door, false)
	}
}

// Return takes the player back to a room that expects them, and reports whether there is one.
func Return(env Env) bool {
	door, expected := env.Visitor.RoomToReturnTo()
	if expected {
		env.Replace(func() shell.Screen { return NewHall(env) })
		enter(env, door, false)
	}
	return expected
}

func enter(env Env, door lobby.Door, ready bool) {
	shell.Open(env.Shell, func(ctx context.Context) (room.Link, error) { return env.Visitor.Join(ctx, door) }, func(link room.Link) {
		if ready {
			link.Do(room.Command{Kind: room.SetReady, On: true})
		}
		r := &roomScreen{env: env, door: door}
		r.take(link)
		env.Push(r)
		if r.state.Phase == room.Playing && r.seat() < 0 {
			env.Tell("A match is going on, so you watch until it ends.")
		}
	})
}

// take passes over a match that has ended, unless the player was in it and may not have seen how.
func (r *roomScreen) take(link room.Link) {
	r.link, r.state, r.round = link, link.Read(), 0
	if r.state.Phase != room.Playing && r.seat() < 0 {
		r.round = r.state.Round
	}
}

func (r *roomScreen) me() room.Member {
	if m := r.state.Person(r.env.Visitor.ID()); m != nil {
		return *m
	}
	return room.Member{}
}

func (r *roomScreen) seat() int { return r.state.SeatOf(r.env.Visitor.ID()) }

func (r *roomScreen) do(command room.Command) {
	r.link.Do(command)
	r.state = r.link.Read()
}

func (r *roomScreen) toggleReady() { r.do(room.Command{Kind: room.SetReady, On: !r.me().Ready}) }

// leave leaves the room, from this screen or from the match on top of it, and then calls after.
func (r *roomScreen) leave(after func()) {
	r.link.Do(room.Command{Kind: room.Leave})
	r.after = after
	if r.env.Top() == r {
		r.Shown()
	} else {
		r.env.Back()
	}
}

func (r *roomScreen) goBack() { r.leave(func() {}) }

func (r *roomScreen) searchAgain() {
	game := r.env.Games.Find(r.state.Plan.Game)
	r.leave(func() { Search(r.env, game) })
}

func (r *roomScreen) Shown() {
	if r.after != nil {
		r.env.Back()
		r.after()
		return
	}
	r.Advance(0)
}

func (r *roomScreen) Closed() { r.link.Close() }

func (r *roomScreen) Away(away bool) { r.do(room.Command{Kind: room.SetAway, On: away}) }

func (r *roomScreen) Advance(ticks int) {
	r.age += ticks
	r.state = r.link.Read()
	switch end := r.state.End; {
	case end == room.Cut && !r.reconnecting:
		r.reconnect()
	case end == room.Cut && r.env.Opening():
	case end == room.NoOpponent:
		r.searchAgain()
		r.env.Tell("Your opponent did not come, so the search goes on.")
	case end == room.Replaced:
		r.env.Home()
		r.env.Tell("The match goes on in your other connection.")
	case end != 0:
		r.env.Back()
		r.env.Complain(end.Err())
	case r.env.Games.Find(r.state.Plan.Game) == nil || !r.contest().mode.IsMatch():
		r.goBack()
		r.env.Alert("That room plays a game that this server does not have.")
	case r.state.Round != r.round:
		r.round = r.state.Round
		r.showMatch()
	}
}

// reconnect tries for as long as the room would wait.
func (r *roomScreen) reconnect() {
	r.reconnecting = true
	r.link.Close()
	shell.Open(r.env.Shell, func(ctx context.Context) (link room.Link, err error) {
		keepTrying(ctx, room.ReturnTime, func() bool {
			link, err = r.env.Visitor.Join(ctx, r.door)
			return !errors.Is(err, room.Cut.Err())
		})
		return link, err
	}, func(link room.Link) {
		r.reconnecting = false
		r.take(link)
		r.Advance(0)
	})
}

func (r *roomScreen) Idle() int {
	if r.hasClock() {
		return core.Second / 4
	}
	return core.Never
}

// hasClock reports whether anything on show changes with time alone.
func (r *roomScreen) hasClock() bool {
	for _, m := range r.state.Members {
		if !m.AwaySince.IsZero() || r.state.ReactionOf(m) != 0 {
			return true
		}
	}
	return r.state.Now.Before(r.state.Deadline) || r.state.Phase == room.Starting
}

func (r *roomScreen) Handle(e input.Event) bool {
	const settling = core.Second / 2 // keys that were meant for a game may still be coming
	switch {
	case r.state.Kind == room.Quick && r.age < settling:
	case r.env.GoesBack(e):
		r.goBack()
	case r.react(e):
	case r.state.Kind == room.Quick:
		if !shell.IsPress(e, "enter") {
			return false
		}
		r.do(room.Command{Kind: room.SetReady, On: true})
	default:
		return r.list.Handle(e, r.items())
	}
	return true
}

// react reports whether an event was the key of a reaction.
func (r *roomScreen) react(e input.Event) bool {
	for i, reaction := range reactions {
		if shell.IsPress(e, reaction.key) {
			r.do(room.Command{Kind: room.React, Number: i + 1})
			return true
		}
	}
	return false
}

func (r *roomScreen) Hints() []ui.Hint {
	return append(r.ownHints(), r.reactHint(), r.env.BackHint())
}

// ownHints has only keys that would do something now.
func (r *roomScreen) ownHints() []ui.Hint {
	env := r.env
	switch {
	case r.state.Kind == room.Quick && r.me().Ready:
		return nil
	case r.state.Kind == room.Quick:
		return []ui.Hint{env.Hint("accept", "enter")}
	}
	items := r.items()
	item, choose := items[min(r.list.At, len(items)-1)], env.Hint("choose", "up", "down")
	switch {
	case item.Step == nil:
		return []ui.Hint{env.Hint("select", "enter"), choose}
	case item.Enter == nil:
		return []ui.Hint{env.Hint("change", "left", "right"), choose}
	}
	return []ui.Hint{env.Hint("remove", "enter"), env.Hint("change", "left", "right"), choose}
}

func (r *roomScreen) reactHint() ui.Hint { return ui.Hint{Keys: "1-4", Label: r.env.Say("react")} }
