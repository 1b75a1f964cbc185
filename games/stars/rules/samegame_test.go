package rules

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestWholeSameGames(t *testing.T) {
	for _, c := range []struct {
		rows  string
		moves []Point
		score int
		won   bool
	}{
		// Groups of 4, 6 and 5. The last only meet once the columns between have closed.
		{"21112 23332 11132", []Point{{1, 1}, {0, 0}, {0, 0}}, 4 + 16 + 9 + 1000, true},
		// A group of 5, which leaves 5 of each other colour.
		{"12121 33333 21212", []Point{{0, 1}}, 9 - 2*9, false},
	} {
		s := start(t, SameGame, c.rows)
		for _, p := range c.moves {
			s.Apply(ActionAt(Pop, p))
		}
		s.sweepOut()
		if !s.Over() || s.Score != c.score || s.Won != c.won {
			t.Errorf("%s: over %v, %+v; want %d", c.rows, s.Over(), s.Outcome(0), c.score)
		}
	}
}

func TestPublishedLines(t *testing.T) {
	read := func(name string) string {
		data, err := os.ReadFile("../../../../shared/rules/samegame/" + name)
		if err != nil {
			t.Skipf("the standard positions have no licence, so they are kept outside the project: %v", err)
		}
		return string(data)
	}
	for _, c := range []struct {
		board, moves string
		score        int
		won          bool
	}{{"10.txt", "solution-10.txt", 3215, true}, {"07.txt", "uncleared-07.txt", 970, false}} {
		s := start(t, SameGame, read(c.board))
		for word := range strings.FieldsSeq(read(c.moves)) {
			var p Point
			if _, err := fmt.Sscanf(word, "%d,%d", &p.X, &p.Y); err != nil {
				t.Fatal(err)
			}
			s.Apply(ActionAt(Pop, p))
		}
		s.sweepOut()
		if !s.Over() || s.Score != c.score || s.Won != c.won {
			t.Errorf("%s: over %v, %+v; want %d", c.moves, s.Over(), s.Outcome(0), c.score)
		}
	}
}
