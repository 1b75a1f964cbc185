//go:build unix

package e2e

import "testing"

func TestTheMapKeepsTheProgressOfTheFirstRelease(t *testing.T) {
	t.Parallel()
	h := firstReleaseHome(t) // its player has reached level 8 of adventure
	h.changeStore("DELETE FROM runs WHERE NOT finished")
	s := h.start()
	s.WaitFor(inMenu)
	s.Press("left", "down")
	s.waitMatch(`Start level\D*8 `)
	s.choose("Campaign map")
	s.WaitFor("Level 8")
	s.WaitFor("Not cleared yet")
	s.Press("right")
	s.WaitFor("Locked: clear level 8")
	s.Press("left", "left")
	s.WaitFor("Passed, with no stars yet")
	s.Press("enter", "p")
	s.waitMatch(`Score 0, \w+ 7`)
}
