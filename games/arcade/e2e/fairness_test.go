//go:build unix

package e2e

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/runs"
)

// mustStand checks the standing of the one saved game.
func (h playerHome) mustStand(want runs.Standing) {
	h.t.Helper()
	if saved := h.unfinished(); len(saved) != 1 || saved[0].Standing != want {
		h.t.Fatalf("saved: %+v; want one that is %s", saved, want)
	}
}

func TestRestartingADailyAsksAndThenNoAttemptRanks(t *testing.T) {
	t.Parallel()
	today(t)
	h := newPlayerHome(t)
	s := h.play("blocks", "--daily")
	s.Press("r")
	s.WaitFor("makes this attempt")
	s.Press("n")
	s.WaitFor(inGame)
	s.Quit()
	h.mustStand(runs.Ranked)

	s = h.start("blocks", "--daily")
	s.resume(0)
	s.Press("r", "y")
	s.WaitGone("NEW GAME?")
	s.topOut("Not ranked: later attempt")
	s.Quit()

	s = h.start("blocks", "--daily")
	s.WaitFor("only your first attempt ranks")
	s.topOut("Not ranked: later attempt")
	s.Press("q")
	s.pressButton("Saved games")
	s.choose("Blocks Marathon, daily")
	s.resume(0)
	s.topOut("Not ranked: seen ahead")
	s.Quit()
	if scores := h.scores(); len(scores) != 0 {
		t.Errorf("the scores are %+v", scores)
	}
}

func TestDeletingADailyGivesNoSecondFirstAttempt(t *testing.T) {
	t.Parallel()
	today(t)
	for _, what := range []string{"1", "--everything"} {
		h := newPlayerHome(t)
		h.play("blocks", "--daily").Quit()
		h.run(0, "delete", what)
		s := h.start("blocks", "--daily")
		s.WaitFor("only your first attempt ranks")
		s.topOut("Not ranked: later attempt")
	}
}

func TestSeeingAnUnfinishedRunTakesItsRank(t *testing.T) {
	t.Parallel()
	const notice = "so it no longer ranks"
	for name, look := range map[string]func(playerHome){
		"export": func(h playerHome) { h.mustSay(0, notice, "replay", "1", "--export", "-") },
		"cast":   func(h playerHome) { h.mustSay(0, notice, "replay", "1", "--cast", "-") },
		"watch": func(h playerHome) {
			s := h.start("replay", "1")
			s.WaitFor("Run 1 is unfinished")
			s.Quit()
			s.waitOutput(notice)
		},
		"list, which asks": func(h playerHome) {
			s := h.start()
			s.pressButton("Saved games")
			s.WaitFor("Blocks Relaxed")
			s.Press("v")
			s.WaitFor("PLAY UNRANKED?")
			s.Press("enter")
			s.WaitFor("SAVED GAMES")
			h.mustStand(runs.Ranked)
			s.Press("v", "y")
			s.WaitFor("e export")
			s.Quit()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newPlayerHome(t)
			left := h.leaveGame()
			h.run(1, "replay", "1", "--export", h.path("no/folder"))
			h.mustStand(runs.Ranked)
			look(h)
			s := h.start("blocks")
			s.resume(left)
			s.topOut("Not ranked: seen ahead")
		})
	}
}

func TestExportTakesTheRankOfARunThatIsBeingPlayed(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.start("blocks")
	s.dropPieces(1)
	s.WaitUntil("the run to be saved", func(string) bool { return len(h.unfinished()) == 1 })
	h.run(0, "replay", "1", "--export", "-")
	s.topOut("Not ranked: seen ahead")
}

func TestHintAsksBeforeItTakesTheRank(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.play("stars")
	s.Press("tab", "space", "h")
	s.WaitFor("PLAY UNRANKED?")
	s.Press("space", "h", "enter") // keys that were meant for the game
	s.WaitFor(inGame)
	s.Quit()
	h.mustStand(runs.Ranked)

	s = h.start("stars")
	s.WaitFor("Saved game")
	s.unpause()
	s.WaitUntil("the question", func(screen string) bool { // a board that is still moving gives no hint
		asked := strings.Contains(screen, "PLAY UNRANKED?")
		if !asked {
			s.Press("9", "h")
		}
		return asked
	})
	s.Press("y")
	s.WaitFor(inGame)
	s.Quit()
	h.mustStand(runs.Assisted)
}

func TestRecordFollowsARunThroughTheMenu(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.start("blocks", "--record", h.path("run"))
	left := s.dropPieces(2)
	s.Press("q")
	s.WaitFor("enter continue")
	s.Press("enter")
	s.resume(left)
	s.topOut("number 1 of all time")
	s.Quit()
	if run, score := h.result("verify", h.path("run")), h.onlyScore(); !run.Over || run.Score != score.Score {
		t.Errorf("the file has %+v, and the table %+v", run, score)
	}
}

func TestRecordOfARunThatIsLeftTakesItsRank(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.play("blocks", "--record", h.path("run"))
	left := s.pauseAfter(drops(2))
	s.Quit()
	s.waitOutput("so it no longer ranks")
	h.mustStand(runs.Previewed)
	if run := h.result("verify", h.path("run")); run.Over || run.Score != left {
		t.Errorf("the file has %+v, not %d points", run, left)
	}
}
