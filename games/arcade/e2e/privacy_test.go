//go:build unix

package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/runs"
)

// mustNotHold looks for a text in every file of the folder, and in the stored records unpacked.
func (h playerHome) mustNotHold(text string) {
	h.t.Helper()
	h.must(filepath.WalkDir(h.dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := os.ReadFile(path)
		if strings.Contains(string(data), text) {
			h.t.Errorf("%s holds %q", path, text)
		}
		return err
	}))
	h.inStore(func(keeper *runs.Keeper) {
		entries, err := keeper.Store.List(h.t.Context(), runs.Filter{}, -1)
		h.must(err)
		for _, entry := range entries {
			stored, err := keeper.Store.Load(h.t.Context(), entry.ID)
			if h.must(err); strings.Contains(string(stored.Text), text) {
				h.t.Errorf("the record of run %d holds %q", entry.ID, text)
			}
		}
	})
}

// output runs a command in the player's terminal, and returns what it prints.
func (h playerHome) output(args ...string) string {
	h.t.Helper()
	s := h.startUnder(`exec >"$HOME/output"`, args...)
	if status := s.Wait(); status != 0 {
		h.t.Fatalf("%v: exit status %d\n%s", args, status, s.Screen())
	}
	return h.read("output")
}

// showEverything finishes a game and goes to each place that names its player. It returns all
// that was shown.
func (h playerHome) showEverything() string {
	h.t.Helper()
	s := h.play("blocks", "--mode", "marathon", "--record", h.path("recorded"))
	s.topOut(" of all time")
	s.chooseResult("Scores")
	s.WaitFor("Average score")
	s.Resize(100, 30)
	s.Press("enter")
	s.WaitFor("e export")
	s.Press("e")
	s.WaitFor("Exported to")
	s.Press("q", "9", "q", "9", "q")
	s.pressButton("Settings")
	s.WaitFor("Reduced motion")
	s.Quit()
	h.output("backup", h.path("copy"))
	return s.Output() + h.output("scores", "--top", "0") + h.output("scores", "--json", "--unranked") +
		h.output("replay", "--export", "-") + h.output("replay", "--cast", "-") + h.output("doctor")
}

func TestLoginNameGoesNowhere(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	shown := h.showEverything()
	name := h.onlyScore().Name
	if !regexp.MustCompile(`^[A-Z][a-z]+[A-Z][a-z]+\d+$`).MatchString(name) || !strings.Contains(h.read("recorded"), name) {
		t.Errorf("the player is called %q, and the replay is:\n%s", name, h.read("recorded"))
	}
	if strings.Contains(shown, "tester") || !strings.Contains(shown, name) {
		t.Errorf("the login name is shown, or %s is not", name)
	}
	h.mustNotHold("tester")
	h.start().WaitFor(name)
}

func TestLoginNameLeavesTheStoreOfTheFirstRelease(t *testing.T) {
	t.Parallel()
	for name, first := range map[string]func(playerHome) string{
		"play":   playerHome.showEverything,
		"scores": func(h playerHome) string { return h.output("scores", "--top", "0") },
		"export": func(h playerHome) string { return h.output("replay", "3", "--export", "-") },
		"a glance at the menu": func(h playerHome) string {
			s := h.start()
			s.pressButton("Scores")
			s.WaitFor("Average score")
			s.Quit()
			return s.Output()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := firstReleaseHome(t)
			if shown := first(h); strings.Contains(shown, firstReleaseLogin) {
				t.Error("the login name is shown")
			}
			h.mustNotHold(firstReleaseLogin)
			if saved := h.unfinished(); saved[0].Name != "Ada 李" {
				t.Errorf("a name that the player chose has become %q", saved[0].Name)
			}
		})
	}
}

func TestRenamingFromTheMenuLasts(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.start()
	s.pressButton("Name")
	s.WaitFor("YOUR NAME")
	s.Send("\x15Nobody")
	s.Press("esc")
	if screen := s.WaitFor(inMenu); strings.Contains(screen, "Nobody") {
		t.Errorf("Esc did not cancel it:\n%s", screen)
	}
	s.pressButton("Name")
	s.Send("\x15Ада Q\r")
	s.WaitFor(inMenu)
	s.WaitFor("Ада Q")
	s.Quit()
	h.play("blocks").topOut("Ада Q: number 1 of all time")
}

func TestDeletingASaveAndAReplayAsksFirst(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.finishGame()
	h.finishGame()
	second := h.scores()[1]
	h.leaveGame()
	s := h.start()
	s.pressButton("Saved games")
	s.WaitFor("Blocks Relaxed")
	s.Press("x")
	s.WaitFor("this saved game will be gone")
	s.Press("enter") // the cursor is on the harmless answer
	s.WaitFor("SAVED GAMES")
	if saved := h.unfinished(); len(saved) != 1 {
		t.Fatalf("saved: %+v", saved)
	}
	s.Press("x", "y")
	s.WaitFor("Nothing here yet.")
	s.Press("tab")
	s.waitMatch(`▸ . Blocks Marathon`)
	if second.ID == 2 { // the newest is first
		s.Press("down")
	}
	s.Press("x")
	s.WaitFor("this replay and its score")
	s.Press("y")
	s.WaitUntil("one replay to be left", func(screen string) bool {
		return strings.Contains(screen, "SAVED GAMES") && strings.Count(screen, "Blocks Marathon") == 1
	})
	s.Press("q")
	s.WaitFor(inMenu)
	s.Press("esc")
	s.WaitFor("enter play")
	s.Quit()
	if left := h.onlyScore(); left.ID != second.ID || left.Rank != 1 || len(h.unfinished()) != 0 {
		t.Errorf("%+v is left, not %+v", left, second)
	}
}

func TestDeleteTakesNumbers(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.finishGame()
	h.leaveGame()
	h.mustSay(2, "--everything", "delete")
	h.mustSay(2, "not the number of a run", "delete", "1", "two")
	h.mustSay(1, "there is no run 7", "delete", "1", "7")
	h.mustSay(1, "there is no run 7", "serve", "remove-run", "1", "7")
	h.onlyScore()
	h.run(0, "delete", "2", "01")
	if scores, saved := h.scores(), h.unfinished(); len(scores) != 0 || len(saved) != 0 {
		t.Errorf("%+v and %+v are left", scores, saved)
	}
}

func TestDeletingEverythingLeavesNothing(t *testing.T) {
	t.Parallel()
	for name, deleteAll := range map[string]func(playerHome){
		"command": func(h playerHome) { h.run(0, "delete", "--everything") },
		"settings, in the middle of a game": func(h playerHome) {
			s := h.play("blocks", "--mode", "marathon")
			s.pauseAfter(drops(1))
			s.choose("Settings")
			s.choose("Delete all my data")
			s.WaitFor("DELETE?")
			s.Press("y")
			if status := s.Wait(); status != 0 {
				h.t.Fatalf("exit status %d", status)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := firstReleaseHome(t)
			deleteAll(h)
			if left := h.replayAll(); len(left) != 0 || len(h.scores()) != 0 {
				t.Errorf("%d runs are left", len(left))
			}
			h.mustNotHold("Ada 李")
			h.mustNotHold("runecade replay")
		})
	}
}
