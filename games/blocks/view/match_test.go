package view_test

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
)

func startBattle(tb testing.TB) session {
	p := gametest.Start(tb, blocks.Game(), core.Setup{Mode: string(rules.Battle), Seats: 8, Seed: 1})
	state := p.State.(*rules.State)
	p.Wait(state.Wait)
	return session{p, state, state.Player(0)}
}

func TestABattleShowsEveryoneAndWhatHappens(t *testing.T) {
	s := startBattle(t)
	s.shows(t, 80, 23, "one", "two", "three", "four", "five", "six", "seven", "eight", "TARGET", "ATTACKER", "8 of 8 in", "2:00")
	s.clearFour()
	s.Wait(core.Second)
	for !s.state.Player(1).Eliminated {
		s.Apply(core.Action{Verb: rules.Drop, Seat: 1})
	}
	s.shows(t, 80, 23, "one knocked out two", "KNOCK-OUT", "+25%", "K.O.", "Place 8")
	s.shows(t, view.MinWidth, view.MinHeight, "7/8")
	s.Show(1)
	s.shows(t, 80, 23, "KNOCKED OUT", "by one", "Place 8 of 8")
}

func TestTargetsAreChosenByKeyAndByClick(t *testing.T) {
	s := startBattle(t)
	s.Apply(core.Action{Verb: rules.Resign, Seat: 2})
	s.Press(view.Target)
	if s.own.Target != 3 {
		t.Errorf("the key went from seat 1 to seat %d", s.own.Target)
	}
	s.Text()
	s.View.Input(games.Input{Kind: games.Click, X: 52, Y: 18})
	if s.own.Target != 6 {
		t.Errorf("a click on the second field of the second row chose seat %d", s.own.Target)
	}
	for _, name := range []string{"random", "payback", "weakest", "leader", "random"} {
		s.Press(view.Tactic)
		s.shows(t, 80, 23, name)
	}
}

func TestVersusShowsTheLongestNamesWhole(t *testing.T) {
	s := start(t, rules.Versus)
	s.Names = []string{strings.Repeat("W", 16), strings.Repeat("M", 16)}
	s.shows(t, 80, 23, s.Names[0], s.Names[1], "You")
}

func BenchmarkBattleFrame(b *testing.B) {
	s := startBattle(b)
	s.Look = gametest.Looks()[1]
	s.Simulate(20 * core.Second)
	for b.Loop() {
		s.Draw(80, 23)
	}
}
