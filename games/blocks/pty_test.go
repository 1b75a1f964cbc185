//go:build unix

package blocks

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

// monochrome draws the shadow as "::" and the stack as "[]", for tests to read.
var monochrome = []string{"--ascii", "--color", "none"}

// topOut drops piece on piece. The key between two spaces keeps them from passing
// for a held key.
var topOut = strings.Repeat("f ", 20)

func launch(t *testing.T, options termtest.Options, args ...string) *termtest.Terminal {
	t.Helper()
	return options.Start(t, append(append([]string{"blocks", "--seed", "1"}, monochrome...), args...)...)
}

type printed struct {
	Lines, Level, Pieces int
	Over, Won            bool
}

// result runs a command that prints a result.
func result(t *testing.T, args ...string) (r printed) {
	t.Helper()
	stdout, stderr, status := termtest.Run(t, t.TempDir(), args...)
	if err := json.Unmarshal([]byte(stdout), &r); err != nil || status != 0 {
		t.Fatalf("%v: status %d, %v\n%s%s", args, status, err, stdout, stderr)
	}
	return r
}

func TestPlayToTheEndOnATerminal(t *testing.T) {
	t.Parallel()
	record := filepath.Join(t.TempDir(), "run")
	term := launch(t, termtest.Options{}, "--record", record)
	term.WaitFor("MARATHON")
	term.Press(",")
	term.WaitFor("|::")
	term.Press("space", ".")
	term.WaitFor("|[]")
	term.WaitFor("::|")

	term.Resize(40, 22)
	term.WaitGone("MARATHON")
	term.Send(topOut)
	term.WaitFor("GAME OVER")
	term.Resize(80, 24)
	term.WaitFor("Finesse faults")
	term.Quit()
	if r := result(t, "verify", record); !r.Over || r.Won || r.Pieces < 5 {
		t.Errorf("the record gives %+v", r)
	}
}

func TestHeldKeyRunsToTheWall(t *testing.T) {
	t.Parallel()
	const leftDown, leftUp = "\x1b[1;1:1D", "\x1b[1;1:3D" // in the kitty keyboard protocol
	term := launch(t, termtest.Options{Answers: map[string]string{"\x1b[?u": "\x1b[?31u"}})
	term.WaitFor("MARATHON")
	term.Send(leftDown)
	term.WaitFor("|::")
	term.Send(leftUp)
	term.Press("?")
	term.WaitFor("Key releases work here")
	term.Quit()
}

func TestHelpSaysThatThereAreNoReleases(t *testing.T) {
	t.Parallel()
	term := launch(t, termtest.Options{})
	term.WaitFor("MARATHON")
	term.Press("?")
	term.WaitFor("No key releases here")
	term.Quit()
}

func TestMatchAgainstTheBot(t *testing.T) {
	t.Parallel()
	term := launch(t, termtest.Options{}, "--mode", "versus", "--set", "rival=hard")
	term.WaitFor("ROUND 1")
	term.WaitFor("Bot")
	term.WaitGone("ROUND 1")
	term.Send(topOut)
	term.WaitFor("TOPPED OUT")
	term.WaitFor("ROUND WON")
	term.Quit()
}

func TestSimulatedMarathonEndsAfterLevel15(t *testing.T) {
	t.Parallel()
	if r := result(t, "sim", "blocks", "--seed", "1"); !r.Over || !r.Won || r.Level != 15 || r.Lines/10 != 15 {
		t.Errorf("got %+v", r)
	}
}
