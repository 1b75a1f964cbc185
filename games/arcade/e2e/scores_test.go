//go:build unported

package e2e

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/blocks"
)

func TestScoreIsCelebratedNamedAndWatched(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.start("blocks")
	score := s.topOut("tester: number 1 of all time")
	s.WaitFor("NEW BEST!")
	s.chooseResult("Change name")
	s.WaitFor("YOUR NAME")
	s.Press("ctrl+u", "enter")
	s.WaitFor("Type a name first.")
	s.Send("李小龙 e\u0301x\x7f\r")
	const name = "李小龙 e\u0301"
	s.WaitGone("YOUR NAME")
	s.chooseResult("Scores")
	s.waitMatch(`▸  1 李小龙 .* ` + strconv.Itoa(score))
	s.WaitFor("Average score")
	s.Press("enter")
	s.WaitFor("take over")
	s.Quit()

	if scores := h.scores(); len(scores) != 1 || scores[0].Name != name || scores[0].Score != score || scores[0].Rank != 1 {
		t.Errorf("the scores are %+v", scores)
	}
	if text, _ := h.run(0, "scores", "tetris"); !strings.Contains(text, "1  "+name+"  "+strconv.Itoa(score)) {
		t.Errorf("the table is:\n%s", text)
	}
	if best := h.start("blocks").number("Best"); best != score {
		t.Errorf("play shows a best of %d, not %d", best, score)
	}
}

func TestChosenSeedAndBotDoNotRank(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.run(0, "sim", "blocks", "--mode", "dig")
	s := h.start("blocks", "--seed", "5")
	s.topOut("Not ranked: chosen seed")
	s.chooseResult("Scores")
	s.waitMatch(`▸ +chosen seed`)
	s.Quit()
	if ranked, others := h.scores(), h.scores("--unranked"); len(ranked) != 0 || len(others) != 1 || others[0].Seed != 5 {
		t.Errorf("ranked %+v, and not %+v", ranked, others)
	}
}

func TestDailyBoard(t *testing.T) {
	t.Parallel()
	h, day := newPlayerHome(t), arcade.Today()
	if store.Day(time.Now().Add(2*time.Minute)) != day {
		t.Skip("the boards are about to change: it is nearly midnight UTC")
	}
	s := h.start()
	s.choose("Daily boards")
	s.WaitFor("Streak: 0")
	s.choose("Blocks")
	begun := s.dropPieces(1)
	s.Quit()

	s = h.start("blocks", "--daily")
	if got := s.number("Saved game: score"); got != begun {
		t.Errorf("the first attempt resumes with %d points, not %d", got, begun)
	}
	s.Press("p")
	first := s.topOut("number 1 on the daily board")
	s.Press("q")
	s.choose("Daily boards")
	s.WaitFor("Streak: 1")
	s.WaitFor("Done: " + strconv.Itoa(first))
	s.Quit()

	s = h.start("blocks", "--daily")
	s.WaitFor("only your first attempt ranks")
	s.topOut("Not ranked: later attempt")
	s.Quit()

	elsewhere := newPlayerHome(t).result("sim", "blocks", "--daily", "--ticks", "1")
	if scores := h.scores(); len(scores) != 1 || scores[0].Daily != day || scores[0].Seed != elsewhere.Seed {
		t.Errorf("the scores are %+v, and another player has seed %d", scores, elsewhere.Seed)
	}
}

func TestDailySeedsNeverChange(t *testing.T) {
	for day, want := range map[string]uint64{"2027-01-01": 751129590960, "2027-01-02": 655265941409} {
		if setup, err := (arcade.Launch{Game: blocks.Game(), Daily: day}).Setup(); err != nil || setup.Seed != want {
			t.Errorf("%s has seed %d, %v", day, setup.Seed, err)
		}
	}
}
