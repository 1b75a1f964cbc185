package record

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/runecade/runecade/games/core"
)

// A record may come from a stranger, and be built to be slow. Beyond a first
// allowance, it earns time by having both length and actions, as real play has. Real
// runs need less than a tenth of this.
const (
	firstAllowance = 5 * time.Second
	timePerTick    = 8 * time.Microsecond
	timePerAction  = 200 * time.Microsecond
)

func timeLimit(run *Run) time.Duration {
	return firstAllowance + min(time.Duration(run.Ticks)*timePerTick, time.Duration(len(run.Steps))*timePerAction)
}

// Verify plays a record that the arcade wrote, and returns its run if that ends as
// claimed.
func (c *Claim) Verify() (*Run, error) { return c.verify(func(*Run) error { return nil }) }

// VerifyUntil is Verify that gives up when ctx ends.
func (c *Claim) VerifyUntil(ctx context.Context) (*Run, error) {
	return c.verify(func(*Run) error { return ctx.Err() })
}

// VerifyInTime is Verify for a record from anywhere: it gives up on one that takes far
// longer than real play does. elapsed tells the time since the call.
func (c *Claim) VerifyInTime(elapsed func() time.Duration) (*Run, error) {
	return c.verify(func(run *Run) error {
		if elapsed() > timeLimit(run) {
			return core.Errorf("past the time limit at tick %d: it takes far longer to replay than any real run", run.Ticks)
		}
		return nil
	})
}

func (c *Claim) verify(check func(*Run) error) (run *Run, err error) {
	// A saved game that crashed the rules must not crash every later start.
	defer func() {
		if cause := recover(); cause != nil {
			run, err = nil, core.Errorf("it crashes the rules of %s: %v", c.Rules.Game, cause)
		}
	}()
	run, err = c.Rewind()
	if err != nil {
		return nil, core.Errorf("bad set-up: %w", err)
	}
	if err := c.play(run, check); err != nil {
		return nil, err
	}
	actual := run.claims()
	for _, claim := range c.claims {
		i := slices.IndexFunc(actual, func(f Field) bool { return f.Name == claim.name })
		if i < 0 {
			return nil, core.ErrorAt(claim.line, 0, "%s has no result %.40q", c.Rules.Game, claim.name)
		}
		if got := fmt.Sprint(actual[i].Value); got != claim.value {
			return nil, core.ErrorAt(claim.line, 0, "the replay claims %s %.40q, but its actions give %s",
				claim.name, claim.value, got)
		}
	}
	if len(run.Steps) < len(c.Steps) {
		return nil, core.Errorf("the game ends at tick %d, but actions follow", run.Ticks)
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
