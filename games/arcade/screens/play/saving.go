package play

import (
	"context"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
)

// touch saves the run for the first time. From here on it is kept up to date.
func (p *Screen) touch() {
	p.touched = p.outsider == nil
	p.save()
}

// untilSave returns the ticks until the next save. A board at rest needs none.
func (p *Screen) untilSave() int {
	atRest := len(p.Run.Steps) == p.savedSteps && p.View.Idle() == core.Never
	if !p.touched || p.Over() || atRest {
		return core.Never
	}
	return p.savedTicks + saveEvery - p.Run.Ticks
}

// clearedAnother reports whether a level of a campaign has been cleared since it last looked.
// An outcome is built anew for each call, so it does not look in every frame.
func (p *Screen) clearedAnother() bool {
	if p.Run.Ticks < p.nextLook || !p.Run.Mode().Campaign {
		return false
	}
	p.nextLook = p.Run.Ticks + lookEvery
	before := p.cleared
	p.cleared = len(p.Run.Outcome(0).Cleared)
	return p.cleared > before
}

// save stores the run as it stands. A finished run is stored once, the moment that it is over
// and before its ending is shown.
func (p *Screen) save() {
	state := runs.Saved
	switch {
	case p.results != nil:
		return
	case p.Over():
		state, p.results = runs.Finished, newResults(p)
		p.outsider.end()
		defer p.handle.Close()
	case !p.touched:
		return
	case p.restarted:
		state = runs.Restarted
	}
	p.handle.Save(p.Run, state, p.env.Profile.Name())
	p.savedTicks, p.savedSteps = p.Run.Ticks, len(p.Run.Steps)
}

// awaitKeeping holds the results back for the moment that it takes to put them on a disk, so that
// a kill loses none that has been shown.
func (p *Screen) awaitKeeping() {
	if p.askedKeeping {
		return
	}
	p.askedKeeping = true
	shell.Go(p.env.Shell, func(ctx context.Context) (struct{}, error) {
		p.env.Runs.Settle(ctx)
		return struct{}{}, nil
	}, func(struct{}) {
		p.isKept = true
		if p.env.Top() == p {
			p.Advance(0)
		}
	})
}

// listener brings the keeper's news to the loop.
type listener struct{ play *Screen }

func (l listener) Saved(ack runs.Ack) { l.play.env.Post(func() { l.play.saved(ack) }) }
func (l listener) TakenOver()         { l.play.env.Post(l.play.takenOver) }

func (p *Screen) saved(ack runs.Ack) {
	switch {
	case ack.Finished:
		p.results.stored(ack)
	case p.closed:
	case ack.Refusal != nil:
		p.env.Complain(ack.Refusal)
	case ack.Standing == runs.LaterAttempt:
		p.env.Tell("This is practice: only your first attempt ranks.")
	case ack.Standing == runs.Previewed, ack.Standing == runs.DailyClosed:
		p.env.Tell("Not ranked: {}", screens.WhyUnranked(ack.Standing))
	}
}

func (p *Screen) takenOver() {
	if p.closed || p.results != nil {
		return
	}
	p.env.Home()
	p.env.Ask(shell.Question{
		Title: "GAME MOVED", No: "Back to the menu",
		Text: p.env.Say("This game was opened in another window, so it has stopped here and goes on there."),
	})
}
