//go:build unix

package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

func TestMapShowPrintsTheBoardThatARunIsDealt(t *testing.T) {
	t.Parallel()
	home, flags := t.TempDir(), []string{"--mode", "samegame", "--set", "size=7x4", "--set", "colors=3", "--set", "clearable=on"}
	board, stderr, _ := termtest.Run(t, home, append([]string{"map", "show", "--game", "stars", "--seed", "8"}, flags...)...)
	if !regexp.MustCompile(`^([YRB]{7}\n){4}$`).MatchString(board) {
		t.Fatalf("got %q, %q", board, stderr)
	}
	sim := append([]string{"sim", "stars", "--seed", "8"}, flags...)
	figures := regexp.MustCompile(`"(score|pops|largest)":-?\d+`)
	dealt, _, _ := termtest.Run(t, home, sim...)
	read, _, _ := termtest.Run(t, home, append(sim, "--map", writeBoard(t, board))...)
	if want := strings.Join(figures.FindAllString(dealt, -1), " "); want == "" || strings.Join(figures.FindAllString(read, -1), " ") != want {
		t.Errorf("the printed board plays as %s, and the dealt one as %s", read, dealt)
	}
	for args, want := range map[string]string{
		"":                                    "either a map",
		"heart --seed 1":                      "either a map",
		"--seed 1":                            "--game",
		"--game maze --seed 1":                "does not deal",
		"--game stars --mode timed":           "--seed",
		"--game stars --daily":                "unknown flag",
		"--game stars --seed 1 --set size=31": "from 2 to 30",
	} {
		if _, stderr, status := termtest.Run(t, home, strings.Fields("map show "+args)...); status != 2 || !strings.Contains(stderr, want) {
			t.Errorf("%q: status %d, %q", args, status, stderr)
		}
	}
}
