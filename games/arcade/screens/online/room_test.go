package online

import (
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
)

func TestBotsHaveTheSameNamesInTheRoomAndInItsMatch(t *testing.T) {
	m := meet(t, screentest.New(t, screentest.Options{Player: "ann"}))
	OpenRoom(m.env)
	m.Settle()
	m.Press("down", "right")
	m.Click("Add a bot")
	m.Click("Add a bot")
	m.Want("Blocks Battle", "Bitbot", "Cogbot")
	m.Click("I am ready")
	m.wait(room.Countdown + time.Second)
	m.Want("3 of 3 in", "Bitbot", "Cogbot")
}

func TestALateGuestIsToldWhyTheyWatchAndIsOfferedNoRematch(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{Player: "ann"}, func(t *testing.T, b *screentest.Bench) {
		m := meet(t, b)
		bob, cat := m.rival("Bob"), m.rival("Cat")
		door, err := bob.OpenRoom(room.Plan{Game: "blocks", Mode: "versus", FirstTo: usualSeries})
		m.Check(err)
		bob.door, cat.door = door, door
		bobs, _ := m.joinReady(bob), m.joinReady(cat)
		m.wait(room.Countdown)
		bobs.Read()
		Join(m.env, door)
		m.wantFitting(b.Say("A match is going on, so you watch until it ends."))

		giveUp(bobs)
		m.wait(10 * time.Second)
		m.wantFitting(b.Say("MATCH OVER"))
		b.WantGone(b.Say("Next match"))
		b.Press("enter")
		m.wantFitting(b.Say("You are in line. Those who lose a series give up their seats."))
		b.WantGone(b.Say("change"))
	})
}

func TestPlayersCanSkipToTheResultOnceOnlyBotsAreLeft(t *testing.T) {
	m, bobs, cats := secretRoom(t)
	m.Click("Add a bot")
	m.Click("Add a bot")
	m.Click("I am ready")
	m.wait(room.Countdown)
	m.Press("q", "y")
	giveUp(bobs)
	bobs.Do(room.Command{Kind: room.Hurry})
	m.wait(5 * time.Second)
	m.WantGone("skip to the result")
	if ticks := cats.Read().Record.Ticks; ticks > 6*core.Second {
		t.Fatalf("Cat still plays, and after five seconds the match is at tick %d", ticks)
	}

	giveUp(cats)
	m.wait(time.Second)
	m.wantFitting("enter skip to the result", "q back")
	m.Press("enter")
	for range 20 * 10 { // the first bot gives up after four minutes
		m.MoveClock(time.Second / 10)
		m.Advance(core.Second / 10)
	}
	m.Want("5TH PLACE")
}

func TestASecondEnterRemovesNoSecondPerson(t *testing.T) {
	m, bobs, cats := secretRoom(t)
	m.Press("end", "up", "up", "enter", "enter")
	if bob, cat := bobs.Read().End, cats.Read().End; bob != 0 || cat != room.Removed {
		t.Errorf("Bob is told %v, and Cat %v", bob, cat)
	}
}
