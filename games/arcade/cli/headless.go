package cli

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
)

func (in *invocation) simCommand() *cobra.Command {
	sim := group("sim", "Let the bot play with no terminal, and print the result")
	for _, game := range in.Games {
		f := in.runCommand(game)
		f.addPlayFlags()
		ticks := f.command.Flags().Int("ticks", 3600*core.Second, "stop after this `number` of ticks, 60 to a second")
		f.command.RunE = func(*cobra.Command, []string) error { return in.simulate(f, *ticks) }
		sim.AddCommand(f.command)
	}
	return sim
}

func (in *invocation) simulate(f *runFlags, ticks int) error {
	if ticks < 0 || ticks > replay.MaxTicks {
		return usage(fmt.Errorf("--ticks takes 0 to %d", replay.MaxTicks))
	}
	launch, err := f.launch()
	if err != nil {
		return err
	}
	run, err := launch.Start()
	if err != nil {
		return err
	}
	if run.Simulate(f.game.NewBot, ticks); in.RecordTo != "" {
		if err := files.Replace(in.RecordTo, run.Text()); err != nil {
			return err
		}
	}
	return in.printJSON(run.Result())
}

func (in *invocation) verifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "verify FILE",
		Short: "Play a replay through and print its result; exit 1 if it does not hold",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			run, err := in.loadReplay(args[0])
			if err != nil {
				return err
			}
			result := run.Result()
			if !run.Rules.IsShipped(run.Setup) {
				result = append(result, replay.Field{Name: "altered", Value: true})
			}
			return in.printJSON(result)
		},
	}
}

func (in *invocation) solveCommands() []*cobra.Command {
	i := slices.IndexFunc(in.Games, func(g *games.Game) bool { return g.Solve != nil })
	if i < 0 {
		return nil
	}
	game := in.Games[i]
	c := &cobra.Command{
		Use:   "solve FILE",
		Short: "Print the best moves found for a " + game.Name + " " + string(game.Maps.Noun),
		Args:  cobra.ExactArgs(1),
	}
	f := &runFlags{in: in, game: game, command: c}
	f.addRuleFlags()
	limit := c.Flags().Duration("time", 3*time.Second, "how long to search, as a `duration` such as 500ms or 30s")
	c.RunE = func(c *cobra.Command, args []string) error {
		if *limit <= 0 {
			return usage(fmt.Errorf("--time must be more than 0, not %v", *limit))
		}
		ctx, cancel := context.WithTimeout(c.Context(), *limit)
		defer cancel()
		launch, err := f.launch()
		if err != nil {
			return err
		}
		// The solver checks the map itself: one that cannot be played still has a score.
		file, err := in.findMap(game, args[0])
		if err != nil {
			return err
		}
		if file.Text, err = game.Maps.Canonical(file.Text); err != nil {
			return core.InFile(args[0], err)
		}
		launch.Wishes.Map = &file
		setup, err := launch.Setup()
		if err != nil {
			return usage(err)
		}
		solution, err := game.Solve(ctx, setup)
		if err != nil {
			return core.InFile(args[0], err)
		}
		solution.Moves = append([]string{}, solution.Moves...) // a list, even when empty
		return in.printJSON(solution)
	}
	return []*cobra.Command{c}
}
