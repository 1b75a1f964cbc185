package runs

import (
	"errors"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
)

// Why a checkpoint of an unfinished run can be refused. A finished one never is.
var (
	ErrTakenOver = errors.New("this game was opened or deleted in another window")
	ErrFull      = errors.New("storage is full, so only this game's score will be kept; delete saved games or replays to make room")
)

// Quota is a server's limits on storage, in bytes. Zero is no limit.
type Quota struct{ PerPlayer, Total int64 }

// Facts is what the store knows about a checkpoint's run and player.
type Facts struct {
	// Standing is the run's stored standing, or "" if it is not stored.
	Standing Standing
	// LeaseLost says that the run has been opened elsewhere, or deleted.
	LeaseLost bool
	// LaterAttempt says that another run is the player's first at this daily board.
	LaterAttempt bool
	// Best is the merit of the player's best run in the table, or nil.
	Best                    *int
	PlayerBytes, TotalBytes int64
}

// Verdict is what the store must do with a checkpoint.
type Verdict struct {
	Refusal  error
	Standing Standing
	// UnrankFirstAttempt takes the rank from the player's first attempt at this daily
	// board, if that is unfinished.
	UnrankFirstAttempt bool
	// Add is added to the player's totals, whose Level only rises to it.
	Add Totals
	// Cleared has the levels whose stars and times count towards the player's bests.
	Cleared []core.Cleared

	// The rest is for a finished run.

	// Merit is what ranks the run, or nil if it is no result.
	Merit *int
	// Best says that it is now its player's best in its table, and NewBest that this is
	// worth a celebration.
	Best, NewBest bool
	// Listed says that the table shows it to its player, in Scope.
	Listed   bool
	Scope    Scope
	NoReplay bool
}

// Judge decides what becomes of a checkpoint. Its rule is that a run ranks only if its
// player could not have seen its future.
func (q Quota) Judge(c Checkpoint, facts Facts) Verdict {
	finished := c.State == Finished
	full := c.Player != account.Local && q.IsUsedUp(facts.PlayerBytes, facts.TotalBytes)
	verdict := Verdict{Standing: standingOf(c, facts), UnrankFirstAttempt: facts.LaterAttempt, Scope: ScopeOf(c.Player)}
	switch {
	case !finished && facts.LeaseLost:
		verdict.Refusal = ErrTakenOver
		return verdict
	case !finished && full && facts.Standing == "":
		// A run that is stored goes on being saved. Were it not, resuming it would undo play.
		verdict.Refusal = ErrFull
	}
	verdict.countProgress(c)
	if finished && verdict.Standing != SecondEnding && !c.Record.TakenOver {
		verdict.countResult(c, facts)
	}
	verdict.NoReplay = finished && full && !verdict.Best
	return verdict
}

func (v *Verdict) countResult(c Checkpoint, facts Facts) {
	v.Add.Runs, v.Add.Ticks, v.Add.Score = 1, c.Record.Ticks, int64(c.Outcome.Score)
	mode := c.Record.Mode()
	if mode.Ranking == core.ByTime && !c.Outcome.Won {
		return
	}
	merit := Merit(mode, c.Outcome)
	v.Merit = &merit
	if v.Standing != Ranked {
		return
	}
	v.Best = facts.Best == nil || merit > *facts.Best
	// A daily board's only ranked attempt beats nothing, and nor does a score of 0.
	v.NewBest = v.Best && c.Daily == "" && merit != 0
	v.Listed = v.Best || v.Scope == EveryRun
}

// standingOf never gives back a rank that a run has lost.
func standingOf(c Checkpoint, facts Facts) Standing {
	finished := c.State == Finished
	switch {
	case facts.LeaseLost:
		return SecondEnding
	case facts.Standing != "" && facts.Standing != Ranked:
		return facts.Standing
	case c.Standing != Ranked:
		return c.Standing
	case facts.LaterAttempt:
		return LaterAttempt
	case c.Outcome.Assisted:
		return Assisted
	case c.Daily != "" && c.State == Restarted:
		return Previewed
	case c.Daily != "" && !IsOpen(c.Daily, c.At):
		return DailyClosed
	case finished && c.Record.Mode().Ranking == core.ByTime && !c.Outcome.Won:
		return GoalMissed
	}
	return Ranked
}

// IsUsedUp reports whether a visitor may store no more, given what they and everyone have stored.
func (q Quota) IsUsedUp(playerBytes, totalBytes int64) bool {
	return q.PerPlayer > 0 && playerBytes >= q.PerPlayer || q.Total > 0 && totalBytes >= q.Total
}

// Merit returns what ranks an outcome in a mode: more is better.
func Merit(mode core.Mode, outcome core.Outcome) int {
	switch mode.Ranking {
	case core.ByTime:
		return -outcome.Figure("time")
	case core.ByLongestTime:
		return outcome.Figure("time")
	}
	return outcome.Score
}

// ScopeOf returns how a player sees tables. The local player sees every run. Visitors to
// a server see the best of each visitor, and nothing played at the computer itself.
func ScopeOf(viewer account.ID) Scope {
	if viewer == account.Local {
		return EveryRun
	}
	return VisitorsBests
}

// VisibleTo reports whether a player may open a run: their own, or another visitor's
// that is finished and ranked. The local player may open all.
func (e Entry) VisibleTo(viewer account.ID) bool {
	return viewer == account.Local || viewer == e.Player ||
		e.Player != account.Local && e.State == Finished && e.Standing == Ranked
}

// SurplusRestarts returns which of a player's restarted runs of one game, newest first,
// need not be kept. The latest and the longest stay, so that a slip of the finger loses
// nothing, however often it is repeated.
func SurplusRestarts(restarted []Entry) (ids []int64) {
	longest := 0
	for i, entry := range restarted {
		if entry.Ticks > restarted[longest].Ticks {
			longest = i
		}
	}
	for i, entry := range restarted {
		if i != 0 && i != longest {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}
