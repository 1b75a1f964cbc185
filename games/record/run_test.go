package record_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

func TestLiveRunEndsAtTheLimits(t *testing.T) {
	long := tally.Start(t, core.Setup{})
	long.Ticks = record.MaxTicks - 1
	tally.Play(long, 1, 5, tally.Climb)
	if _, err := record.Parse(string(long.Text()), tally.Rulebook()); err != nil || !long.Over() || len(long.Steps) != 1 {
		t.Errorf("it ends with %v, and is read with error %v", long.Result(), err)
	}
	busy := tally.Start(t, core.Setup{})
	busy.Steps = make([]core.Step, record.MaxSteps-1, record.MaxSteps+1)
	tally.Play(busy, 1, 0, tally.Climb)
	if !busy.Over() || len(busy.Steps) != record.MaxSteps {
		t.Errorf("it has %d actions", len(busy.Steps))
	}
}

func randomRun(t *testing.T, random *core.Rand) *record.Run {
	run := tally.Start(t, core.Setup{Mode: "duel", Seats: 2 + random.Intn(7), Seed: uint64(random.Intn(1 << 30))})
	name := make([]byte, random.Intn(20))
	for i := range name {
		name[i] = byte(random.Intn(256))
	}
	run.Players, run.Setup.Map = []string{string(name)}, &core.File{Name: string(name), Text: string(name)}
	for range random.Intn(400) {
		run.Apply(core.Action{Seat: uint8(random.Intn(run.Setup.Seats)), A: int32(random.Intn(9) - 4), B: int32(random.Intn(3))})
		for range random.Intn(2) * random.Intn(200) {
			run.Tick()
		}
	}
	if random.Intn(2) == 0 {
		run.Apply(core.Action{Verb: tally.Lose})
	}
	return run
}

func TestAnyRunSurvivesItsText(t *testing.T) {
	random := core.NewRand(1, 0)
	for range 40 {
		run := randomRun(t, &random)
		again := mustVerify(t, string(run.Text()))
		if !cmp.Equal(run.Setup, again.Setup) || !cmp.Equal(run.Players, again.Players) || string(run.Text()) != string(again.Text()) {
			t.Fatalf("read otherwise:\n%s", run.Text())
		}
	}
}

func TestSeekingIsPlayingFromTheStart(t *testing.T) {
	random := core.NewRand(2, 0)
	for range 8 {
		whole := randomRun(t, &random)
		text := string(whole.Text())
		tape, err := record.NewTape(whole.Record)
		if err != nil {
			t.Fatal(err)
		}
		for range 20 {
			tick := random.Intn(whole.Ticks+200) - 100
			want, _ := whole.Rewind() // as it did for the tape
			want.Follow(whole.Steps, max(min(tick, whole.Ticks), 0))
			got, err := tape.Seek(t.Context(), tick)
			if err != nil {
				t.Fatal(err)
			}
			if string(got.Text()) != string(want.Text()) {
				t.Fatalf("at tick %d: got %v, want %v", tick, got.Result(), want.Result())
			}
			tally.Play(got, 1000, 3) // taking over must leave the tape alone
		}
		if string(whole.Text()) != text {
			t.Fatal("the record was changed")
		}
	}
}
