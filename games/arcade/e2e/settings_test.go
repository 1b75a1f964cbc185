//go:build unix

package e2e

import (
	"strings"
	"testing"
)

func TestRebindingShowsConflictsAndLasts(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	const mine = "# mine\n[blocks]\ndas = 100 # quick\n"
	h.write("settings.toml", mine)
	s := h.start()
	s.pressButton("Settings")
	s.choose("Reduced motion")
	s.waitMatch(`Reduced motion +‹ +On`)
	s.Press("tab", "tab")
	s.moveTo("Repeat delay", "up")
	s.WaitFor("100 ms")
	s.Press("backspace")
	s.WaitFor("167 ms")

	s.choose("Hard drop")
	s.WaitFor("Press a key")
	s.Press("c")
	s.WaitFor(`Conflict: c is also "Hold" in Blocks.`)
	s.waitMatch(`Hold +! c`)
	s.Press("enter", "6")
	s.WaitGone("Conflict")
	s.Press("+", "7")
	s.waitMatch(`Hard drop +6 7`)
	s.Quit()

	const want = "# mine\nreduced_motion = true\n[blocks]\ndas = 167 # quick\n\n[blocks.keys]\ndrop = ['6', '7']\n"
	if got := h.read("settings.toml"); got != want {
		t.Errorf("the file is:\n%s", got)
	}
	s = h.start("blocks")
	s.WaitFor("6 drop")
	s.Send(strings.Repeat("67", 30) + "\r")
	s.WaitFor("Play again")
}

func TestMistakeInSettingsIsToldAndKept(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	const faulty = "sound = false\nname = 'Ada\n"
	h.write("settings.toml", faulty)
	s := h.start()
	s.WaitFor("Settings: settings.toml: line 2")
	s.pressButton("Settings")
	s.choose("Reduced motion")
	s.waitMatch(`Reduced motion +‹ +On`)
	s.Quit()
	if got := h.read("settings.toml"); got != faulty {
		t.Errorf("the file became:\n%s", got)
	}

	h.write("settings.toml", "name = 'Ada'\n\n[blocks]\ndas = 9000\n")
	stdout, stderr := h.run(1, "doctor")
	if !strings.Contains(stdout, "Ada") || !strings.Contains(stderr, "line 4: blocks.das must be a whole number from") {
		t.Errorf("doctor says:\n%s%s", stdout, stderr)
	}
}
