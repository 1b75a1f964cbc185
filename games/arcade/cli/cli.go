// Package cli is the command line: the one that is typed at a shell, and the smaller one that
// visitors may put after "ssh HOST".
package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/local"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/arcade/session"
	"github.com/runecade/runecade/games/core"
)

// releaseVersion is set by the linker in release builds.
var releaseVersion string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && releaseVersion == "" {
		return info.Main.Version
	}
	return releaseVersion
}

// host is where a command line is run: on this computer, or for a visitor to a server.
type host interface {
	Arcade() *session.Session
	Play(context.Context, session.Opening) error
	SettingsError() error
	DeleteAccount(context.Context) error
	// Reword changes an error before the player reads it.
	Reword(error) error
}

// invocation is one run of the command line, by one player.
type invocation struct {
	host           host
	arcade         *session.Session
	games          games.List
	stdout, stderr io.Writer
	hasTerminal    bool
	// local is nil for a visitor. The commands that touch files or take unbounded time are not
	// hidden from visitors: they are never built.
	local *local.Host
	// visit is nil on this computer.
	visit *server.Visit
	// database is the value of a host's --database.
	database string

	// A command that plays only says so. The session runs once the tree of commands is gone, which
	// a server would otherwise keep for every player.
	opening   session.Opening
	afterPlay func() error
}

func init() {
	cobra.EnableCaseInsensitive = true
	cobra.MousetrapHelpText = "" // on Windows, a double click opens the arcade
}

// Main runs the command line for the games of an arcade, and returns the exit status.
func Main(list games.List) int {
	h := local.New(list)
	in := &invocation{host: h, local: h, stdout: os.Stdout, stderr: os.Stderr, hasTerminal: h.HasTerminal()}
	defer func() { in.printError(h.Close()) }()
	return in.run(context.Background(), os.Args[1:])
}

// Visit runs what a visitor put after "ssh HOST", and returns the exit status.
func Visit(ctx context.Context, v *server.Visit) int {
	in := &invocation{host: v, visit: v, stdout: v.Stdout(), stderr: v.Stderr(), hasTerminal: v.HasTerminal}
	return in.run(ctx, v.Args)
}

// usageError is a mistake in the command itself.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

func usagef(format string, args ...any) error { return usage(core.Errorf(format, args...)) }

func (in *invocation) run(ctx context.Context, args []string) int {
	in.arcade = in.host.Arcade()
	in.games = in.arcade.Shell.Games
	in.chooseLanguage(args)
	path, err := in.execute(ctx, args)
	if _, wrong := errors.AsType[usageError](err); wrong {
		help := path + " --help"
		if in.local == nil {
			help = strings.Replace(path, "runecade", "ssh HOST help", 1)
		}
		in.printError(core.Errorf("%w (see %s)", err, help))
		return 2
	}
	if err == nil && in.opening != nil {
		err = in.play(ctx)
	}
	if err != nil {
		in.printError(err)
		return 1
	}
	return 0
}

// execute runs a command, and returns its name with those of the commands above it.
func (in *invocation) execute(ctx context.Context, args []string) (path string, err error) {
	root := in.rootCommand(args)
	// Cobra always adds its completion command, which would write to a server's log.
	if in.local == nil && slices.ContainsFunc(args, isCompletionRequest) {
		return root.Name(), usagef("unknown command")
	}
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read the process's own
	command, err := root.ExecuteContextC(ctx)
	return command.CommandPath(), err
}

func isCompletionRequest(arg string) bool {
	return strings.HasPrefix(strings.ToLower(arg), cobra.ShellCompRequestCmd)
}

func (in *invocation) play(ctx context.Context) error {
	err := in.host.Play(ctx, in.opening)
	for _, line := range in.arcade.Shell.ExitLines() {
		in.print("{}", line)
	}
	for _, warning := range in.arcade.Shell.Warnings() {
		in.printError(warning)
	}
	if err == nil && in.afterPlay != nil {
		return in.afterPlay()
	}
	return err
}

// library returns the player's runs, with any that were waiting for the store among them.
func (in *invocation) library(ctx context.Context) *runs.Library {
	if in.local != nil {
		var warning error
		in.whileWaiting("Bringing the store up to date...", func() { warning = in.local.PrepareRuns(ctx) })
		in.printError(warning)
	}
	return in.arcade.Runs
}
