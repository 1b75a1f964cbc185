package gametest

import (
	"reflect"
	"slices"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
)

// Disguise changes everything in a state that a seat may not see.
type Disguise func(state core.State, seat int)

// CheckSecrets lets bots play a match at every number of seats. It fails if, at some moment, a seat's
// view of the state differs from its view of a disguised copy: in its picture, its sounds or its Idle.
func CheckSecrets(t *testing.T, game *games.Game, mode string, disguise Disguise) {
	t.Helper()
	const moments, ticksApart = 96, 11
	sizes, looks := [][2]int{{80, 23}, {18, 9}, {40, 13}, {130, 50}}, Looks()
	match, _ := game.Rules.Latest().Mode(mode)
	if match.WatchDelay == 0 {
		t.Errorf("%s has secrets but no WatchDelay, so a watcher could tell them", mode)
	}
	disguised := false
	for seats := match.MinSeats; seats <= match.MaxSeats; seats++ {
		run, random := Begin(t, game, core.Setup{Mode: mode, Seats: seats, Seed: 1}), core.NewRand(1, 0)
		bots := run.Bots(game.Bot(core.Expert), 0)
		for moment := range moments {
			playUntil(t, run, bots, run.Ticks+ticksApart)
			seat, size := random.Intn(seats), sizes[moment%len(sizes)]
			look := func(state core.State) *Player {
				p := Host(game, state)
				p.Look, p.IsWatcher = looks[moment/len(sizes)%len(looks)], moment%3 == 0
				p.Show(seat)
				p.update()
				p.Draw(size[0], size[1])
				return p
			}
			original, changed := run.State.Clone(), run.State.Clone()
			disguise(changed, seat)
			disguised = disguised || !reflect.DeepEqual(original, changed)
			a, b := look(original), look(changed)
			if !slices.Equal(a.Grid.Cells(), b.Grid.Cells()) || !slices.Equal(a.Heard, b.Heard) || a.View.Idle() != b.View.Idle() {
				t.Fatalf("at tick %d, seat %d of %d can tell these apart, by sight, sound or Idle:\n%s\n%s", run.Ticks, seat, seats, &a.Grid, &b.Grid)
			}
		}
	}
	if !disguised {
		t.Error("the disguise never changed anything")
	}
}
