//go:build unix

package e2e

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/runs"
)

func TestScoreIsCelebratedNamedAndWatched(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.play("blocks")
	s.topOut("number 1 of all time")
	s.WaitFor("NEW BEST!")
	score := strconv.Itoa(h.onlyScore().Score)
	s.chooseResult("Change name")
	s.WaitFor("YOUR NAME")
	s.Press("ctrl+u", "enter")
	s.WaitFor("Type a name first.")
	s.Send("李小龙 e\u0301x\x7f\r")
	const name = "李小龙 e\u0301"
	s.WaitGone("YOUR NAME")
	s.chooseResult("Scores")
	s.waitMatch(`▸  1 李小龙 .* ` + score)
	s.WaitFor("Average score")
	s.Press("enter")
	s.WaitFor("e export")
	s.Quit()

	if listed := h.onlyScore(); listed.Name != name || listed.Rank != 1 {
		t.Errorf("the score is %+v", listed)
	}
	if text, _ := h.run(0, "scores", "tetris"); !strings.Contains(text, "1  "+name+"  "+score) {
		t.Errorf("the table is:\n%s", text)
	}
	h.play("blocks").waitMatch(`(?is)best.*\b` + score + `\b`)
}

func TestChosenSeedAndBotDoNotRank(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.run(0, "sim", "blocks", "--mode", "dig")
	s := h.play("blocks", "--seed", "5")
	s.topOut("Not ranked: chosen seed")
	s.chooseResult("Scores")
	s.waitMatch(`▸ +chosen seed`)
	s.Quit()
	if ranked, other := h.scores(), h.onlyScore("--unranked"); len(ranked) != 0 || other.Seed != 5 {
		t.Errorf("ranked %+v, and not %+v", ranked, other)
	}
}

func TestEachStartLevelHasItsOwnTable(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.finishGame()
	s := h.play("blocks", "--level", "10")
	s.topOut("number 1 from level 10")
	s.chooseResult("Scores")
	s.waitMatch(`Start level +‹ +10 `)
	s.Quit()
	scores := h.scores()
	if len(scores) != 2 || scores[0].StartLevel != 1 || scores[1].StartLevel != 10 || scores[0].Rank != 1 || scores[1].Rank != 1 {
		t.Errorf("the scores are %+v", scores)
	}
	if text, _ := h.run(0, "scores"); !strings.Contains(text, "from level 1\n") || !strings.Contains(text, "from level 10\n") {
		t.Errorf("the tables are:\n%s", text)
	}
}

// today returns the date of the daily boards, unless that is about to change.
func today(t *testing.T) string {
	t.Helper()
	day := runs.Day(time.Now())
	if runs.Day(time.Now().Add(2*time.Minute)) != day {
		t.Skip("the boards are about to change: it is nearly midnight UTC")
	}
	return day
}

func TestDailyBoard(t *testing.T) {
	t.Parallel()
	h, day := newPlayerHome(t), today(t)
	s := h.start()
	s.pressButton("Daily boards")
	s.WaitFor("Not played yet")
	s.WaitFor("Streak: 0")
	s.WaitFor("Rally")
	s.Press("right") // to the mode that --daily plays
	s.choose("Blocks")
	begun := s.dropPieces(1)
	s.Quit()

	s = h.start("blocks", "--daily")
	s.resume(begun)
	s.topOut("number 1 on the daily board")
	s.WaitFor("runecade " + day + " Blocks Marathon")
	s.Press("q")
	s.pressButton("Daily boards")
	s.WaitFor("Streak: 1")
	s.Press("right")
	s.WaitFor("Done: " + strconv.Itoa(h.onlyScore().Score))
	s.Quit()
	s.WaitFor("runecade " + day + " Blocks Marathon") // printed, to be copied

	s = h.start("blocks", "--daily")
	s.WaitFor("only your first attempt ranks")
	s.topOut("Not ranked: later attempt")
	s.Quit()

	elsewhere := newPlayerHome(t).result("sim", "blocks", "--daily", "--ticks", "1")
	if score := h.onlyScore(); score.Daily != day || score.Seed != elsewhere.Seed {
		t.Errorf("the score is %+v, and another player has seed %d", score, elsewhere.Seed)
	}
}

func TestDailySeedsNeverChange(t *testing.T) {
	for day, want := range map[string]uint64{"2027-01-01": 751129590960, "2027-01-02": 655265941409} {
		if seed := (runs.Seeds{}).Of(day, "blocks", "marathon"); seed != want {
			t.Errorf("%s has seed %d", day, seed)
		}
	}
}

func TestSkillIsExpertByDefaultAndInAnyCase(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	score := func(flags ...string) int {
		return h.result(append([]string{"sim", "blocks", "--seed", "1", "--ticks", "1800"}, flags...)...).Score
	}
	if novice, expert := score("--skill", "NOVICE"), score("--skill", "Expert"); novice >= expert || score() != expert {
		t.Errorf("a novice scores %d, an expert %d, and the default %d", novice, expert, score())
	}
}
