package play

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
)

// rivalSeat is where another program plays.
const rivalSeat = 1

// outsider is a seat that another program plays. Such a run is stored only once it is over: it
// could not be resumed without the command, and a command is never run from a stored game.
type outsider struct {
	screen  *Screen
	program runs.Program // nil once it has been ended
	rival   games.Rival
	name    string
	fault   error
}

// newBot builds the player of a seat that is not the person's.
func (p *Screen) newBot(state core.State, seat int) core.Bot {
	if p.again.StartRival == nil || seat != rivalSeat {
		return p.Game().NewBot(state, seat, p.Run.Skill)
	}
	program := p.again.StartRival()
	p.outsider = &outsider{screen: p, program: program, rival: p.Game().BotProtocol.NewRival(state, seat, p.Run.Skill, program)}
	return p.outsider
}

// Play implements [core.Bot].
func (o *outsider) Play(act func(core.Action)) {
	if o.program == nil {
		return
	}
	o.rival.Play(act)
	if name := o.rival.Name(); name != o.name {
		o.name = name
		o.screen.SetName(rivalSeat, name)
	}
	if fault := o.rival.Fault(); fault != nil {
		o.fault = core.Errorf("the rival program lost: %w", fault)
		o.screen.env.Warn(o.fault)
		o.end()
		act(core.Action{Verb: o.screen.Run.Rules.Leave})
	}
}

// end ends the program, if there is one.
func (o *outsider) end() {
	if o != nil && o.program != nil {
		o.program.Send([]byte(o.screen.Game().BotProtocol.Farewell))
		o.program.Close()
		o.program = nil
	}
}
