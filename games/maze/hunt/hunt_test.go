package hunt

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// yard has a long bottom corridor, with a junction at column 8.
const yard = `#################
#o......G.......#
#.#####.#.#####.#
#.#####...#####.#
#.######.######.#
#.######F######.#
#.######.######.#
#.######.######.#
#.######.######.#
#.######.######.#
#..............P#
#################
`

func setupOf(seats int, seed uint64, maze string) core.Setup {
	return core.Setup{Seats: seats, Seed: seed, Options: map[string]string{OptionTarget: "3000"}, Files: []core.File{{Name: "yard", Text: maze}}}
}

// start returns a match just after its countdown.
func start(t *testing.T, seats int, seed uint64) *State {
	t.Helper()
	s, err := New(setupOf(seats, seed, yard))
	if err != nil {
		t.Fatal(err)
	}
	wait(s, firstCountdown)
	return s
}

func wait(s *State, ticks int) {
	for i := 0; i < ticks && !s.Over(); i++ {
		s.Tick()
	}
}

// bench keeps the ghosts out of play.
func bench(s *State) {
	for i := range s.Ghosts {
		s.Ghosts[i].Away = core.Never
	}
}

func act(s *State, seat int, verb core.Verb) { s.Apply(core.Action{Verb: verb, Seat: uint8(seat)}) }

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestTheCatcherScoresAndRunsNext(t *testing.T) {
	for i := range packSize { // a ghost, and its wisps
		s := start(t, 2, 1)
		runner, catcher := s.Runner.Seat, s.Ghosts[i].Seat
		s.Ghosts[i].Pos = s.Runner.Pos
		wait(s, 1+DyingTicks)
		want(t, "the runner", s.Runner.Seat, catcher)
		want(t, "its score", s.Players[catcher].Score, headStarts[2]+catchPoints)
		want(t, "the last runner is a ghost", s.GhostOf(runner) != nil, true)
	}
}

func TestWhoeverHasNotRunIsFaster(t *testing.T) {
	s := start(t, 3, 1)
	first, catcher, waiting := s.Runner.Seat, s.Ghosts[0].Seat, s.Ghosts[1].Seat
	s.startRun(catcher)
	want(t, "its lead in speed", s.SpeedOf(s.GhostOf(waiting))-s.SpeedOf(s.GhostOf(first)), hungerSpeed)
}

func TestTheOrderOfSeatsSettlesNothing(t *testing.T) {
	const matches = 400
	var firstRuns, sharedCatches [MaxSeats]int
	for seed := range uint64(matches) {
		s := start(t, MaxSeats, seed)
		firstRuns[s.Runner.Seat]++
		for i := range s.Ghosts {
			s.Ghosts[i].Pos = s.Runner.Pos
		}
		s.Tick()
		sharedCatches[s.Catcher]++
	}
	if slices.Min(firstRuns[:]) < matches/5 || slices.Min(sharedCatches[:]) < matches/5 {
		t.Errorf("by seat, first runs are %v and shared catches %v", firstRuns, sharedCatches)
	}
}

func TestALateTurnCostsNoGround(t *testing.T) {
	junction := rules.Center(mazes.Point{X: 8, Y: 10})
	climbed := func(late int) int {
		s := start(t, 2, 1)
		bench(s)
		for s.Runner.Pos != junction {
			s.Tick()
		}
		wait(s, late)
		act(s, s.Runner.Seat, core.Verb(mazes.Up))
		wait(s, core.Second-late)
		return junction.Y - s.Runner.Pos.Y
	}
	onTime := climbed(0)
	for late := 1; late <= 12; late++ {
		if got := climbed(late); got > onTime || got < onTime-3 {
			t.Errorf("%d ticks late it climbs %d pixels, and on time %d", late, got, onTime)
		}
	}
	want(t, "pixels climbed after a turn that is far too late", climbed(16), 0)
}

func TestAnEarlyTurnIsNotTakenForALateOne(t *testing.T) {
	s := start(t, 2, 1)
	bench(s)
	act(s, s.Runner.Seat, core.Verb(mazes.Left))
	s.Tick()
	act(s, s.Runner.Seat, core.Verb(mazes.Right))
	s.Tick()
	act(s, s.Runner.Seat, core.Verb(mazes.Up))
	wait(s, 9) // just past the corner, which is open to the left
	act(s, s.Runner.Seat, core.Verb(mazes.Left))
	want(t, "the heading", s.Runner.Dir, mazes.Up)
}

func TestRandomKeysKeepEveryoneOnTheFloor(t *testing.T) {
	for seed := range uint64(12) {
		s, random := start(t, 2+int(seed%3), seed), core.NewRand(seed, 1)
		for !s.Over() {
			act(s, random.Intn(MaxSeats+1), core.Verb(random.Intn(int(mazes.Dirs))))
			if random.Intn(5000) == 0 {
				act(s, random.Intn(MaxSeats), Leave)
			}
			wait(s, random.Intn(4))
			for _, body := range []Body{s.Runner, s.Ghosts[0].Body, s.Ghosts[1].Body, s.Ghosts[2].Body} {
				if s.Maze.At(body.Tile()).Ground != mazes.Floor {
					t.Fatalf("seed %d: seat %d is in the wall at %v", seed, body.Seat, body.Tile())
				}
			}
		}
	}
}

func TestAnEnergizerTurnsTheTables(t *testing.T) {
	s := start(t, 4, 1)
	s.Runner.Pos = rules.Center(mazes.Point{X: 1, Y: 1})
	s.Tick()
	want(t, "the splash", s.Splash.Tile, mazes.Point{X: 1, Y: 1})
	ghost := &s.Ghosts[0]
	ghost.Pos = s.Runner.Pos
	s.Tick()
	want(t, "the score", s.Players[s.Runner.Seat].Score, energizerPoints+ghostPoints)
	want(t, "the eaten ghost's tile", ghost.Tile(), ghost.start)
	want(t, "it is scared", ghost.Scared, false)
	want(t, "another is scared", s.Ghosts[1].Scared, true)
}

func TestFruitWidensAGhostsLight(t *testing.T) {
	s := start(t, 4, 1)
	bench(s)
	wait(s, fruitGap)
	ghost := &s.Ghosts[0]
	ghost.Pos = rules.Center(s.Maze.Fruit)
	far := ghost.Pos.Plus(mazes.Left.Vector(), ghostLight+flareLight)
	want(t, "seen before", s.Sees(ghost.Seat, far), false)
	wait(s, core.Second)
	want(t, "the score", s.Players[ghost.Seat].Score, headStarts[4]+fruitPoints)
	want(t, "seen with the fruit", s.Sees(ghost.Seat, far), true)
	wait(s, flareTicks)
	want(t, "seen after", s.Sees(ghost.Seat, far), false)
}

func TestTheLastDotLaysThemAllAgain(t *testing.T) {
	s := start(t, 2, 1)
	s.dotsLeft = 1
	wait(s, 8)
	want(t, "the score", s.Players[s.Runner.Seat].Score >= clearPoints, true)
	want(t, "nearly all dots are there", s.dotsLeft >= s.Maze.Dots-1, true)
}

func TestAHidingRunnerSplashesUntilTimeIsUp(t *testing.T) {
	s := start(t, 2, 1)
	bench(s)
	ticks := 0
	for ; !s.Over(); ticks++ {
		s.Tick()
		if s.Splash.Age >= SplashTicks {
			t.Fatalf("no splash for %d ticks", s.Splash.Age)
		}
	}
	want(t, "the length", ticks, 3*60*core.Second)
	want(t, "the higher score has won", s.Outcome(s.Ghosts[0].Seat).Won, true)
}

func TestTheOthersPlayOnAfterOneLeaves(t *testing.T) {
	s := start(t, 4, 1)
	runner, first, second, behind := s.Runner.Seat, s.Ghosts[0].Seat, s.Ghosts[1].Seat, s.Ghosts[2].Seat
	s.Players[first].Score, s.Players[behind].Score = 2900, 1
	act(s, first, Leave)
	want(t, "a wisp stands in", s.Ghosts[0].Wisp, true)
	want(t, "its seat", s.Ghosts[0].Seat, behind)
	act(s, runner, Leave)
	want(t, "the next runner", s.Runner.Seat, behind)
	want(t, "the places", [...]int{s.Places()[second], s.Places()[behind], s.Places()[runner], s.Places()[first]}, [...]int{1, 2, 3, 4})

	wait(s, laterCountdown)
	s.Ghosts[0].Pos = s.Runner.Pos
	s.Tick()
	act(s, second, Leave)
	want(t, "the last one in has won", s.Outcome(behind).Won, true)
}

func TestACatcherWhoLeavesDoesNotRun(t *testing.T) {
	s := start(t, 3, 1)
	s.Ghosts[0].Pos = s.Runner.Pos
	s.Tick()
	act(s, s.Catcher, Leave)
	wait(s, DyingTicks)
	want(t, "the runner has left", s.HasLeft(s.Runner.Seat), false)
}

func TestUnfitMazesAreRefused(t *testing.T) {
	wall := strings.Repeat("#", longestSide+1) + "\n"
	for _, maze := range []string{
		strings.Replace(yard, "G", ".", 1),
		wall + "#G" + strings.Repeat(".", longestSide-3) + "P#\n" + wall,
	} {
		if _, err := New(setupOf(2, 1, maze)); err == nil || !strings.Contains(err.Error(), "a hunt needs") {
			t.Errorf("got %v for\n%s", err, maze)
		}
	}
}
