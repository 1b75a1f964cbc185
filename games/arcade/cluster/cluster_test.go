//go:build linux

package cluster

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/cluster/testbed"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/room/roomtest"
	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

// testNode is a lobby on a node of its own, by the real clock.
type testNode struct {
	*Node
	*roomtest.House
	t        *testing.T
	released chan int64
	stopping chan struct{}
	close    func()
}

func startNode(t *testing.T, broker *testbed.Cluster, name string) *testNode {
	n := &testNode{House: roomtest.New(t), t: t, released: make(chan int64, 1), stopping: make(chan struct{})}
	n.Now = time.Now
	var err error
	n.Node, err = Dial(Config{
		URL: broker.NATSURL, Arcade: "test", Name: name, Rulebook: n.Games.Rulebook(), Log: slog.New(slog.DiscardHandler),
		Release: func(_ context.Context, run int64) { n.released <- run },
	})
	check(t, err)
	check(t, n.Serve(lobby.New(n.House.Config, n.Node), n.stopping))
	n.close = sync.OnceFunc(func() {
		n.lobby.Close()
		n.Close()
	})
	t.Cleanup(n.close)
	return n
}

func twoNodes(t *testing.T) (broker *testbed.Cluster, a, b *testNode) {
	t.Parallel()
	broker, err := testbed.New("")
	check(t, err)
	t.Cleanup(func() { check(t, broker.Close()) })
	err = broker.StartNATS(t.Context())
	if errors.Is(err, testbed.ErrMissing) {
		t.Skip(err)
	}
	check(t, err)
	return broker, startNode(t, broker, "a"), startNode(t, broker, "b")
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	timeout, poll := time.After(time.Minute), time.Tick(10*time.Millisecond)
	for !holds() {
		select {
		case <-poll:
		case <-timeout:
			t.Fatalf("it never came about that %s", what)
		}
	}
}

type player struct {
	*lobby.Visitor
	summoned chan lobby.Door
	paused   chan struct{}
}

func (player) Wake()                    {}
func (p player) Pause()                 { p.paused <- struct{}{} }
func (p player) Summon(door lobby.Door) { p.summoned <- door }

func (n *testNode) enter(name string) player {
	p := player{summoned: make(chan lobby.Door, 1), paused: make(chan struct{}, 9)}
	p.Visitor = n.lobby.Enter(roomtest.Entrant(name), p)
	return p
}

func joinReady(t *testing.T, p player, door lobby.Door) room.Link {
	link, err := p.Join(t.Context(), door)
	check(t, err)
	link.Do(room.Command{Kind: room.SetReady, On: true})
	return link
}

// startMatch pairs Ann, whose node owns the room, with Bob on the other.
func startMatch(a, b *testNode) (anns, bobs room.Link) {
	t, ann, bob := a.t, a.enter("ann"), b.enter("bob")
	for _, p := range []player{ann, bob} {
		_, err := p.Search("tally", "duel", ladder.Unrated())
		check(t, err)
	}
	anns, bobs = joinReady(t, ann, <-ann.summoned), joinReady(t, bob, <-bob.summoned)
	eventually(t, "the match moves", func() bool { return bobs.Read().Record.Ticks > 0 })
	return anns, bobs
}

func TestPlayersOnTwoNodesPlayOneRatedMatch(t *testing.T) {
	_, a, b := twoNodes(t)
	anns, bobs := startMatch(a, b)
	roomtest.Act(bobs, core.Action{A: 7})
	eventually(t, "Ann sees Bob score", func() bool { return len(anns.Read().Record.Steps) == 1 })
	roomtest.Lose(anns)
	saved := <-a.Saved
	eventually(t, "Bob hears the result", func() bool { return bobs.Read().Result.Seats[0].RunID != 0 })
	r := bobs.Read().Record
	seen, err := r.Resume()
	check(t, err)
	if !saved.Rated || len(b.Saved) > 0 || string(seen.Text()) != string(saved.Run.Text()) || seen.Outcome(1).Score != 7 {
		t.Errorf("Bob saw\n%s\nand this was saved, rated: %v\n%s", seen.Text(), saved.Rated, saved.Run.Text())
	}
}

func TestRoomsPresenceAndWatchingAreShared(t *testing.T) {
	_, a, b := twoNodes(t)
	ann, bob := a.enter("ann"), b.enter("bob")
	run := tally.Play(tally.Start(t, core.Setup{}), 5, 10)
	broadcast := ann.Broadcast(run.Record)
	eventually(t, "Bob sees Ann play", func() bool { return bob.Hall().People[0].Mode == "points" })
	feed, err := bob.Watch(t.Context(), bob.Hall().People[0].Door)
	check(t, err)
	broadcast.Publish(tally.Play(run, 5, 10).Record, false)
	eventually(t, "Bob follows", func() bool { return feed.Read().Record.Ticks == 20 && len(feed.Read().Record.Steps) == 2 })
	ann.AllowWatching(false)
	eventually(t, "she is hidden", func() bool { return feed.Read().End == room.Hidden })

	door, err := ann.OpenRoom(roomtest.Plan("duel"))
	check(t, err)
	anns := joinReady(t, ann, door)
	eventually(t, "the room is known", func() bool { return len(b.rosterOf("a").Offers.Rooms) > 0 })
	door, err = bob.FindRoom(anns.Read().Code)
	check(t, err)
	bobs := joinReady(t, bob, door)
	anns.Do(room.Command{Kind: room.Remove, Number: 2})
	eventually(t, "Bob is removed", func() bool { return bobs.Read().End == room.Removed })
	if _, err := bob.Join(t.Context(), door); !errors.Is(err, room.Removed.Err()) {
		t.Errorf("coming back gave %v", err)
	}
}

func (n *testNode) rosterOf(name string) lobby.Roster {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.peers[name].roster
}

func TestASecondConnectionPausesTheFirstAndTakesItsRun(t *testing.T) {
	_, a, b := twoNodes(t)
	first := a.enter("ann")
	b.enter("ann")
	<-first.paused
	b.AskHolder(t.Context(), "gone", 1)
	b.AskHolder(t.Context(), "a", 7)
	if len(a.released) != 1 || <-a.released != 7 {
		t.Error("the run was not released")
	}
}

func TestAMatchGoesOnUnratedWhenItsPlayersNodeStops(t *testing.T) {
	broker, a, b := twoNodes(t)
	anns, bobs := startMatch(a, b)
	close(b.stopping)
	bobs.Close()
	b.close()
	c := startNode(t, broker, "c")
	var door lobby.Door
	eventually(t, "Bob is expected", func() (expected bool) {
		door, expected = c.lobby.RoomExpecting("bob")
		return expected
	})
	roomtest.Lose(joinReady(t, c.enter("bob"), door))
	if saved := <-a.Saved; saved.Rated || !saved.Run.Outcome(0).Won || anns.Read().End != 0 {
		t.Errorf("this was saved, rated: %v\n%s", saved.Rated, saved.Run.Text())
	}
}

func TestAMatchIsVoidWhenItsOwnNodeStops(t *testing.T) {
	_, a, b := twoNodes(t)
	_, bobs := startMatch(a, b)
	a.close()
	eventually(t, "Bob is told", func() bool { return bobs.Read().End == room.Lost })
	eventually(t, "Ann is gone", func() bool { return len(b.lobby.Hall().People) == 1 })
	if saved := <-a.Saved; saved.Rated || saved.Run.Over() {
		t.Errorf("this was saved, rated: %v\n%s", saved.Rated, saved.Run.Text())
	}
}

func TestNodesFindEachOtherAgainAfterAnOutage(t *testing.T) {
	broker, a, b := twoNodes(t)
	anns, bobs := startMatch(a, b)
	broker.NATS.Stop(syscall.SIGKILL)
	eventually(t, "the link is cut", func() bool { return bobs.Read().End == room.Cut && !anns.Read().Person("bob").AwaySince.IsZero() })
	bobs.Close()
	if end := bobs.Read().End; end != room.Cut {
		t.Errorf("once it is closed, the link says: %v", end.Err())
	}
	check(t, broker.NATS.Start(t.Context()))
	eventually(t, "both are back", func() bool { return a.Connected() && b.Connected() })
	roomtest.Lose(joinReady(t, b.enter("bob"), lobby.Door{Node: "a", Room: anns.Read().ID}))
	if saved := <-a.Saved; saved.Rated || !saved.Run.Over() {
		t.Errorf("this was saved, rated: %v\n%s", saved.Rated, saved.Run.Text())
	}
	eventually(t, "the hall is whole", func() bool { return len(a.lobby.Hall().People) == 2 })
}

func TestAMatchIsRatedAfterAChangeOfNodesOnlyIfTheFirstIsAlive(t *testing.T) {
	for _, alive := range []bool{true, false} {
		t.Run(fmt.Sprint("alive ", alive), func(t *testing.T) {
			_, a, b := twoNodes(t)
			anns, _ := startMatch(a, b)
			if !alive {
				b.conn.Close()
			}
			bobs := joinReady(t, a.enter("bob"), lobby.Door{Node: "a", Room: anns.Read().ID})
			eventually(t, "his first link is gone", func() bool {
				a.mu.Lock()
				defer a.mu.Unlock()
				return len(a.served) == 0
			})
			roomtest.Lose(bobs)
			if saved := <-a.Saved; saved.Rated != alive || !saved.Run.Over() {
				t.Errorf("this was saved, rated: %v\n%s", saved.Rated, saved.Run.Text())
			}
		})
	}
}

func TestARosterMayBeLargerThanAMessage(t *testing.T) {
	_, a, b := twoNodes(t)
	const players = 6000 // of 250 bytes each
	for i := range players {
		a.enter(fmt.Sprintf("%0100d", i))
	}
	eventually(t, "all are in the hall", func() bool { return len(b.lobby.Hall().People) == players })
}
