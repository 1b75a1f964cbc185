//go:build unported

package e2e

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/blocks"
	"github.com/runecade/runecade/games/marbles"
	"github.com/runecade/runecade/games/stars"
	"github.com/runecade/runecade/term/termtest"
)

// These tests mostly wait for a game's clock, so more can run at once than there are
// cores. A -parallel flag is read later, and wins.
func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "8"); err != nil {
		panic(err)
	}
	m.Run()
}

// playerHome is one player's folder, over many starts of the program.
type playerHome struct {
	t   *testing.T
	dir string
}

func newPlayerHome(t *testing.T) playerHome { return playerHome{t, t.TempDir()} }

func (h playerHome) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h playerHome) path(name string) string { return filepath.Join(h.dir, name) }

func (h playerHome) write(name, text string) string {
	h.t.Helper()
	h.must(os.WriteFile(h.path(name), []byte(text), 0o600))
	return h.path(name)
}

func (h playerHome) read(name string) string {
	h.t.Helper()
	data, err := os.ReadFile(h.path(name))
	h.must(err)
	return string(data)
}

// sitting is one start of the program. It has no colour, so that dialogs have no
// backdrop whose text could be mistaken for theirs.
type sitting struct {
	*termtest.Terminal
	t *testing.T
}

func (h playerHome) start(args ...string) sitting {
	h.t.Helper()
	return sitting{termtest.Options{Home: h.dir}.Start(h.t, append(args, "--color", "none")...), h.t}
}

// run runs a command with no terminal, and checks its exit status.
func (h playerHome) run(wantStatus int, args ...string) (stdout, stderr string) {
	h.t.Helper()
	stdout, stderr, status := termtest.Run(h.t, h.dir, args...)
	if status != wantStatus {
		h.t.Fatalf("%v: exit status %d\n%s%s", args, status, stdout, stderr)
	}
	return stdout, stderr
}

// listedRun is a result as the commands print it.
type listedRun struct {
	ID, Score, Ticks, Rank  int
	Seed                    uint64
	Name, Standing, Daily   string
	Over, Assisted, Altered bool
}

func (h playerHome) scores(flags ...string) (runs []listedRun) {
	h.t.Helper()
	stdout, _ := h.run(0, append([]string{"scores", "--json", "--top", "0"}, flags...)...)
	h.must(json.Unmarshal([]byte(stdout), &runs))
	return runs
}

func (h playerHome) result(args ...string) (run listedRun) {
	h.t.Helper()
	stdout, _ := h.run(0, args...)
	h.must(json.Unmarshal([]byte(stdout), &run))
	return run
}

// unfinished returns the saved games, newest first. Each has replayed to
// its stored result.
func (h playerHome) unfinished() (runs []*store.Saved) {
	h.t.Helper()
	h.inStore(func(st *store.Store) error {
		entries, err := st.Recent(store.Local, false, -1)
		for _, e := range entries {
			saved, err := st.Load(store.Local, e.ID, games.List{blocks.Game(), stars.Game(), marbles.Game()})
			h.must(err)
			runs = append(runs, saved)
		}
		return err
	})
	return runs
}

// number waits for a label, and returns the number that follows it.
func (s sitting) number(label string) int {
	s.t.Helper()
	pattern := regexp.MustCompile(regexp.QuoteMeta(label) + ` +([\d,]+)\D`)
	digits := pattern.FindStringSubmatch(s.WaitUntil(pattern.String(), pattern.MatchString))[1]
	n, _ := strconv.Atoi(strings.ReplaceAll(digits, ",", "")) // they are digits
	return n
}

func (s sitting) waitMatch(pattern string) {
	s.t.Helper()
	s.WaitUntil(pattern, regexp.MustCompile(pattern).MatchString)
}

// dropPieces drops the first pieces of a game of blocks, and returns the score.
func (s sitting) dropPieces(n int) int {
	s.t.Helper()
	s.waitMatch(`Score +0 `)
	s.Send(strings.Repeat("f ", n) + "p") // a key between two spaces keeps them from passing for a held key
	s.WaitFor("PAUSED")
	score := s.number("  Score")
	s.Press("p")
	s.WaitGone("PAUSED")
	return score
}

// topOut loses a game of blocks, waits for its results to show a text, and returns
// the score.
func (s sitting) topOut(text string) int {
	s.t.Helper()
	s.WaitFor("HOLD")
	s.Send(strings.Repeat("f ", 40))
	s.WaitFor("Play again")
	s.WaitFor(text)
	s.WaitFor("Best combo")
	return s.number("Score")
}

// choose moves the cursor of a list down to an item, and presses Enter.
func (s sitting) choose(label string) {
	s.t.Helper()
	s.moveTo(label)
	s.Press("enter")
}

func (s sitting) moveTo(label string) {
	s.t.Helper()
	s.WaitFor(label)
	cursor := regexp.MustCompile(`▸.*`)
	chosen := regexp.MustCompile(`^▸[^\pL]*` + regexp.QuoteMeta(label))
	row := func(screen string) int {
		before, _, _ := strings.Cut(screen, "▸")
		return strings.Count(before, "\n")
	}
	for screen := s.WaitFor("▸"); !chosen.MatchString(cursor.FindString(screen)); {
		from := row(screen)
		s.Press("down")
		screen = s.WaitUntil("the cursor to move", func(now string) bool { return strings.Contains(now, "▸") && row(now) != from })
	}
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

func (s sitting) waitOutput(text string) {
	s.t.Helper()
	s.WaitUntil("the output "+text, func(string) bool { return strings.Contains(s.Output(), text) })
}

// inStore looks into the store, beside any running program.
func (h playerHome) inStore(look func(*store.Store) error) {
	h.t.Helper()
	st := store.New(h.path("runecade.db"))
	h.must(errors.Join(look(st), st.Close()))
}
