package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term"
)

// open plays a session, and afterwards says what went wrong in it.
func (in *invocation) open(c *cobra.Command, opening arcade.Opening) error {
	return in.openSession(c, arcade.New(in.Config), opening)
}

func (in *invocation) openSession(c *cobra.Command, session *arcade.Session, opening arcade.Opening) error {
	if err := in.play(c.Context(), session, opening); err != nil {
		return err
	}
	lines, lost := session.Problems()
	if lost {
		return errors.New(strings.Join(lines, "\n"))
	}
	for _, line := range lines {
		in.warn(line)
	}
	return nil
}

func (in *invocation) playLocally(ctx context.Context, session *arcade.Session, opening arcade.Opening) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	terminal, err := term.OpenLocal()
	if err != nil {
		return err
	}
	in.Store.OnSetAside = session.StoreSetAside
	session.Background = newCores().widen
	// Games make so little garbage that by default it would pile up for most of an hour.
	// The wait keeps a collection out of the first frame.
	time.AfterFunc(time.Second/10, func() { debug.SetGCPercent(40) })
	return session.Run(ctx, terminal, opening)
}

// runFlags are the flags that set up a run.
type runFlags struct {
	in      *invocation
	game    *games.Game
	command *cobra.Command

	wishes  core.Setup
	options []string
	mapName string
	daily   bool
}

// runCommand returns a command that is named after a game and sets up a run of it.
func (in *invocation) runCommand(game *games.Game) *runFlags {
	c := &cobra.Command{Use: game.Name, Short: string(game.Blurb), Long: describe(game), ValidArgsFunction: cobra.NoFileCompletions}
	c.Args = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("%s takes only flags, such as --mode %s, not %q", game.Name, game.Rules.Latest().Modes[0].Name, args[0])
		}
		return nil
	}
	if game.Alias != "" {
		c.Aliases = []string{game.Alias}
	}
	f := &runFlags{in: in, game: game, command: c}
	f.addRuleFlags()
	flags := c.Flags()
	flags.Uint64Var(&f.wishes.Seed, "seed", 0, "play this `number`'s game, unranked")
	flags.IntVar(&f.wishes.Level, "level", 0, "start at this `level`")
	in.complete(c, "seed")
	in.complete(c, "level")
	if in.local() && game.Maps != nil {
		flags.StringVar(&f.mapName, "map", "", "play this "+string(game.Maps.Noun)+": a `file`, or a name from \"map list\"")
		_ = c.RegisterFlagCompletionFunc("map", in.completeMaps(games.List{game}, cobra.ShellCompDirectiveDefault))
	}
	return f
}

func (f *runFlags) addRuleFlags() {
	flags := f.command.Flags()
	flags.StringVar(&f.wishes.Mode, "mode", "", "the `mode` (default "+f.game.Rules.Latest().Modes[0].Name+")")
	flags.StringArrayVar(&f.options, "set", nil, "set an option, as `OPTION=VALUE`")
	var modes, options []string
	for _, mode := range f.game.Rules.Latest().Modes {
		modes = append(modes, mode.Name)
	}
	for _, o := range optionsOf(f.game) {
		for _, value := range o.Values {
			options = append(options, o.Name+"="+string(value))
		}
	}
	f.in.complete(f.command, "mode", modes...)
	f.in.complete(f.command, "set", options...)
}

// addPlayFlags adds the flags that a demo lacks: it keeps nothing, and would give the
// daily board away.
func (f *runFlags) addPlayFlags() {
	f.command.Flags().BoolVar(&f.daily, "daily", false, "play today's board, the same for everyone")
	if f.in.local() {
		f.command.Flags().StringVar(&f.in.RecordTo, "record", "", "write the run's replay to this `file`")
	}
}

func describe(game *games.Game) string {
	text := fmt.Appendf(nil, "%s\n\nModes:", game.Blurb)
	for _, mode := range game.Rules.Latest().Modes {
		text = fmt.Appendf(text, "\n  %-10s %s", mode.Name, game.Modes[mode.Name].Blurb)
	}
	for i, o := range optionsOf(game) {
		if i == 0 {
			text = append(text, "\n\nOptions:"...)
		}
		text = fmt.Appendf(text, "\n  %-10s %s:", o.Name, game.Options[o.Name].Label)
		for _, value := range o.Values {
			text = fmt.Appendf(text, " %s,", value)
		}
		text = fmt.Appendf(text, " default %s", o.Default)
	}
	return string(text)
}

// launch checks the flags, so that a mistake is told before the screen is taken.
func (f *runFlags) launch() (arcade.Launch, error) {
	flags := f.command.Flags()
	l := arcade.Launch{Game: f.game, Wishes: f.wishes, ChosenSeed: flags.Changed("seed")}
	l.Wishes.Mode, l.Wishes.Options = strings.ToLower(l.Wishes.Mode), map[string]string{}
	if flags.Changed("level") && l.Wishes.Level < 1 {
		return l, usage(errors.New("--level counts from 1"))
	}
	for _, option := range f.options {
		name, value, ok := strings.Cut(strings.ToLower(option), "=")
		if !ok {
			return l, usage(fmt.Errorf("--set takes OPTION=VALUE, not %q", option))
		}
		l.Wishes.Options[name] = value
	}
	if f.daily {
		l.Daily = arcade.Today()
	}
	if f.mapName != "" {
		file, err := f.in.findMap(f.game, f.mapName)
		if err == nil {
			err = core.InFile(f.mapName, f.game.Maps.Check(file.Text))
		}
		if err != nil {
			return l, err
		}
		l.Wishes.Map = &file
	}
	if _, err := l.Setup(); err != nil {
		return l, usage(err)
	}
	if l.Wishes.Map != nil { // a sound map may still not suit the mode
		if _, err := l.Start(); err != nil {
			return l, core.InFile(f.mapName, err)
		}
	}
	if f.in.RecordTo != "" {
		return l, files.CheckWritable(f.in.RecordTo)
	}
	return l, nil
}

func (in *invocation) gameCommand(game *games.Game) *cobra.Command {
	f := in.runCommand(game)
	f.addPlayFlags()
	f.command.GroupID = "games"
	f.command.RunE = func(c *cobra.Command, _ []string) error {
		launch, err := f.launch()
		if err != nil {
			return err
		}
		bare := !slices.ContainsFunc([]string{"mode", "set", "seed", "level", "map", "record"}, c.Flags().Changed)
		return in.open(c, arcade.Play(launch, bare))
	}
	return f.command
}

func (in *invocation) demoCommand(game *games.Game) *cobra.Command {
	f := in.runCommand(game)
	f.command.RunE = func(c *cobra.Command, _ []string) error {
		launch, err := f.launch()
		if err != nil {
			return err
		}
		return in.open(c, arcade.Demo(launch))
	}
	return f.command
}

func optionsOf(game *games.Game) (options []core.Option) {
	for _, mode := range game.Rules.Latest().Modes {
		for _, option := range mode.Options {
			if !slices.ContainsFunc(options, func(o core.Option) bool { return o.Name == option.Name }) {
				options = append(options, option)
			}
		}
	}
	return options
}
