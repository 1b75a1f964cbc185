package server

import (
	"context"
	"errors"
	"io/fs"
	"strconv"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/doctor"
	"github.com/runecade/runecade/games/arcade/screens/online"
	"github.com/runecade/runecade/games/arcade/screens/options"
	"github.com/runecade/runecade/games/arcade/screens/play"
	"github.com/runecade/runecade/games/arcade/session"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/sshd"
)

// Why the server ends a session.
var (
	ErrBanned  = account.ErrBanned
	errDeleted = errors.New("your account was deleted from another connection")
)

// Visit is one SSH session of one player.
type Visit struct {
	*sshd.Session

	server      *Server
	account     account.Account
	isNew       bool // the account is not stored yet
	arcade      *session.Session
	settingsErr error
	visitor     *lobby.Visitor // set while the player is in the lobby
}

func (s *Server) handle(ctx context.Context, ssh *sshd.Session) int {
	v := &Visit{Session: ssh, server: s}
	err := v.identify(ctx)
	v.newArcade()
	ssh.Translate = func(reason error) string { return v.arcade.Shell.ExplainInFull(reason) }
	switch {
	case err != nil: // without the account, a ban would not hold
		ssh.End(core.Errorf("your account cannot be read: %w", err))
	case v.account.Banned:
		ssh.End(ErrBanned)
	default:
		return s.Command(ctx, v)
	}
	return 1
}

// identify only reads, so a login never waits for a write.
func (v *Visit) identify(ctx context.Context) error {
	v.account, v.isNew = account.NewGuest(), true
	if v.Key == "" {
		return nil
	}
	id, err := v.server.store.Owner(ctx, v.Key)
	if err != nil {
		return err
	}
	v.account = account.Account{ID: id, Name: account.GenerateName()}
	if name, waits := v.server.newcomers.Load(v.account.ID); waits {
		v.account.Name = name.(string)
	}
	waiting := v.server.changes.of(v.account.ID) // first, as they may be written during the read
	known, err := v.server.store.Account(ctx, v.account.ID)
	if known != nil {
		v.account, v.isNew = *known, false
	}
	for _, c := range waiting {
		v.account.Settings = v.server.withChange(v.account.Settings, c)
	}
	return err
}

func (v *Visit) newArcade() {
	s := v.server
	values := s.schema.Defaults()
	v.settingsErr = values.Read(v.account.Settings)
	sh := shell.New(shell.Config{
		Games: s.Games, Settings: values, SaveSetting: v.saveSetting, Env: v.Env, Reword: v.Reword, SolverSlots: s.solverSlots,
	})
	sh.Speaker = &bell{sh: sh}
	hidden := []string{string(settings.EffectsVolume), string(settings.MusicVolume)}
	if v.account.ID.IsGuest() {
		hidden = append(hidden, string(settings.Name))
	}
	v.arcade = session.New(session.Host{
		Shell: sh, Runs: s.keeper.Library(v.account.ID), Profile: profile{v},
		OpenHall:       func() { sh.Push(online.NewHall(v.online())) },
		Shelf:          accountShelf{s, v.account.ID},
		MayPreview:     func() bool { return v.visitor.MayPreview() },
		Audience:       func(playing runs.Playing) play.Audience { return v.visitor.Broadcast(playing.Run.Record) },
		Export:         v.export,
		HiddenSettings: hidden,
		AccountButtons: []options.Button{{Label: "SSH keys", Press: v.showKeys}},
		Findings: func() []doctor.Finding {
			return []doctor.Finding{{Label: sh.Say("Sound"), Value: sh.Say("the terminal's bell")}}
		},
	})
}

// Arcade returns the player's session.
func (v *Visit) Arcade() *session.Session { return v.arcade }

// SettingsError returns the mistakes in the player's stored settings.
func (v *Visit) SettingsError() error { return v.settingsErr }

// Reword leaves out the server's paths, which are no business of a visitor's.
func (*Visit) Reword(err error) error {
	return core.MapErrors(err, func(err error) error {
		if pathErr, ok := err.(*fs.PathError); ok { //nolint:errorlint // MapErrors visits each
			return pathErr.Err
		}
		return err
	})
}

// Play runs the session on the visitor's terminal. Only a visitor who comes to play is enrolled.
func (v *Visit) Play(ctx context.Context, opening session.Opening) error {
	terminal, err := v.OpenTerminal()
	if err != nil {
		return err
	}
	s, sh, id := v.server, v.arcade.Shell, v.account.ID
	v.Log.Info("player entered", "name", v.account.Name)
	if v.isNew {
		s.enrol(id, v.account.Name)
	}
	reconnected := s.visits.add(id, v.Session)
	v.visitor = s.lobby.Enter(v.entrant(), client{sh, v})
	if reconnected || v.visitor.Interrupted.Game {
		v.arcade.Resuming = play.ResumeSame
	}
	defer v.leave(ctx)
	s.inLobby.Store(v, nil)
	defer s.inLobby.Delete(v)
	defer s.keeper.Watch(id, sh.SetNotSaving)()
	v.OnSilence(v.setAway)
	return v.arcade.Run(ctx, terminal, func(arcade *session.Session) error {
		v.greet()
		if online.Return(v.online()) {
			return nil
		}
		if v.visitor.TakeMissed() {
			sh.Alert("You were away too long, and lost your match.")
		} else if v.visitor.Interrupted.Match {
			sh.Complain(room.Cut.Err())
		}
		return opening(arcade)
	})
}

func (v *Visit) greet() {
	s, sh, id := v.server, v.arcade.Shell, v.account.ID
	if v.account.NameNotice {
		sh.Announce("Your name, {}, is public: everyone on this server sees it. To change it, choose Name in the menu.", v.account.Name)
		s.keeper.Defer(id, "name notice", func(ctx context.Context) error { return s.store.ClearNameNotice(ctx, id) })
	} else if v.settingsErr != nil {
		sh.Warn(core.Errorf("settings: %w", v.settingsErr))
	}
}

func (v *Visit) leave(ctx context.Context) {
	s, sh, id := v.server, v.arcade.Shell, v.account.ID
	v.visitor.Leave()
	s.visits.remove(id, v.Session, ctx.Err() != nil)
	if id.IsGuest() {
		s.keeper.Dismiss(id)
		return
	}
	// Waiting lets the player's next command see all that they did.
	if err := s.keeper.Flush(context.WithoutCancel(ctx), id); err != nil {
		sh.Warn(core.Errorf("your games wait on the server, and will be saved once its store works again: %w", err))
	} else if cause := context.Cause(ctx); cause != nil && !errors.Is(cause, errDeleted) && !errors.Is(cause, errKeyLinked) {
		sh.Warn(errors.New("your games are saved"))
	}
}

func (v *Visit) saveSetting(path string, value any) error {
	if path == string(settings.Watchable) {
		v.visitor.AllowWatching(value.(bool))
	}
	v.server.saveSetting(&change{Player: v.account.ID, Name: v.visitor.Name(), Path: path, Value: value})
	return nil
}

func (v *Visit) export(recording screens.Recording) {
	if sh := v.arcade.Shell; recording.ID == 0 {
		sh.Tell("This replay is not stored, so it cannot be fetched.")
	} else {
		sh.Answer("To fetch it, run: ssh HOST replay {} > FILE", strconv.FormatInt(recording.ID, 10))
	}
}
