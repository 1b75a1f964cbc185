package replay

import (
	"encoding/json"
	"fmt"

	"github.com/runecade/runecade/games"
)

// Result is how a run stands, as named values in a fixed order. It is what the
// commands print, and what a record claims.
type Result []Field

// Field is one value of a Result.
type Field struct {
	Name  string
	Value any
}

// NewResult returns the result of a run.
func NewResult(game, mode string, seed uint64, outcome games.Outcome, ticks int, over bool) Result {
	result := Result{
		{"game", game}, {"mode", mode}, {"seed", seed},
		{"score", outcome.Score}, {"level", outcome.Level}, {"ticks", ticks},
		{"over", over}, {"won", outcome.Won}, {"assisted", outcome.Assisted},
	}
	for _, f := range outcome.Figures {
		result = append(result, Field{f.Name, f.Value})
	}
	return result
}

// Outcome returns how the run stands by its game's own measures.
func (r *Run) Outcome() games.Outcome {
	outcome := r.State.Outcome()
	outcome.Assisted = outcome.Assisted || r.TakenOver
	return outcome
}

// OutcomeOf returns how the run stands for a seat.
func (r *Run) OutcomeOf(seat int) games.Outcome {
	outcome := r.Outcome()
	if seat == 0 {
		return outcome
	}
	if state, ok := r.State.(games.TwoSided); ok {
		return state.OutcomeOf(seat)
	}
	return games.Outcome{Won: r.Over() && !outcome.Won}
}

// Result returns how the run stands.
func (r *Run) Result() Result {
	return NewResult(r.Game.Name, r.Setup.Mode, r.Setup.Seed, r.Outcome(), r.Ticks, r.Over())
}

// figures is the part of the result that only playing can produce.
func (r *Run) figures() Result {
	const fromSetup = 3
	return r.Result()[fromSetup:]
}

// MarshalJSON returns one object, with the fields in order.
func (r Result) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, field := range r {
		value, err := json.Marshal(field.Value)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = fmt.Appendf(out, "%q:%s", field.Name, value)
	}
	return append(out, '}'), nil
}
