package server

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/screens/online"
	"github.com/runecade/runecade/games/arcade/session"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
)

// client is a visit as the lobby sees it.
type client struct {
	*shell.Shell
	visit *Visit
}

func (c client) Summon(door lobby.Door) { c.Post(func() { online.Summon(c.visit.online(), door) }) }

func (v *Visit) online() online.Env {
	return online.Env{Env: v.arcade.Env(), Visitor: v.visitor, Ladders: v.server.store}
}

func (v *Visit) entrant() room.Entrant {
	// Settings that could not be read may have said no to watchers.
	watchable := settings.Watchable.In(v.arcade.Shell.Settings) && v.settingsErr == nil
	return room.Entrant{ID: v.account.ID, Name: v.account.Name, Address: v.Address().String(), Watchable: watchable}
}

// setAway keeps a player who may no longer be there from being given an opponent.
func (v *Visit) setAway(away bool) {
	if away {
		v.visitor.StopSearching()
	}
	v.arcade.Shell.SetAway(away)
}

// inHall returns the opening that shows the hall, and then goes on from there.
func (v *Visit) inHall(goOn func(online.Env)) session.Opening {
	return func(*session.Session) error {
		env := v.online()
		env.Push(online.NewHall(env))
		goOn(env)
		return nil
	}
}

// Hall returns the opening of the hall.
func (v *Visit) Hall() session.Opening { return v.inHall(func(online.Env) {}) }

// NewRoom returns the opening of a room that the visitor owns.
func (v *Visit) NewRoom() session.Opening { return v.inHall(online.OpenRoom) }

// JoinRoom returns the opening of the room that has a code.
func (v *Visit) JoinRoom(code string) (session.Opening, error) {
	if _, expected := v.server.lobby.RoomExpecting(v.account.ID); expected { // that comes first anyway
		return v.Hall(), nil
	}
	door, err := v.server.lobby.FindRoom(v.entrant(), code)
	return v.inHall(func(env online.Env) { online.Join(env, door) }), err
}

// QuickMatch returns the opening that looks for an opponent.
func (v *Visit) QuickMatch(game *games.Game) (session.Opening, error) {
	if !online.HasMatches(game) {
		return nil, core.Errorf("%s has no mode for several players", game.Name)
	}
	return v.inHall(func(env online.Env) { online.Search(env, game) }), nil
}

// Watch returns the opening that watches the player with a name or, for "", anyone.
func (v *Visit) Watch(name string) session.Opening {
	return v.inHall(func(env online.Env) { online.WatchByName(env, name) })
}
