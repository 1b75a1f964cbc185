package stars

import (
	"fmt"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/games/stars/rules"
)

// onBoard returns a set-up for a board whose rows are given as words.
func onBoard(mode, rows string) core.Setup {
	return core.Setup{Mode: mode, Map: &core.File{Text: strings.ReplaceAll(rows, " ", "\n")}}
}

func TestConformance(t *testing.T) {
	colors := gametest.Lookalikes{}
	for color := 1; color <= rules.MaxColors; color++ {
		colors[fmt.Sprint(color)] = gametest.Start(t, Game(), onBoard(rules.Levels, fmt.Sprint(color*11))).State
	}
	gametest.Run(t, Game(), colors)
}

func TestSolve(t *testing.T) {
	for _, c := range []struct {
		mode, rows string
		score      int
		moves      string
	}{
		{rules.Classic, "1221", 4, "1,0"},
		{rules.Levels, "1221", 2040, "1,0 0,0"},
		{rules.SameGame, "121 212 121", -13, ""},
	} {
		got, err := solve(t.Context(), onBoard(c.mode, c.rows))
		if err != nil || got.Score != c.score || strings.Join(got.Moves, " ") != c.moves || got.Moves == nil {
			t.Errorf("%s %q: got %+v, %v", c.mode, c.rows, got, err)
		}
	}
}

func TestReviewReplaysToItsBest(t *testing.T) {
	for _, mode := range Game().Rules.Latest().Modes {
		if mode.NoMaps {
			continue
		}
		p := gametest.Start(t, Game(), onBoard(mode.Name, "31123 11223 21132 33121"))
		for s := p.State.(*rules.State); !p.Over(); p.Tick() {
			if move, ok := s.Board.FirstMove(); ok && (s.Level == 1 || mode.Name == rules.Levels) {
				p.Apply(rules.ActionAt(rules.Pop, move))
			} else if s.Phase == rules.Stuck {
				p.Apply(core.Action{Verb: rules.Finish})
			}
		}
		got, ok := review(t.Context(), p.State.Clone())
		if !ok || got.Yours >= got.Best || mode.Name != rules.Levels && got.Yours != p.State.Outcome(0).Score {
			t.Fatalf("%s: yours %d, best %d, of a run with %+v", mode.Name, got.Yours, got.Best, p.State.Outcome(0))
		}
		record := record.Record{Rules: p.Rules, Setup: got.Setup, Steps: got.Steps, Ticks: got.Steps[len(got.Steps)-1].Tick}
		run, err := record.Resume()
		if err != nil || p.Rules.Check(got.Setup) != nil {
			t.Fatalf("%s: bad set-up %+v: %v", mode.Name, got.Setup, err)
		}
		if score := run.State.Outcome(0).Score; !run.Over() || score != got.Best {
			t.Errorf("%s: over %v with %d, want %d", mode.Name, run.Over(), score, got.Best)
		}
	}
}

func TestTargetsRise(t *testing.T) {
	for _, colors := range rules.Versions().Latest().Modes[0].Options[0].Values {
		setup := core.Setup{Mode: rules.Levels, Options: map[string]string{rules.ColorsOption: colors}}
		levels := gametest.Start(t, Game(), setup).State.(*rules.State).Campaign.Levels
		for i, level := range levels[1:] {
			if level.Target <= levels[i].Target || level.Colors < levels[i].Colors {
				t.Errorf("%s colours: %+v follows %+v", colors, level, levels[i])
			}
		}
	}
}
