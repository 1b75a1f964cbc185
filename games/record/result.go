package record

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/runecade/runecade/games/core"
)

// Result is how a run stands, as named values in a fixed order. It is what the
// commands print, and what a record claims.
type Result []Field

// Field is one value of a Result.
type Field struct {
	Name  string
	Value any
}

// NewResult returns the result of one seat of a run.
func NewResult(game, mode string, seed uint64, outcome core.Outcome, ticks int, over bool) Result {
	return append(Result{{"game", game}, {"mode", mode}, {"seed", seed}}, played(outcome, ticks, over)...)
}

// played is the part of a result that only playing can produce.
func played(outcome core.Outcome, ticks int, over bool) Result {
	common := [...]Field{
		{"score", outcome.Score}, {"level", outcome.Level}, {"ticks", ticks},
		{"over", over}, {"won", outcome.Won}, {"assisted", outcome.Assisted},
	}
	result := append(make(Result, 0, len(common)+len(outcome.Figures)+1), common[:]...)
	for _, f := range outcome.Figures {
		if f.IsRate {
			result = append(result, Field{f.Name, float64(f.Value) / 100})
		} else {
			result = append(result, Field{f.Name, f.Value})
		}
	}
	if outcome.Place > 0 {
		result = append(result, Field{"place", outcome.Place})
	}
	return result
}

// Outcome returns how the run stands for a seat.
func (r *Run) Outcome(seat int) core.Outcome {
	outcome := r.State.Outcome(seat)
	outcome.Assisted = outcome.Assisted || r.TakenOver
	return outcome
}

// Result returns how the run stands for its first seat and, in a match, under
// "seats" for each.
func (r *Run) Result() Result {
	result := NewResult(r.Rules.Game, r.Setup.Mode, r.Setup.Seed, r.Outcome(0), r.Ticks, r.Over())
	if r.Setup.Seats == 1 {
		return result
	}
	seats := make([]Result, r.Setup.Seats)
	for seat := range seats {
		seats[seat] = played(r.Outcome(seat), r.Ticks, r.Over())
	}
	return append(result, Field{"seats", seats})
}

// claims returns what the run's record claims: each seat's result, with the seat's
// prefix before the names.
func (r *Run) claims() Result {
	all := r.claimsOf(0)
	for seat := 1; seat < r.Setup.Seats; seat++ {
		for _, field := range r.claimsOf(seat) {
			all = append(all, Field{string(appendSeat(nil, seat)) + field.Name, field.Value})
		}
	}
	return all
}

// claimsOf leaves out the rates, which are the only fractions: they follow from the rest.
func (r *Run) claimsOf(seat int) Result {
	isRate := func(field Field) bool {
		_, isFraction := field.Value.(float64)
		return isFraction
	}
	return slices.DeleteFunc(played(r.Outcome(seat), r.Ticks, r.Over()), isRate)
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
