package room_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/room/roomtest"
	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

type table struct {
	*roomtest.House
	*room.Room
	t *testing.T
}

// newTable opens a room that expects some people.
func newTable(t *testing.T, kind room.Kind, plan room.Plan, names ...string) (table, []room.Link) {
	var first []room.Member
	for _, name := range names {
		first = append(first, room.Member{ID: account.ID(name), Name: name})
	}
	house := roomtest.New(t)
	tb := table{house, room.New(&house.Config, kind, "CODE", plan, first...), t}
	var links []room.Link
	for _, name := range names {
		links = append(links, tb.enter(name))
	}
	return tb, links
}

func (tb table) enter(name string) room.Link { return tb.Enter(roomtest.Entrant(name), func() {}) }

func (tb table) spectate(name string) room.Link {
	entrant := roomtest.Entrant(name)
	entrant.Spectator = true
	return tb.Enter(entrant, func() {})
}

func (tb table) wantPhase(want room.Phase) {
	tb.t.Helper()
	if got := tb.Latest(); got.Phase != want {
		tb.t.Fatalf("want phase %d: %+v", want, got)
	}
}

func (tb table) wantEnd(link room.Link, want room.End) {
	tb.t.Helper()
	if got := link.Read().End; got != want {
		tb.t.Errorf("the link ends with %v, want %v", got.Err(), want.Err())
	}
}

// wantSaved takes the one match that has been stored since the last call.
func (tb table) wantSaved(rated bool, places ...int) roomtest.Saved {
	tb.t.Helper()
	if len(tb.Saved) != 1 {
		tb.t.Fatalf("%d matches were saved", len(tb.Saved))
	}
	saved := <-tb.Saved
	var got []int
	for seat := range saved.Players {
		if saved.Run.Over() {
			got = append(got, saved.Run.Outcome(seat).Place)
		}
	}
	if saved.Rated != rated || !slices.Equal(got, places) {
		tb.t.Errorf("the places are %v, and rated: %v; want %v and %v", got, saved.Rated, places, rated)
	}
	return saved
}

func do(link room.Link, kind room.CommandKind) { link.Do(room.Command{Kind: kind, On: true}) }

func TestAMatchStartsOnlyWhileEveryoneIsReady(t *testing.T) {
	tb, links := newTable(t, room.Private, roomtest.Plan("duel"), "ann", "bob")
	ann, bob := links[0], links[1]
	tb.Play(ann)
	tb.wantPhase(room.Gathering)
	do(bob, room.SetReady)
	tb.wantPhase(room.Starting)
	cat := tb.enter("cat") // who has to be ready too
	tb.Pass(room.Countdown, ann)
	tb.wantPhase(room.Gathering)
	do(cat, room.SitOut)
	tb.Pass(room.Countdown, ann)
	if state := cat.Read(); state.Phase != room.Playing || !slices.Equal(state.Record.Players, []string{"ann", "bob"}) {
		t.Errorf("the room is %+v", state)
	}
}

func TestEightPlayersGetOneResult(t *testing.T) {
	tb, links := newTable(t, room.Private, roomtest.Plan("duel"), "a", "b", "c", "d", "e", "f", "g", "h")
	tb.Play(links...)
	for _, link := range links {
		do(link, room.Leave)
	}
	tb.wantSaved(false, 8, 7, 6, 5, 4, 3, 2, 1)
	tb.wantEnd(tb.enter("late"), room.Closed)
}

func TestASeriesKeepsItsScoreAndTheWinnerStaysOn(t *testing.T) {
	plan := roomtest.Plan("secret")
	plan.FirstTo = 2
	tb, links := newTable(t, room.Private, plan, "ann", "bob", "cat")
	ann, bob, cat := links[0], links[1], links[2]
	for _, loser := range []room.Link{bob, ann, ann} {
		tb.Play(ann, bob)
		roomtest.Lose(loser)
	}
	result := tb.Latest().Result
	if result.Champion != tb.Latest().Person("bob").Number || result.Seats[0].Wins != 1 || result.Seats[0].RunID != 42 {
		t.Errorf("the result is %+v", result)
	}
	tb.Play(bob, cat)
	ann.Do(room.Command{Kind: room.Act, Number: 4})
	bob.Do(room.Command{Kind: room.Act, Number: 3}) // meant for the match before
	state := bob.Read()
	if !slices.Equal(state.Record.Players, []string{"bob", "cat"}) || state.Result.Seats[0].Wins != 0 || len(state.Record.Steps) > 0 {
		t.Errorf("the next match is %+v, %+v", state.Record, state.Result)
	}
}

func TestOnlyTheOwnerDecides(t *testing.T) {
	tb, links := newTable(t, room.Private, roomtest.Plan("duel"), "ann", "bob")
	ann, bob := links[0], links[1]
	commands := []room.Command{{Kind: room.SetPlan, Plan: roomtest.Plan("secret")}, {Kind: room.SetOpen, On: true}, {Kind: room.Remove, Number: 1}}
	for _, command := range commands {
		bob.Do(command)
	}
	for _, plan := range []room.Plan{roomtest.Plan("points"), {Game: "chess"}, {Game: "tally", Mode: "duel", Options: map[string]string{"size": "x"}}} {
		ann.Do(room.Command{Kind: room.SetPlan, Plan: plan})
	}
	if s := tb.Latest(); s.Plan.Mode != "duel" || s.Plan.Options != nil || s.Kind != room.Private || len(s.Members) != 2 {
		t.Fatalf("the room is %+v", s)
	}
	do(ann, room.Leave)
	for _, command := range commands {
		bob.Do(command)
	}
	if s := tb.Latest(); s.Plan.Mode != "secret" || s.Kind != room.Open || s.Owner().Name != "bob" {
		t.Errorf("the room is %+v", s)
	}
}

func TestSomeoneWhoWasRemovedStaysOut(t *testing.T) {
	tb, links := newTable(t, room.Open, roomtest.Plan("duel"), "ann", "bob", "guest:1")
	for number := 2; number <= 3; number++ {
		links[0].Do(room.Command{Kind: room.Remove, Number: number})
	}
	tb.wantEnd(links[1], room.Removed)
	tb.wantEnd(tb.enter("bob"), room.Removed)
	tb.wantEnd(tb.Enter(room.Entrant{ID: "guest:2", Address: "guest:1"}, func() {}), room.Removed)
	tb.wantEnd(tb.Enter(room.Entrant{ID: "housemate", Address: "bob"}, func() {}), 0)
}

func TestARoomHasALimit(t *testing.T) {
	tb, _ := newTable(t, room.Open, roomtest.Plan("duel"), "ann")
	for i := 1; i < room.MaxMembers; i++ {
		tb.wantEnd(tb.enter(fmt.Sprint(i)), 0)
	}
	tb.wantEnd(tb.enter("late"), room.Full)
}

func TestBotsAreLimitedAndGivenBack(t *testing.T) {
	tb, links := newTable(t, room.Private, roomtest.Plan("duel"), "ann")
	for range roomtest.Bots + 1 {
		do(links[0], room.AddBot)
	}
	if !tb.Latest().NoBots {
		t.Error("the last bot was not refused")
	}
	tb.Play(links[0], tb.enter("bob"))
	do(links[0], room.Leave)
	do(tb.enter("bob"), room.Leave)
	tb.wantPhase(room.Playing)
	tb.Pass(time.Minute, links[0])
	saved := tb.wantSaved(false, 5, 4, 3, 2, 1)
	if want := []account.ID{"ann", "bob", account.Bot, account.Bot, account.Bot}; !slices.Equal(saved.Players, want) || len(tb.BotSlots) > 0 {
		t.Errorf("it was saved for %v, and %d bots are still taken", saved.Players, len(tb.BotSlots))
	}
}

func TestADroppedPlayerReturnsInTime(t *testing.T) {
	tb, links := newTable(t, room.Quick, roomtest.Plan("duel"), "ann", "bob")
	tb.Play(links...)
	do(links[1], room.SetAway)
	tb.Pass(room.ReturnTime-time.Second, links[0])
	state := links[0].Read()
	if left := state.TimeToReturn(state.Person("bob")); left != time.Second || state.Record.Ticks != 14*core.Second {
		t.Errorf("%v is left, at tick %d", left, state.Record.Ticks)
	}
	again := tb.enter("bob")
	do(links[1], room.Leave) // the old connection no longer speaks for the seat
	links[1].Close()
	tb.Pass(time.Minute, again)
	tb.wantEnd(links[1], room.Replaced)
	roomtest.Lose(links[0])
	tb.wantSaved(true, 2, 1)
}

func TestTheFirstToDropOutLoses(t *testing.T) {
	tb, links := newTable(t, room.Quick, roomtest.Plan("duel"), "ann", "bob")
	var missed []account.ID
	tb.Missed = func(id account.ID) { missed = append(missed, id) }
	tb.Play(links...)
	links[1].Close()
	tb.Pass(3*time.Second, links...)
	links[0].Close()
	tb.Pass(time.Minute, links...)
	tb.wantSaved(true, 1, 2)
	if !slices.Equal(missed, []account.ID{"bob"}) {
		t.Errorf("%v missed it", missed)
	}
}

func TestWhatIsRated(t *testing.T) {
	for name, test := range map[string]struct {
		kind   room.Kind
		rival  string
		play   func(tb table, ann, rival room.Link)
		rated  bool
		places []int
	}{
		"a leaver loses": {room.Quick, "bob", func(_ table, ann, _ room.Link) { do(ann, room.Leave) }, true, []int{2, 1}},
		"giving up":      {room.Quick, "bob", func(_ table, ann, _ room.Link) { do(ann, room.GiveUp) }, true, []int{2, 1}},
		"a room":         {room.Open, "bob", func(_ table, ann, _ room.Link) { roomtest.Lose(ann) }, false, []int{2, 1}},
		"a guest":        {room.Quick, "guest:1", func(_ table, ann, _ room.Link) { roomtest.Lose(ann) }, false, []int{2, 1}},
		"a rematch": {room.Quick, "bob", func(tb table, ann, bob room.Link) {
			roomtest.Lose(ann)
			<-tb.Saved
			tb.Play(ann, bob)
			roomtest.Lose(bob)
		}, false, []int{1, 2}},
		"back after a fault": {room.Quick, "bob", func(tb table, ann, _ room.Link) {
			do(ann, room.Fault)
			roomtest.Lose(tb.enter("ann"))
		}, false, []int{2, 1}},
		"not back after a fault": {room.Quick, "bob", func(tb table, ann, bob room.Link) {
			do(ann, room.Fault)
			tb.Pass(room.ReturnTime, bob)
		}, false, nil},
		"no way back in": {room.Quick, "bob", func(tb table, ann, bob room.Link) {
			tb.IsShut = func() bool { return true }
			ann.Close()
			tb.Pass(room.ReturnTime, bob)
		}, false, []int{2, 1}},
		"no need of a way back in": {room.Quick, "bob", func(tb table, ann, _ room.Link) {
			tb.IsShut = func() bool { return true }
			do(ann, room.Leave)
		}, true, []int{2, 1}},
		"both are cut off at once": {room.Quick, "bob", func(tb table, ann, bob room.Link) {
			do(ann, room.SetAway)
			tb.Pass(time.Second, bob)
			do(bob, room.SetAway)
			tb.Pass(room.ReturnTime, bob)
		}, false, []int{2, 1}},
		"the server stops": {room.Quick, "bob", func(tb table, _, _ room.Link) {
			ctx, stop := context.WithCancel(tb.t.Context())
			stop()
			tb.Run(ctx)
		}, false, nil},
	} {
		t.Run(name, func(t *testing.T) {
			tb, links := newTable(t, test.kind, roomtest.Plan("duel"), "ann", test.rival)
			tb.Play(links...)
			test.play(tb, links[0], links[1])
			tb.wantSaved(test.rated, test.places...)
		})
	}
}

func TestAQuickMatchThatIsNotAcceptedIsDropped(t *testing.T) {
	tb, links := newTable(t, room.Quick, roomtest.Plan("duel"), "ann", "bob")
	tb.wantEnd(tb.enter("cat"), room.Closed)
	do(links[0], room.SetReady)
	tb.Pass(room.AcceptTime, links...)
	tb.wantEnd(links[0], room.NoOpponent)
	tb.wantEnd(links[1], room.NotAccepted)
}

func TestNobodyWithoutASeatSeesASecretMatchLive(t *testing.T) {
	tb, links := newTable(t, room.Private, roomtest.Plan("secret"), "ann", "bob")
	secondWindow := tb.spectate("ann")
	tb.Play(links...)
	tb.Pass(3*time.Second, links...)
	roomtest.Act(links[0], core.Action{A: 1})
	for _, watcher := range []room.Link{tb.enter("late"), tb.spectate("cat")} {
		if r := watcher.Read().Record; r.Ticks != 2*core.Second || len(r.Steps) > 0 {
			t.Errorf("a watcher sees %v at tick %d", r.Steps, r.Ticks)
		}
	}
	if state := secondWindow.Read(); state.End != room.Seated || state.Record.Rules != nil {
		t.Errorf("a player's second window sees %+v", state)
	}
	if tb.spectate("cat").Read().Summary != nil {
		t.Error("a spectator can read the room's code")
	}
}

func TestAMatchFollowsItsPlayersNamesAndPrivacy(t *testing.T) {
	tb, links := newTable(t, room.Open, roomtest.Plan("duel"), "ann", "bob", "cat")
	tb.Play(links...)
	tb.Rename("bob", "Robert")
	spectator := tb.spectate("dan")
	if state := spectator.Read(); state.Record.Player(1) != "Robert" {
		t.Errorf("a spectator sees %+v", state)
	}
	links[1].Do(room.Command{Kind: room.SetWatchable})
	tb.wantEnd(spectator, room.Hidden)
	do(links[1], room.Leave)
	tb.wantEnd(spectator, room.Hidden)
}

func TestReactionsAreFewAndFade(t *testing.T) {
	tb, links := newTable(t, room.Open, roomtest.Plan("duel"), "ann")
	reaction := func() int {
		state := links[0].Read()
		return state.ReactionOf(state.Members[0])
	}
	for _, number := range []int{room.Reactions + 1, -1, 2, 3} {
		links[0].Do(room.Command{Kind: room.React, Number: number})
	}
	first := reaction()
	tb.Pass(5*time.Second, links...)
	if first != 2 || reaction() != 0 {
		t.Errorf("the reaction is %d, and later %d", first, reaction())
	}
}

func TestADrainingRoomFinishesItsMatchAndStartsNoOther(t *testing.T) {
	tb, links := newTable(t, room.Quick, roomtest.Plan("duel"), "ann", "bob")
	tb.Play(links...)
	tb.Drain()
	roomtest.Lose(links[1])
	tb.wantSaved(true, 1, 2)
	tb.Play(links...)
	tb.wantPhase(room.Gathering)
}

func TestRulesThatPanicEndOnlyTheirRoom(t *testing.T) {
	tb, links := newTable(t, room.Quick, roomtest.Plan("duel"), "ann", "bob")
	failures := 0
	tb.Failed = func(error) { failures++ }
	tb.Play(links...)
	roomtest.Act(links[0], core.Action{Verb: tally.Crash})
	tb.wantEnd(links[1], room.Lost)
	if failures != 1 || len(tb.Saved) > 0 {
		t.Errorf("%d failures, and %d matches saved", failures, len(tb.Saved))
	}
}

// Whatever its members do, in any order, a room stores each match once and gives its bots back.
func TestRandomCommands(t *testing.T) {
	for seed := range uint64(200) {
		random, names := core.NewRand(seed, 0), []string{"ann", "bob", "cat", "guest:1"}
		tb, links := newTable(t, room.Kind(random.Intn(3)), roomtest.Plan("duel"), names[:2]...)
		for range 200 {
			link := links[max(len(links)-1-random.Intn(4), 0)]
			switch random.Intn(12) {
			case 0:
				links = append(links, tb.enter(names[random.Intn(len(names))]))
			case 1:
				tb.Play(links...)
			case 2:
				roomtest.Lose(link)
			case 3:
				link.Close()
			case 4, 5:
				link.Do(room.Command{
					Kind: room.CommandKind(random.Intn(int(room.Remove) + 1)), Number: random.Intn(6), On: random.Intn(2) == 0,
					Plan: roomtest.Plan([]string{"duel", "secret"}[random.Intn(2)]),
				})
			}
		}
		for _, link := range links {
			link.Close()
		}
		tb.Pass(2*time.Minute, links[0])
		if rounds := links[0].Read().Round; len(tb.Saved) != rounds || len(tb.BotSlots) > 0 || len(tb.Latest().Members) > 0 {
			t.Fatalf("seed %d: %d of %d matches saved, %d bots taken, and the room is %+v", seed, len(tb.Saved), rounds, len(tb.BotSlots), tb.Latest())
		}
	}
}
