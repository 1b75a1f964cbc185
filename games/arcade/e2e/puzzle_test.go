//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

func writeBoard(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestSolveScoresABoardWithNoMoveAndNamesAFault(t *testing.T) {
	t.Parallel()
	stdout, _, _ := termtest.Run(t, t.TempDir(), "solve", "--mode", "samegame", writeBoard(t, "121\n212\n121\n"))
	if want := `{"score":-13,"moves":[]}`; strings.TrimSpace(stdout) != want {
		t.Errorf("got %q, want %s", stdout, want)
	}
	_, stderr, status := termtest.Run(t, t.TempDir(), "solve", writeBoard(t, "1122\n1122\n11?2\n"))
	if status != 1 || !strings.Contains(stderr, "board.txt: line 3") {
		t.Errorf("status %d, %q", status, stderr)
	}
}

func TestTheResultsOfAPuzzleOfferTheSameBoardAgain(t *testing.T) {
	t.Parallel()
	p := termtest.Start(t, "stars", "--map", writeBoard(t, "11\n11\n"))
	p.WaitFor("p pause")
	for _, standing := range []string{"chosen map", "assisted"} {
		p.Press("tab", "space")
		p.WaitFor("Not ranked: " + standing)
		x, y := p.Find("Retry the same board")
		p.WaitUntil("the retry", func(screen string) bool { // at first the results ignore clicks
			again := strings.Contains(screen, "p pause")
			if !again {
				p.Click(x, y)
			}
			return again
		})
	}
	p.Quit()
}
