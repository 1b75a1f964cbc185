package server_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
)

func TestFetchingAnUnfinishedRunUnranksIt(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	score := s.leaveUnfinished("ann", "blocks")
	replay := fmt.Sprint("replay ", s.runsOf("ann")[0].ID)
	wantRun(t, s.player("bob"), replay, 1, "there is no run")
	wantRun(t, s.player("ann"), replay, 0, "no longer ranks")
	game := open(t, s.player("ann"), "blocks").goOn(score)
	topOut(t, game)
	game.waitFor("Not ranked: seen ahead")
}

func TestWatchingAnOpenRunInASecondWindowUnranksIt(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	game := open(t, s.player("ann"), "blocks")
	scoreAndPause(t, game, "0")
	s.entry(1)
	second := open(t, s.player("ann"), "")
	choose(t, second, "Saved games")
	second.waitFor("Blocks Marathon").Send("v")
	second.waitFor("PLAY UNRANKED?")
	if entry := s.entry(1); !entry.CanRank() {
		t.Errorf("only being asked cost the rank: %+v", entry)
	}
	second.Send("y")
	second.waitFor("e export").quit()
	game.Send("p")
	topOut(t, game)
	game.waitFor("Not ranked: seen ahead")
}

func TestSecondSessionTakesARunOverAndItStillRanks(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	first := open(t, s.player("ann"), "blocks")
	score := scoreAndPause(t, first, "0")
	second := open(t, s.player("ann"), "blocks").goOn(score)
	first.waitFor("GAME MOVED").quit()
	score = scoreAndPause(t, second, score)
	third := open(t, s.player("ann"), "blocks").goOn(score)
	second.waitFor("GAME MOVED").quit()
	topOut(t, third)
	third.waitFor("ann: number 1 of all time").quit()
	if entries := s.runsOf("ann"); len(entries) != 1 {
		t.Errorf("one run became %+v", entries)
	}
}

func TestRestartsAndUntouchedGamesDoNotPileUp(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	for _, game := range s.Games {
		untouched := open(t, s.player("ann"), game.Name).waitFor(inGame)
		untouched.Send(strings.Repeat("r`", 10) + "p")
		untouched.waitFor("PAUSED").quit()
	}
	if entries := s.runsOf("ann"); len(entries) != 0 {
		t.Errorf("untouched games are saved: %+v", entries)
	}

	score := s.leaveUnfinished("ann", "blocks --mode relaxed")
	game := open(t, s.player("ann"), "blocks --mode marathon")
	for range 10 {
		scoreAndPause(t, game, "0")
		game.Send("r")
	}
	game.waitFor(inGame).quit()
	if entries := s.runsOf("ann"); len(entries) > 3 {
		t.Errorf("restarts pile up: %+v", entries)
	}
	open(t, s.player("ann"), "blocks").goOn(score)
}

func TestFullQuotaLosesNoFinishedScore(t *testing.T) {
	t.Parallel()
	for name, quota := range map[string]runs.Quota{"a player's": {PerPlayer: 1000}, "the server's": {Total: 1000}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serve(t, func(s *inProcess) { s.Quota = quota })
			s.finish("ann", "blocks --seed 1", "Not ranked: chosen seed") // fills her storage
			game := open(t, s.player("ann"), "blocks")
			scoreAndPause(t, game, "0")
			game.waitFor("Storage is full").Send("p")
			topOut(t, game)
			game.waitFor("ann: number 1 of all time").quit()
			best := scoresOf(t, s.guest(), 1, "")[0]
			wantRun(t, s.guest(), fmt.Sprint("replay ", best.ID), 0, `player "ann"`)

			s.finish("ann", "blocks --seed 2", "kept without its replay")
			latest := scoresOf(t, s.player("ann"), 2, "--unranked")[0]
			wantRun(t, s.player("ann"), fmt.Sprint("replay ", latest.ID), 1, "kept without its replay")
			s.finish("newcomer", "blocks", "of all time")
			scoresOf(t, s.guest(), 2, "")
		})
	}
}

func TestDeletingRunsMakesRoom(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *inProcess) { s.Quota.PerPlayer = 1000 })
	s.finish("ann", "blocks", "number 1")
	ann, command := s.player("ann"), fmt.Sprint("delete ", scoresOf(t, s.guest(), 1, "")[0].ID)
	wantRun(t, s.player("bob"), command, 1, "there is no run")
	wantRun(t, s.guest(), command, 1, "there is no run")
	wantRun(t, ann, command, 0, "is deleted")
	scoresOf(t, ann, 0, "")

	s.leaveUnfinished("ann", "blocks")
	list := open(t, ann, "")
	choose(t, list, "Saved games")
	list.waitFor("Blocks Marathon").Send("x")
	list.waitFor("DELETE?").Send("y")
	list.waitFor("Nothing here yet").quit()
	openStore(t, s.home, func(st *store.Store) {
		if hers, err := st.Account(t.Context(), idOf(t, "ann")); err != nil || hers.Bytes != 0 {
			t.Errorf("with no runs her account is %+v: %v", hers, err)
		}
	})
}

// wantNoTrace stops the server, and looks for texts in every file that it has written.
func (s *inProcess) wantNoTrace(texts ...string) {
	s.t.Helper()
	s.stop()
	check(s.t, filepath.WalkDir(s.home, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		for _, text := range texts {
			if strings.Contains(string(data), text) {
				s.t.Errorf("%s holds %q", path, text)
			}
		}
		return err
	}))
}

func TestDeletingTheAccountLeavesNoTrace(t *testing.T) {
	t.Parallel()
	for how, deleteAccount := range map[string]func(*inProcess){
		"command": func(s *inProcess) { wantRun(s.t, s.player("eve"), "delete --everything", 0, "is deleted") },
		"settings": func(s *inProcess) {
			menu := open(s.t, s.player("eve"), "")
			choose(s.t, menu, "Settings")
			choose(s.t, menu, "Delete all my data")
			menu.waitFor("DELETE?").Send("y")
			menu.wantEnd(0, "")
		},
	} {
		t.Run(how, func(t *testing.T) {
			t.Parallel()
			s := serve(t, nil)
			s.finish("eve", "blocks", "number 1")
			name := scoresOf(t, s.guest(), 1, "")[0].Name
			other := open(t, s.player("eve"), "blocks")
			scoreAndPause(t, other, "0")
			deleteAccount(s)
			other.wantEnd(1, "your account was deleted")
			if strings.Contains(other.errors.String(), "saved") {
				t.Errorf("the other session says %q", &other.errors)
			}
			scoresOf(t, s.guest(), 0, "")
			s.wantNoTrace(name, string(idOf(t, "eve")))
		})
	}
}

func TestDeletingTheAccountDuringAMatchLeavesNoTrace(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	ann, eve := open(t, s.player("ann"), ""), open(t, s.player("eve"), "")
	name := read(t, eve, "Playing as "+generatedName)
	startMatch(t, ann, eve)
	wantRun(t, s.player("eve"), "delete --everything", 0, "is deleted")
	eve.wantEnd(1, "your account was deleted")
	s.wantNoTrace(name, string(idOf(t, "eve")))
	if entries := s.runsOf("ann"); len(entries) != 1 {
		t.Errorf("her rival has %+v", entries)
	}
}

func TestLoginNameShowsNowhere(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	eve, guest := open(t, s.player("eve"), ""), open(t, s.guest(), "blocks")
	name := read(t, eve, "Playing as "+generatedName)
	eve.Send("\r")
	watcher := open(t, s.player("bob"), "")
	eve.waitFor(inGame)
	enterHall(t, watcher, "Online besides you")
	read(t, watcher, name+" +Blocks")
	choose(t, watcher, name)
	watcher.waitFor("Watching " + name)
	topOut(t, guest.waitFor(inGame))
	topOut(t, eve)
	eve.waitFor(name + ": number")

	shown := wantRun(t, s.guest(), "scores", 0, name)
	for _, listed := range scoresOf(t, s.guest(), 2, "") {
		shown += listed.Name + wantRun(t, s.guest(), fmt.Sprint("replay ", listed.ID), 0, listed.Name)
	}
	doctor := open(t, s.player("eve"), "doctor").waitFor("Terminal")
	for _, session := range []*screen{eve, guest, watcher, doctor} {
		session.quit()
		shown += session.raw.String() + session.errors.String()
	}
	if strings.Contains(shown, login) {
		t.Error("a visitor can see the login name")
	}
	s.wantNoTrace(login)
}
