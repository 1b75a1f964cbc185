// Package record holds the run record: a set-up and its tick-stamped actions.
// That one record is the replay, the saved game, the proof of a score and the
// spectators' feed. docs/formats.md describes its text form.
package record

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

// The limits of a run. A live run that reaches one ends there, so every record
// that the arcade writes can be read again.
const (
	MaxTicks = 24 * 3600 * core.Second
	MaxSteps = 2_000_000
)

// UsualSkill is that of the bots in a record which names none.
const UsualSkill = core.Average

// Record is a run as data.
type Record struct {
	// Rules is the version that the run began under, which it keeps to its end.
	Rules   *core.Ruleset
	Setup   core.Setup
	Players []string // by seat; a bot has no name
	// Skill is how well the bots of a match play, so that they go on as they began.
	Skill core.Skill
	// TakenOver marks a run that was picked up from a replay.
	TakenOver bool
	Steps     []core.Step
	Ticks     int
}

// Mode returns the mode that is played.
func (r *Record) Mode() core.Mode {
	mode, _ := r.Rules.Mode(r.Setup.Mode)
	return mode
}

// Player returns the name of whoever sits in a seat, or "" for a bot.
func (r *Record) Player(seat int) string {
	if seat < len(r.Players) {
		return r.Players[seat]
	}
	return ""
}

// Run is a record and the state that it leads to, kept in step.
type Run struct {
	Record
	State core.State
	// OnChange, if set, is called after each action and each tick.
	OnChange func()
}

// Start begins a run from a complete set-up.
func Start(rules *core.Ruleset, setup core.Setup, players ...string) (*Run, error) {
	state, err := rules.New(setup)
	if err != nil {
		return nil, err
	}
	return &Run{Record: Record{Rules: rules, Setup: setup, Players: players, Skill: UsualSkill}, State: state}, nil
}

// Rewind returns the record's run before its first action.
func (r *Record) Rewind() (*Run, error) {
	run, err := Start(r.Rules, r.Setup, r.Players...)
	if err == nil {
		run.Skill, run.TakenOver = r.Skill, r.TakenOver
	}
	return run, err
}

// Resume returns the record's run where it left off.
func (r *Record) Resume() (*Run, error) {
	run, err := r.Rewind()
	if err == nil {
		run.Follow(r.Steps, r.Ticks)
	}
	return run, err
}

// Over reports whether the run has ended.
func (r *Run) Over() bool {
	return r.State.Over() || r.Ticks >= MaxTicks || len(r.Steps) >= MaxSteps
}

// Apply records and does an action.
func (r *Run) Apply(action core.Action) {
	if !r.Over() {
		r.Steps = append(r.Steps, core.Step{Tick: r.Ticks, Action: action})
		r.State.Apply(action)
		r.changed()
	}
}

// Tick advances the run by one tick.
func (r *Run) Tick() {
	if !r.Over() {
		r.Ticks++
		r.State.Tick()
		r.changed()
	}
}

// Follow plays on to a tick, that tick's actions included, along steps that
// begin with the run's own. The run shares steps and never writes to them.
func (r *Run) Follow(steps []core.Step, tick int) {
	for more := true; more; {
		more = r.followOnce(steps, tick)
	}
}

// followOnce does the next action or tick of Follow, and reports false if there is none.
func (r *Run) followOnce(steps []core.Step, tick int) bool {
	switch next := len(r.Steps); {
	case r.Over():
		return false
	case next < len(steps) && steps[next].Tick <= r.Ticks:
		r.Steps = slices.Clip(steps[:next+1])
		r.State.Apply(steps[next].Action)
		r.changed()
	case r.Ticks < tick:
		r.Tick()
	default:
		return false
	}
	return true
}

// Clone returns a run that goes its own way from here.
func (r *Run) Clone() *Run {
	clone := &Run{Record: r.Record, State: r.State.Clone()}
	clone.Steps = slices.Clip(r.Steps)
	return clone
}

func (r *Run) changed() {
	if r.OnChange != nil {
		r.OnChange()
	}
}

// Bots is a run's computer players.
type Bots []func()

// Bots seats a bot in every seat from first on.
func (r *Run) Bots(newBot core.NewBot, first int) Bots {
	var bots Bots
	for seat := first; seat < r.Setup.Seats; seat++ {
		bot := newBot(r.State, seat)
		act := func(action core.Action) {
			action.Seat = uint8(seat)
			r.Apply(action)
		}
		bots = append(bots, func() {
			if !r.Over() {
				bot.Play(act)
			}
		})
	}
	return bots
}

// Play gives each bot its turn before a tick.
func (b Bots) Play() {
	for _, play := range b {
		play()
	}
}

// Simulate lets bots play every seat until the run ends or has lasted ticks.
func (r *Run) Simulate(newBot core.NewBot, ticks int) {
	bots := r.Bots(newBot, 0)
	for !r.Over() && r.Ticks < ticks {
		bots.Play()
		r.Tick()
	}
}
