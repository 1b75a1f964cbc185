package online

import (
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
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
