package cli

import (
	"context"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/arcade/session"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/term/cell"
)

// settingFlags are the flags that every command takes. Each overrides a setting for one run.
var settingFlags = []struct {
	name string
	key  settings.Key[string]
	help cell.Msg
}{
	{"color", settings.Color, "colour `depth`: auto, truecolor, 256, 16 or none"},
	{"glyphs", settings.Glyphs, "`set` of characters: auto, mosaic, unicode or ascii"},
	{"detail", settings.Detail, "`level` of detail: auto, rich or plain"},
	{"lang", settings.Language, "`language`: auto, en or zh"},
}

func (in *invocation) rootCommand(args []string) *cobra.Command {
	root := in.command("runecade", "An arcade for the terminal", func(context.Context, []string) error {
		in.opening = session.Menu
		return nil
	})
	root.Long = in.say("An arcade for the terminal. With no command, it opens the menu.")
	root.Version, root.SilenceErrors, root.SilenceUsage = version(), true, true
	root.Args = refuseUnknownCommand
	root.PersistentPreRunE = func(c *cobra.Command, _ []string) error { return in.overrideSettings(c.Flags()) }
	root.SetOut(in.stdout)
	root.SetErr(in.stderr)
	root.SetFlagErrorFunc(explainFlagError)

	root.PersistentFlags().Bool("ascii", false, in.say("draw with ASCII characters only"))
	for _, flag := range settingFlags {
		root.PersistentFlags().String(flag.name, "", in.say(flag.help))
		field, _ := in.arcade.Shell.Settings.Field(string(flag.key))
		var values []string
		for _, choice := range field.Choices {
			values = append(values, choice.Value)
		}
		in.complete(root, flag.name, values...)
	}

	root.AddGroup(&cobra.Group{ID: "games", Title: in.say("Games:")})
	in.addCommands(root, args)
	in.translateHelp(root)
	return root
}

// addCommands adds those that some arguments may need. Making them all takes as long as drawing
// the first frame, so the usual ways to start playing do without.
func (in *invocation) addCommands(root *cobra.Command, args []string) {
	root.CompletionOptions.DisableDefaultCmd = true
	if len(args) == 0 {
		return
	}
	if game := in.games.Find(args[0]); game != nil {
		root.AddCommand(in.gameCommand(game))
		return
	}
	root.AddCommand(in.allCommands()...)
	root.CompletionOptions.DisableDefaultCmd = in.local == nil
}

func (in *invocation) allCommands() []*cobra.Command {
	demo := in.group("demo", "Watch the bot play")
	commands := []*cobra.Command{demo, in.scoresCommand(), in.replayCommand(), in.mapCommand(), in.deleteCommand(), in.doctorCommand()}
	for _, game := range in.games {
		commands = append(commands, in.gameCommand(game))
		demo.AddCommand(in.demoCommand(game))
	}
	if in.local == nil {
		return append(commands, in.onlineCommands()...)
	}
	commands = append(commands, in.simCommand(), in.verifyCommand(), in.serveCommand())
	return slices.Concat(commands, in.solveCommands(), in.botCommands(), in.storeCommands("runecade"))
}

// command returns a command whose usage line says how many arguments it takes: a word for each,
// in brackets if it may be left out, and with "..." if there may be more.
func (in *invocation) command(use string, short cell.Msg, run func(ctx context.Context, args []string) error) *cobra.Command {
	words := strings.Fields(use)[1:]
	least, most := len(words)-strings.Count(use, "["), len(words)
	if strings.Contains(use, "...") {
		most = math.MaxInt
	}
	return &cobra.Command{
		Use: use, Short: in.say(short),
		Args: func(c *cobra.Command, args []string) error {
			if len(args) < least || len(args) > most {
				return usagef("usage: %s", strings.TrimSuffix(c.UseLine(), " [flags]"))
			}
			return nil
		},
		RunE: func(c *cobra.Command, args []string) error { return run(c.Context(), args) },
	}
}

// group returns a command that is nothing without one of its subcommands.
func (in *invocation) group(name string, short cell.Msg) *cobra.Command {
	return &cobra.Command{Use: name, Short: in.say(short), Args: cobra.ArbitraryArgs, RunE: demandSubcommand}
}

func demandSubcommand(c *cobra.Command, args []string) error {
	var names []string
	for _, sub := range c.Commands() {
		names = append(names, sub.Name())
	}
	if len(args) == 0 {
		return usagef("%s takes one of: %s", c.Name(), strings.Join(names, ", "))
	}
	return usagef("%s takes one of: %s, not %q", c.Name(), strings.Join(names, ", "), args[0])
}

func refuseUnknownCommand(c *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	c.SuggestionsMinimumDistance = 2
	if similar := c.SuggestionsFor(args[0]); len(similar) > 0 {
		return usagef("unknown command %q; perhaps %s", args[0], strings.Join(similar, ", "))
	}
	return usagef("unknown command %q", args[0])
}

// chooseLanguage reads --lang ahead of the other flags, since their help and errors depend on it.
func (in *invocation) chooseLanguage(args []string) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	name := flags.String("lang", "", "")
	_ = flags.Parse(args) // the real parse reports mistakes
	if language, exact := locale.Match(*name); exact {
		in.arcade.Shell.Settings.Override(string(settings.Language), language)
	}
}

func (in *invocation) overrideSettings(flags *pflag.FlagSet) error {
	values := in.arcade.Shell.Settings
	for _, flag := range settingFlags {
		typed, _ := flags.GetString(flag.name) // every command has it
		if language, exact := locale.Match(typed); exact && flag.key == settings.Language {
			typed = language
		}
		if typed == "" {
			continue
		}
		field, _ := values.Field(string(flag.key))
		value, err := field.Accept(typed)
		if err != nil {
			return usagef("--%s %w", flag.name, err)
		}
		values.Override(field.Path, value)
	}
	if ascii, _ := flags.GetBool("ascii"); ascii {
		values.Override(string(settings.Glyphs), "ascii")
	}
	return nil
}

// complete gives the shell the values of a flag. Cobra keeps them for ever, in a global, so a
// server does not tell it.
func (in *invocation) complete(c *cobra.Command, flag string, values ...string) {
	if in.local != nil {
		_ = c.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
	}
}
