package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/room/roomtest"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

type client struct {
	wakes, pauses atomic.Int32
	summoned      atomic.Pointer[Door]
}

func (c *client) Wake()            { c.wakes.Add(1) }
func (c *client) Pause()           { c.pauses.Add(1) }
func (c *client) Summon(door Door) { c.summoned.Store(&door) }

func clientOf(v *Visitor) *client { return v.client.(*client) }

type testLobby struct {
	*Lobby
	*roomtest.House
	tb testing.TB
}

func newLobby(tb testing.TB) testLobby {
	house := roomtest.New(tb)
	l := testLobby{New(house.Config, nil), house, tb}
	tb.Cleanup(l.Close)
	return l
}

func (l testLobby) check(err error) {
	l.tb.Helper()
	if err != nil {
		l.tb.Fatal(err)
	}
}

func (l testLobby) enter(name string) *Visitor { return l.Enter(roomtest.Entrant(name), &client{}) }

func (l testLobby) search(v *Visitor, mode string, rating ladder.Rating) {
	_, err := v.Search("tally", mode, rating)
	l.check(err)
}

func (l testLobby) join(v *Visitor, door Door) room.Link {
	link, err := v.Join(l.tb.Context(), door)
	l.check(err)
	return link
}

// pair starts a quick match.
func (l testLobby) pair(ann, bob *Visitor) (anns, bobs room.Link) {
	l.search(ann, "duel", ladder.Unrated())
	l.search(bob, "duel", ladder.Unrated())
	door := *clientOf(ann).summoned.Load()
	anns, bobs = l.join(ann, door), l.join(bob, door)
	l.Play(anns, bobs)
	return anns, bobs
}

func soloRecord(tb testing.TB, ticks int) record.Record {
	return tally.Play(tally.Start(tb, core.Setup{}), 0, ticks).Record
}

func TestEachPlayerIsListedOnceByTheirNewestSession(t *testing.T) {
	l := newLobby(t)
	old := l.enter("ann")
	l.Pass(time.Second)
	l.enter("bob").Broadcast(soloRecord(t, 0))
	old.Broadcast(soloRecord(t, 0))
	l.search(l.enter("ann"), "duel", ladder.Unrated())
	l.enter("gone").Leave()
	hall := l.Hall()
	got := hall.People
	if len(got) != 2 || got[0].Name != "ann" || got[0].Game != "" || !got[0].Waiting || got[1].Mode != "points" ||
		hall.Waiting["tally"] != 1 || clientOf(old).pauses.Load() != 1 {
		t.Errorf("the hall is %+v", hall)
	}
}

func TestQuickMatchPairsDifferentPlayersOfOneMode(t *testing.T) {
	l := newLobby(t)
	gone, ann, annAgain, bob := l.enter("gone"), l.enter("ann"), l.enter("ann"), l.enter("bob")
	l.search(gone, "duel", ladder.Unrated())
	gone.Leave()
	l.search(ann, "duel", ladder.Unrated())
	l.search(annAgain, "duel", ladder.Unrated())
	l.search(bob, "secret", ladder.Unrated())
	if _, searching := ann.Searching(); searching || len(l.Offers().Tickets) != 2 || len(l.Offers().Rooms) > 0 {
		t.Errorf("a player was paired with herself, or across modes: %+v", l.Offers())
	}
}

func TestQuickMatchPrefersEqualsAndThenWidens(t *testing.T) {
	l := newLobby(t)
	ratings := map[string]float64{"ann": 1500, "bob": 2000, "cat": 1160, "dan": 1520}
	for _, name := range []string{"ann", "bob", "cat", "dan"} {
		l.search(l.enter(name), "duel", ladder.Rating{Value: ratings[name], Deviation: 50})
		l.Pass(time.Second / 10)
	}
	waiting := func() int {
		l.Pair()
		return len(l.Offers().Tickets)
	}
	if rooms := l.Offers().Rooms; len(rooms) != 1 || !slices.Equal(rooms[0].Expected, []account.ID{"ann", "dan"}) {
		t.Fatalf("the rooms are %+v", rooms)
	}
	l.Pass(26 * time.Second) // a gap of 840 needs 100 + 50 + 25 for each of 27.6 seconds
	early := waiting()
	l.Pass(2 * time.Second)
	if late := waiting(); early != 2 || late != 0 {
		t.Errorf("%d waited, and then %d", early, late)
	}
}

func TestARoomNeedsItsCodeAndGuessingIsSlow(t *testing.T) {
	l := newLobby(t)
	ann := l.enter("ann")
	door, err := ann.OpenRoom(roomtest.Plan("duel"))
	l.check(err)
	code := l.join(ann, door).Read().Code
	l.pair(l.enter("cat"), l.enter("dan")) // whose room has no code
	for i := range freeGuesses {
		guest := room.Entrant{ID: account.NewGuest().ID, Address: "one"}
		if _, err := l.FindRoom(guest, strings.Repeat("A", i)); !errors.Is(err, ErrNoRoom) {
			t.Fatalf("guess %d gave %v", i, err)
		}
	}
	if _, err := l.FindRoom(room.Entrant{ID: "eve", Address: "one"}, code); !errors.Is(err, ErrGuessing) {
		t.Errorf("the right code, after many wrong ones, gave %v", err)
	}
	l.Pass(guessEvery)
	found, err := l.FindRoom(room.Entrant{ID: "eve", Address: "one"}, " "+strings.ToLower(code))
	if err != nil || found != door || len(l.Hall().Rooms) > 0 {
		t.Errorf("later it gave %v, and the hall lists %v", err, l.Hall().Rooms)
	}
}

func TestABroadcastWakesWatchersUntilTheyStop(t *testing.T) {
	l := newLobby(t)
	broadcast, bob := l.enter("ann").Broadcast(soloRecord(t, 0)), l.enter("bob")
	link, err := bob.Watch(t.Context(), Door{Player: "ann"})
	l.check(err)
	broadcast.Publish(soloRecord(t, 1), false)
	broadcast.Publish(soloRecord(t, 1), false) // no news
	broadcast.Publish(soloRecord(t, 1), true)
	link.Close()
	broadcast.Close()
	l.Rename("ann", "Annie")
	if state := link.Read(); clientOf(bob).wakes.Load() != 2 || state.End != room.Closed || state.Record.Player(0) != "Annie" {
		t.Errorf("%d wakes, and the feed is %+v", clientOf(bob).wakes.Load(), state)
	}
}

func TestOptingOutHoldsForEverySession(t *testing.T) {
	l := newLobby(t)
	l.pair(l.enter("ann"), l.enter("bob"))
	door, cat := l.Hall().People[0].Door, l.enter("cat")
	link, err := cat.Watch(t.Context(), door)
	l.check(err)
	l.enter("bob").AllowWatching(false)
	if _, err := cat.Watch(t.Context(), door); !errors.Is(err, room.Hidden.Err()) || link.Read().End != room.Hidden {
		t.Errorf("watching gave %v", err)
	}
}

func TestAPlayerWhoStaysAwayIsToldOnce(t *testing.T) {
	l := newLobby(t)
	bob := l.enter("bob")
	anns, bobs := l.pair(l.enter("ann"), bob)
	wasPlaying := bob.InMatch()
	bobs.Close()
	bob.Leave()
	_, wasExpected := l.RoomExpecting("bob")
	l.Pass(room.ReturnTime, anns)
	<-l.Saved
	bob = l.enter("bob")
	if _, expected := bob.RoomToReturnTo(); !wasPlaying || !wasExpected || expected || !bob.TakeMissed() || bob.TakeMissed() {
		t.Errorf("he played: %v, was expected: %v, and still is: %v", wasPlaying, wasExpected, expected)
	}
}

func TestDrainingEndsSearchesAndClosingSavesMatches(t *testing.T) {
	l := newLobby(t)
	l.pair(l.enter("ann"), l.enter("bob"))
	cat := l.enter("cat")
	l.search(cat, "duel", ladder.Unrated())
	l.Drain()
	if _, err := cat.OpenRoom(roomtest.Plan("duel")); !errors.Is(err, ErrDraining) || len(l.Offers().Tickets) > 0 {
		t.Errorf("opening a room gave %v, and %+v wait", err, l.Offers().Tickets)
	}
	l.Close()
	if len(l.Saved) != 1 {
		t.Errorf("%d matches were saved", len(l.Saved))
	}
}

func TestPreviewsTakeTurns(t *testing.T) {
	l := newLobby(t)
	for i := range Previews {
		if !l.enter(fmt.Sprint(i)).MayPreview() {
			t.Fatalf("visitor %d was refused", i)
		}
	}
	late := l.enter("late")
	refused := !late.MayPreview()
	l.Pass(time.Second)
	if !refused || !late.MayPreview() {
		t.Errorf("refused at first: %v", refused)
	}
}

// BenchmarkCrowd times a frame of a match, a login's search for its room, and the making of the
// hall, among 2,000 visitors and 500 rooms.
func BenchmarkCrowd(b *testing.B) {
	l := newLobby(b)
	var link room.Link
	for i := range 500 {
		owner := l.enter(fmt.Sprint("a", i))
		door, err := owner.OpenRoom(roomtest.Plan("duel"))
		l.check(err)
		link = l.join(owner, door)
		l.join(l.enter(fmt.Sprint("b", i)), door)
		l.enter(fmt.Sprint("c", i))
		l.enter(fmt.Sprint("d", i))
	}
	b.Run("frame", func(b *testing.B) {
		for b.Loop() {
			link.Read()
		}
	})
	b.Run("login", func(b *testing.B) {
		for b.Loop() {
			l.RoomExpecting("newcomer")
		}
	})
	b.Run("hall", func(b *testing.B) {
		for b.Loop() {
			l.Pass(time.Second)
			l.Hall()
		}
	})
}
