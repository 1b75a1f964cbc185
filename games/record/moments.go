package record

import (
	"iter"

	"github.com/runecade/runecade/games/core"
)

// Moments plays on as [Run.Follow] does. It yields the run as it stands, and again after every
// action and every tick.
func (r *Run) Moments(steps []core.Step, tick int) iter.Seq[*Run] {
	return func(yield func(*Run) bool) {
		for yield(r) {
			if !r.followOnce(steps, tick) {
				return
			}
		}
	}
}
