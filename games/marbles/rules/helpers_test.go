package rules

import (
	"cmp"
	"math"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

const (
	letters = "RYBGPW"
	// straight runs along y=2, with distance equal to x-1, and then turns down.
	straight = `{"shooter": [10, 8], "coins": [[10, 0.5]], "paths": [{"points":
		[[1, 2], [6, 2], [12, 2], [15, 2], [17, 2], [19, 4], [19, 10]]}]}`
	// hairpin comes back one ball below its own outward lane.
	hairpin = `{"shooter": [10, 8], "paths": [{"points":
		[[1, 2], [6, 2], [12, 2], [13, 2], [15, 1.7], [17, 1.3], [18.5, 2.5],
		[17, 3.7], [15, 3.3], [13, 3], [12, 3], [6, 3], [1, 3]]}]}`
	never = math.MaxInt32 / 2
)

func start(tb testing.TB, setup core.Setup) *State {
	tb.Helper()
	setup.Rules = cmp.Or(setup.Rules, 1)
	Prepare(&setup)
	s, err := New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// still returns a level on a track with a chain that stands still, a shut mouth,
// and no surprises.
func still(tb testing.TB, track, chain string) *State {
	tb.Helper()
	s := start(tb, core.Setup{Mode: "adventure", Level: 1, Map: &core.File{Text: track}})
	s.Level.Speed, s.Level.Colors, s.Shut, s.shutAt = 0, len(letters), true, never
	s.powerDue = [powerCount]int{never, never, never, never, never, never}
	s.Coin.due = never
	s.lay(chain)
	return s
}

// lay replaces the first chain. Each character is one ball further along, and a dot is
// a space.
func (s *State) lay(picture string) {
	c := &s.Chains[0]
	c.Balls, c.rollIn = nil, 0
	for i, letter := range picture {
		if letter != '.' {
			c.Balls = append(c.Balls, s.newBall(Color(strings.IndexRune(letters, letter)), i*diameter))
		}
	}
}

// picture is the inverse of lay, to the nearest ball.
func (c *Chain) picture() string {
	text := ""
	for _, b := range c.Balls {
		text += strings.Repeat(".", max((b.Pos+diameter/2)/diameter-len(text), 0)) + string(letters[b.Color])
	}
	return text
}

func (c *Chain) colors() string { return strings.ReplaceAll(c.picture(), ".", "") }

func (s *State) fireAt(letter rune, p tracks.Point) {
	s.Current = Color(strings.IndexRune(letters, letter))
	s.Apply(core.Action{Verb: Fire, A: int32(AngleOf(p.Sub(s.Level.Track.Shooter)))})
}

// shoot fires at a distance along the first track, in tenths of a ball.
func (s *State) shoot(letter rune, tenths int) {
	s.fireAt(letter, s.Chains[0].Curve.At(tenths*diameter/10))
}

// wait lets ticks pass, and returns their events.
func (s *State) wait(ticks int) (events []Event) {
	for ; ticks > 0 && !s.Over(); ticks-- {
		s.Tick()
		events = append(events, s.Events...)
	}
	return events
}

// settle waits until nothing flies or bursts, and returns the events.
func (s *State) settle() (events []Event) {
	for s.Phase == Playing && (len(events) == 0 && s.reload > 0 || len(s.Shots) > 0 || s.Busy()) {
		events = append(events, s.wait(1)...)
	}
	return events
}

func only(kind EventKind, events []Event) (kept []Event) {
	for _, e := range events {
		if e.Kind == kind {
			kept = append(kept, e)
		}
	}
	return kept
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
