package menu

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
	"github.com/runecade/runecade/term/cell"
)

func open(b *screentest.Bench) *Screen {
	m := New(b.Env, Config{
		Buttons:    []Button{{"Daily boards", func() {}}, {"Saved games", func() {}}, {"Maps", func() {}}},
		OpenHall:   func() {},
		Maps:       func() []shelf.Map { return shelf.Shipped(b.Games) },
		MayPreview: func() bool { return true },
	})
	b.Push(m)
	b.Text()
	return m
}

func TestOneKeyStartsAGame(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	open(b)
	b.Press("enter", "right", "right", "right", "enter")
	b.WantWent("start blocks marathon", "start marbles adventure")
	b.Press("down", "right", "down", "right", "enter")
	b.WantWent("start marbles survival")
	if b.Request.Setup.Map == nil {
		t.Error("the map was not chosen")
	}
}

func TestScoresOpenOnTheChosenGame(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	open(b)
	b.Press("right", "down", "down", "down", "down", "down")
	b.Click("Scores")
	b.WantWent("scores stars classic")
}

func TestEnterGoesOnWithTheGameThatWasLeftLast(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.Store(b.RequestFor("stars", core.Setup{}), 3, runs.Saved)
	saved := b.Store(b.RequestFor("maze", core.Setup{}), 9, runs.Saved)
	m := open(b)
	b.Press("enter", "r")
	b.WantWent("continue 2", "start maze arcade")
	if shown := m.current().savedStage; shown == nil || shown.Run.Ticks != saved.Ticks {
		t.Error("its cabinet does not show the saved game")
	}
}

func TestThePreviewsStopAfterAMinuteWithoutInput(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	open(b)
	for range 59 {
		b.Advance(core.Second)
	}
	before := b.Idle()
	b.Advance(core.Second)
	after := b.Idle()
	b.Press("right")
	if before == core.Never || after != core.Never || b.Idle() == core.Never {
		t.Errorf("it sleeps for %d, then %d, and after a key %d", before, after, b.Idle())
	}
}

func TestEveryModeFits(t *testing.T) {
	for _, player := range []account.ID{account.Local, account.NewGuest().ID} {
		screentest.InEachLanguage(t, screentest.Options{Player: player}, func(_ *testing.T, b *screentest.Bench) {
			m := open(b)
			for _, game := range b.Games {
				for mode := range game.Modes {
					m.PointAt(game, mode)
					b.WantFit()
				}
			}
		})
	}
}

func TestACampaignStartsNoFurtherThanThePlayerHasCome(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	game := b.AddTally(games.ModeText{})
	playing := b.Begin(b.RequestFor("tally", core.Setup{}))
	playing.Handle.Save(tally.Play(playing.Run, 1, 1, tally.Climb, tally.Climb, tally.Lose), runs.Finished, "Ada")
	cabinet := newCabinet(b.Env, game)
	cabinet.take(readNews(t.Context(), b.Runs, game, nil))
	var offered []int
	for range 4 {
		offered = append(offered, cabinet.Request().Setup.Level)
		cabinet.items()[1].Step(1)
	}
	if !slices.Equal(offered, []int{3, 1, 2, 3}) {
		t.Errorf("it offers the levels %v", offered)
	}
}

func TestALevelWithATitleIsChosenByIt(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	game := b.AddTally(games.ModeText{Levels: []cell.Msg{"Gate", "Brook"}})
	game.Rules.Latest().Modes[0].Campaign = false
	cabinet := newCabinet(b.Env, game)
	cabinet.items()[1].Step(1)
	if row := cabinet.items()[1]; row.Value != "Brook" || cabinet.Request().Setup.Level != 2 {
		t.Errorf("the row is %+v", row)
	}
}

func TestOneKeyLeadsToFriends(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(t *testing.T, b *screentest.Bench) {
		m := open(b)
		b.Want(b.Say("play with friends"))
		m.OpenHall = nil
		b.Press("f")
		b.Want("runecade serve --listen :2222", "ssh -p 2222 HOST")
		b.WantFit()
		b.Press("q")
		opened := false
		m.OpenHall = func() { opened = true }
		b.Press("f")
		if !opened {
			t.Error("on a server it does not open the hall")
		}
	})
}
