package replay

import (
	"fmt"
	"slices"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/maps"
)

// The work limit. Real runs replay thousands of times faster than they were
// played; a record that cannot keep up slowestPace was built to waste time.
const (
	workGrace   = 3 * time.Second
	slowestPace = 100
)

// Load reads and verifies a replay file. Its errors name the file.
func Load(path string, list games.List) (*Run, error) {
	text, err := maps.ReadText(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	var run *Run
	claim, err := Parse(text, list)
	if err == nil {
		run, err = claim.Verify()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return run, nil
}

// Verify plays the record, and returns its run if that ends as claimed.
func (c *Claim) Verify() (*Run, error) {
	run, err := c.Rewind()
	if err != nil {
		return nil, fmt.Errorf("bad set-up: %w", err)
	}
	if err := c.play(run); err != nil {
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

// play follows the record in short stretches, to keep an eye on the work.
func (c *Claim) play(run *Run) error {
	const stretch = 256
	began := time.Now()
	for !run.Over() && (run.Ticks < c.Ticks || len(run.Steps) < len(c.Steps)) {
		steps, tick := c.Steps, min(run.Ticks+stretch, c.Ticks)
		if end := len(run.Steps) + stretch; end < len(steps) {
			steps, tick = steps[:end], min(tick, steps[end].Tick)
		}
		run.Follow(steps, tick)
		if played := time.Duration(run.Ticks) * time.Second / games.Second; time.Since(began) > workGrace+played/slowestPace {
			return fmt.Errorf("past the work limit at tick %d: it replays under %d times as fast as it was played",
				run.Ticks, slowestPace)
		}
	}
	return nil
}
