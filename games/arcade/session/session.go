// Package session joins the screens into an arcade for one player. What differs between this
// computer and a server comes in through a [Host].
package session

import (
	"context"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/campaign"
	"github.com/runecade/runecade/games/arcade/screens/daily"
	"github.com/runecade/runecade/games/arcade/screens/doctor"
	"github.com/runecade/runecade/games/arcade/screens/editor"
	"github.com/runecade/runecade/games/arcade/screens/help"
	"github.com/runecade/runecade/games/arcade/screens/medals"
	"github.com/runecade/runecade/games/arcade/screens/menu"
	"github.com/runecade/runecade/games/arcade/screens/options"
	"github.com/runecade/runecade/games/arcade/screens/play"
	"github.com/runecade/runecade/games/arcade/screens/replays"
	"github.com/runecade/runecade/games/arcade/screens/review"
	"github.com/runecade/runecade/games/arcade/screens/scores"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term"
)

// Host is what a kind of host supplies to a session.
type Host struct {
	Shell   *shell.Shell
	Runs    *runs.Library
	Profile screens.Profile
	// OpenHall leads to where players meet. It is nil away from a server.
	OpenHall func()
	// AccountButtons stand in the settings of a player who is no guest, and lead to this host's own screens.
	AccountButtons []options.Button
	// Shelf keeps the player's own maps.
	Shelf shelf.Shelf
	// MayPreview reports whether the menu's bots may play for another frame.
	MayPreview func() bool
	// Audience returns whoever follows a run that the player begins or resumes.
	Audience func(runs.Playing) play.Audience
	// Export puts a replay where the player can get at it, and says where that is.
	Export func(screens.Recording)
	// HiddenSettings has the paths of those that mean nothing here.
	HiddenSettings []string
	// Findings is what the doctor says about the host.
	Findings func() []doctor.Finding
	// Resuming is the least that a game on the command line resumes.
	Resuming play.Resuming
}

// Session is one player's arcade. It implements [screens.Navigator].
type Session struct {
	Host
	menu *menu.Screen
	// playedMap is the map of the latest game, if today's rules can take it as it is.
	playedMap *core.File
}

// New returns a session that has no terminal yet.
func New(host Host) *Session { return &Session{Host: host} }

// Env returns what the session's screens work with.
func (s *Session) Env() screens.Env {
	return screens.Env{Shell: s.Shell, Runs: s.Runs, Profile: s.Profile, Nav: s}
}

func (s *Session) editorEnv() editor.Env { return editor.Env{Env: s.Env(), Shelf: s.Shelf} }

// maps lists what the menu offers. The list of maps says why the player's own cannot be read.
func (s *Session) maps() []shelf.Map {
	all, _ := shelf.All(context.Background(), s.Shell.Games, s.Shelf)
	return all
}

// Run plays on a terminal until the player quits, ctx ends or the terminal goes away. However it
// ends, a panic included, any game is saved and the terminal is restored and closed.
func (s *Session) Run(ctx context.Context, t *term.Terminal, opening Opening) error {
	defer s.Shell.Close(t.Close)
	if err := s.Open(t, opening); err != nil {
		return err
	}
	return s.Shell.Run(ctx)
}

// Open puts up the first screen.
func (s *Session) Open(t *term.Terminal, opening Opening) error {
	sh, env := s.Shell, s.Env()
	buttons := []menu.Button{
		{Label: "Daily boards", Press: func() { sh.Push(daily.New(env)) }},
		{Label: "Medals", Press: func() { sh.Push(medals.New(env, s.menu.ChosenGame())) }},
		{Label: "Saved games", Press: func() { sh.Push(replays.NewList(env)) }},
		{Label: "Maps", Press: func() { sh.Push(editor.NewList(s.editorEnv())) }},
	}
	s.menu = menu.New(env, menu.Config{Buttons: buttons, OpenHall: s.OpenHall, Maps: s.maps, MayPreview: s.MayPreview})
	sh.Attach(t, s.menu)
	sh.TellWhile(func() bool {
		return settings.Language.In(sh.Settings) == locale.Chinese && sh.Look(nil).Messages == nil
	}, "Chinese needs a UTF-8 terminal.")
	return opening(s)
}

// show closes the game before, which saves it, and then puts up the screen of a run.
func (s *Session) show(playing runs.Playing, newScreen func(play.Audience) *play.Screen) (screen *play.Screen) {
	s.Shell.Replace(func() shell.Screen {
		screen = newScreen(s.Audience(playing))
		return screen
	})
	s.notePlayedMap(playing)
	s.menu.PointAt(screen.Game(), playing.Run.Setup.Mode)
	return screen
}

func (s *Session) resume(playing runs.Playing) {
	playing.Run.Players = []string{s.Profile.Name()}
	s.show(playing, func(audience play.Audience) *play.Screen { return play.Resume(s.Env(), playing, audience) }).Pause(true)
}

// Continue implements [screens.Navigator].
func (s *Session) Continue(id int64) {
	shell.Open(s.Shell, func(ctx context.Context) (runs.Playing, error) {
		defer s.Shell.Worked(time.Now())
		return s.Runs.Resume(ctx, id)
	}, s.resume)
}

// TakeOver implements [screens.Navigator].
func (s *Session) TakeOver(seen *record.Run) {
	playing := s.Runs.TakeOver(seen, s.Profile.Name())
	screen := s.show(playing, func(audience play.Audience) *play.Screen { return play.Resume(s.Env(), playing, audience) })
	if seen.Ticks > 0 {
		screen.Pause(true)
	}
}

// OpenReplay implements [screens.Navigator].
func (s *Session) OpenReplay(id int64) {
	shell.Open(s.Shell, func(ctx context.Context) (*runs.Replay, error) {
		defer s.Shell.Worked(time.Now())
		return s.Runs.Replay(ctx, id)
	}, func(replay *runs.Replay) {
		s.Watch(screens.Recording{Record: replay.Claim.Record, Seat: replay.Seat, ID: id})
	})
}

// Watch implements [screens.Navigator].
func (s *Session) Watch(recording screens.Recording) {
	viewer, err := replays.NewViewer(s.Env(), recording)
	if err != nil {
		s.Shell.Complain(err)
		return
	}
	s.Shell.Push(viewer)
}

// Review implements [screens.Navigator].
func (s *Session) Review(r record.Record) { review.Open(s.Env(), r) }

// Export implements [screens.Navigator].
func (s *Session) Export(recording screens.Recording) {
	r := recording.Record
	if s.Runs.HidesSeed(r.Rules.Game, r.Setup.Mode, r.Setup.Seed) {
		s.Shell.Complain(runs.ErrSeedHidden)
		return
	}
	s.Host.Export(recording)
}

// Help implements [screens.Navigator].
func (s *Session) Help(game *games.Game, mode string, keys []screens.KeyHelp) {
	s.Shell.Push(help.New(s.Shell, game, mode, keys))
}

// Scores implements [screens.Navigator].
func (s *Session) Scores(table runs.Table, id int64) { s.Shell.Push(scores.New(s.Env(), table, id)) }

// Campaign implements [screens.Navigator].
func (s *Session) Campaign(request runs.Request) { s.Shell.Push(campaign.New(s.Env(), request)) }

// Settings implements [screens.Navigator].
func (s *Session) Settings() {
	s.Shell.Push(options.New(s.Env(), s.HiddenSettings, s.AccountButtons...))
}
