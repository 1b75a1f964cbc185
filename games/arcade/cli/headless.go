package cli

import (
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/games/record"
)

func (in *invocation) simCommand() *cobra.Command {
	sim := in.group("sim", "Let the bot play with no terminal, and print the result")
	for _, game := range in.games {
		ticks := 3600 * core.Second
		f := in.runCommand(game, func(f *runFlags, request runs.Request) error { return in.simulate(f, request, ticks) })
		f.addPlayFlags()
		f.addBotFlags(core.Expert)
		f.command.Flags().Var(decimal[int]{&ticks}, "ticks", in.say("stop after this `number` of ticks, 60 to a second"))
		sim.AddCommand(f.command)
	}
	return sim
}

func (in *invocation) simulate(f *runFlags, request runs.Request, ticks int) error {
	if ticks > record.MaxTicks {
		return usagef("--ticks takes 0 to %d", record.MaxTicks)
	}
	if request.Mode().IsMatch() && !f.command.Flags().Changed("ticks") {
		ticks = record.MaxTicks
	}
	run, err := request.Start(runs.Seeds{})
	if err != nil {
		return err
	}
	in.whileWaiting("Playing the game through...", func() { run.Simulate(f.game.Bot(f.skill), ticks) })
	if f.recordTo != "" {
		if err := files.Replace(f.recordTo, run.Text()); err != nil {
			return err
		}
	}
	return in.printJSON(run.Result())
}

func (in *invocation) verifyCommand() *cobra.Command {
	return in.command("verify FILE", "Play a replay through and print its result; exit 1 if it does not hold", func(_ context.Context, args []string) error {
		run, err := in.loadReplay(files.ExpandHome(args[0]))
		if err != nil {
			return err
		}
		medals := medal.Earned(in.games.Examine(run.Record, 0))
		result := append(run.Result(), record.Field{Name: "medals", Value: medals})
		if !run.Rules.IsShipped(run.Setup) {
			result = append(result, record.Field{Name: "altered", Value: true})
		}
		return in.printJSON(result)
	})
}

func (in *invocation) solveCommands() []*cobra.Command {
	i := slices.IndexFunc(in.games, func(g *games.Game) bool { return g.Solve != nil })
	if i < 0 {
		return nil
	}
	f, limit := &runFlags{in: in, game: in.games[i]}, 3*time.Second
	f.command = in.command("solve FILE", "Print the best moves found for a puzzle's board", func(ctx context.Context, args []string) error {
		if limit <= 0 {
			return usagef("--time must be more than 0, not %v", limit)
		}
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return in.solve(ctx, f, files.ExpandHome(args[0]))
	})
	f.addRuleFlags()
	f.command.Flags().DurationVar(&limit, "time", limit, in.say("how long to search, as a `duration` such as 500ms or 30s"))
	return []*cobra.Command{f.command}
}

func (in *invocation) solve(ctx context.Context, f *runFlags, mapName string) error {
	request, err := f.request()
	if err != nil {
		return err
	}
	found, err := in.findMap(f.command.Context(), games.List{f.game}, mapName)
	if err != nil {
		return err
	}
	// A board that cannot be played still has a score, so it need only be readable.
	text, err := f.game.Maps.Canonical(found.Text)
	if err != nil {
		return core.InFile(mapName, err)
	}
	request.Setup.Map = &core.File{Name: found.Name, Text: text}
	setup, err := request.Complete(runs.Seeds{})
	if err != nil {
		return usage(err)
	}
	solution, err := f.game.Solve(ctx, setup)
	if err != nil {
		return core.InFile(mapName, err)
	}
	solution.Moves = append([]string{}, solution.Moves...) // a list, even when empty
	return in.printJSON(solution)
}
