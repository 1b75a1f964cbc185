package cluster

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

func TestUpdatesCarryAnyStateOverInSmallMessages(t *testing.T) {
	const limit = 1 << 20
	random, rulebook := core.NewRand(1, 0), tally.Rulebook()
	var sent sender
	var state, copied room.State
	run := tally.Start(t, core.Setup{})
	for range 100 {
		switch random.Intn(8) {
		case 0:
			run = tally.Start(t, core.Setup{Mode: "duel", Seats: 3, Seed: 1<<64 - 1})
			state.Round++
		case 1:
			state.Summary = &room.Summary{Code: "CODE", Members: []room.Member{{Wins: random.Intn(9)}}}
		case 2:
			run.Players = []string{"Ada", string(rune('a' + random.Intn(26)))}
		}
		for range []int{0, 1, 5, 0, 1, 5, 0, 1, 5, 30_000}[random.Intn(10)] {
			tally.Play(run, -random.Intn(1<<31-1), random.Intn(2))
		}
		state.Round, state.Record, state.Paused = max(state.Round, 1), run.Record, random.Intn(2) == 0
		for _, u := range sent.updatesTo(state) {
			data, err := json.Marshal(u)
			received := new(update)
			if err == nil {
				err = json.Unmarshal(data, received)
			}
			if err != nil || len(data) > limit || received.applyTo(&copied, rulebook) != nil {
				t.Fatalf("a message of %d bytes gave %v", len(data), err)
			}
		}
		copied.Record.Rules = run.Rules // an equal one
		if !reflect.DeepEqual(copied, state) {
			t.Fatalf("round %d at tick %d arrived as round %d at tick %d", state.Round, run.Ticks, copied.Round, copied.Record.Ticks)
		}
	}
}

func TestRulesOfAnotherReleaseAreRefused(t *testing.T) {
	for _, setup := range []core.Setup{{Rules: 9}, {Rules: 1, Mode: "new"}} {
		if err := (&update{Head: &head{Game: "tally", Setup: setup}}).applyTo(&room.State{}, tally.Rulebook()); err == nil {
			t.Errorf("%+v was taken", setup)
		}
	}
}
