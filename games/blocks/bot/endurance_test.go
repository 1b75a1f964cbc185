//go:build !race

// The race detector would make this long run ten times longer, and it has only
// one goroutine.

package bot

import (
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
)

func TestSurvivesTwoThousandLinesOfRelaxed(t *testing.T) {
	s := start(t, rules.Relaxed, 1, "")
	play(s, 2000)
	if s.Over() {
		t.Errorf("topped out after %d lines", s.Player(0).Lines)
	}
}
