//go:build unix

package e2e

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

// Texts that tell which screen is up. None is part of a game's own picture.
const (
	inGame    = "p pause"
	inPause   = "PAUSED"
	inResults = "Play again"
	inMenu    = "Daily boards"
)

// sitting is one start of the program.
type sitting struct {
	*termtest.Terminal
	t *testing.T
}

// start has no colour, so that dialogs have no backdrop whose text could be mistaken for theirs.
func (h playerHome) start(args ...string) sitting {
	h.t.Helper()
	return sitting{h.terminal.Start(h.t, append(args, "--color", "none")...), h.t}
}

// startUnder runs the program after a line of shell, such as one that sets a limit.
func (h playerHome) startUnder(shell string, args ...string) sitting {
	h.t.Helper()
	script := []string{"-c", shell + ` && exec "$0" "$@" --color none`, termtest.Binary(h.t)}
	return sitting{h.terminal.StartProgram(h.t, "sh", append(script, args...)...), h.t}
}

// number waits for a label, and returns the number that follows it.
func (s sitting) number(label string) int {
	s.t.Helper()
	pattern := regexp.MustCompile(regexp.QuoteMeta(label) + ` +(\d+(?:,\d{3})*)[^\d]`)
	digits := pattern.FindStringSubmatch(s.WaitUntil(pattern.String(), pattern.MatchString))[1]
	n, _ := strconv.Atoi(strings.ReplaceAll(digits, ",", "")) // they are digits
	return n
}

func (s sitting) waitMatch(pattern string) {
	s.t.Helper()
	s.WaitUntil(pattern, regexp.MustCompile(pattern).MatchString)
}

func (s sitting) waitOutput(text string) {
	s.t.Helper()
	s.WaitUntil("the output "+text, func(string) bool { return strings.Contains(s.Output(), text) })
}

// drops are the keys that drop some pieces in blocks. An idle key before each space keeps them
// from passing for one held key.
func drops(n int) string { return strings.Repeat("f ", n) }

// toTheTop loses a game of blocks, and skips its ending.
var toTheTop = drops(40) + "\r"

// pauseAfter sends keys to a game, pauses it, and returns the score.
func (s sitting) pauseAfter(keys string) int {
	s.t.Helper()
	s.Send(keys + "p")
	s.WaitFor(inPause)
	return s.number("  Score")
}

func (s sitting) unpause() {
	s.t.Helper()
	s.Press("p")
	s.WaitGone(inPause)
}

// dropPieces drops pieces in a game of blocks, and returns the score.
func (s sitting) dropPieces(n int) int {
	s.t.Helper()
	s.WaitFor(inGame)
	defer s.unpause()
	return s.pauseAfter(drops(n))
}

// resume goes on with the saved game that has just been opened, which must have a score.
func (s sitting) resume(score int) {
	s.t.Helper()
	if got := s.number("Saved game: score"); got != score {
		s.t.Fatalf("it resumes with %d points, not %d", got, score)
	}
	s.unpause()
}

// topOut loses a game of blocks that is on the screen, and waits for its results to show a text.
func (s sitting) topOut(text string) {
	s.t.Helper()
	s.Send(toTheTop)
	s.WaitFor(inResults)
	s.WaitFor(text)
}

// leaveGame saves a game of blocks, and returns its score.
func (h playerHome) leaveGame() int {
	h.t.Helper()
	s := h.start("blocks", "--mode", "relaxed")
	s.WaitFor(inGame)
	defer s.Quit()
	return s.pauseAfter(drops(2))
}

// play starts a game, and waits until it takes keys.
func (h playerHome) play(args ...string) sitting {
	h.t.Helper()
	s := h.start(args...)
	s.WaitFor(inGame)
	return s
}

// finishGame puts a score of blocks into the store.
func (h playerHome) finishGame() {
	h.t.Helper()
	s := h.play("blocks", "--mode", "marathon")
	s.topOut(": number ")
	s.Quit()
}

// choose moves the cursor of a list down to an item, and presses Enter.
func (s sitting) choose(label string) {
	s.t.Helper()
	s.moveTo(label, "down")
	s.Press("enter")
}

// pressButton presses one of the menu's buttons.
func (s sitting) pressButton(label string) {
	s.t.Helper()
	s.WaitFor(inMenu)
	s.Press("esc", "up")
	s.waitMatch(`▸[^\pL\n]*(Daily boards|Saved games|Scores|Settings|Name)`)
	s.moveTo(label, "right")
	s.Press("enter")
}

// moveTo presses a key until the cursor is on a label.
func (s sitting) moveTo(label, key string) {
	s.t.Helper()
	s.WaitFor(label)
	chosen := regexp.MustCompile(`▸[^\pL\n]*` + regexp.QuoteMeta(label))
	for screen := s.WaitFor("▸"); !chosen.MatchString(screen); {
		from := cursorPlace(screen)
		s.Press(key)
		screen = s.WaitUntil("the cursor to move", func(now string) bool {
			return strings.Count(now, "▸") == 1 && cursorPlace(now) != from
		})
	}
}

func cursorPlace(screen string) [2]int {
	before, _, _ := strings.Cut(screen, "▸")
	lines := strings.Split(before, "\n")
	return [2]int{len([]rune(lines[len(lines)-1])), len(lines)}
}

// chooseResult is choose on the results, which take no key at first.
func (s sitting) chooseResult(label string) {
	s.t.Helper()
	x, y := s.Find(label)
	s.WaitUntil("the results to take keys", func(screen string) bool {
		s.Point(x, y)
		return strings.Contains(screen, "▸ "+label)
	})
	s.Press("enter")
}
