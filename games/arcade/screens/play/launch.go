package play

import (
	"cmp"
	"context"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/shell"
)

// Resuming says which saved game a launch goes on with, if there is one.
type Resuming uint8

// The ways to resume. A daily board always resumes its own first attempt.
const (
	ResumeNone Resuming = iota
	ResumeSame          // the game's latest, if it is what the request would start
	ResumeAny           // the game's latest
)

// plan is what a launch has found to do.
type plan struct {
	request runs.Request
	saved   int64 // the run to go on with, or 0
	// missedDay is a day whose board closed with the player's attempt unfinished.
	missedDay string
}

// Launch starts the game that a command line asks for, or goes on with it.
func Launch(env screens.Env, request runs.Request, resuming Resuming) {
	shell.Open(env.Shell, func(ctx context.Context) (plan, error) {
		// If the store cannot be read the game starts anyway, and says that it is not saving.
		if request.Daily != "" {
			return planDaily(ctx, env.Runs, request), nil
		}
		return planRun(ctx, env.Runs, request, resuming), nil
	}, func(p plan) {
		switch {
		case p.saved != 0:
			env.Nav.Continue(p.saved)
		case p.missedDay != "":
			env.Ask(shell.Question{
				Title: "A NEW DAY", Yes: "Start today's board", No: "Not now",
				Text: env.Say("The board of {} has closed. Only your first attempt at today's ranks.", p.missedDay),
				OnYes: func() {
					p.request.Daily = runs.Day(env.Runs.Now()) // the question may have stood past midnight
					env.Nav.Start(p.request)
				},
			})
		default:
			env.Nav.Start(p.request)
		}
	})
}

func planRun(ctx context.Context, library *runs.Library, request runs.Request, resuming Resuming) plan {
	if resuming != ResumeNone {
		saved, _ := library.Latest(ctx, runs.Filter{Game: request.Rules.Game, State: runs.Saved})
		if saved != nil && (resuming == ResumeAny || isRunOf(request, *saved) && hasBotsOf(ctx, library, request, *saved)) {
			return plan{saved: saved.ID}
		}
	}
	if mode := request.Mode(); mode.Campaign && request.Setup.Level == 0 && request.IsPlain() {
		request.Setup.Level, _ = library.FurthestLevel(ctx, request.Rules.Game, mode)
	}
	return plan{request: request}
}

func isRunOf(request runs.Request, saved runs.Entry) bool {
	request.Setup.Level = cmp.Or(request.Setup.Level, saved.StartLevel)
	return saved.Table == request.Table() && (!request.ChosenSeed || saved.Seed == request.Setup.Seed)
}

// hasBotsOf reports whether a saved run has as many bots as a request asks for, and as good.
func hasBotsOf(ctx context.Context, library *runs.Library, request runs.Request, saved runs.Entry) bool {
	if saved.Seats < 2 || request.Skill == nil {
		return true
	}
	run, err := library.Peek(ctx, saved.ID)
	return err == nil && saved.Seats == request.Setup.Seats && run.Skill == *request.Skill
}

// planDaily does not start a new day's attempt for a player who may mean yesterday's.
func planDaily(ctx context.Context, library *runs.Library, request runs.Request) plan {
	now, table := library.Now(), request.Table()
	attempt, _ := library.FirstAttempt(ctx, table)
	if attempt == nil {
		table.Daily = runs.DaysBefore(now, 1)
		attempt, _ = library.FirstAttempt(ctx, table)
	}
	switch {
	case attempt == nil || attempt.Run == nil || attempt.Run.State == runs.Finished || attempt.Run.State == runs.Restarted:
		return plan{request: request}
	case runs.IsOpen(table.Daily, now):
		return plan{saved: attempt.Run.ID}
	}
	return plan{request: request, missedDay: table.Daily}
}
