package hall

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
)

const (
	move core.Verb = iota
	resign
)

// stage is a hall on a clock that only the test moves.
type stage struct {
	*Hall
	t     *testing.T
	clock time.Time
	game  *core.Ruleset
}

func newStage(t *testing.T) *stage {
	s := &stage{t: t, clock: time.Unix(1e9, 0), game: &core.Ruleset{Leave: resign}}
	s.Hall = New(func() time.Time { return s.clock })
	return s
}

func (s *stage) pass(d time.Duration) { s.clock = s.clock.Add(d) }

// person is a visitor, and what the hall has told their session.
type person struct {
	*Visitor
	wakes, yields int
	renamed       []string
}

func (p *person) Wake()               { p.wakes++ }
func (p *person) Renamed(name string) { p.renamed = append(p.renamed, name) }

func (p *person) Yield() <-chan struct{} {
	p.yields++
	done := make(chan struct{})
	close(done)
	return done
}

func (s *stage) enter(name string) *person {
	p := &person{}
	p.Visitor = s.Enter(store.Player(name), p)
	p.AllowWatching(true)
	p.Show(name, nil)
	return p
}

// duel seats ann and bob in a match.
func (s *stage) duel() (ann, bob *Visitor, hers, his *Seat) {
	ann, bob = s.enter("ann").Visitor, s.enter("bob").Visitor
	ann.QuickMatch(s.game, core.Setup{})
	bob.QuickMatch(s.game, core.Setup{})
	if hers, his = ann.Seat(), bob.Seat(); hers == nil || his == nil || hers.Match != his.Match || hers.Number == his.Number {
		s.t.Fatalf("seats: %+v and %+v", hers, his)
	}
	return ann, bob, hers, his
}

func names(cards []Card) string {
	var all []string
	for _, card := range cards {
		all = append(all, card.Name)
	}
	return strings.Join(all, " ")
}

func step(tick, seat int, verb core.Verb) core.Step {
	return core.Step{Tick: tick, Action: core.Action{Verb: verb, Seat: uint8(seat)}}
}

func wantSteps(t *testing.T, record replay.Record, want ...core.Step) {
	t.Helper()
	if !slices.Equal(record.Steps, want) {
		t.Errorf("steps are %v, want %v", record.Steps, want)
	}
}

func TestEachOtherPlayerIsListedOnce(t *testing.T) {
	s := newStage(t)
	ann, lingering, _ := s.enter("ann"), s.enter("bob"), s.enter("cat")
	lingering.Show("bob", &Feed{})
	bob := s.enter("bob")
	if lingering.yields != 1 || ann.yields != 0 {
		t.Errorf("bob's old session yielded %d times, and ann's %d", lingering.yields, ann.yields)
	}
	if cards := ann.Others(); names(cards) != "cat bob" || cards[1].Visitor != bob.Visitor {
		t.Errorf("ann sees %+v", cards)
	}
	ann.Leave()
	if got := names(bob.Others()); got != "cat" {
		t.Errorf("bob sees %q", got)
	}
}

func TestFeedWakesWatchersUntilTheyStop(t *testing.T) {
	watcher, feed := newStage(t).enter("ann"), &Feed{}
	stop := feed.Watch(watcher.Visitor)
	feed.Publish(News{Paused: true})
	feed.Publish(News{Paused: true}) // no news
	stop()
	feed.Publish(News{Closed: true})
	if news := feed.Read(); watcher.wakes != 1 || !news.Closed || news.Paused {
		t.Errorf("%d wakes, news %+v", watcher.wakes, news)
	}
}

func TestQuickMatchPairsDifferentPlayersInOrder(t *testing.T) {
	s := newStage(t)
	ann, annAgain, gone, bob := s.enter("ann"), s.enter("ann"), s.enter("gone"), s.enter("bob")
	gone.QuickMatch(s.game, core.Setup{})
	gone.Leave()
	ann.QuickMatch(s.game, core.Setup{})
	annAgain.QuickMatch(s.game, core.Setup{})
	if ann.Seat() != nil || ann.Waiting() != 0 {
		t.Fatal("ann was matched with herself, or with someone who had left")
	}
	annAgain.Withdraw()
	if bob.Waiting() != 1 {
		t.Errorf("%d waiting", bob.Waiting())
	}
	bob.QuickMatch(s.game, core.Setup{})
	if ann.wakes == 0 || !slices.Equal(bob.Seat().Status(bob.Visitor).Record.Players, []string{"ann", "bob"}) {
		t.Error("ann and bob were not matched")
	}
}

func TestRoomNeedsItsCode(t *testing.T) {
	s := newStage(t)
	ann, bob, cat := s.enter("ann"), s.enter("bob"), s.enter("cat")
	code := ann.OpenRoom(s.game, core.Setup{})
	if cat.QuickMatch(s.game, core.Setup{}); cat.Seat() != nil {
		t.Error("a quick match took the room")
	}
	for _, wrong := range []string{"", "AAAA", code[:3]} {
		if err := bob.JoinRoom(wrong); !errors.Is(err, ErrNoRoom) {
			t.Errorf("code %q: %v", wrong, err)
		}
	}
	if err := bob.JoinRoom(strings.ToLower(code)); err != nil || bob.Seat().Match != ann.Seat().Match {
		t.Errorf("the right code: %v", err)
	}
	if err := cat.JoinRoom(code); !errors.Is(err, ErrNoRoom) {
		t.Errorf("a used code: %v", err)
	}
}

func TestActionsAreStampedByOneClock(t *testing.T) {
	s := newStage(t)
	ann, bob, hers, his := s.duel()
	s.pass(time.Second)
	his.Act(bob, core.Action{Verb: move})
	s.pass(time.Second / 2)
	hers.Act(ann, core.Action{Verb: move, Seat: 1}) // she cannot act for him
	hers.Finish(ann)
	s.pass(time.Second)
	record := his.Act(bob, core.Action{Verb: move}).Record
	if wantSteps(t, record, step(60, 1, move), step(90, 0, move)); record.Ticks != 90 {
		t.Errorf("the clock went on to %d after the end", record.Ticks)
	}
	wantSteps(t, hers.Match.Read().Record, record.Steps...)
}

func TestDroppedPlayerReturnsInTime(t *testing.T) {
	s := newStage(t)
	ann, bob, hers, his := s.duel()
	his.SetAway(bob, true)
	s.pass(ReturnTime - time.Second)
	his.SetAway(bob, true) // the silent connection is closed: no more time for that
	if status := hers.Status(ann); status.RivalDue != time.Second || status.Record.Ticks != 14*core.Second {
		t.Errorf("ann sees %+v", status)
	}
	back := s.enter("bob").Visitor
	if back.Seat() != his {
		t.Fatal("bob did not get his seat back")
	}
	his.SetAway(bob, true)
	if status := his.Act(bob, core.Action{Verb: move}); !status.Taken {
		t.Error("the old session still has the seat")
	}
	s.pass(time.Minute)
	status := hers.Status(ann)
	if wantSteps(t, status.Record); status.RivalDue != 0 || status.RivalLeft || len(s.TakeUnfiled(false)) > 0 {
		t.Errorf("ann sees %+v", status)
	}
}

func TestDroppedPlayerResignsAndGetsACopy(t *testing.T) {
	s := newStage(t)
	ann, bob, hers, his := s.duel()
	his.SetAway(bob, true)
	s.pass(ReturnTime)
	status := hers.Status(ann)
	if wantSteps(t, status.Record, step(900, 1, resign)); !status.RivalLeft || s.enter("bob").Seat() != nil {
		t.Errorf("ann sees %+v", status)
	}
	rival, _ := s.enter("bob").TakeMissed()
	if _, again := bob.TakeMissed(); rival != "ann" || again || status.RivalForfeit != TimedOut {
		t.Errorf("bob is told of %q (again: %v), and ann sees %+v", rival, again, status)
	}
	if !hers.Finish(ann) || hers.Finish(ann) || his.Finish(bob) {
		t.Error("each copy must be stored once")
	}
	unfiled := s.TakeUnfiled(false)
	if len(unfiled) != 1 || *his.Ticket(unfiled[0].Record) != (store.Ticket{
		Player: "bob", Name: "bob", Seat: 1, Rival: "ann", Standing: store.UnrankedMode,
	}) || unfiled[0].Seat != his {
		t.Fatalf("unfiled: %+v", unfiled)
	}
	wantSteps(t, unfiled[0].Record, step(900, 1, resign))
	if hers.Leave(ann); len(s.TakeUnfiled(true)) > 0 || len(s.matches) > 0 {
		t.Error("something of the match is left")
	}
}

func TestRivalWhoNeverSitsDownLoses(t *testing.T) {
	s := newStage(t)
	ann, bob := s.enter("ann"), s.enter("bob")
	ann.QuickMatch(s.game, core.Setup{})
	bob.QuickMatch(s.game, core.Setup{})
	ann.Leave()
	his := bob.Seat()
	if his.Status(bob.Visitor).RivalDue != 0 {
		t.Error("she is shown as dropped before she could have sat down")
	}
	s.pass(ReturnTime)
	if wantSteps(t, his.Status(bob.Visitor).Record, step(900, 0, resign)); len(s.TakeUnfiled(false)) > 0 {
		t.Error("she gets a copy of a match that she never saw")
	}
}

func TestClosingFilesMatchesAsTheyStand(t *testing.T) {
	s := newStage(t)
	ann, _, hers, _ := s.duel()
	hers.Act(ann, core.Action{Verb: move})
	unfiled := s.TakeUnfiled(true)
	if len(unfiled) != 2 {
		t.Fatalf("unfiled: %+v", unfiled)
	}
	wantSteps(t, unfiled[1].Record, step(0, 0, move)) // nobody resigned
}

func TestRematchNeedsBoth(t *testing.T) {
	s := newStage(t)
	ann, bob, hers, his := s.duel()
	if hers.Rematch(ann); his.Status(bob).RivalWantsAgain {
		t.Error("a rematch was asked for in mid-match")
	}
	hers.Finish(ann)
	if hers.Rematch(ann); ann.Seat() != nil || !his.Status(bob).RivalWantsAgain {
		t.Error("one player's wish must be shown, and start nothing")
	}
	his.Rematch(bob)
	if next := ann.Seat(); next == nil || next.Match == hers.Match || next.Match != bob.Seat().Match || len(s.matches) != 1 {
		t.Errorf("the rematch is %+v, among %d", next, len(s.matches))
	}
}

func TestEitherPlayerKeepsAMatchPrivate(t *testing.T) {
	s := newStage(t)
	ann, bob, hers, _ := s.duel()
	ann.Show("ann", &hers.Match.Feed)
	if !ann.Card().Watchable {
		t.Error("a match starts private")
	}
	bob.Show("bob", &hers.Match.Feed)
	if bob.AllowWatching(false); s.enter("cat").Others()[0].Watchable {
		t.Error("bob can be watched through ann")
	}
}

func TestRenameReachesSessionsAndMatches(t *testing.T) {
	s := newStage(t)
	ann, bob, hers, _ := s.duel()
	before := hers.Status(ann).Record.Players
	s.Rename("bob", "player-1")
	s.Rename("bob", "player-1")
	if told := bob.client.(*person).renamed; !slices.Equal(told, []string{"player-1"}) || names(ann.Others()) != "player-1" {
		t.Errorf("bob was told %q, and ann sees %q", told, names(ann.Others()))
	}
	if after := hers.Status(ann).Record.Players; after[1] != "player-1" || before[1] != "bob" {
		t.Errorf("the players were %q and are %q", before, after)
	}
}

func TestPreviewsTakeTurns(t *testing.T) {
	s := newStage(t)
	var first []*person
	for i := range Previews {
		if first = append(first, s.enter(string(rune('a'+i)))); !first[i].MayPreview() {
			t.Fatalf("visitor %d was refused", i)
		}
	}
	late := s.enter("late")
	s.pass(time.Second / 2)
	for _, p := range first[1:] {
		if late.MayPreview() || !p.MayPreview() {
			t.Fatal("a turn was taken from someone who was using it")
		}
	}
	if s.pass(time.Second / 2); !late.MayPreview() || first[0].MayPreview() {
		t.Error("an unused turn did not pass on")
	}
}

func TestOptingOutHoldsForEverySessionOfAPlayer(t *testing.T) {
	s := newStage(t)
	first, second, other := s.enter("ann"), s.enter("ann"), s.enter("bob")
	second.AllowWatching(false)
	second.Leave()
	if first.Show("ann", &Feed{}); first.Card().Watchable || !other.Card().Watchable {
		t.Errorf("ann has %+v, and bob %+v", first.Card(), other.Card())
	}
}

func TestFirstOfTwoToDropOutLoses(t *testing.T) {
	s := newStage(t)
	ann, bob, hers, his := s.duel()
	his.SetAway(bob, true)
	s.pass(time.Second)
	hers.SetAway(ann, true)
	s.pass(ReturnTime)
	wantSteps(t, hers.Status(ann).Record, step(960, 1, resign), step(960, 0, resign))
}
