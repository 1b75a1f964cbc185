package bot

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
)

func start(t *testing.T, mode, board string, target int) *rules.State {
	t.Helper()
	campaign := rules.Campaign{BombGroup: 2, ShuffleLeft: 3, MaxItems: 1, Levels: []rules.Level{{Target: target, Colors: 5}}}
	s, err := rules.New(core.Setup{
		Mode: mode, Options: map[string]string{rules.ColorsOption: "5"},
		Map: &core.File{Text: board}, Files: []core.File{campaign.File()},
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestBotSavesUpAColour(t *testing.T) {
	s := start(t, rules.SameGame, "11122111", 0)
	for b := New(s, 0, core.Expert); !s.Over(); s.Tick() {
		b.Play(s.Apply)
	}
	if s.Score != 1016 {
		t.Errorf("scored %d, want 1016", s.Score)
	}
}

func TestUseItem(t *testing.T) {
	finish := core.Action{Verb: rules.Finish}
	for name, c := range map[string]struct {
		board            string
		target, shuffles int
		want             core.Action
	}{
		"a bomb that frees a pair": {"1123435", 0, 0, rules.ActionAt(rules.Bomb, rules.Point{X: 2})},
		"a bomb worth saving":      {"1123", 0, 0, finish},
		"a bomb to stay alive":     {"1123", 2000, 0, rules.ActionAt(rules.Bomb, rules.Point{})},
		"a shuffle":                {"11232323", 0, 1, core.Action{Verb: rules.Shuffle}},
	} {
		s := start(t, rules.Levels, c.board, c.target)
		s.Shuffles = c.shuffles
		s.Apply(core.Action{Verb: rules.Pop})
		if got := UseItem(s); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestPlanServesOnlyItsOwnLine(t *testing.T) {
	puzzle := start(t, rules.Classic, "111\n222\n111\n333", 0).Puzzle
	plan, _ := NewPlan(t.Context(), puzzle)
	strayed := puzzle
	strayed.Pop(rules.Point{Y: 3})
	if _, ok := plan.Next(&strayed); ok {
		t.Error("it has a move for a board off its line")
	}
	score := 0
	for p, ok := plan.Next(&puzzle); ok; p, ok = plan.Next(&puzzle) {
		points, _ := puzzle.Pop(p)
		score += points
	}
	if score != 9+9+36 {
		t.Errorf("following it scores %d", score)
	}
}
