//go:build unix

package blocks

import (
	"encoding/json"
	"math"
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
	Time                 int
	PPS, KPP             float64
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

func TestADirectionStaysHeldThroughARestart(t *testing.T) {
	t.Parallel()
	const leftDown = "\x1b[1;1:1D"
	term := launch(t, termtest.Options{Answers: map[string]string{"\x1b[?u": "\x1b[?31u"}}, "--mode", "sprint")
	term.WaitFor("SPRINT")
	term.Send(leftDown)
	term.WaitFor("|::")
	term.Press("r")
	term.WaitGone("::")
	term.WaitFor("|::")
	term.Press("p")
	term.WaitFor("Time 0:0")
	term.Quit()
}

func TestBattleAgainstBots(t *testing.T) {
	t.Parallel()
	term := launch(t, termtest.Options{}, "--mode", "battle", "--seats", "3", "--skill", "novice")
	term.WaitFor("3 of 3 in")
	term.Press("tab")
	term.WaitFor("Aim: chosen")
	term.WaitFor("GO!")
	term.Send(topOut)
	term.WaitFor("Place 3 of 3")
	term.Quit()
}

func TestASprintPrintsItsRatesAndCanBeReviewed(t *testing.T) {
	t.Parallel()
	record := filepath.Join(t.TempDir(), "run")
	r := result(t, "sim", "blocks", "--mode", "sprint", "--set", "lines=20", "--seed", "1", "--skill", "novice", "--record", record)
	if want := float64(r.Pieces) * 60 / float64(r.Time); r.Lines/10 != 2 || math.Abs(r.PPS-want) > 0.01 || r.KPP < 2 || r.KPP > 6 {
		t.Errorf("got %+v, want 20 lines at %.2f pieces a second", r, want)
	}
	if verified := result(t, "verify", record); verified != r {
		t.Errorf("verify gives %+v, and sim %+v", verified, r)
	}
	term := termtest.Options{}.Start(t, "replay", record)
	term.WaitFor("SPLITS")
	term.Press("v")
	term.WaitFor("Piece 1 of")
	term.WaitFor("16-20")
	term.Quit()
}
