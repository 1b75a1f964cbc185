package runs

import (
	"testing"

	"github.com/runecade/runecade/games/core"
)

func TestAnAddedOptionKeepsTheOldTableForItsDefault(t *testing.T) {
	rules := &core.Ruleset{Modes: []core.Mode{{Name: "arcade", Options: []core.Option{
		{Name: "quirk", Default: "on"}, {Name: "pace", Default: "normal", Added: true},
	}}}}
	for pace, want := range map[string]string{"normal": "quirk=on", "easy": "pace=easy quirk=on"} {
		if got := TableOf(rules, core.Setup{Options: map[string]string{"pace": pace}}, "").Options; got != want {
			t.Errorf("pace %s has the table %q, want %q", pace, got, want)
		}
	}
}
