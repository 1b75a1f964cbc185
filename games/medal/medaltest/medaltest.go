// Package medaltest checks a game's medals against plays of it.
package medaltest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/games/record"
)

// Play is one run, and what it must and must not earn.
type Play struct {
	Name  string
	Setup core.Setup
	// Do plays the run. It may arrange the state first.
	Do func(*record.Run)
	// Earns and Misses are names of medals, separated by spaces.
	Earns, Misses string
}

// Bot returns a Do in which a bot plays for up to some seconds.
func Bot(game *games.Game, skill core.Skill, seconds int) func(*record.Run) {
	return func(run *record.Run) { run.Simulate(game.Bot(skill), run.Ticks+seconds*core.Second) }
}

// Wait lets ticks pass.
func Wait(run *record.Run, ticks int) {
	for range ticks {
		run.Tick()
	}
}

// Check runs plays, and fails unless each medal is earned in one and missed in another.
func Check(t *testing.T, game *games.Game, plays []Play) {
	var earns, misses, names []string
	for _, play := range plays {
		earns = append(earns, strings.Fields(play.Earns)...)
		misses = append(misses, strings.Fields(play.Misses)...)
		t.Run(play.Name, func(t *testing.T) { play.check(t, game) })
	}
	emblem := regexp.MustCompile(`^[A-Z0-9]{2}$`)
	for _, m := range game.Medals() {
		if !slices.Contains(earns, m.Name) || !slices.Contains(misses, m.Name) {
			t.Errorf("%s needs a play that earns it, and one that misses it", m.Name)
		}
		if slices.Contains(names, m.Name) || !emblem.MatchString(m.Emblem) || m.Goal < 1 {
			t.Errorf("%s needs a name of its own, an emblem and a goal", m.Name)
		}
		names = append(names, m.Name)
	}
	for _, name := range misses {
		if !slices.Contains(names, name) {
			t.Errorf("there is no medal %s", name)
		}
	}
}

func (p Play) check(t *testing.T, game *games.Game) {
	t.Parallel()
	rules, err := game.Rules.Find(game.Name, cmp.Or(p.Setup.Rules, game.Rules.Latest().Version))
	if err != nil {
		t.Fatal(err)
	}
	setup, err := rules.Complete(p.Setup)
	if err != nil {
		t.Fatal(err)
	}
	run, err := record.Start(rules, setup)
	if err != nil {
		t.Fatal(err)
	}
	tally := medal.Follow(run, 0, game.NewWatcher())
	p.Do(run)
	t.Logf("after %d s: %v", run.Ticks/core.Second, tally.Feats())
	earned := medal.Earned(tally.Feats())
	for name := range strings.FieldsSeq(p.Earns) {
		if !slices.Contains(earned, name) {
			t.Errorf("it did not earn %s", name)
		}
	}
	for name := range strings.FieldsSeq(p.Misses) {
		if slices.Contains(earned, name) {
			t.Errorf("it earned %s", name)
		}
	}
}
