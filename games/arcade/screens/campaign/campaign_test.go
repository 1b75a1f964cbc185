package campaign

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	tally "github.com/runecade/runecade/games/record/recordtest"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// open shows the map of a campaign of two worlds, whose first levels have been cleared with some stars.
func open(b *screentest.Bench, stars ...int32) *Screen {
	b.AddTally(games.ModeText{
		Worlds: []games.World{{Title: "Meadow", Color: cell.Green, Levels: 4}, {Title: "Ashes", Color: cell.Red, Levels: 5}},
		Levels: []cell.Msg{"Gate", "Brook", "Mill", "Ogre", "Slope", "Smoke", "Rim", "Fall", "Dragon"},
	})
	playing := b.Begin(b.RequestFor("tally", core.Setup{}))
	defer playing.Close()
	for i, earned := range stars {
		playing.Run.Apply(core.Action{Verb: tally.Climb, A: earned, B: int32(61+i) * core.Second})
	}
	playing.Handle.Save(playing.Run, runs.Saved, "Ada")
	b.Settle()
	request := b.RequestFor("tally", core.Setup{Options: map[string]string{"size": "large"}})
	request.ChosenSeed = true
	s := New(b.Env, request)
	b.Push(s)
	b.Settle()
	return s
}

func wantStart(t *testing.T, b *screentest.Bench, level int) {
	t.Helper()
	b.WantWent("start tally points")
	if r := b.Request; r.Setup.Level != level || !r.IsPlain() || r.Setup.Options["size"] != "large" {
		t.Errorf("it started %+v, want a plain run of level %d with the same options", r, level)
	}
}

func TestItOpensWhereThePlayerHasCome(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	open(b, 3, 0, 2, 1, 2)
	b.Want("Level 6: Smoke", "Not cleared yet", "★ 8/27", "★ 6/12", "★ 2/15", "★★☆", "1:05")
	b.Press("enter")
	wantStart(t, b, 6)

	b.Press("left", "left")
	b.Want("Level 4: Ogre", "BOSS", "Best time 1:04.00", "★★★", "1:01")
	b.Press("left", "left")
	b.Want("Passed, with no stars yet")
	b.Press("enter")
	wantStart(t, b, 2)
	b.Press("esc")
	b.Want("(home)")
}

func TestALockedLevelCanBeSeenButNotPlayed(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	open(b)
	b.Press("right", "enter", "down", "enter")
	b.Want("Level 5: Slope", "Locked: clear level 1 to go on")
	b.Click("7")
	b.WantWent()
	b.Press("end", "left", "enter")
	wantStart(t, b, 1)
}

func TestAFinishedCampaignOpensOnItsLastLevel(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	open(b, 3, 3, 3, 3, 3, 3, 3, 3, 3)
	b.Press("right")
	b.Want("Level 9: Dragon", "★ 27/27", "Best time 1:09.00")
}

func TestTheMouseChoosesWorldsAndLevels(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	s := open(b, 1, 1, 1, 1, 1)
	b.Click("Meadow")
	b.Want("Level 1: Gate")
	x, y := s.road.stops[1].Cell()
	b.Handle(input.Event{Kind: input.Point, X: x, Y: y + s.tabs[0].Y + s.tabs[0].H})
	b.Want("Level 2: Brook")
	b.WantWent()
	b.Click("1:03")
	wantStart(t, b, 3)
}

func TestEveryLookAndSizeShowsStarsAndTimes(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	s := open(b, 3, 1)
	for _, look := range gametest.Looks() {
		*b.Look(s.game) = look
		for _, size := range [][2]int{{80, 24}, {120, 36}, {240, 67}} {
			b.W, b.H = size[0], size[1]
			b.Want("1:01", "1:02", "Level 3: Mill")
			if got := strings.Count(b.Text(), string(look.Rune(star))); got != 4+2 { // two are beside counts
				t.Errorf("%+v shows %d stars:\n%s", look, got, b.Text())
			}
			b.WantFit()
		}
	}
}

func TestEveryWorldOfEveryCampaignFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(_ *testing.T, b *screentest.Bench) {
		for _, game := range b.Games {
			for _, mode := range game.Rules.Latest().Modes {
				if !mode.Campaign {
					continue
				}
				s := New(b.Env, b.RequestFor(game.Name, core.Setup{Mode: mode.Name}))
				b.Push(s)
				for _, w := range s.worlds {
					s.moveTo(w.last)
					b.WantFit()
				}
			}
		}
	})
}

func TestLevelsWithNoWorldsAreDividedEvenly(t *testing.T) {
	for levels := 1; levels <= 100; levels++ {
		next := 1
		for _, w := range worldsOf(games.ModeText{}, levels) {
			if w.first != next || w.levels() > 12 || w.levels() < min(levels, 6) || w.hasBoss {
				t.Fatalf("%d levels have the page %+v", levels, w)
			}
			next = w.last + 1
		}
		if next != levels+1 {
			t.Fatalf("the pages of %d levels end before %d", levels, next)
		}
	}
}
