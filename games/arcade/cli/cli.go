// Package cli is the command line: the one that is typed at a shell, and the
// smaller one that visitors may put after "ssh HOST".
package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/user"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
)

// releaseVersion is set by the linker in release builds.
var releaseVersion string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && releaseVersion == "" {
		return info.Main.Version
	}
	return releaseVersion
}

// invocation is one run of the command line, by one player.
type invocation struct {
	arcade.Config
	stdout, stderr io.Writer
	// play runs a session on the player's terminal.
	play func(context.Context, *arcade.Session, arcade.Opening) error
	// hasTerminal reports whether play can work.
	hasTerminal bool
	// accepted is set once the arguments have been found well formed.
	accepted bool
}

func (in *invocation) local() bool { return in.Paths != nil }

// Main runs the command line for the games of an arcade, and returns the exit
// status.
func Main(list ...*games.Game) int {
	paths := files.Locate()
	in := &invocation{
		Config: arcade.Config{
			Games: list, Store: store.New(paths.Store), Name: loginName(),
			Preferences: config.File(paths.Settings), Env: term.LocalEnv, Paths: &paths,
		},
		stdout: os.Stdout, stderr: os.Stderr, hasTerminal: term.IsLocal(),
	}
	in.play = in.playLocally
	in.Store.OnSetAside = func(path string) { in.warn("the store was damaged: it is kept as " + path) }
	defer in.Store.Close() //nolint:errcheck // every write has already been synced
	return in.run(context.Background(), os.Args[1:])
}

func loginName() string {
	name := cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME"))
	if name == "" {
		if current, err := user.Current(); err == nil {
			name = current.Username
		}
	}
	name, _ = config.CleanName((&cell.Look{Charset: cell.Unicode}).Truncate(name, config.NameWidth))
	return cmp.Or(name, "player")
}

// usageError is a mistake in the command itself.
type usageError struct{ error }

func usage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

func (in *invocation) run(ctx context.Context, args []string) int {
	root := in.rootCommand()
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read the process's own
	root.SetOut(in.stdout)
	root.SetErr(in.stderr)
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if _, wrong := errors.AsType[usageError](err); wrong || !in.accepted {
		help := command.CommandPath() + " --help"
		if !in.local() {
			help = strings.Replace(command.CommandPath(), root.Name(), "ssh HOST help", 1)
		}
		in.warn(fmt.Sprintf("%s (see %s)", plainly(err, command), help))
		return 2
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && !in.local() {
		err = pathErr.Err // visitors are not told a server's paths
	}
	for line := range strings.Lines(err.Error()) {
		in.warn(strings.TrimSpace(line))
	}
	return 1
}

// plainly puts cobra's complaints in a player's words, on one line.
func plainly(err error, command *cobra.Command) string {
	text := strings.Join(strings.Fields(err.Error()), " ")
	if strings.Contains(text, "arg(s)") {
		return "usage: " + strings.TrimSuffix(command.UseLine(), " [flags]")
	}
	if flag, _, isNumber := strings.Cut(text, ": strconv."); isNumber {
		return flag + ": it takes a whole number, from 0"
	}
	return strings.Replace(text, " Did you mean this?", "; perhaps", 1)
}

func (in *invocation) warn(line string) { fmt.Fprintln(in.stderr, "runecade:", cell.Printable(line)) }

func (in *invocation) printJSON(value any) error { return json.NewEncoder(in.stdout).Encode(value) }

func (in *invocation) rootCommand() *cobra.Command {
	var color, language, glyphs, detail string
	var ascii bool
	root := &cobra.Command{
		Use:           "runecade",
		Short:         "An arcade for the terminal",
		Long:          "An arcade for the terminal. With no command, it opens the menu.",
		Version:       version(),
		SilenceErrors: true, SilenceUsage: true,
		PersistentPreRunE: func(*cobra.Command, []string) error {
			err := in.override(color, language, glyphs, detail, ascii)
			in.accepted = err == nil
			return err
		},
		RunE: func(c *cobra.Command, _ []string) error { return in.open(c, nil) },
	}
	flags := root.PersistentFlags()
	flags.StringVar(&color, "color", "", "colour `depth`: auto, truecolor, 256, 16 or none")
	flags.StringVar(&glyphs, "glyphs", "", "`set` of characters: auto, mosaic, unicode or ascii")
	flags.StringVar(&detail, "detail", "", "`level` of detail: auto, rich or plain")
	flags.BoolVar(&ascii, "ascii", false, "draw with ASCII characters only")
	flags.StringVar(&language, "lang", "", "`language`: auto, en or zh")
	in.complete(root, "color", "auto", "truecolor", "256", "16", "none")
	in.complete(root, "lang", "auto", locale.English, locale.Chinese)

	root.AddGroup(&cobra.Group{ID: "games", Title: "Games:"})
	demo := group("demo", "Watch the bot play")
	for _, game := range in.Games {
		root.AddCommand(in.gameCommand(game))
		demo.AddCommand(in.demoCommand(game))
	}
	root.AddCommand(demo, in.scoresCommand(), in.replayCommand(), in.doctorCommand())
	if root.CompletionOptions.DisableDefaultCmd = !in.local(); in.local() {
		root.AddCommand(in.simCommand(), in.verifyCommand(), in.mapCommand(), in.serveCommand())
		root.AddCommand(in.solveCommands()...)
		root.InitDefaultCompletionCmd()
		completion, _, _ := root.Find([]string{"completion"})
		completion.Args, completion.RunE = cobra.ArbitraryArgs, group("completion", "").RunE
	}
	return root
}

// override turns the flags that every command takes into settings.
func (in *invocation) override(color, language, glyphs, detail string, ascii bool) error {
	in.Overrides = map[string]any{}
	if ascii {
		in.Overrides[config.Glyphs] = "ascii"
	}
	if known, exact := locale.Match(language); exact {
		language = known
	}
	for _, flag := range [][3]string{{"color", config.Color, color}, {"lang", config.Language, language}, {"glyphs", config.Glyphs, glyphs}, {"detail", config.Detail, detail}} {
		if name, path, value := flag[0], flag[1], flag[2]; value != "" {
			field, _ := config.Defaults(nil).Field(path)
			var err error
			if in.Overrides[path], err = field.Accept(value); err != nil {
				return fmt.Errorf("--%s %w", name, err)
			}
		}
	}
	return nil
}

// complete gives the shell the values of a flag. Cobra keeps them for ever, in a
// global, so a server does not tell it.
func (in *invocation) complete(c *cobra.Command, flag string, values ...string) {
	if in.local() {
		_ = c.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
	}
}

// group returns a command that is nothing without one of its subcommands.
func group(name, short string) *cobra.Command {
	return &cobra.Command{Use: name, Short: short, Args: cobra.ArbitraryArgs, RunE: func(c *cobra.Command, args []string) error {
		var names []string
		for _, sub := range c.Commands() {
			names = append(names, sub.Name())
		}
		err := fmt.Errorf("%s takes one of: %s", name, strings.Join(names, ", "))
		if len(args) > 0 {
			err = fmt.Errorf("%w, not %q", err, args[0])
		}
		return usage(err)
	}}
}
