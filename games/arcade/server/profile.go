package server

import (
	"context"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/arcade/sound"
	"github.com/runecade/runecade/term/cell"
)

// profile is a visitor's account, as the screens see it.
type profile struct{ *Visit }

func (p profile) Name() string { return p.visitor.Name() }

func (p profile) Rename(name string, done func()) {
	s, id := p.server, p.account.ID
	shell.Open(p.arcade.Shell, func(ctx context.Context) (struct{}, error) {
		err := s.keeper.Flush(ctx, id) // the account may be waiting to be stored
		if err == nil {
			err = account.Rename(ctx, s.store, id, name)
		}
		if err == nil {
			s.lobby.Rename(id, name)
		}
		return struct{}{}, err
	}, func(struct{}) { done() })
}

func (p profile) DeleteAll() {
	sh := p.arcade.Shell
	sh.Home() // which saves any game, so that it is deleted too
	shell.Open(sh, func(ctx context.Context) (struct{}, error) { return struct{}{}, p.DeleteAccount(ctx) }, func(struct{}) { sh.Quit() })
}

// DeleteAccount removes the player's account with all their runs, and ends their other sessions.
func (v *Visit) DeleteAccount(ctx context.Context) error {
	v.server.lobby.GiveUp(ctx, v.account.ID)
	if err := v.arcade.Runs.DeleteAll(ctx, true); err != nil {
		return err
	}
	v.Log.Info("account deleted")
	v.server.visits.end(v.account.ID, v.Session, errDeleted)
	if node := v.server.node; node != nil {
		node.TellDeleted(v.account.ID)
	}
	return nil
}

// bell is all the sound that reaches a visitor.
type bell struct {
	shell.Silent
	sh   *shell.Shell
	on   bool
	rung time.Time
}

func (b *bell) Configure(on bool, _, _ int) { b.on = on }
func (*bell) OnMessage() cell.Msg           { return "Sound on: over SSH, that is the terminal's bell" }

// Play rings only for big events, which have long effects. A bell for every dot would be unbearable.
func (b *bell) Play(effect games.Sound) {
	const bigEventMS = 200
	if !b.on || time.Since(b.rung) < time.Second {
		return
	}
	if ms, _ := sound.Check(effect); ms >= bigEventMS {
		b.rung = time.Now()
		b.sh.Bell()
	}
}
