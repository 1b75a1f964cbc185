//go:build unix

package e2e

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestATrackIsDraggedSavedAndPlayed(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.start("map", "edit", h.path("bend.json"))
	s.WaitFor("NEW MAP")
	s.Click(s.Find("A track"))
	s.WaitFor("playable")
	s.Send("\x1b[<0;33;5M\x1b[<32;35;5M\x1b[<32;37;6M\x1b[<0;37;6m")
	s.Point(50, 8)
	s.WaitFor("Point 2 of 7 [9, 2.25]")
	s.Press("p")
	s.WaitFor("p edit")
	s.Press("space", "p")
	s.WaitFor("You scored")
	s.Press("s", "q")
	if status := s.Wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	shown, _ := h.run(0, "map", "show", h.path("bend.json"))
	if saved := h.read("bend.json"); saved != shown || !strings.Contains(saved, "[9, 2.25]") {
		t.Errorf("it saved\n%s", saved)
	}
	h.run(0, "map", "check", h.path("bend.json"))
	if len(h.unfinished())+len(h.scores())+len(h.glob("drafts/*")) > 0 {
		t.Error("a run or a draft was left behind")
	}
}

func TestUnsavedWorkSurvivesAKill(t *testing.T) {
	t.Parallel()
	for name, resume := range map[string]func(playerHome) sitting{
		"the same command": func(h playerHome) sitting { return h.start("map", "edit", "mine") },
		"the menu": func(h playerHome) sitting {
			s := h.start()
			s.WaitFor("UNSAVED WORK")
			s.Press("y")
			return s
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newPlayerHome(t)
			s := h.start("map", "edit", "mine", "--game", "stars")
			s.WaitFor("no move")
			s.Press("2", "enter", "right", "right")
			s.WaitUntil("a draft", func(string) bool {
				drafts := h.glob("drafts/*.json")
				return len(drafts) == 1 && strings.Contains(h.read(drafts[0]), ".222.")
			})
			s.Signal(syscall.SIGKILL)
			s.Wait()

			s = resume(h)
			s.WaitFor("unsaved work is back")
			s.Press("s")
			s.WaitFor("Saved mine")
			s.Quit()
			if shown, _ := h.run(0, "map", "show", "mine"); !strings.Contains(shown, "\n.222......\n") {
				t.Errorf("it saved\n%s", shown)
			}
		})
	}
}

func TestQuittingSaysWhereUnsavedWorkIs(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.start("map", "edit", "arbor")
	s.WaitFor("this is a copy")
	s.Press("space", "ctrl+c")
	s.waitOutput("your changes to arbor-1 are not saved, and wait for you under Maps")
	s.Wait()
	h.start("map", "edit", "arbor").WaitFor("unsaved work is back")
}

func TestTheEditorRefusesWhatIsNoMap(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	const broken = "{\"shooter\": [9, 5],\n\"paths\": [oops]}"
	h.must(os.Mkdir(h.path("folder"), 0o700))
	for path, reason := range map[string]string{
		h.write("broken.json", broken): "broken.json: line 2",
		h.path("nowhere/new.txt"):      "no such file or directory",
		h.path("folder"):               "is a directory",
	} {
		if _, message := h.run(1, "map", "edit", path); !strings.Contains(message, reason) {
			t.Errorf("%s: %s", path, message)
		}
	}
	if h.read("broken.json") != broken {
		t.Error("the file was changed")
	}
}
