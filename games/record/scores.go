package record

import "context"

// Scores plays the record, and returns the first seat's score at the start, after every so
// many ticks, and at the end.
func (r *Record) Scores(ctx context.Context, every int) ([]int, error) {
	run, err := r.Rewind()
	if err != nil {
		return nil, err
	}
	scores := []int{run.Outcome(0).Score}
	for run.Ticks < r.Ticks && !run.Over() && ctx.Err() == nil {
		run.Follow(r.Steps, min(run.Ticks+every, r.Ticks))
		scores = append(scores, run.Outcome(0).Score)
	}
	return scores, ctx.Err()
}
