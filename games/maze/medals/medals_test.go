package medals_test

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/games/medal/medaltest"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/maps/mazes"
)

// step is something that befalls the hero. Each begins by waiting for play to go on.
type step func(*record.Run, *rules.State)

func play(steps ...step) func(*record.Run) {
	return func(run *record.Run) {
		state := run.State.(*rules.State)
		for _, do := range steps {
			for state.Phase != rules.Playing {
				run.Tick()
			}
			do(run, state)
		}
	}
}

func times(count int, steps ...step) []step { return slices.Repeat(steps, count) }

func clearMaze(run *record.Run, s *rules.State) {
	s.DotsLeft = 0
	clear(s.Food)
	run.Tick()
}

func eatEnergizer(run *record.Run, s *rules.State) {
	s.Hero.Pos = rules.Center(s.Board.Fruit)
	s.Food[s.Board.Index(s.Hero.Tile())] = mazes.Energizer
	s.DotsLeft++
	medaltest.Wait(run, 5)
}

func eatFruit(run *record.Run, s *rules.State) {
	s.Hero.Pos, s.FruitLeft = rules.Center(s.Board.Fruit), core.Second
	medaltest.Wait(run, 5)
}

func meet(scared bool) step {
	return func(run *record.Run, s *rules.State) {
		s.Hero.Pos = rules.Center(s.Hero.Tile())
		s.Ghosts[0] = rules.Ghost{Actor: s.Hero.Actor, Phase: rules.Waiting, Scared: scared}
		run.Tick()
	}
}

func nearFrightsEnd(_ *record.Run, s *rules.State) { s.FrightLeft = 20 }

// runTunnel leaves by the left edge, with a ghost some tiles behind.
func runTunnel(lead int) step {
	return func(run *record.Run, s *rules.State) {
		y := 0
		for s.Board.At(mazes.Point{Y: y}).Ground != mazes.Floor {
			y++
		}
		s.Hero.Pos, s.Ghosts[0].Pos = rules.Center(mazes.Point{Y: y}), rules.Center(mazes.Point{X: lead, Y: y})
		medaltest.Wait(run, 10)
	}
}

// eatsTrain eats the last ghost of a train of some length.
func eatsTrain(length int) func(*record.Run) {
	return func(run *record.Run) {
		medaltest.Wait(run, rush.ReadyTicks)
		s := run.State.(*rush.State)
		s.FrightLeft, s.Chain = core.Second, length-1
		s.Hunters[0] = rush.Hunter{Actor: s.Hero.Actor, Scared: true}
		run.Tick()
	}
}

func TestMedals(t *testing.T) {
	game, eatGhost, die := maze.Game(), meet(true), meet(false)
	feast, random := []step{eatEnergizer, eatGhost, eatGhost, eatGhost, eatGhost}, core.Setup{Mode: rules.ModeRandom}
	rushing, easy := core.Setup{Mode: rush.Mode}, core.Setup{Options: map[string]string{rules.OptionPace: rules.PaceEasy}}
	medaltest.Check(t, game, []medaltest.Play{
		{Name: "a whole rush", Setup: rushing, Do: medaltest.Bot(game, core.Expert, 310), Earns: "rush rich-dots top-speed", Misses: "extra-life"},
		{Name: "a rush with no steering", Setup: rushing, Do: func(run *record.Run) { medaltest.Wait(run, 310*core.Second) }, Misses: "rush rich-dots top-speed"},
		{Name: "a train of 14", Setup: rushing, Do: eatsTrain(14), Misses: "train"},
		{Name: "a train of 39", Setup: rushing, Do: eatsTrain(39), Earns: "train", Misses: "long-train"},
		{Name: "a train of 40", Setup: rushing, Do: eatsTrain(40), Earns: "long-train"},
		{Name: "an easy maze", Setup: easy, Do: play(clearMaze), Earns: "clear", Misses: "flawless"},
		{Name: "a death, and a maze", Do: play(die, clearMaze), Earns: "clear", Misses: "flawless extra-life fruit tunnel"},
		{Name: "a death between mazes", Do: play(clearMaze, clearMaze, die, clearMaze, clearMaze, clearMaze), Earns: "flawless", Misses: "long-flawless tour random"},
		{Name: "six mazes", Do: play(times(6, clearMaze)...), Earns: "long-flawless tour"},
		{Name: "two random mazes", Setup: random, Do: play(clearMaze, clearMaze), Misses: "random"},
		{Name: "three random mazes", Setup: random, Do: play(times(3, clearMaze)...), Earns: "random"},
		{Name: "a maze in study", Setup: core.Setup{Mode: rules.ModeStudy}, Do: play(clearMaze), Misses: "clear"},
		{Name: "a ghost on each big dot", Do: play(times(4, eatEnergizer, eatGhost)...), Misses: "two-ghosts late-bite clear"},
		{Name: "three ghosts, the last late", Do: play(eatEnergizer, eatGhost, eatGhost, nearFrightsEnd, eatGhost), Earns: "two-ghosts late-bite", Misses: "four-ghosts"},
		{Name: "three feasts", Do: play(times(3, feast...)...), Earns: "four-ghosts banquet"},
		{Name: "a feast in each maze", Do: play(times(4, append(feast, clearMaze)...)...), Earns: "extra-life", Misses: "banquet"},
		{Name: "a fruit in each maze", Do: play(eatFruit, clearMaze, eatFruit), Earns: "fruit", Misses: "both-fruit"},
		{Name: "two fruits", Do: play(eatFruit, eatFruit), Earns: "both-fruit"},
		{Name: "a chase through a tunnel", Do: play(runTunnel(3)), Earns: "tunnel"},
		{Name: "a stroll through a tunnel", Do: play(runTunnel(9)), Misses: "tunnel"},
	})
}
