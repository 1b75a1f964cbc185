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
	"github.com/runecade/runecade/games/arcade/match"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

type client struct{ wakes, pauses atomic.Int32 }

func (c *client) Wake()  { c.wakes.Add(1) }
func (c *client) Pause() { c.pauses.Add(1) }

// testLobby has a clock that only the test moves.
type testLobby struct {
	*Lobby
	elapsed atomic.Int64
	saved   chan []account.ID
}

func newLobby(tb testing.TB) *testLobby {
	l := &testLobby{saved: make(chan []account.ID, 1000)}
	l.Lobby = New(Config{
		Now:         func() time.Time { return time.Unix(1, l.elapsed.Load()) },
		SaveMatch:   func(_ *record.Run, players []account.ID, _ func(int, int64)) { l.saved <- players },
		MatchFailed: func(err error) { tb.Error(err) },
	})
	tb.Cleanup(l.Close)
	return l
}

func (l *testLobby) enter(name string) *Visitor {
	return l.Enter(account.ID(name), name, true, &client{})
}

func (l *testLobby) wait(d time.Duration) { l.elapsed.Add(int64(d)) }

// pair starts a match, and seats both its players.
func pair(ann, bob *Visitor) (anns, bobs match.Seat) {
	ann.QuickMatch(tally.Rules(), "duel")
	bob.QuickMatch(tally.Rules(), "duel")
	anns, _ = ann.Sit()
	bobs, _ = bob.Sit()
	return anns, bobs
}

func isSeated(v *Visitor) bool {
	seat, _ := v.Sit()
	return seat != nil
}

func TestEachPlayerIsListedOnceByTheirNewestSession(t *testing.T) {
	l := newLobby(t)
	old, bob := l.enter("ann"), l.enter("bob")
	old.Broadcast(record.Record{})
	l.enter("ann").QuickMatch(tally.Rules(), "duel")
	l.enter("gone").Leave()
	got := bob.Everyone()
	if len(got) != 2 || got[0].Name != "ann" || got[0].Feed != nil || !got[0].Waiting || old.client.(*client).pauses.Load() != 1 {
		t.Errorf("the lobby shows %+v", got)
	}
}

func TestQuickMatchPairsDifferentPlayersOfOneMode(t *testing.T) {
	l, rules := newLobby(t), tally.Rules()
	rules.Modes = append(rules.Modes, core.Mode{Name: "trio", MinSeats: 3, MaxSeats: 3})
	gone, ann, annAgain, bob := l.enter("gone"), l.enter("ann"), l.enter("ann"), l.enter("bob")
	gone.QuickMatch(rules, "duel")
	gone.Leave()
	ann.QuickMatch(rules, "duel")
	annAgain.QuickMatch(rules, "duel")
	bob.QuickMatch(rules, "trio")
	if isSeated(ann) || isSeated(bob) || ann.IsWaiting() || bob.Waiting("tally", "duel") != 1 {
		t.Fatal("a player was paired with herself, or across modes")
	}
	for _, name := range []string{"cat", "dan"} {
		l.enter(name).QuickMatch(rules, "trio")
	}
	seat, _ := bob.Sit()
	if names := seat.Read().Record.Players; !slices.Equal(names, []string{"bob", "cat", "dan"}) || isSeated(ann) {
		t.Errorf("the match has %v", names)
	}
}

func TestARoomNeedsItsCode(t *testing.T) {
	l := newLobby(t)
	ann, bob := l.enter("ann"), l.enter("bob")
	code := ann.OpenRoom(tally.Rules(), "duel")
	bob.QuickMatch(tally.Rules(), "duel")
	for _, err := range []error{bob.JoinRoom(""), bob.JoinRoom("AAAA"), ann.JoinRoom(code)} {
		if !errors.Is(err, ErrNoRoom) || isSeated(bob) {
			t.Fatalf("got %v", err)
		}
	}
	if err := bob.JoinRoom(strings.ToLower(code)); err != nil || !isSeated(ann) || bob.Waiting("tally", "duel") != 0 {
		t.Errorf("joining gave %v", err)
	}
}

func TestAFeedWakesWatchersUntilTheyStop(t *testing.T) {
	l, wakes := newLobby(t), 0
	ann := l.enter("ann")
	broadcast := ann.Broadcast(record.Record{})
	stop := broadcast.Notify(func() { wakes++ })
	broadcast.Publish(record.Record{Ticks: 1}, false)
	broadcast.Publish(record.Record{Ticks: 1}, false) // no news
	broadcast.Publish(record.Record{Ticks: 1}, true)
	stop()
	broadcast.Close()
	l.enter("ann").AllowWatching(false) // for every session of hers
	l.Rename("ann", "Annie")
	if state := broadcast.Read(); wakes != 2 || !state.Closed || !state.Private || state.Record.Player(0) != "Annie" {
		t.Errorf("%d wakes, and the feed is %+v", wakes, state)
	}
}

func TestAMatchFollowsItsPlayersNamesAndPrivacy(t *testing.T) {
	l := newLobby(t)
	ann, bob := l.enter("ann"), l.enter("bob")
	pair(ann, bob)
	presence, _ := bob.Presence("ann")
	if presence.Feed.Read().Private {
		t.Fatal("it starts private")
	}
	bob.AllowWatching(false)
	l.Rename("bob", "Robert")
	if state := presence.Feed.Read(); !state.Private || state.Record.Player(1) != "Robert" {
		t.Errorf("the feed is %+v", state)
	}
}

func TestARematchKeepsTheScore(t *testing.T) {
	l := newLobby(t)
	ann, bob := l.enter("ann"), l.enter("bob")
	anns, bobs := pair(ann, bob)
	for range 2 {
		bobs.Send(core.Action{Verb: tally.Lose})
		anns.AskRematch()
		bobs.AskRematch()
		anns, _ = ann.Sit()
		bobs, _ = bob.Sit()
	}
	if players := anns.Read().Players; players[0].Wins != 2 || players[1].Wins != 0 || len(l.saved) != 2 {
		t.Errorf("%d matches were saved, and the players are %+v", len(l.saved), players)
	}
}

func TestAPlayerWhoStaysAwayIsToldOnce(t *testing.T) {
	l := newLobby(t)
	bob := l.enter("bob")
	anns, bobs := pair(l.enter("ann"), bob)
	bobs.SetAway(true)
	bob.Leave()
	l.wait(match.ReturnTime)
	anns.Read()
	saved := <-l.saved
	bob = l.enter("bob")
	if len(saved) != 2 || isSeated(bob) || !bob.TakeMissed() || bob.TakeMissed() {
		t.Errorf("it was saved for %v", saved)
	}
}

func TestClosingSavesMatchesAsTheyStand(t *testing.T) {
	l := newLobby(t)
	pair(l.enter("ann"), l.enter("bob"))
	l.Close()
	if len(l.saved) != 1 {
		t.Errorf("%d matches were saved", len(l.saved))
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
	l.wait(time.Second)
	if !refused || !late.MayPreview() {
		t.Errorf("refused at first: %v", refused)
	}
}

// BenchmarkCrowd times a frame of a match and a look at the hall, among 2,000 visitors and 500 matches.
func BenchmarkCrowd(b *testing.B) {
	l := newLobby(b)
	var seat match.Seat
	var visitor *Visitor
	for i := range 500 {
		seat, _ = pair(l.enter(fmt.Sprint("a", i)), l.enter(fmt.Sprint("b", i)))
		l.enter(fmt.Sprint("c", i))
		visitor = l.enter(fmt.Sprint("d", i))
	}
	b.Run("match frame", func(b *testing.B) {
		for b.Loop() {
			seat.Read()
		}
	})
	b.Run("hall", func(b *testing.B) {
		for b.Loop() {
			visitor.Everyone()
		}
	})
}
