package daily

import (
	"slices"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
)

func TestItNamesTheModeAndFollowsMidnight(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	begun := b.RequestFor("blocks", core.Setup{Mode: "sprint"})
	begun.Daily = "2027-03-01"
	b.Store(begun, 3, runs.Saved)
	b.Push(New(b.Env))
	b.Want("2027-03-01", "Rally", "Four minutes.", "(featured)")
	b.Press("enter", "right", "right", "enter")
	b.WantWent("start blocks rally 2027-03-01", "continue 1")

	b.MoveClock(12 * time.Hour)
	b.Want("2027-03-02", "Continue yesterday's board")
	b.MoveClock(time.Hour)
	b.WantGone("Continue")
	b.Press("enter")
	b.WantWent("start blocks sprint 2027-03-02")
}

func TestItFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(_ *testing.T, b *screentest.Bench) {
		done := b.RequestFor("stars", core.Setup{Mode: "shower"})
		done.Daily = "2027-03-01"
		b.Store(done, 3, runs.Finished)
		b.Push(New(b.Env))
		b.WantFit()
		b.Press("down", "enter")
		b.WantWent("scores stars shower")
	})
}

func TestItKeepsAStreakAndSharesTheDay(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	var last runs.Entry
	for _, day := range []string{"2027-03-02", "2027-03-03"} {
		b.MoveClock(24 * time.Hour)
		request := b.RequestFor("maze", core.Setup{Mode: b.Games.Find("maze").Daily})
		request.Daily = day
		last = b.Store(request, 20, runs.Finished)
	}
	b.H = 40 // the calendar needs a window with room for it beside any number of games
	b.Push(New(b.Env))
	b.Want("Streak: 2", "· · ★ ★", "Today counts")
	b.Press("up", "enter")
	b.Want("runecade 2027-03-03 Maze", b.Say(" {} ", last.Score), "streak 2")
	if lines := b.ExitLines(); len(lines) != 1 {
		t.Errorf("at exit it prints %q", lines)
	}

	b.MoveClock(24 * time.Hour)
	b.Want("Streak: 2", "★ ★ ·", "keep your streak")
	b.MoveClock(24 * time.Hour)
	b.Want("Streak: 0")
}

func TestAFeaturedRunTakesThreeToFiveMinutes(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	for _, game := range b.Games {
		if game.Daily == "" {
			continue
		}
		var seconds []int
		for seed := range uint64(3) {
			request := b.RequestFor(game.Name, core.Setup{Mode: game.Daily, Seed: seed + 1})
			request.ChosenSeed = true
			run, err := request.Start(runs.Seeds{})
			b.Check(err)
			run.Simulate(game.Bot(core.Average), 10*60*core.Second)
			seconds = append(seconds, run.Ticks/core.Second)
		}
		const countdown = 5
		if longest := slices.Max(seconds); longest < 3*60 || longest > 5*60+countdown {
			t.Errorf("%s %s lasts %v s", game.Name, game.Daily, seconds)
		}
	}
}
