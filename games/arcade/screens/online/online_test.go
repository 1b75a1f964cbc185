package online

import (
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/room/roomtest"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

const longName = "WWWWWWWWWWWWWWWB"

// meeting is Ann at a screen, and a lobby in which others have none.
type meeting struct {
	*screentest.Bench
	t     *testing.T
	env   Env
	lobby *lobby.Lobby

	saveMatch func(run *record.Run, players []account.ID, rated bool, saved func(int, int64, *ladder.Change))
}

type annsClient struct {
	*shell.Shell
	m *meeting
}

func (c annsClient) Summon(door lobby.Door) { c.Post(func() { Summon(c.m.env, door) }) }

type rival struct {
	*lobby.Visitor
	door lobby.Door
}

func (*rival) Wake()                    {}
func (*rival) Pause()                   {}
func (r *rival) Summon(door lobby.Door) { r.door = door }

// meet opens Ann's hall.
func meet(t *testing.T, b *screentest.Bench) *meeting {
	m := &meeting{Bench: b, t: t, saveMatch: b.Keeper.SaveMatch}
	m.lobby = lobby.New(room.Config{
		Games: b.Games, Now: b.Runs.Now,
		SaveMatch: func(run *record.Run, players []account.ID, rated bool, saved func(int, int64, *ladder.Change)) {
			m.saveMatch(run, players, rated, saved)
		},
		Failed: func(err error) { t.Error(err) }, BotSlots: make(chan struct{}, 8),
	}, nil)
	t.Cleanup(m.lobby.Close)
	m.env = Env{b.Env, m.enrol("ann", "Ann", annsClient{b.Shell, m}), b.Keeper.Store.(*store.Store)}
	b.Push(NewHall(m.env))
	return m
}

func (m *meeting) enrol(id account.ID, name string, client lobby.Client) *lobby.Visitor {
	m.Check(account.Enrol(m.t.Context(), m.Keeper.Store.(*store.Store), account.Account{ID: id, Name: name}))
	return m.lobby.Enter(room.Entrant{ID: id, Name: name, Watchable: true}, client)
}

func (m *meeting) rival(name string) *rival {
	r := &rival{}
	r.Visitor = m.enrol(account.ID("key of "+name), name, r)
	return r
}

func (m *meeting) search(r *rival) {
	_, err := r.Search("blocks", "versus", ladder.Unrated())
	m.Check(err)
}

func (m *meeting) joinReady(r *rival) room.Link {
	link, err := r.Join(m.t.Context(), r.door)
	m.Check(err)
	link.Do(room.Command{Kind: room.SetReady, On: true})
	return link
}

func (m *meeting) wait(d time.Duration) {
	for ; d > 0; d -= time.Second {
		m.MoveClock(time.Second)
		m.Advance(core.Second)
		m.Settle()
	}
}

func (m *meeting) wantFitting(texts ...string) {
	m.t.Helper()
	m.Want(texts...)
	m.WantFit()
}

func giveUp(link room.Link) { link.Do(room.Command{Kind: room.GiveUp}) }

func TestAQuickMatchFromTheHallToTheLadder(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{Player: "ann"}, func(t *testing.T, b *screentest.Bench) {
		m := meet(t, b)
		bob := m.rival(longName)
		m.search(bob)
		m.wait(time.Second)
		m.wantFitting(b.Say("waiting for an opponent"))
		b.Press("enter")
		m.wantFitting(b.Say("OPPONENT FOUND"), "1500?")
		bobs := m.joinReady(bob)
		m.wait(room.Countdown)
		board := strings.Join(strings.Split(b.Text(), "\n")[:b.H-1], "\n")
		b.Press("?")
		m.wantFitting(board) // help does not cover it

		giveUp(bobs)
		m.wait(stage.LongestEnding/core.Second*time.Second + time.Second)
		m.wantFitting(b.Say("YOU WIN"), b.Say("{} gave up", longName), b.Say("Your rating: {} ({})", "1662?", "+162"))
		bobs.Do(room.Command{Kind: room.React, Number: 4})
		b.Want(b.Say("One more?"))
		b.Press("r")
		bobs.Do(room.Command{Kind: room.SetReady, On: true})
		m.wait(room.Countdown)
		b.WantGone(b.Say("YOU WIN"))
		b.Press("q", "y")
		m.wait(5 * time.Second)
		b.Want(b.Say("Not rated, matches: {}", "1-1"))
		if stored := b.Stored(); len(stored) != 2 || stored[0].Won || !stored[1].Won {
			t.Errorf("her matches are %+v", stored)
		}

		b.Press("q")
		b.Push(newLadders(m.env))
		m.wantFitting("1662?", "1338?", b.Say("won")+" +162", b.Say("lost"))
	})
}

func TestWaitingAloneOffersABotAndASummonsMustBeAccepted(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{Player: "ann"}, func(t *testing.T, b *screentest.Bench) {
		m := meet(t, b)
		b.Press("enter")
		b.WantGone(b.Say("Play a bot instead"))
		m.wait(botAfter)
		m.wantFitting(b.Say("Play a bot instead"))
		b.Press("b")
		if _, searching := m.env.Visitor.Searching(); searching || b.Request.Setup.Mode != "versus" {
			t.Fatalf("she still waits: %v, and plays %+v", searching, b.Request)
		}

		b.Press("enter", "down", "enter") // waits in the menu
		b.Want("(home)")
		bob := m.rival("Bob")
		m.search(bob)
		bobs := m.joinReady(bob)
		b.Press("enter") // too soon to be meant for this screen
		m.wantFitting(b.Say("Press Enter within {} s to play", 12))
		m.wait(room.AcceptTime)
		b.Want("(home)", b.Explain(room.NotAccepted.Err()))
		if end := bobs.Read().End; end != room.NoOpponent {
			t.Errorf("Bob is told %v", end.Err())
		}
	})
}

func TestTheSearchGoesOnWhenTheOpponentDoesNotCome(t *testing.T) {
	m := meet(t, screentest.New(t, screentest.Options{Player: "ann"}))
	m.search(m.rival("Bob"))
	m.Press("enter")
	m.wait(room.AcceptTime)
	m.Want("did not come", "Waiting for an opponent")
}

func TestAFullRoomFitsInEveryGame(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{Player: "ann"}, func(t *testing.T, b *screentest.Bench) {
		m := meet(t, b)
		OpenRoom(m.env)
		m.wantFitting(b.Say("Waiting for another player"))
		for i := range room.MaxMembers - 1 {
			r := m.rival(longName[1:] + string(rune('a'+i)))
			r.door = m.lobby.Offers().Rooms[0].Door
			m.joinReady(r).Do(room.Command{Kind: room.React, Number: i%room.Reactions + 1})
		}
		b.Press("down")
		for _, c := range contestsOf(b.Games...) {
			m.wantFitting(b.Title(c.game, c.mode.Name), longName[1:]+"o")
			b.Press("right")
		}
	})
}

// secretRoom has Ann open a room for three or more, whose watchers are kept five seconds behind.
func secretRoom(t *testing.T) (m *meeting, bobs, cats room.Link) {
	b := screentest.New(t, screentest.Options{Player: "ann"})
	game := b.AddTally(games.ModeText{})
	game.Rules.Latest().Modes[2].WatchDelay = 5 * core.Second
	b.Games = games.List{game}
	m = meet(t, b)
	OpenRoom(m.env)
	b.Settle()
	door := m.lobby.Offers().Rooms[0].Door
	bob, cat := m.rival("Bob"), m.rival("Cat")
	bob.door, cat.door = door, door
	return m, m.joinReady(bob), m.joinReady(cat)
}

func TestAPlayerSeesOthersOnlyWhenOutAndThenLate(t *testing.T) {
	m, bobs, _ := secretRoom(t)
	m.Click("I am ready")
	m.wait(room.Countdown + 8*time.Second)
	m.Press("tab")
	m.Want("playing Ann")
	m.Press("q", "y")
	m.wait(3 * time.Second)
	m.Want("You are out")
	m.Press("tab")
	m.Want("watching Bob", "5 s behind")
	if lag := bobs.Read().Record.Ticks - m.Top().(*matchScreen).Run.Ticks; lag < 5*core.Second-1 {
		t.Errorf("she is %d ticks behind", lag)
	}
	m.Press("tab")
	m.Want("watching Cat")
	roomtest.Lose(bobs)
	m.wait(4 * time.Second)
	m.Want("3RD PLACE", "Series, first to 3: Ann 0, Cat 1")
}

func TestTheOwnerAddsBotsAndRemovesPlayers(t *testing.T) {
	m, _, cats := secretRoom(t)
	m.Click("Remove")
	if end := cats.Read().End; end != room.Removed {
		t.Fatalf("Cat is told %v", end.Err())
	}
	m.Click("Add a bot")
	m.Click("Only watch")
	m.Want("Starting in 2")
	m.wait(room.Countdown)
	m.Want("watching Bob")
	m.Press("q")
	m.Want("A match is going on")
}

func TestWatchingFollowsThePlayerAndEndsWhenTheyOptOut(t *testing.T) {
	m := meet(t, screentest.New(t, screentest.Options{Player: "ann"}))
	bob := m.rival("Bob")
	run := m.Begin(m.RequestFor("blocks", core.Setup{})).Run
	broadcast := bob.Broadcast(run.Record)
	m.wait(time.Second)
	m.Click("Blocks Marathon")
	m.Want("Watching Bob")
	broadcast.Publish(run.Record, true)
	m.Want("PAUSED")
	broadcast.Close()
	bob.Broadcast(m.Begin(m.RequestFor("blocks", core.Setup{Mode: "ultra"})).Run.Record)
	m.Want("ULTRA")
	bob.AllowWatching(false)
	m.MoveClock(time.Second)
	m.Want("would rather not be watched", "(private)")
}
