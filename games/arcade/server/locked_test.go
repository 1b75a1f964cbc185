package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/store"
)

// lock holds a write transaction, as an open sqlite3 can.
func lock(t *testing.T, home string) (unlock func()) {
	db := openSQL(t, home)
	db.SetMaxOpenConns(1)
	_, err := db.Exec("PRAGMA busy_timeout = 60000; BEGIN IMMEDIATE")
	check(t, err)
	return func() { check(t, db.Close()) }
}

func TestLockedStoreHoldsUpOnlyWrites(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	s.finish("bob", "blocks", "number 1")
	saved := s.leaveUnfinished("bob", "blocks")
	unlock := lock(t, s.home)

	games := []*screen{open(t, s.player("ann"), "blocks"), open(t, s.player("eve"), "blocks"), open(t, s.guest(), "blocks")}
	for _, game := range games {
		scoreAndPause(t, game, "0")
	}
	waitFor(t, &s.log, `"msg":"store failed","error":"another program has the store locked"`)
	for _, game := range games {
		read(t, game, "(?i)not saving")
		game.Send("p")
		topOut(t, game)
	}
	for _, name := range []string{"ann", "eve", "newcomer"} {
		wantRun(t, s.player(name), "scores", 0, "bob")
		wantRun(t, s.player(name), "replay 1", 0, `player "bob"`)
	}

	// A game goes on from where it was left, although that is not stored yet.
	bob := open(t, s.player("bob"), "blocks").goOn(saved)
	saved = scoreAndPause(t, bob, saved)
	bob.quit()
	if !strings.Contains(bob.errors.String(), "your games wait on the server") {
		t.Errorf("he is told %q", &bob.errors)
	}
	open(t, s.player("bob"), "blocks").goOn(saved).quit()

	unlock()
	games[0].waitFor("nothing was lost").waitFor("ann: number")
	waitFor(t, &s.log, "store works again")
	scoresOf(t, s.guest(), 4, "")
	open(t, s.player("bob"), "blocks").goOn(saved)
}

func TestResultsOutlastAStopWhileTheStoreIsLocked(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	unlock := lock(t, s.home)
	eve := open(t, s.player("eve"), "")
	name := read(t, eve, "Playing as "+generatedName)
	eve.Send("\r")
	topOut(t, eve)
	eve.quit()
	open(t, s.player("eve"), "").waitFor("Playing as " + name).quit()
	saved := s.leaveUnfinished("sam", "blocks")
	ann, bob := open(t, s.player("ann"), ""), open(t, s.player("bob"), "")
	startMatch(t, ann, bob)
	ann.Send("qy")
	read(t, bob.waitFor("YOU WIN"), "(?i)not saving")
	s.stop()

	s = serveIn(t, s.home, nil) // it starts although the store is still locked
	wantRun(t, s.player("ann"), "scores", 0, "No scores yet")
	again := open(t, s.player("eve"), "").waitFor("Playing as " + name)
	unlock()
	if listed := scoresOf(t, s.guest(), 1, "")[0]; listed.Name != name {
		t.Errorf("the score of %s is %+v", name, listed)
	}
	again.quit()
	open(t, s.player("eve"), "").waitFor("Playing as " + name)
	open(t, s.player("sam"), "blocks").goOn(saved)
	scoresOf(t, s.player("ann"), 1, "--unranked")
	his := scoresOf(t, s.player("bob"), 1, "--unranked")[0]
	wantRun(t, s.player("bob"), fmt.Sprint("replay ", his.ID), 0, "player \"ann\"\nplayer \"bob\"\n")
	if !his.Won {
		t.Errorf("the winner has %+v", his)
	}
}

func TestSettingsOutlastALockedStoreAndAStop(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	unlock := lock(t, s.home)
	toggleSound := func() {
		game := open(t, s.player("eve"), "blocks")
		read(t, game, "(?i)"+inGame+"|not saving")
		game.Send("m")
		game.quit()
	}
	toggleSound()
	toggleSound() // this login starts from the change before, and so turns it off again
	s.stop()
	s = serveIn(t, s.home, nil)
	unlock()
	openStore(t, s.home, func(st *store.Store) {
		eventually(t, "her setting to be stored", func() (bool, any) {
			eve, _ := st.Account(t.Context(), idOf(t, "eve"))
			return eve != nil && strings.Contains(eve.Settings, "sound = false"), eve
		})
	})
}
