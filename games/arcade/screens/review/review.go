// Package review steps through a run's moves beside a solver's. The game judges and draws them,
// and this screen gives it keys and runs its work off the loop.
package review

import (
	"context"
	"errors"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

var errNoMoves = errors.New("this run has no moves to review")

// Screen is a review.
type Screen struct {
	env      screens.Env
	game     *games.Game
	mode     string
	analysis games.Analysis
	stopWork func()
}

// Open plays a record through off the loop, and then shows its review. Its game must have one.
func Open(env screens.Env, r record.Record) {
	game := env.GameOf(r)
	shell.Open(env.Shell, func(ctx context.Context) (games.Analysis, error) {
		defer env.Worked(time.Now())
		run, err := r.Rewind()
		if err != nil {
			return nil, err
		}
		analysis := game.Analyse(func(yield func(core.State) bool) {
			for moment := range run.Moments(r.Steps, r.Ticks) {
				if ctx.Err() != nil || !yield(moment.State) {
					return
				}
			}
		})
		if analysis == nil {
			return nil, errNoMoves
		}
		return analysis, nil
	}, func(analysis games.Analysis) {
		s := &Screen{env: env, game: game, mode: r.Setup.Mode, analysis: analysis, stopWork: func() {}}
		env.Push(s)
		s.work()
	})
}

// work asks for one piece at a time, so that on a server other players' hints get their turn.
func (s *Screen) work() {
	s.stopWork()
	piece := s.analysis.Work()
	if piece == nil {
		return
	}
	s.stopWork = s.env.Think(func(ctx context.Context) func() {
		keep := piece(ctx)
		if keep == nil {
			return nil
		}
		return func() {
			keep()
			s.work()
		}
	})
}

// Closed implements [shell.Closer].
func (s *Screen) Closed() { s.stopWork() }

// Handle implements [shell.Screen].
func (s *Screen) Handle(e input.Event) bool {
	switch direction := ui.Direction(e); {
	case s.env.GoesBack(e):
		s.env.Back()
	case s.env.Pressed(e) == settings.HelpKey:
		s.env.Nav.Help(s.game, s.mode, s.keys())
	case e.Kind == input.Click:
		return s.analysis.Click(e.X, e.Y)
	case direction == "left":
		s.analysis.Step(-1)
	case direction == "right", shell.IsPress(e, "space"):
		s.analysis.Step(1)
	case direction == "up":
		s.turn(-1)
	case direction == "down":
		s.turn(1)
	case shell.IsPress(e, "home"):
		s.analysis.Step(-record.MaxSteps)
	case shell.IsPress(e, "end"):
		s.analysis.Step(record.MaxSteps)
	case shell.IsPress(e, "c", "tab"):
		s.analysis.ShowCostliest()
	case shell.IsPress(e, "enter"):
		s.analysis.Follow()
	default:
		return false
	}
	return true
}

func (s *Screen) turn(by int) {
	if s.analysis.Boards() > 1 {
		s.analysis.Turn(by)
		s.work()
	}
}

func (s *Screen) keys() []screens.KeyHelp {
	keys := []screens.KeyHelp{
		{Label: "One move", Keys: []string{"left", "right"}},
		{Label: "Start and end", Keys: []string{"home", "end"}},
		{Label: "Costliest moves", Keys: []string{"c", "tab"}},
	}
	if _, findsFaults := s.analysis.(games.FaultFinder); findsFaults {
		return append(keys, screens.KeyHelp{Label: "Next fault", Keys: []string{"enter"}})
	}
	return append(keys,
		screens.KeyHelp{Label: "Follow the solver", Keys: []string{"enter"}},
		screens.KeyHelp{Label: "Another board", Keys: []string{"up", "down"}},
	)
}

// Draw implements [shell.Screen].
func (s *Screen) Draw(c cell.Canvas) {
	c.Look = s.env.Look(s.game)
	s.analysis.Draw(c)
}

// Hints implements [shell.Screen].
func (s *Screen) Hints() []ui.Hint {
	env := s.env
	hints := []ui.Hint{env.Hint("step", "left", "right")}
	if done, all := s.analysis.Progress(); done == all {
		hints = append(hints, env.Hint("costliest", "c"))
	}
	if finder, findsFaults := s.analysis.(games.FaultFinder); !findsFaults {
		hints = append(hints, env.Hint("solver's line", "enter"))
	} else if finder.Faults() > 0 {
		hints = append(hints, env.Hint("next fault", "enter"))
	}
	if s.analysis.Boards() > 1 {
		hints = append(hints, env.Hint("boards", "up", "down"))
	}
	return append(hints, env.BackHint())
}
