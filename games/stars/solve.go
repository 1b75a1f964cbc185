package stars

import (
	"context"
	"fmt"
	"iter"
	"maps"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/analysis"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/games/stars/solver"
	"github.com/runecade/runecade/games/stars/view"
	"github.com/runecade/runecade/maps/boards"
)

// The pace of a review's replay, in ticks.
const (
	reviewAimTicks  = 30
	reviewMoveTicks = 66
)

func solve(ctx context.Context, setup core.Setup) (games.Solution, error) {
	puzzle, err := rules.MapPuzzle(setup)
	if err != nil {
		return games.Solution{}, err
	}
	line := solver.Solve(ctx, &puzzle)
	moves := make([]string, len(line.Moves))
	for i, p := range line.Moves {
		moves[i] = fmt.Sprintf("%d,%d", p.X, p.Y)
	}
	return games.Solution{Score: line.Score, Moves: moves}, nil
}

// review solves the last board that the player finished or, if the clock let
// them finish none, the one that they were on.
func review(ctx context.Context, finished core.State) (games.Review, bool) {
	s := rules.RunOf(finished, 0)
	if s.IsPuzzle() || s.IsRace() { // a par, or the rivals, already say what could be done
		return games.Review{}, false
	}
	attempt := s.Finished
	if attempt == (rules.Attempt{}) {
		attempt = s.Attempt()
	}
	line, ok := solver.Think(ctx, &attempt.Puzzle, analysis.Work)
	if !ok {
		return games.Review{}, false
	}
	found := games.Review{
		Label: "Best found for this board", YoursLabel: "Yours", Yours: attempt.Points, Best: line.Score,
		Setup: oneBoard(s, &attempt), Steps: pace(attempt.Puzzle, line.Moves),
	}
	if s.Level > 1 {
		found.Label, found.YoursLabel = "Last board: best found", "Last board: yours"
	}
	return found, true
}

func analyse(states iter.Seq[core.State]) games.Analysis {
	played := analysis.Collect(func(yield func(*rules.State) bool) {
		states(func(state core.State) bool { return yield(rules.RunOf(state, 0)) })
	})
	if len(played) == 0 {
		return nil
	}
	return view.NewReview(played)
}

func dealt(start core.State) string {
	board, _ := boards.Parse(rules.RunOf(start, 0).Board.String()) // that text is canonical
	return board.Letters()
}

// oneBoard returns the set-up of a run that ends with an attempt's board, and
// has no clock and no items.
func oneBoard(s *rules.State, attempt *rules.Attempt) core.Setup {
	setup := core.Setup{
		Rules: s.Setup.Rules, Mode: s.Setup.Mode, Seats: 1, Seed: s.Setup.Seed, Level: 1, Options: s.Setup.Options,
		Map: &core.File{Text: attempt.Board.String()},
	}
	switch setup.Mode {
	case rules.Timed:
		setup.Mode = rules.Classic
		setup.Options = maps.Clone(setup.Options)
		setup.Options[rules.CloseOption] = "off"
	case rules.Shower: // it scores as a level does
		setup.Mode = rules.Levels
		setup.Files = []core.File{(&rules.Campaign{Levels: []rules.Level{{Colors: rules.MaxColors}}}).File()}
	case rules.Levels:
		level := s.Campaign.Levels[s.Level-1]
		level.Target = attempt.Needed
		setup.Files = []core.File{(&rules.Campaign{Levels: []rules.Level{level}}).File()}
	}
	return setup
}

// pace turns moves into steps that show each group before they pop it. The last
// step ends the run.
func pace(puzzle rules.Puzzle, moves []rules.Point) []core.Step {
	var steps []core.Step
	tick := 0
	for _, p := range moves {
		tick += reviewMoveTicks
		steps = append(steps,
			core.Step{Tick: tick - reviewAimTicks, Action: rules.ActionAt(rules.Aim, p)},
			core.Step{Tick: tick, Action: rules.ActionAt(rules.Pop, p)})
		puzzle.Pop(p)
	}
	sweep := rules.Sweep{Stars: puzzle.Board.Left()}
	return append(steps, core.Step{Tick: tick + sweep.Length() - 1, Action: core.Action{Verb: rules.Finish}})
}
