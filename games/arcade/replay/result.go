package replay

import (
	"encoding/json"
	"fmt"
)

// Result is how a run stands, as named values in a fixed order. It is what the
// commands print, and what a record claims.
type Result []Field

// Field is one value of a Result.
type Field struct {
	Name  string
	Value any
}

// Result returns how the run stands.
func (r *Run) Result() Result {
	result := Result{{"game", r.Game.Name}, {"mode", r.Setup.Mode}, {"seed", r.Setup.Seed}}
	return append(result, r.figures()...)
}

// figures is the part of the result that only playing can produce.
func (r *Run) figures() Result {
	outcome := r.State.Outcome()
	result := Result{
		{"score", outcome.Score}, {"level", outcome.Level}, {"ticks", r.Ticks},
		{"over", r.Over()}, {"won", outcome.Won}, {"assisted", outcome.Assisted || r.TakenOver},
	}
	for _, f := range outcome.Figures {
		result = append(result, Field{f.Name, f.Value})
	}
	return result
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
