package online

import (
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/record"
)

// playQuickMatch starts a match of blocks between Ann and Bob, and returns his link.
func (m *meeting) playQuickMatch() room.Link {
	bob := m.rival("Bob")
	m.search(bob)
	m.Press("enter")
	bobs := m.joinReady(bob)
	m.wait(room.Countdown)
	return bobs
}

func TestTheCardSaysSoUntilTheMatchIsStored(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{Player: "ann"}, func(t *testing.T, b *screentest.Bench) {
		m := meet(t, b)
		var store func()
		m.saveMatch = func(run *record.Run, players []account.ID, rated bool, saved func(int, int64, *ladder.Change)) {
			store = func() { b.Keeper.SaveMatch(run, players, rated, saved) }
		}
		giveUp(m.playQuickMatch())
		m.wait(10 * time.Second)
		m.wantFitting(b.Say("YOU WIN"), b.Say("Not stored yet. {}", b.Say("Your rating is being worked out.")))
		store()
		m.wait(time.Second)
		b.Want(b.Say("Your rating: {} ({})", "1662?", "+162"))
		b.WantGone(b.Say("Not stored yet. {}", ""))
	})
}

func TestARematchIsOffWhenTheRivalLeaves(t *testing.T) {
	m := meet(t, screentest.New(t, screentest.Options{Player: "ann"}))
	bobs := m.playQuickMatch()
	m.Press("q", "y")
	m.wait(10 * time.Second)
	m.Press("r")
	m.Want("Waiting for Bob", "Not ready after all")
	bobs.Do(room.Command{Kind: room.Leave})
	m.Want("Bob has left")
	m.WantGone("Not ready after all")
}

func TestHelpInAMatchListsOnlyTheKeysOfItsMode(t *testing.T) {
	m := meet(t, screentest.New(t, screentest.Options{Player: "ann"}))
	m.playQuickMatch()
	m.Press("?", "?", "?")
	m.wantFitting("To the floor")
	m.WantGone("Go on after 15")
	m.Press("?")
	m.Want("give up")
}
