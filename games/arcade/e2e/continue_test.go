//go:build unported

package e2e

import (
	"syscall"
	"testing"

	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles"
)

func TestEveryWayOutKeepsTheGameExactly(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(sitting){
		"menu and quit": func(s sitting) {
			s.Press("q")
			s.WaitFor("Continue")
			s.Press("q")
		},
		"Ctrl+C":          func(s sitting) { s.Press("ctrl+c") },
		"closed terminal": func(s sitting) { s.HangUp() },
		"SIGTERM":         func(s sitting) { s.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newPlayerHome(t)
			s := h.start("blocks", "--record", h.path("left"))
			paused := s.dropPieces(2)
			s.Send("f ") // nothing has saved this piece yet
			s.WaitUntil("the score to rise", func(string) bool { return s.number("Score") > paused })
			leave(s)
			s.Wait()

			saved := h.unfinished()
			if len(saved) != 1 || saved[0].Score <= paused || string(saved[0].Run.Text()) != h.read("left") {
				t.Fatalf("%d games were saved, and the run that was left is:\n%s", len(saved), h.read("left"))
			}
			s = h.start("blocks")
			if got := s.number("Saved game: score"); got != saved[0].Score {
				t.Errorf("it resumes with %d points, not %d", got, saved[0].Score)
			}
			s.Press("p")
			s.topOut("number 1 of all time")
			s.Quit()
			if scores := h.scores(); len(scores) != 1 || scores[0].Seed != saved[0].Seed || len(h.unfinished()) != 0 {
				t.Errorf("the scores are %+v", scores)
			}
		})
	}
}

func TestKillLosesAtMostFiveSeconds(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.start("blocks")
	s.waitMatch(`Time +0:(0[6-9]|[1-5])`)
	s.Signal(syscall.SIGKILL)
	s.Wait()
	if saved := h.unfinished(); len(saved) != 1 || saved[0].Ticks < (6-5)*core.Second {
		t.Fatalf("saved: %+v", saved)
	}
	h.start("blocks").WaitFor("Saved game")
}

func TestBoardAtRestIsSavedWithNoKey(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.start("stars", "--map", h.write("board.txt", "RRGG\nRRBB\n"))
	s.waitMatch(`Score +0`)
	s.Press("space")
	s.WaitUntil("the move to be saved", func(string) bool {
		saved := h.unfinished()
		return len(saved) == 1 && saved[0].Score > 0
	})
	s.Signal(syscall.SIGKILL)
	s.Wait()
	if h.start("stars").number("Saved game: score") == 0 {
		t.Error("the move was lost")
	}
}

func TestRestartDestroysNothing(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.start("blocks")
	left := s.dropPieces(3)
	s.Press("r")
	latest := s.dropPieces(1)
	s.Quit()

	s = h.start()
	s.WaitFor("▸ » Continue")
	if got := s.number("Blocks,"); got != latest {
		t.Errorf("the menu offers a game of %d points, not %d", got, latest)
	}
	s.choose("Saved games and replays")
	s.WaitFor("▸ ▙ Blocks")
	s.Press("down", "enter")
	if got := s.number("Saved game: score"); got != left {
		t.Errorf("the run that was left has %d points, not %d", got, left)
	}
	s.Quit()
}

func TestCampaignStartsAtTheFurthestLevel(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	run, err := arcade.Launch{Game: marbles.Game(), ChosenSeed: true}.Start()
	h.must(err)
	for run.Outcome(0).Level < 2 && !run.Over() {
		run.Simulate(marbles.Game().NewBot, run.Ticks+10*core.Second)
	}
	h.inStore(func(st *store.Store) error {
		_, err := st.Save(&store.Ticket{Standing: store.Ranked}, store.Snap(run))
		return err
	})
	s := h.start("marbles", "--mode", run.Setup.Mode)
	s.WaitFor("pause")
	s.Press("p")
	s.WaitFor("Score 0, level 2")
}

func TestSavedRunCannotScoreTwice(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	first := h.start("blocks")
	first.dropPieces(1)
	first.Press("p")
	first.WaitUntil("the run to be saved", func(string) bool { return len(h.unfinished()) == 1 })

	second := h.start()
	second.choose("Saved games and replays")
	second.choose("Blocks Marathon")
	second.WaitFor("Saved game:")
	second.Press("p")
	ranked := second.topOut("number 1 of all time")
	first.Press("p")
	first.topOut("Not ranked: second ending")
	first.Quit()
	second.Quit()

	scores, others := h.scores(), h.scores("--unranked")
	if len(scores) != 1 || scores[0].Score != ranked || len(others) != 1 || others[0].Seed != scores[0].Seed {
		t.Errorf("ranked %+v, and not %+v", scores, others)
	}
}

func TestTwoCopiesAtTheFirstStartLoseNothing(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	a, b := h.start("blocks", "--mode", "marathon"), h.start("blocks", "--mode", "marathon")
	sum := a.topOut("of all time") + b.topOut("of all time")
	if scores := h.scores(); len(scores) != 2 || scores[0].Score+scores[1].Score != sum {
		t.Errorf("the scores are %+v", scores)
	}
}
