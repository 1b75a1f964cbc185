//go:build unix

package e2e

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

func TestASimulatedMatchEndsAndItsReplayShowsAnySeat(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	file := filepath.Join(home, "race.replay")
	stdout, stderr, _ := termtest.Run(t, home, "sim", "stars", "--mode", "race", "--skill", "novice", "--record", file)
	var result struct {
		Over  bool
		Seats []struct{ Place int }
	}
	if err := json.Unmarshal([]byte(stdout), &result); err != nil || !result.Over || len(result.Seats) != 4 || result.Seats[3].Place == 0 {
		t.Fatalf("got %q, %q", stdout, stderr)
	}
	if _, stderr, status := termtest.Run(t, home, "replay", file, "--seat", "5", "--cast", "-"); status != 2 || !strings.Contains(stderr, "no seat 5") {
		t.Errorf("status %d, %q", status, stderr)
	}
	p := termtest.Start(t, "replay", file, "--seat", "3")
	p.WaitFor("seat: Cogbot")
	p.Press("tab")
	p.WaitFor("seat: Dynabot")
	p.Quit()
}

func TestSeatsAndSkillSetUpAMatchAgainstBots(t *testing.T) {
	t.Parallel()
	p := termtest.Start(t, "stars", "--mode", "race", "--seats", "8", "--skill", "expert")
	p.WaitFor("Hexbot")
	p.Quit()

	for args, want := range map[string]string{
		"stars --mode race --seats 9":                          "2 to 8 seats, not 9",
		"demo stars --mode race --seats 1":                     "2 to 8 seats, not 1",
		"sim stars --seats 0":                                  "counts from 1",
		"stars --seats 4":                                      "for one player",
		"stars --skill novice":                                 "for one player",
		"stars --mode race --skill good":                       "novice, average or expert",
		"blocks --mode versus --seats 3":                       "has 2 seats, not 3",
		"blocks --mode versus --skill novice --set rival=hard": "either --skill or --set rival",
	} {
		if _, stderr, status := termtest.Run(t, t.TempDir(), strings.Fields(args)...); status != 2 || !strings.Contains(stderr, want) {
			t.Errorf("%q: status %d, %q", args, status, stderr)
		}
	}
}
