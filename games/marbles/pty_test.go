//go:build unix

package marbles

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

// On this track any two balls burst, and the chain crawls along row 4.
const pairs = `{"title": "Pairs", "match": 2, "colors": 2, "speed": 0.2, "shooter": [10.1, 7.25],
	"paths": [{"points": [[1, 1.75], [8, 1.75], [15, 1.75], [19, 5], [15, 10], [1, 10]]}]}`

const chainRow, shooterRow = 4, 15

var (
	scored = regexp.MustCompile(`Score +[1-9]`)
	symbol = regexp.MustCompile(`[●♥]`)
)

// loadedOn returns the symbol of the ball that the shooter holds up towards the chain.
func loadedOn(screen string) string {
	return symbol.FindString(strings.Join(strings.Split(screen, "\n")[shooterRow-3:shooterRow], ""))
}

func startPairs(t *testing.T) *termtest.Terminal {
	t.Helper()
	t.Parallel()
	track := filepath.Join(t.TempDir(), "pairs.json")
	if err := os.WriteFile(track, []byte(pairs), 0o600); err != nil {
		t.Fatal(err)
	}
	term := termtest.Start(t, "marbles", "--seed", "5", "--map", track)
	term.WaitUntil("the chain to roll in, and the title to go", func(screen string) bool {
		return strings.Count(screen, "●")+strings.Count(screen, "♥") > 12 && !strings.Contains(screen, "match 2")
	})
	return term
}

func TestBurstByMouse(t *testing.T) {
	term := startPairs(t)
	var before, loaded string
	term.WaitUntil("a loaded ball", func(screen string) bool {
		before = loadedOn(screen)
		return before != ""
	})
	term.RightClick(0, 0)
	term.WaitUntil("the other ball", func(screen string) bool {
		loaded = loadedOn(screen)
		return loaded != "" && loaded != before
	})
	// The middle of a run allows for the chain still rolling in.
	run := regexp.MustCompile(`(` + loaded + `[^●♥]{3}){3}`)
	term.WaitUntil("a run of the loaded colour", func(screen string) bool {
		row := strings.Split(screen, "\n")[chainRow]
		at := run.FindStringIndex(row)
		if at != nil {
			term.Click(len([]rune(row[:at[0]]))+4, chainRow)
		}
		return at != nil
	})
	term.WaitUntil("a score", scored.MatchString)
}

func TestADuelNamesThePlayerAndItsKeys(t *testing.T) {
	t.Parallel()
	term := termtest.Start(t, "marbles", "--mode", "duel", "--seed", "5", "--set", "track=zigzag", "--detail", "plain")
	term.WaitUntil("both hints and names", func(screen string) bool {
		return strings.Contains(screen, "You") && strings.Contains(screen, "nudge") && strings.Contains(screen, "q menu")
	})
}

func TestTheHintLineHasRoomForTheMenu(t *testing.T) {
	startPairs(t).WaitUntil("the hints", func(screen string) bool {
		return strings.Contains(screen, "about/hop") && strings.Contains(screen, "q menu")
	})
}

func TestBurstByKeys(t *testing.T) {
	term := startPairs(t)
	term.Press("tab", "up", "right", "down", "left", "left", "space")
	term.WaitUntil("a score", scored.MatchString)
}
