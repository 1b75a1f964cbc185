package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
)

// mapRunner does one of the map commands, for some games.
type mapRunner func(context.Context, games.List, []string) error

// addDealFlags lets "map show" take the flags of a run in place of a name, and returns what then
// does the command. It has no --daily, since that would give the day's board away.
func (in *invocation) addDealFlags(c *cobra.Command) mapRunner {
	f, flags := &runFlags{in: in, command: c}, c.Flags()
	flags.StringVar(&f.setup.Mode, "mode", "", in.say("show the board that a run of this `mode` is dealt"))
	flags.StringArrayVar(&f.options, "set", nil, in.say("set an option, as `OPTION=VALUE`"))
	flags.Var(decimal[uint64]{&f.setup.Seed}, "seed", in.say("show the board that this `number` deals"))
	flags.Var(decimal[int]{&f.setup.Level}, "level", in.say("start at this `level`"))
	return func(ctx context.Context, list games.List, args []string) error {
		ofRun := slices.ContainsFunc([]string{"mode", "set", "seed", "level"}, flags.Changed)
		switch {
		case len(args) > 0 && !ofRun:
			return in.showMap(ctx, list, args)
		case len(args) > 0 || !ofRun:
			return usagef("give either a map, or the --game and --seed of a run")
		case len(list) > 1:
			return usagef("name the game with --game")
		case list[0].Dealt == nil:
			return usagef("%s does not deal its maps from a seed", list[0].Name)
		}
		f.game = list[0]
		return in.showDealt(f)
	}
}

func (in *invocation) showDealt(f *runFlags) error {
	request, err := f.request()
	if err != nil {
		return err
	}
	mode := request.Mode()
	if !request.ChosenSeed && !mode.Campaign {
		return usagef("give the run's --seed, since each deals another board")
	}
	if in.arcade.Runs.HidesSeed(f.game.Name, mode.Name, request.Setup.Seed) {
		return errors.New("this is the seed of a daily board that is still open")
	}
	run, err := request.Start(runs.Seeds{})
	if err != nil {
		return err
	}
	fmt.Fprint(in.stdout, f.game.Dealt(run.State))
	return nil
}
