package stage

import (
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// Exhibition is the bot playing one run after another. Nothing of it is stored.
type Exhibition struct {
	*Stage
	Request runs.Request

	skill   core.Skill
	bots    record.Bots
	resting int // ticks since the last run ended
}

// NewExhibition starts the first run.
func NewExhibition(sh *shell.Shell, request runs.Request, skill core.Skill, muted bool) (*Exhibition, error) {
	run, err := request.Start(runs.Seeds{})
	if err != nil {
		return nil, err
	}
	st := New(sh, run, 0, nil)
	st.Muted = muted
	return &Exhibition{Stage: st, Request: request, skill: skill, bots: run.Bots(st.game.Bot(skill), 0)}, nil
}

// Advance lets ticks pass.
func (x *Exhibition) Advance(ticks int) {
	if x.Ended() {
		x.resting += ticks
	}
	x.Pass(ticks, x.bots)
	if x.resting > 2*core.Second {
		x.Restart()
	}
}

// Restart starts the next run now.
func (x *Exhibition) Restart() {
	if next, err := NewExhibition(x.sh, x.Request, x.skill, x.Muted); err == nil { // it started once, so it starts again
		*x = *next
	}
}
