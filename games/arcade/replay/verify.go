package replay

import (
	"fmt"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/maps"
)

// Load reads and verifies a replay file, which may come from a stranger: it is
// also held to the work limit. Its errors name the file.
func Load(path string, list games.List) (*Run, error) {
	text, err := maps.ReadText(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	var run *Run
	claim, err := Parse(text, list)
	if err == nil {
		run, err = claim.verify(newMeter(processorTime).check)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return run, nil
}

// Verify plays the record, and returns its run if that ends as claimed.
func (c *Claim) Verify() (*Run, error) { return c.verify(func(*Run) error { return nil }) }

func (c *Claim) verify(check func(*Run) error) (run *Run, err error) {
	// A saved game that crashed the rules must not crash every later start.
	defer func() {
		if cause := recover(); cause != nil {
			run, err = nil, fmt.Errorf("it crashes the rules of %s: %v", c.Game.Name, cause)
		}
	}()
	if run, err = c.Rewind(); err != nil {
		return nil, fmt.Errorf("bad set-up: %w", err)
	}
	if err := c.play(run, check); err != nil {
		return nil, err
	}
	actual := run.figures()
	for _, claim := range c.claims {
		i := slices.IndexFunc(actual, func(f Field) bool { return f.Name == claim.name })
		if i < 0 {
			return nil, maps.Faultf(claim.line, 0, "%s has no result %.40q", c.Game.Name, claim.name)
		}
		if got := fmt.Sprint(actual[i].Value); got != claim.value {
			return nil, maps.Faultf(claim.line, 0, "the replay claims %s %.40q, but its actions give %s",
				claim.name, claim.value, got)
		}
	}
	if len(run.Steps) < len(c.Steps) {
		return nil, fmt.Errorf("the game ends at tick %d, but actions follow", run.Ticks)
	}
	return run, nil
}

// play follows the record in short stretches, and calls check after each.
func (c *Claim) play(run *Run, check func(*Run) error) error {
	const stretch = 128
	for !run.Over() && (run.Ticks < c.Ticks || len(run.Steps) < len(c.Steps)) {
		steps, tick := c.Steps, min(run.Ticks+stretch, c.Ticks)
		if end := len(run.Steps) + stretch; end < len(steps) {
			steps, tick = steps[:end], min(tick, steps[end].Tick)
		}
		run.Follow(steps, tick)
		if err := check(run); err != nil {
			return err
		}
	}
	return nil
}

// Altered reports whether the record embeds other maps or tables than its game
// gives a new run. Such a record can hold and still prove nothing about the game
// that everyone else plays.
func (r *Record) Altered() bool {
	fresh, err := r.Game.Complete(r.Setup)
	return err != nil || !slices.Equal(fresh.Files, r.Setup.Files)
}
