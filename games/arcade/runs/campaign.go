package runs

import (
	"context"

	"github.com/runecade/runecade/games/core"
)

// Progress is how far a player has come in a campaign.
type Progress struct {
	// Furthest is the highest level that is open, or one more than the last when all are
	// cleared. It outlasts a change of the rules.
	Furthest int
	// Bests has the most stars and the best time of each level that has earned any in the
	// mode's present epoch. The two may come from different runs.
	Bests map[int]core.Cleared
}

// Stars returns the stars of the levels from first to last.
func (p Progress) Stars(first, last int) (stars int) {
	for level, best := range p.Bests {
		if level >= first && level <= last {
			stars += best.Stars
		}
	}
	return stars
}

// Progress returns where the player's campaign stands. After an error that is at its start.
func (l *Library) Progress(ctx context.Context, game string, mode core.Mode) (Progress, error) {
	progress := Progress{Furthest: 1, Bests: map[int]core.Cleared{}}
	store := l.store(ctx)
	totals, _, err := store.Totals(ctx, l.player, game, mode.Name, 0)
	if err != nil {
		return progress, err
	}
	progress.Furthest = max(min(totals.Level, mode.MaxLevel+1), 1)
	bests, err := store.Cleared(ctx, l.player, game, mode)
	for _, best := range bests {
		progress.Bests[best.Level] = best
	}
	return progress, err
}

// FurthestLevel returns the highest level at which the player's campaign can start.
func (l *Library) FurthestLevel(ctx context.Context, game string, mode core.Mode) (int, error) {
	progress, err := l.Progress(ctx, game, mode)
	return max(min(progress.Furthest, mode.MaxLevel), 1), err
}

// countProgress opens the levels that a run has come to by playing, even with help. Stars and
// times are compared between runs, so only a run that can rank earns those.
func (v *Verdict) countProgress(c Checkpoint) {
	setup := c.Record.Setup
	if setup.Map != nil || c.Record.TakenOver {
		return
	}
	if c.Outcome.Level > setup.Level {
		v.Add.Level = c.Outcome.Level
	}
	for _, cleared := range c.Outcome.Cleared {
		v.Add.Level = max(v.Add.Level, cleared.Level+1)
	}
	if v.Standing == Ranked || v.Standing == GoalMissed {
		v.Cleared = c.Outcome.Cleared
	}
}
