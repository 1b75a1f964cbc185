package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/play"
	"github.com/runecade/runecade/games/arcade/session"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// runFlags are the flags that set up a run.
type runFlags struct {
	in      *invocation
	game    *games.Game
	command *cobra.Command

	setup    core.Setup
	options  []string
	mapName  string
	daily    bool
	skill    core.Skill
	recordTo string

	rivalCommand string
}

// runCommand returns a command that is named after a game, and calls run with a request for it.
func (in *invocation) runCommand(game *games.Game, run func(*runFlags, runs.Request) error) *runFlags {
	f := &runFlags{in: in, game: game}
	c := in.command(game.Name, game.Blurb, func(context.Context, []string) error {
		request, err := f.request()
		if err != nil {
			return err
		}
		return run(f, request)
	})
	f.command, c.ValidArgsFunction = c, cobra.NoFileCompletions
	c.Args = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return usagef("%s takes only flags, such as --mode %s, not %q", game.Name, game.Rules.Latest().Modes[0].Name, args[0])
		}
		return nil
	}
	c.SetHelpFunc(func(c *cobra.Command, args []string) { // spares every start the making of this text
		c.Long = in.describe(game)
		c.Root().HelpFunc()(c, args)
	})
	if game.Alias != "" {
		c.Aliases = []string{game.Alias}
	}
	f.addRuleFlags()
	flags := c.Flags()
	flags.Var(decimal[uint64]{&f.setup.Seed}, "seed", in.say("play this `number`'s game, unranked"))
	flags.Var(decimal[int]{&f.setup.Level}, "level", in.say("start at this `level`"))
	in.complete(c, "seed")
	in.complete(c, "level")
	if in.local != nil && game.Maps != nil {
		flags.Var(fileName{&f.mapName}, "map", in.say("play this {}: a `file`, or a name from \"map list\"", game.Maps.Noun))
		_ = c.RegisterFlagCompletionFunc("map", in.completeMaps(games.List{game}))
	} else if game.Maps != nil {
		flags.StringVar(&f.mapName, "map", "", in.say("play this {}: a `name` from \"map list\"", game.Maps.Noun))
	}
	return f
}

func (f *runFlags) addRuleFlags() {
	in, flags, rules := f.in, f.command.Flags(), f.game.Rules.Latest()
	flags.StringVar(&f.setup.Mode, "mode", "", in.say("the `mode` (default {})", rules.Modes[0].Name))
	flags.StringArrayVar(&f.options, "set", nil, in.say("set an option, as `OPTION=VALUE`"))
	var modes, settings []string
	for _, mode := range rules.Modes {
		modes = append(modes, mode.Name)
	}
	for _, option := range optionsOf(rules) {
		for _, value := range option.Values {
			settings = append(settings, option.Name+"="+value)
		}
	}
	in.complete(f.command, "mode", modes...)
	in.complete(f.command, "set", settings...)
}

// addPlayFlags adds the flags that a demo lacks: it keeps nothing, and would give the daily board away.
func (f *runFlags) addPlayFlags() {
	f.command.Flags().BoolVar(&f.daily, "daily", false, f.in.say("play today's board, the same for everyone"))
	if f.in.local != nil {
		f.command.Flags().Var(fileName{&f.recordTo}, "record", f.in.say("write the run's replay to this `file`"))
	}
}

// modeOption is an option, with the modes that have it.
type modeOption struct {
	core.Option
	modes []string
	// exceptions has the default of each mode in which it is not the usual one.
	exceptions []modeDefault
}

type modeDefault struct{ mode, value string }

func optionsOf(rules *core.Ruleset) (options []modeOption) {
	for _, mode := range rules.Modes {
		for _, option := range mode.Options {
			i := slices.IndexFunc(options, func(o modeOption) bool { return o.Name == option.Name })
			if i < 0 {
				i, options = len(options), append(options, modeOption{Option: option})
			}
			options[i].modes = append(options[i].modes, mode.Name)
			if option.Default != options[i].Default {
				options[i].exceptions = append(options[i].exceptions, modeDefault{mode.Name, option.Default})
			}
		}
	}
	return options
}

func (in *invocation) describe(game *games.Game) string {
	rules := game.Rules.Latest()
	lines := []string{in.say(game.Blurb), "", in.say("Modes:")}
	for _, mode := range rules.Modes {
		lines = append(lines, fmt.Sprintf("  %-10s %s", mode.Name, in.say(game.Modes[mode.Name].Blurb)))
		if mode.MaxSeats > mode.MinSeats {
			seats := in.say("{} to {} seats, default {}", mode.MinSeats, mode.MaxSeats, mode.UsualSeats())
			lines = append(lines, fmt.Sprintf("  %-10s %s", "", seats))
		}
	}
	for i, option := range optionsOf(rules) {
		if i == 0 {
			lines = append(lines, "", in.say("Options:"))
		}
		values := strings.Join(option.Values, ", ")
		if option.Accept != nil {
			values = in.say("{} or any other", values)
		}
		text := in.say("{}: {}, default {}", game.Options[option.Name].Label, values, option.Default)
		for _, exception := range option.exceptions {
			text = in.say("{}, or {} in {}", text, exception.value, exception.mode)
		}
		if len(option.modes) < len(rules.Modes) {
			text = in.say("{} (in {})", text, strings.Join(option.modes, ", "))
		}
		lines = append(lines, fmt.Sprintf("  %-10s %s", option.Name, text))
		if blurb := game.Options[option.Name].Blurb; blurb != "" {
			lines = append(lines, fmt.Sprintf("  %-10s %s", "", in.say(blurb)))
		}
	}
	return strings.Join(lines, "\n")
}

// request checks the flags, so that a mistake is told before the screen is taken.
func (f *runFlags) request() (runs.Request, error) {
	flags := f.command.Flags()
	request := runs.Request{Rules: f.game.Rules.Latest(), Setup: f.setup, ChosenSeed: flags.Changed("seed")}
	request.Setup.Mode, request.Setup.Options = strings.ToLower(f.setup.Mode), map[string]string{}
	if flags.Changed("level") && f.setup.Level < 1 {
		return request, usagef("--level counts from 1")
	}
	for _, option := range f.options {
		name, value, ok := strings.Cut(strings.ToLower(option), "=")
		if !ok {
			return request, usagef("--set takes OPTION=VALUE, not %q", option)
		}
		if n, err := strconv.Atoi(value); err == nil { // 04 is 4
			value = strconv.Itoa(n)
		}
		request.Setup.Options[name] = value
	}
	if err := f.addRivalCommand(&request); err != nil {
		return request, err
	}
	if err := f.addSeats(&request); err != nil {
		return request, err
	}
	if f.daily {
		request.Daily = runs.Day(f.in.arcade.Runs.Now())
	}
	if f.mapName != "" {
		if err := f.addMap(&request); err != nil {
			return request, err
		}
	}
	if err := request.Check(); err != nil {
		return request, usage(err)
	}
	if f.recordTo != "" {
		return request, f.in.checkOutput(f.recordTo)
	}
	return request, nil
}

func (f *runFlags) addMap(request *runs.Request) error {
	found, err := f.in.findMap(f.command.Context(), games.List{f.game}, f.mapName)
	if err != nil {
		return err
	}
	request.Setup.Mode = cmp.Or(request.Setup.Mode, f.game.ModeForMaps())
	request.Setup.Map, err = f.game.ReadMap(found.File)
	if err == nil && request.Check() == nil {
		_, err = request.Start(runs.Seeds{}) // a sound map may still not suit the mode
	}
	return core.InFile(f.mapName, err)
}

func (in *invocation) gameCommand(game *games.Game) *cobra.Command {
	f := in.runCommand(game, func(f *runFlags, request runs.Request) error {
		if err := f.applyRivalSkill(&request); err != nil {
			return err
		}
		resuming := play.ResumeAny
		if slices.ContainsFunc([]string{"mode", "set", "seed", "level", "seats", "skill", "map", "record", rivalCommandFlag}, f.command.Flags().Changed) {
			resuming = play.ResumeNone
		}
		if f.recordTo != "" {
			in.local.RecordTo(f.recordTo)
		}
		in.opening = session.Play(request, resuming)
		return nil
	})
	f.addPlayFlags()
	f.addBotFlags(record.UsualSkill)
	f.addRivalCommandFlag()
	f.command.GroupID = "games"
	return f.command
}

func (in *invocation) demoCommand(game *games.Game) *cobra.Command {
	f := in.runCommand(game, func(f *runFlags, request runs.Request) error {
		in.opening = session.Demo(request, f.skill)
		return nil
	})
	f.addBotFlags(core.Expert)
	return f.command
}
