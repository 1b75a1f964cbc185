//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// smallBoard is a board of stars on which Space scores, and does not end the game.
const smallBoard = "RRGG\nRRBB\n"

func TestEveryWayOutKeepsTheGameExactly(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(sitting){
		"menu and quit": func(s sitting) {
			s.Press("q")
			s.WaitFor("enter continue")
			s.Press("q")
		},
		"Ctrl+C":          func(s sitting) { s.Press("ctrl+c") },
		"closed terminal": func(s sitting) { s.HangUp() },
		"SIGTERM":         func(s sitting) { s.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newPlayerHome(t)
			s := h.start("blocks", "--seed", "5", "--record", h.path("left"))
			paused := s.dropPieces(2)
			s.Send(drops(1) + "\x1bOR") // nothing has saved this piece yet, and F3 shows that it was read
			s.WaitFor("ticks/s")
			leave(s)
			s.Wait()

			saved := h.unfinished()
			left := string(record.WithoutPlayers([]byte(h.read("left"))))
			if len(saved) != 1 || saved[0].Score <= paused || string(record.WithoutPlayers(saved[0].Run.Text())) != left {
				t.Fatalf("%d games were saved, and the run that was left is:\n%s", len(saved), left)
			}
			s = h.start("blocks")
			s.resume(saved[0].Score)
			s.topOut("Not ranked: chosen seed")
			s.Quit()
			if score := h.onlyScore("--unranked"); int64(score.ID) != saved[0].ID || len(h.unfinished()) != 0 {
				t.Errorf("the score is %+v", score)
			}
		})
	}
}

func TestKillLosesAtMostFiveSeconds(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.play("blocks")
	s.Press("left")
	s.waitMatch(`0:(0[6-9]|[1-5])`)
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
	s := h.play("stars", "--map", h.write("board.txt", smallBoard))
	s.Press("space")
	var saved []savedGame
	s.WaitUntil("the move to be saved", func(string) bool {
		saved = h.unfinished()
		return len(saved) == 1 && saved[0].Score > 0
	})
	s.Signal(syscall.SIGKILL)
	s.Wait()
	h.start("stars").resume(saved[0].Score)
}

func TestUntouchedGamesAreNotSaved(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	for _, game := range all.Games() {
		s := h.play(game.Name)
		s.Send("r9r9r9p")
		s.WaitFor(inPause)
		s.Quit()
	}
	if saved := h.unfinished(); len(saved) != 0 {
		t.Errorf("saved: %+v", saved)
	}
}

func TestRestartsKeepTheLatestAndTheLongest(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	long := h.saveBotsRun(runs.Request{Rules: all.Games().Find("blocks").Rules.Latest()}, func(run *record.Run) bool {
		return run.Ticks > 60*core.Second
	}).Outcome(0).Score
	s := h.start("blocks")
	s.resume(long)
	s.Press("r")
	s.WaitFor("This game will be kept under Saved games.")
	s.Press("enter") // the cursor is on the harmless answer
	s.WaitFor(inGame)
	long = s.pauseAfter("")
	s.Press("r", "y")
	s.WaitFor(inGame)
	s.Send(strings.Repeat(drops(1)+"r", 30))
	restarted := s.dropPieces(3)
	s.Press("r")
	latest := s.dropPieces(1)
	s.Quit()
	if saved := h.unfinished(); len(saved) != 3 || saved[0].Score != latest || saved[1].Score != restarted || saved[2].Score != long {
		t.Fatalf("want scores of %d, %d and %d; saved: %+v", latest, restarted, long, saved)
	}

	s = h.start()
	s.WaitFor("enter continue")
	s.Press("enter")
	s.resume(latest)
	s.Press("q")
	s.pressButton("Saved games")
	s.waitMatch(`▸ . Blocks`)
	s.Press("down", "enter")
	s.resume(restarted)
	s.Quit()
}

// saveBotsRun stores a run as the player's own, once the bot has played it far enough.
func (h playerHome) saveBotsRun(request runs.Request, isFarEnough func(*record.Run) bool) (run *record.Run) {
	h.t.Helper()
	h.inStore(func(keeper *runs.Keeper) {
		playing, err := keeper.Library(account.Local).Start(request, "Ada")
		h.must(err)
		for run = playing.Run; !isFarEnough(run); {
			if run.Over() {
				h.t.Fatalf("the bot lost after %d ticks", run.Ticks)
			}
			run.Simulate(all.Games().Find(request.Rules.Game).Bot(core.Expert), run.Ticks+10*core.Second)
		}
		playing.Handle.Save(run, runs.Saved, "Ada")
	})
	return run
}

func TestCampaignStartsAtTheFurthestLevel(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	request := runs.Request{Rules: all.Games().Find("marbles").Rules.Latest(), ChosenSeed: true}
	run := h.saveBotsRun(request, func(run *record.Run) bool { return run.Outcome(0).Level > 1 })
	s := h.play("marbles", "--mode", run.Setup.Mode)
	s.Press("p")
	s.waitMatch(fmt.Sprintf(`Score 0, \w+ %d`, run.Outcome(0).Level))
}

func TestSecondWindowTakesARunOverAtOnce(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ game, keys, shows string }{
		"playing": {"blocks", drops(2) + "pp" + drops(1), inGame},
		"paused":  {"blocks", drops(2) + "p", inPause},
		"at rest": {"stars", "\t ", inGame},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newPlayerHome(t)
			first := h.play(c.game)
			first.Send(c.keys)
			first.WaitUntil("the run to be saved", func(screen string) bool {
				saved := h.unfinished()
				return len(saved) == 1 && saved[0].Score > 0 && strings.Contains(screen, c.shows)
			})

			second := h.start(c.game)
			first.WaitFor("This game was opened in another window")
			score := second.number("Saved game: score")
			first.Press("enter")
			first.WaitFor(inMenu)
			first.Quit()
			second.unpause()
			second.Quit()
			if saved := h.unfinished(); len(saved) != 1 || saved[0].Score != score || !saved[0].CanRank() {
				t.Errorf("saved: %+v; want one ranked run of %d points", saved, score)
			}
		})
	}
}

func TestRunThatMovesBetweenWindowsLosesNoPlayAndRanksOnce(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	first := h.start("blocks")
	saved := first.dropPieces(1)
	first.WaitUntil("the run to be saved", func(string) bool { return len(h.unfinished()) == 1 })
	first.Send(drops(1) + "\x1bOR") // nothing has saved this piece yet, and F3 shows that it was read
	first.WaitFor("ticks/s")

	second := h.start("blocks")
	if moved := second.number("Saved game: score"); moved <= saved {
		t.Errorf("it has %d points in the second window, and had more than %d in the first", moved, saved)
	}
	second.unpause()
	score := second.pauseAfter(drops(1))
	first.WaitFor("GAME MOVED")
	first.Press("enter")
	first.WaitFor("enter continue")
	first.Press("enter")
	first.resume(score)
	second.WaitFor("GAME MOVED")
	first.topOut("number 1 of all time")
	first.Quit()
	second.Quit()
	if h.onlyScore(); len(h.scores("--unranked")) != 0 || len(h.unfinished()) != 0 {
		t.Errorf("there are also %+v and %+v", h.scores("--unranked"), h.unfinished())
	}
}

func TestTwoCopiesAtTheFirstStartLoseNothing(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	windows := []sitting{h.start("blocks", "--mode", "marathon"), h.start("blocks", "--mode", "marathon")}
	for _, s := range windows {
		s.WaitFor(inGame)
		s.topOut("of all time")
	}
	if scores := h.scores(); len(scores) != 2 || scores[0].Seed == scores[1].Seed {
		t.Fatalf("the scores are %+v", scores)
	}
	windows[0].WaitUntil("both windows to agree on the player's name", func(string) bool {
		scores := h.scores()
		return scores[0].Name == scores[1].Name
	})
}

func TestSaveOfTheFirstReleaseFinishesUnderItsRules(t *testing.T) {
	t.Parallel()
	h := firstReleaseHome(t)
	s := h.start("blocks")
	s.resume(9000)
	s.topOut("from level 3")
	s.Quit()
	text, _ := h.run(0, "replay", "--export", "-")
	if run := h.result("verify", h.write("run", text)); !strings.Contains(text, "\nrules 1\n") || !run.Over || run.Score <= 9000 {
		t.Errorf("it verifies as %+v:\n%s", run, text)
	}
}

func TestWindowsWithNoSocketStillRankARunOnce(t *testing.T) {
	t.Parallel()
	h := homeAt(t, newPlayerHome(t).path(strings.Repeat("long", 30)))
	first := h.play("blocks")
	left := first.pauseAfter(drops(2))
	first.WaitUntil("the run to be saved", func(string) bool {
		saved := h.unfinished()
		return len(saved) == 1 && saved[0].Score == left
	})
	second := h.start("blocks")
	second.resume(left)
	second.topOut("number 1 of all time")
	first.Send("p" + drops(1) + "p")
	first.WaitFor("GAME MOVED")
	if h.onlyScore(); len(h.unfinished()) != 0 {
		t.Errorf("saved: %+v", h.unfinished())
	}
}
