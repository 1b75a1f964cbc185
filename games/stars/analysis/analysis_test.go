package analysis

import (
	"context"
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/games/stars/rules"
)

func start(t *testing.T, requested core.Setup) *record.Run {
	t.Helper()
	latest := rules.Versions().Latest()
	setup, err := latest.Complete(requested)
	if requested.Files != nil {
		setup.Files = requested.Files
	}
	if err != nil {
		t.Fatal(err)
	}
	run, err := record.Start(latest, setup)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func pop(run *record.Run, columns ...int) {
	for _, x := range columns {
		run.Apply(rules.ActionAt(rules.Pop, rules.Point{X: x}))
	}
}

func judge(t *testing.T, run *record.Run) []*Board {
	t.Helper()
	again, err := run.Rewind()
	if err != nil {
		t.Fatal(err)
	}
	boards := Collect(func(yield func(*rules.State) bool) {
		again.Moments(run.Steps, run.Ticks)(func(r *record.Run) bool { return yield(r.State.(*rules.State)) })
	})
	for _, b := range boards {
		for !b.IsDone() {
			b.Work()(t.Context())()
		}
	}
	return boards
}

func TestTheMoveThatSplitAColorCostsMost(t *testing.T) {
	run := start(t, core.Setup{Mode: rules.SameGame, Map: &core.File{Text: "3311122111"}})
	pop(run, 5)
	run.Apply(core.Action{Verb: rules.Undo})
	pop(run, 0, 0, 0, 0)
	b := judge(t, run)[0]
	if best, _ := b.Best(0); best != 1016 || len(b.Moves) != 5 || !slices.Equal(b.ByCost(), []int{1}) || b.Cost(1) != 14 {
		t.Errorf("best %d of %d positions; moves %v cost, the second %d", best, len(b.Moves), b.ByCost(), b.Cost(1))
	}
}

func TestAPuzzleNamesTheMoveThatLostIt(t *testing.T) {
	run := start(t, core.Setup{Mode: rules.Puzzles, Files: []core.File{{Name: "puzzles", Text: "3 3311221\n"}}})
	pop(run, 0, 0, 0)
	b := judge(t, run)[0]
	if !slices.Equal(b.ByCost(), []int{1}) || !b.IsFatal(1) || len(b.BestLine(1)) != 3 {
		t.Errorf("moves %v cost", b.ByCost())
	}
}

func TestCostsAddUpAndEveryLineEarnsItsWorth(t *testing.T) {
	for seed := range uint64(4) {
		run := start(t, core.Setup{Mode: rules.Levels, Seed: seed, Options: map[string]string{rules.SizeOption: "5x5", rules.ColorsOption: "3"}})
		for s := run.State.(*rules.State); !run.Over() && s.Level <= 3; {
			switch move, ok := s.Board.FirstMove(); {
			case s.Can(rules.Bomb):
				run.Apply(core.Action{Verb: rules.Bomb})
			case ok:
				run.Apply(rules.ActionAt(rules.Pop, move))
			default:
				run.Apply(core.Action{Verb: rules.Finish})
			}
		}
		total := 0
		for _, b := range judge(t, run) {
			left, _ := b.Best(0)
			for i := range b.Moves {
				line := b.BestLine(i)
				end := line[len(line)-1]
				if best, _ := b.Best(i); b.Cost(i) < 0 || end.Points+end.Puzzle.End() != best {
					t.Fatalf("seed %d, move %d costs %d, and its line does not make %d", seed, i, b.Cost(i), best)
				}
				left -= b.Cost(i)
			}
			total += left
		}
		if score := run.Outcome(0).Score; total != score {
			t.Errorf("seed %d: the best less the costs is %d, but the score is %d", seed, total, score)
		}
	}
}

func TestCancelledWorkKeepsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	run := start(t, core.Setup{})
	b := Board{Moves: []Move{{Puzzle: run.State.(*rules.State).Puzzle}}}
	if b.Work()(ctx) != nil || len(judge(t, run)) > 0 {
		t.Error("there is a result")
	}
}
