// Package local is the arcade on this computer: its files, its sound device and its terminal.
package local

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/doctor"
	"github.com/runecade/runecade/games/arcade/screens/play"
	"github.com/runecade/runecade/games/arcade/session"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term"
)

// Host is the player who sits at this computer.
type Host struct {
	Paths files.Paths
	Store *store.Store
	// Keeper also serves the commands of whoever runs a server.
	Keeper *runs.Keeper

	db          *sqlite.DB
	session     *session.Session
	settingsErr error
	profile     profile
	speaker     speaker
	recorder    recorder
	windows     windows
}

// New reads the settings and the name, and touches nothing else.
func New(list games.List) *Host {
	h := &Host{Paths: files.Locate()}
	h.db = sqlite.New(h.Paths.Store)
	h.Store = store.New(h.db)
	h.Keeper = runs.NewKeeper(runs.Config{
		Store: h.Store, Rulebook: list.Rulebook(), Examine: list.Examine, Spool: h.Paths.Waiting, AskHolder: h.windows.ask,
	})
	h.windows.folder, h.windows.keeper = h.Paths.Windows, h.Keeper

	file, values := settings.File(h.Paths.Settings), settings.NewSchema(list).Defaults()
	h.settingsErr = file.Load(values)
	sh := shell.New(shell.Config{
		Games: list, Settings: values, SaveSetting: file.Save, Env: term.LocalEnv, Reword: h.rewordForScreen,
		// A stopped process must not hold the store's lock.
		BeforeSuspend: func() { _ = h.Keeper.Flush(context.Background(), account.Local) },
	})
	library := h.Keeper.Library(account.Local)
	h.profile = profile{sh: sh, keeper: h.Keeper, store: h.Store, db: h.db, paths: h.Paths}
	h.profile.readCopy()
	h.speaker.sh, sh.Speaker = sh, &h.speaker
	h.recorder.sh, h.recorder.library = sh, library
	h.session = session.New(session.Host{
		Shell: sh, Runs: library, Profile: &h.profile,
		Shelf:          shelf.NewFolder(list, h.Paths),
		MayPreview:     func() bool { return true },
		Audience:       h.audience,
		Export:         h.export,
		HiddenSettings: []string{string(settings.Watchable)},
		Findings:       h.findings,
	})
	return h
}

// Arcade returns the player's session.
func (h *Host) Arcade() *session.Session { return h.session }

// SettingsError returns the mistakes in the settings file.
func (h *Host) SettingsError() error { return h.settingsErr }

// HasTerminal reports whether Play can work.
func (h *Host) HasTerminal() bool { return term.IsLocal() }

// DeleteAccount removes all the player's runs.
func (h *Host) DeleteAccount(ctx context.Context) error { return h.session.Runs.DeleteAll(ctx, false) }

// RecordTo has the first game that is played written to a file.
func (h *Host) RecordTo(path string) { h.recorder.path = path }

// PrepareRuns readies the store for a command that reads it. It creates none.
func (h *Host) PrepareRuns(ctx context.Context) (warning error) {
	warning = h.Keeper.SaveSpooled()
	h.profile.recall(ctx, h.profile.keepName())
	_ = h.Keeper.Flush(ctx, account.Local) // Close reports what still waits
	return warning
}

// Play runs a session on the terminal. Its error says that something which the player asked for
// was not done; lesser problems are among the shell's warnings.
func (h *Host) Play(ctx context.Context, opening session.Opening) error {
	if h.HasTerminal() {
		go h.db.OpenAhead() // while the terminal is set up
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	terminal, err := term.OpenLocal()
	if err != nil {
		return err
	}
	sh := h.session.Shell
	defer h.windows.close()
	defer h.Keeper.Watch(account.Local, sh.SetNotSaving)()
	keepName := sync.OnceFunc(func() { h.Keeper.Defer(account.Local, "name", h.profile.keepName()) })
	defer keepName() // for a session that ends sooner
	err = h.session.Run(ctx, terminal, func(s *session.Session) error {
		if h.settingsErr != nil {
			sh.Warn(core.Errorf("settings: %w", h.settingsErr))
		}
		if err := h.Keeper.SaveSpooled(); err != nil {
			sh.Warn(err)
		}
		h.profile.load()
		// The first write creates the store, and shows whether saving works. It waits until the first
		// frame is out.
		time.AfterFunc(time.Second/10, func() { sh.Post(keepName) })
		return opening(s)
	})
	return errors.Join(err, h.recorder.finish(h.Keeper))
}

// Close finishes saving. Its error says what could not be saved.
func (h *Host) Close() error {
	defer h.db.Close() //nolint:errcheck // every write has already been synced
	return h.Keeper.Close()
}

// Reword adds advice to an error that the player can do something about.
func (h *Host) Reword(err error) error {
	return core.MapErrors(err, func(err error) error {
		failure, ok := err.(*sqlite.Error) //nolint:errorlint // MapErrors visits each
		if ok && failure.Path == h.Paths.Store && errors.Is(failure, sqlite.ErrDamaged) {
			return core.Errorf("%w; run \"runecade check\" to salvage it", err)
		}
		return err
	})
}

// rewordForScreen also leaves out the folder of the player's own files, for want of room.
func (h *Host) rewordForScreen(err error) error {
	return core.MapErrors(h.Reword(err), func(err error) error {
		if pathErr, ok := err.(*fs.PathError); ok && pathErr.Path == h.Paths.Store { //nolint:errorlint // MapErrors visits each
			return pathErr.Err
		}
		if inFile, ok := err.(core.FileError); ok && inFile.Name == h.Paths.Settings { //nolint:errorlint // likewise
			return core.InFile(filepath.Base(inFile.Name), inFile.Cause)
		}
		return err
	})
}

func (h *Host) audience(playing runs.Playing) play.Audience {
	h.session.Shell.AfterFrame(h.windows.listen)
	return h.recorder.follow(playing)
}

func (h *Host) export(recording screens.Recording) {
	sh := h.session.Shell
	shell.Open(sh, func(context.Context) (string, error) {
		run, err := recording.Record.Resume()
		if err != nil {
			return "", err
		}
		// The checksum keeps two runs with one score from sharing a file.
		text := run.Text()
		name := fmt.Sprintf("%s-%s-%d-%08x.replay", run.Rules.Game, run.Setup.Mode, run.Outcome(0).Score, crc32.ChecksumIEEE(text))
		path := filepath.Join(h.Paths.Replays, name)
		if err := files.MakeFolderFor(path); err != nil {
			return "", err
		}
		return path, files.Replace(path, text)
	}, func(path string) { sh.Answer("Exported to {}", path) })
}

func (h *Host) findings() []doctor.Finding {
	sh := h.session.Shell
	return []doctor.Finding{
		{Label: sh.Say("Settings"), Value: h.Paths.Settings},
		{Label: sh.Say("Scores"), Value: h.Paths.Store},
		{Label: sh.Say("Your maps"), Value: h.Paths.Maps},
		h.speaker.finding(),
	}
}
