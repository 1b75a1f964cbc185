package gametest

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
)

// longestMatch is how long any match may last, however it is played.
const longestMatch = 15 * 60 * core.Second

// matchChecks are what a mode for several seats passes as well.
var matchChecks = checkList{
	"ends with idle seats": checkIdleSeats,
	"ends with bots":       checkBotsFinish,
	"leaving loses":        checkLeaving,
	"every seat's view":    checkSeatViews,
}

// playUntil plays to a tick or to the end, and checks the places once a second.
func playUntil(t *testing.T, run *record.Run, bots record.Bots, tick int) {
	t.Helper()
	for !run.Over() && run.Ticks < tick {
		bots.Play()
		run.Tick()
		if run.Ticks%core.Second == 0 || run.Over() {
			checkPlaces(t, run)
		}
	}
}

func finish(t *testing.T, run *record.Run, bots record.Bots) {
	t.Helper()
	playUntil(t, run, bots, longestMatch)
	if !run.Over() {
		t.Fatalf("the match has not ended after %d minutes", longestMatch/core.Second/60)
	}
}

func placesOf(run *record.Run) []int {
	places := make([]int, run.Setup.Seats)
	for seat := range places {
		places[seat] = run.Outcome(seat).Place
	}
	return places
}

// checkPlaces fails unless each place is one more than the number of seats ahead of it, and only
// the sole first of a finished match has won.
func checkPlaces(t *testing.T, run *record.Run) {
	t.Helper()
	places := placesOf(run)
	sorted := slices.Sorted(slices.Values(places))
	for seat, place := range places {
		if place != 1+slices.Index(sorted, place) {
			t.Fatalf("at tick %d the places are %v: after a tie for first, for instance, comes third", run.Ticks, places)
		}
		wins := run.Over() && place == 1 && sorted[1] > 1
		if won := run.Outcome(seat).Won; won != wins {
			t.Fatalf("at tick %d the places are %v and Over is %v, but Won is %v for seat %d", run.Ticks, places, run.Over(), won, seat)
		}
	}
}

func checkIdleSeats(t *testing.T, game *games.Game, setup core.Setup) {
	finish(t, Begin(t, game, setup), nil)
}

// checkBotsFinish seats bots of every skill, since a match of experts is slow to work out.
func checkBotsFinish(t *testing.T, game *games.Game, setup core.Setup) {
	run, skills := Begin(t, game, setup), core.Skills()
	newBot := func(state core.State, seat int) core.Bot { return game.NewBot(state, seat, skills[seat%len(skills)]) }
	finish(t, run, run.Bots(newBot, 0))
	reread(t, run)
}

// checkLeaving has the seats leave one by one, in any order, from several moments of a match on.
func checkLeaving(t *testing.T, game *games.Game, setup core.Setup) {
	whole, random := simulate(t, game, setup), core.NewRand(uint64(setup.Seats), 6)
	for first := range setup.Seats {
		run := Begin(t, game, setup)
		run.Follow(whole.Steps, whole.Ticks*first/setup.Seats)
		staying := make([]int, setup.Seats)
		for seat := range staying {
			staying[seat] = seat
		}
		for i := first; !run.Over() && len(staying) > 1; i = random.Intn(len(staying)) {
			leaver := staying[i]
			staying = slices.Delete(staying, i, i+1)
			leave(t, run, leaver, staying)
			playUntil(t, run, nil, run.Ticks+random.Intn(core.Second))
		}
		playUntil(t, run, nil, run.Ticks+5*core.Second)
		if !run.Over() {
			t.Fatalf("the match goes on with only seat %d", staying[0])
		}
		reread(t, run)
	}
}

// leave has a seat give up, twice over, and checks that it is then behind all who are still in.
func leave(t *testing.T, run *record.Run, leaver int, staying []int) {
	t.Helper()
	stillIn := slices.DeleteFunc(slices.Clone(staying), func(seat int) bool { return run.Outcome(seat).Out })
	for range 2 {
		run.Apply(core.Action{Verb: run.Rules.Leave, Seat: uint8(leaver)})
	}
	checkPlaces(t, run)
	if !run.Over() && !run.Outcome(leaver).Out {
		t.Fatalf("seat %d left at tick %d, but is not out", leaver, run.Ticks)
	}
	if run.Over() && len(stillIn) > 1 {
		t.Fatalf("the match ended when seat %d left at tick %d, though seats %v were still in", leaver, run.Ticks, stillIn)
	}
	places := placesOf(run)
	for _, seat := range stillIn {
		if places[seat] >= places[leaver] {
			t.Fatalf("seat %d left at tick %d and seat %d stayed, but the places are %v", leaver, run.Ticks, seat, places)
		}
	}
}

// longNames are as wide as names can be, in narrow and in wide characters.
func longNames() []string {
	names := make([]string, core.MaxSeats)
	for seat := range names {
		names[seat] = strings.Repeat("W", 16)
		if seat%2 == 1 {
			names[seat] = strings.Repeat("星", 8)
		}
	}
	return names
}

// checkSeatViews makes a new view of each seat, for its player and for a watcher, at several
// moments: in the countdown, in play, and while the others leave.
func checkSeatViews(t *testing.T, game *games.Game, setup core.Setup) {
	p := Start(t, game, setup)
	p.Names = longNames()
	chinese := locale.Catalog(locale.Chinese, game)
	drawEach := func() {
		for seat := range setup.Seats {
			for _, p.IsWatcher = range []bool{false, true} {
				p.Show(seat)
				p.Wait(2)
				for _, p.Look.Messages = range []cell.Catalog{nil, chinese} {
					if text := p.Text(); p.Grid.Clipped > 0 {
						t.Fatalf("at tick %d, text runs out of its place in the view of seat %d:\n%s", p.Ticks, seat, text)
					}
				}
			}
		}
	}
	drawEach()
	p.watchBots(playTicks, func() {})
	drawEach()
	p.Apply(core.Action{Verb: p.Rules.Leave})
	drawEach()
	for seat := 2; seat < setup.Seats; seat++ {
		p.Apply(core.Action{Verb: p.Rules.Leave, Seat: uint8(seat)})
	}
	drawEach()
}
