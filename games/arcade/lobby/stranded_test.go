package lobby

import (
	"testing"

	"github.com/runecade/runecade/games/arcade/account"
)

// busyNode has Ann in a game, Bob and Cat in a match, and Dan in the menu.
func busyNode() *Roster {
	return &Roster{
		People: []Presence{{ID: "ann", Game: "tally"}, {ID: "bob"}, {ID: "dan"}},
		Offers: Offers{Rooms: []Listing{{Playing: true, Expected: []account.ID{"bob", "cat"}}}},
	}
}

func TestThePlayersOfALostNodeLearnOnceWhatItLeftUnfinished(t *testing.T) {
	l := newLobby(t)
	l.enter("cat") // her own screen tells her
	l.SetRoster("other", busyNode())
	l.SetRoster("other", nil)
	for name, want := range map[string]Interruption{"ann": {Game: true}, "bob": {Match: true}, "cat": {}, "dan": {}} {
		first, second := l.enter(name).Interrupted, l.enter(name).Interrupted
		if first != want || second != (Interruption{}) {
			t.Errorf("%s has %+v, and then %+v", name, first, second)
		}
	}
}

func TestAGameOnANodeThatIsStillListedIsInterrupted(t *testing.T) {
	l := newLobby(t)
	l.SetRoster("other", busyNode())
	if ann, dan := l.enter("ann").Interrupted, l.enter("dan").Interrupted; !ann.Game || dan.Game {
		t.Errorf("Ann has %+v, and Dan %+v", ann, dan)
	}
}

func TestThePlayersOfASilentNodeAreStrandedOnlyUntilItIsHeard(t *testing.T) {
	l := newLobby(t)
	l.SetRoster("other", busyNode())
	l.SetRoster("other", nil)
	l.SetRoster("other", &Roster{})
	if l.enter("bob").Interrupted.Match {
		t.Error("the node's players are still stranded")
	}
}
