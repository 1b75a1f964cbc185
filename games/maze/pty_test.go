//go:build unix

package maze

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

// In this maze, going up and then left eats every dot, and the ghost is far behind.
const alcove = `##########
#..#######
##.#######
##P      #
######## #
#G       #
##########
`

func saveMaze(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "alcove.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestPlayingAUsersMaze(t *testing.T) {
	t.Parallel()
	terminal := termtest.Start(t, "maze", "--map", saveMaze(t, strings.ReplaceAll(alcove, "\n", "\r\n")))
	terminal.WaitFor("alcove")
	terminal.Press("w")
	oneLeft := regexp.MustCompile(`Dots left +1\b`)
	terminal.WaitUntil("one dot to be left", oneLeft.MatchString)
	terminal.Press("left")
	terminal.WaitFor("LEVEL 1 CLEARED")
	terminal.Quit()
}

func TestCheckingAFaultyMaze(t *testing.T) {
	t.Parallel()
	_, stderr, status := termtest.Run(t, t.TempDir(), "map", "check", saveMaze(t, strings.Replace(alcove, "#G", " G", 1)))
	if want := "line 6, column 1: this hole in the edge has no opposite"; status != 1 || !strings.Contains(stderr, want) {
		t.Errorf("status %d, and %q", status, stderr)
	}
}

func TestPlayingRush(t *testing.T) {
	t.Parallel()
	terminal := termtest.Start(t, "maze", "--mode", "rush", "--set", "course=orchard", "--set", "pace=easy")
	terminal.WaitUntil("a dot to be eaten", regexp.MustCompile(`Score +[1-9]`).MatchString)
	terminal.Press("p")
	terminal.WaitFor("PAUSED")
	terminal.Press("p")
	terminal.WaitFor("GET READY")
	terminal.WaitFor("Speed")
	terminal.Quit()
}

func TestPlayingAHunt(t *testing.T) {
	t.Parallel()
	terminal := termtest.Start(t, "maze", "--mode", "hunt", "--seats", "4", "--seed", "2", "--set", "target=3000")
	terminal.WaitFor("First to 3,000")
	terminal.WaitFor("HUNT IN")
	terminal.Quit()
}
