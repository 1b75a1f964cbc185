package play

import (
	"context"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

type noAudience struct{}

func (noAudience) Publish(record.Record, bool) {}
func (noAudience) Close()                      {}

func begin(b *screentest.Bench, request runs.Request) *Screen {
	p := New(b.Env, b.Begin(request), request, noAudience{})
	b.Replace(func() shell.Screen { return p })
	b.Advance(core.Second)
	return p
}

func beginBlocks(t *testing.T, options screentest.Options) (*screentest.Bench, *Screen) {
	b := screentest.New(t, options)
	return b, begin(b, b.RequestFor("blocks", core.Setup{}))
}

// finish has the bot play a little, and then lets the run end by itself.
func finish(b *screentest.Bench, p *Screen) bool {
	run := p.Run
	run.OnChange = nil
	run.Simulate(p.Game().Bot(core.Expert), 20*core.Second)
	if run.Mode().Ranking == core.ByTime || p.Game().Solve != nil {
		run.Simulate(p.Game().Bot(core.Expert), 5*60*core.Second)
	}
	run.Follow(run.Steps, run.Ticks+20*60*core.Second)
	p.Stage = stage.New(b.Shell, run, 0, run.Apply)
	b.Advance(stage.LongestEnding)
	b.Settle() // the results wait until they are kept
	b.Advance(core.Second)
	return p.Over()
}

func wantStanding(t *testing.T, b *screentest.Bench, want runs.Standing) {
	t.Helper()
	if got := b.Stored()[0].Standing; got != want {
		t.Errorf("the run is %s, want %s", got, want)
	}
}

func TestEveryModeFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(_ *testing.T, b *screentest.Bench) {
		for _, game := range b.Games {
			for i, mode := range game.Rules.Latest().Modes {
				p := begin(b, b.RequestFor(game.Name, core.Setup{Mode: mode.Name}))
				b.WantFit()
				b.Press("p")
				b.WantFit()
				b.Press("p")
				if slow := game.Solve != nil && i > 0; !slow && finish(b, p) {
					b.WantFit()
				}
			}
		}
	})
}

func TestOnlyAGameThatWasTouchedIsSaved(t *testing.T) {
	b, _ := beginBlocks(t, screentest.Options{})
	b.Advance(10 * core.Second)
	b.Press("p", "p", "q")
	if stored := b.Stored(); len(stored) > 0 {
		t.Fatalf("an untouched game was saved as %+v", stored)
	}
	p := begin(b, b.RequestFor("blocks", core.Setup{}))
	b.Press("space")
	b.Advance(saveEvery)
	if stored := b.Stored(); len(stored) != 1 || stored[0].Ticks != p.Run.Ticks {
		t.Errorf("at tick %d it has %+v", p.Run.Ticks, stored)
	}
}

func TestAHintAsksBeforeItUnranks(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	p := begin(b, b.RequestFor("stars", core.Setup{}))
	b.Press("h")
	b.Want("PLAY UNRANKED?")
	b.WantFit()
	b.Press("enter")
	if p.Run.Outcome(0).Assisted || b.Top() != p {
		t.Fatal("the first answer is not no")
	}
	b.Press("h", "y")
	wantStanding(t, b, runs.Assisted)
	b.Press("h")
	if !p.Run.Outcome(0).Assisted || b.Top() != p {
		t.Error("the hint was not given, or it asks again")
	}
}

func TestARestartAsksOnlyIfSomethingIsAtStake(t *testing.T) {
	b, p := beginBlocks(t, screentest.Options{})
	b.Press("space", "r")
	b.WantWent("start blocks marathon")
	p.Run.Simulate(p.Game().Bot(core.Expert), longRun)
	b.Press("r")
	b.Want("kept under Saved games")
	b.WantWent()

	request := b.RequestFor("blocks", core.Setup{})
	request.Daily = "2027-03-01"
	begin(b, request)
	wantStanding(t, b, runs.Ranked) // an attempt counts before any key
	b.Press("r")
	b.Want("unranked")
	b.Press("y")
	b.WantWent("start blocks marathon 2027-03-01")
}

func TestTheResultsNameThePlaceAndLeadOn(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	finish(b, begin(b, b.RequestFor("blocks", core.Setup{Level: 3})))
	b.Want("NEW BEST!", "number 1 from level 3")
	b.Click("Export the replay")
	b.WantWent("export 1")
	b.Click("Change name")
	b.Press("ctrl+u", "a", "enter")
	if name := b.Stored()[0].Name; name != "a" {
		t.Errorf("the run is under the name %q", name)
	}
}

func TestAGameThatIsOpenedElsewhereStopsAndSaysWhy(t *testing.T) {
	b, p := beginBlocks(t, screentest.Options{})
	b.Press("space")
	b.Press("left", "space")
	shell.Go(b.Shell, func(context.Context) (int, error) {
		playing, err := b.Runs.Resume(t.Context(), p.handle.ID())
		if err == nil && len(playing.Run.Steps) != len(p.Run.Steps) {
			t.Errorf("the other window has %d of %d steps", len(playing.Run.Steps), len(p.Run.Steps))
		}
		return 0, err
	}, func(int) {})
	b.Want("opened in another window")
	b.WantFit()
	wantStanding(t, b, runs.Ranked)
}

func TestAKeyPlaysByItsPlaceUnlessWhatWasTypedIsBound(t *testing.T) {
	b, p := beginBlocks(t, screentest.Options{})
	b.Handle(input.Event{Kind: input.Press, Key: "з", Position: "p"})
	b.Want("PAUSED")
	b.Handle(input.Event{Kind: input.Press, Key: "p", Position: "q"})
	if b.Top() != p {
		t.Error("the place beat a key that is bound")
	}
}

func TestPausingLetsGoOfHeldKeys(t *testing.T) {
	b, p := beginBlocks(t, screentest.Options{Caps: &term.Caps{Releases: true}})
	b.Press("down")
	b.Advance(6)
	held := p.Run.Outcome(0).Score
	b.Handle(input.Event{Kind: input.Blur})
	b.Want("PAUSED")
	b.Press("p")
	b.Advance(30)
	if after := p.Run.Outcome(0).Score; held == 0 || after != held {
		t.Errorf("a soft drop scored %d while held, and %d by half a second after the pause", held, after)
	}
}

func TestNeitherAHeldKeyNorAClickForFocusUpsetsAPause(t *testing.T) {
	b, _ := beginBlocks(t, screentest.Options{})
	b.Press("p", "p") // a held key's first repeat looks like a press
	for range 20 {
		b.Handle(input.Event{Kind: input.Repeat, Key: "p"})
	}
	b.Want("PAUSED")
	b.Handle(input.Event{Kind: input.Focus})
	b.Top().(*pause).focused = time.Now().Add(time.Hour) // however slow the test is
	b.Click("Continue")
	b.Want("PAUSED")
}

func TestAFrameOfPlayAllocatesNothing(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	var grid cell.Grid
	for _, game := range b.Games {
		begin(b, b.RequestFor(game.Name, core.Setup{}))
		b.Advance(core.Second + 10)
		b.Settle()
		frame := func() {
			b.Advance(0)
			b.Draw(&grid, 80, 24)
			b.Idle()
		}
		if n := testing.AllocsPerRun(20, frame); n > 0 {
			t.Errorf("%s: %v allocations", game.Name, n)
		}
	}
}

func TestLaunch(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	launch := func(request runs.Request, resuming Resuming, want ...string) {
		t.Helper()
		Launch(b.Env, request, resuming)
		b.Settle()
		b.WantWent(want...)
	}
	sprint, marathon := b.RequestFor("blocks", core.Setup{Mode: "sprint"}), b.RequestFor("blocks", core.Setup{})
	b.Store(sprint, 3, runs.Saved)
	launch(marathon, ResumeAny, "continue 1")
	launch(marathon, ResumeSame, "start blocks marathon")
	launch(sprint, ResumeSame, "continue 1")
	launch(sprint, ResumeNone, "start blocks sprint")

	marathon.Daily = "2027-03-01"
	b.Store(marathon, 3, runs.Saved)
	launch(marathon, ResumeNone, "continue 2")
	b.MoveClock(12*time.Hour + 30*time.Minute)
	marathon.Daily = "2027-03-02"
	launch(marathon, ResumeNone, "continue 2") // yesterday's is still open
	b.MoveClock(time.Hour)
	launch(marathon, ResumeNone)
	b.Want("2027-03-01 has closed")
	b.Press("y")
	b.WantWent("start blocks marathon 2027-03-02")
	launch(marathon, ResumeNone)
	b.MoveClock(23 * time.Hour)
	b.Press("y")
	b.WantWent("start blocks marathon 2027-03-03")
}
