package screens

import (
	"context"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
)

// paceParts is how many equal parts of a run its line has a bar for.
const paceParts = 6

// Share makes the line that a player can paste into a chat about a finished attempt at a daily
// board, and has it printed when the program ends. The line says nothing about the board: its
// bars show only when the points came. played is nil if the replay was not kept.
func (env Env) Share(table runs.Table, outcome core.Outcome, played *record.Record, done func(line string)) {
	var streak int
	shell.Go(env.Shell, func(ctx context.Context) ([]int, error) {
		streak, _ = env.Runs.Streak(ctx) // the line does without one that cannot be read
		if played == nil {
			return nil, nil
		}
		return gainsOf(played)
	}, func(gains []int) {
		game := env.Games.Find(table.Game)
		mode := table.ModeIn(game.Rules)
		figure := game.Describe(mode, outcome)[0]
		result := env.SayOf(game, figure.Format, figure.Value)
		if mode.Ranking == core.ByTime && !outcome.Won {
			result = env.Say(WhyUnranked(runs.GoalMissed))
		}
		words := []string{"runecade", table.Daily, env.SayOf(game, "{} {}", game.Title, game.Modes[mode.Name].Title), result}
		if bars := barsOf(env.Look(nil), gains); bars != "" {
			words = append(words, bars)
		}
		if streak > 1 {
			words = append(words, env.Say("streak {}", streak))
		}
		line := strings.Join(words, " ")
		env.PrintAtExit(line)
		done(line)
	})
}

// gainsOf returns the points that were scored in each part of a run.
func gainsOf(played *record.Record) ([]int, error) {
	run, err := played.Rewind()
	if err != nil {
		return nil, err
	}
	gains := make([]int, paceParts)
	for part := range gains {
		before := run.Outcome(0).Score
		run.Follow(played.Steps, played.Ticks*(part+1)/paceParts)
		gains[part] = max(run.Outcome(0).Score-before, 0)
	}
	return gains, nil
}

func barsOf(look *cell.Look, gains []int) string {
	heights := [...]cell.Glyph{"▁_", "▂_", "▃.", "▄.", "▅o", "▆o", "▇O", "█O"}
	var bars []rune
	for _, gain := range gains {
		height := int64(gain) * int64(len(heights)-1) / int64(max(slices.Max(gains), 1))
		bars = append(bars, look.Rune(heights[height]))
	}
	return string(bars)
}
