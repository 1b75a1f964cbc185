//go:build unix

package e2e

import (
	"strings"
	"testing"
)

func TestRunsOfTheFirstReleaseEarnMedals(t *testing.T) {
	t.Parallel()
	s := firstReleaseHome(t).start()
	s.pressButton("Medals")
	s.waitMatch(`Blocks [1-9]\d*/\d+ +Stars [1-9]\d*/\d+ +Maze [1-9]`)
	s.WaitFor("Earned on")
	s.WaitFor("Your bests over time")
	s.Quit()
}

func TestVerifyListsThePlayersMedalsAndNotTheBots(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.run(0, "sim", "blocks", "--mode", "dig", "--seed", "1", "--record", h.path("bot"))
	if result, _ := h.run(0, "verify", h.path("bot")); !strings.Contains(result, `"medals":[]`) {
		t.Errorf("the bot's run gives %s", result)
	}
	named := strings.Replace(h.read("bot"), "\nlevel 1\n", "\nlevel 1\nplayer \"Ada\"\n", 1)
	result, _ := h.run(0, "verify", h.write("named", named))
	_, medals, _ := strings.Cut(result, `"medals":`)
	if !strings.Contains(medals, `"dig"`) || strings.Contains(medals, `"sprint"`) {
		t.Errorf("a player has the medals %v", medals)
	}
}
