// Package medal works out the medals that a record earns. It plays the record again while a
// game's [Watcher] looks on, so medals are no part of the rules, and a run can earn one that
// was added after it was played.
package medal

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
)

// Tier is how hard a medal is.
type Tier uint8

// The tiers.
const (
	Bronze Tier = iota
	Silver
	Gold
)

// Medal is one feat, done within one run.
type Medal struct {
	// Name is stored and printed, so it never changes.
	Name string
	Tier Tier
	// Emblem is the two digits or capitals on its face.
	Emblem string
	// Task says what it takes, and Tip how to go about that.
	Title, Task, Tip cell.Msg
	// Modes are those in which it can be earned. With none, it can be in any.
	Modes []string
	// The medal is earned if Measure reaches Goal at any moment of the run.
	Goal    int
	Measure func() int
}

// When is the Measure of a medal that has no steps on the way to it. Its Goal is 1.
func When(done func() bool) func() int {
	return func() int {
		if done() {
			return 1
		}
		return 0
	}
}

// Watcher follows one seat of one run, and remembers what the state does not.
type Watcher interface {
	// Medals returns the game's medals, easiest first. Their Measures read this watcher.
	Medals() []Medal
	// Observe is called after each action and each tick. It never changes the state.
	Observe(state core.State, seat int)
	// Highest returns the highest tier that a set-up can earn, so that an option which
	// makes the game easier is no short cut.
	Highest(core.Setup) Tier
}

// Tally is the progress of a run that is being followed.
type Tally struct {
	medals   []Medal
	progress []int
}

// Follow starts a tally of a run. It counts nothing from the run's first assist on.
func Follow(run *record.Run, seat int, watcher Watcher) *Tally {
	if run.Mode().Training {
		return &Tally{}
	}
	highest := watcher.Highest(run.Setup)
	medals := slices.DeleteFunc(watcher.Medals(), func(m Medal) bool {
		return m.Tier > highest || len(m.Modes) > 0 && !slices.Contains(m.Modes, run.Setup.Mode)
	})
	t := &Tally{medals, make([]int, len(medals))}
	steps := -1
	run.OnChange = func() {
		if len(run.Steps) > steps && run.Outcome(seat).Assisted { // only an action is an assist
			run.OnChange = nil
			return
		}
		steps = len(run.Steps)
		watcher.Observe(run.State, seat)
		for i := range t.medals {
			t.progress[i] = max(t.progress[i], t.medals[i].Measure())
		}
	}
	return t
}

// Feats returns a feat for each medal towards which the run has come any way.
func (t *Tally) Feats() []core.Feat {
	var feats []core.Feat
	for i, m := range t.medals {
		if t.progress[i] > 0 {
			feats = append(feats, core.Feat{Medal: m.Name, Progress: min(t.progress[i], m.Goal), Earned: t.progress[i] >= m.Goal})
		}
	}
	return feats
}

// Examine returns the feats of one seat of a record. A bot has none. Nor has a run that was taken
// over, or was played on a chosen map or with altered files, where anything could be arranged.
func Examine(r record.Record, seat int, watcher Watcher) []core.Feat {
	if r.Player(seat) == "" || r.TakenOver || r.Setup.Map != nil || !r.Rules.IsShipped(r.Setup) {
		return nil
	}
	run, err := r.Rewind()
	if err != nil { // a run that cannot start has done nothing
		return nil
	}
	tally := Follow(run, seat, watcher)
	run.Follow(r.Steps, r.Ticks)
	return tally.Feats()
}

// Earned returns the names of the medals that some feats earn. It is never nil.
func Earned(feats []core.Feat) []string {
	names := []string{}
	for _, feat := range feats {
		if feat.Earned {
			names = append(names, feat.Medal)
		}
	}
	return names
}
