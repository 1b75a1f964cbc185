// Package replay holds the run record: a set-up and its tick-stamped actions.
// That one record is the replay, the saved game, the proof of a score and the
// spectators' feed. docs/formats.md describes its text form.
package replay

import (
	"slices"

	"github.com/runecade/runecade/games"
)

// The limits of a run. A live run that reaches one ends there, so every record
// that the arcade writes can be read again.
const (
	MaxTicks = 24 * 3600 * games.Second
	MaxSteps = 2_000_000
)

// Record is a run as data.
type Record struct {
	Game    *games.Game
	Setup   games.Setup
	Players []string // by seat
	// TakenOver marks a run that was picked up from a replay.
	TakenOver bool
	Steps     []games.Step
	Ticks     int
}

// Mode returns the mode that is played.
func (r *Record) Mode() games.Mode {
	mode, _ := r.Game.Mode(r.Setup.Mode)
	return mode
}

// Seats returns how many players the run has.
func (r *Record) Seats() int {
	if r.Mode().Versus {
		return 2
	}
	return 1
}

// Run is a record and the state that it leads to, kept in step.
type Run struct {
	Record
	State games.State
	// OnChange, if set, is called after each action and each tick.
	OnChange func()
}

// Start begins a run from a complete set-up.
func Start(game *games.Game, setup games.Setup, players ...string) (*Run, error) {
	state, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	return &Run{Record: Record{Game: game, Setup: setup, Players: players}, State: state}, nil
}

// Rewind returns the record's run before its first action.
func (r *Record) Rewind() (*Run, error) {
	run, err := Start(r.Game, r.Setup, r.Players...)
	if err == nil {
		run.TakenOver = r.TakenOver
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
func (r *Run) Apply(action games.Action) {
	if !r.Over() {
		r.Steps = append(r.Steps, games.Step{Tick: r.Ticks, Action: action})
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
func (r *Run) Follow(steps []games.Step, tick int) {
	for !r.Over() {
		switch next := len(r.Steps); {
		case next < len(steps) && steps[next].Tick <= r.Ticks:
			r.Steps = slices.Clip(steps[:next+1])
			r.State.Apply(steps[next].Action)
			r.changed()
		case r.Ticks < tick:
			r.Tick()
		default:
			return
		}
	}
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
func (r *Run) Bots(first int) Bots {
	var bots Bots
	for seat := first; seat < r.Seats(); seat++ {
		bot := r.Game.NewBot(r.State, seat)
		act := func(action games.Action) {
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
func (r *Run) Simulate(ticks int) {
	for bots := r.Bots(0); !r.Over() && r.Ticks < ticks; r.Tick() {
		bots.Play()
	}
}
