package record

import "github.com/runecade/runecade/games/core"

// maxCheckpoints bounds a tape's memory, however long the run.
const maxCheckpoints = 48

// Tape finds any moment of a record quickly. Rules only run forwards, so it keeps
// clones along the way, and going back is going forwards from one of them.
type Tape struct {
	Record
	interval    int
	checkpoints []*Run
}

// NewTape returns a tape of a record.
func NewTape(record Record) (*Tape, error) {
	start, err := record.Rewind()
	if err != nil {
		return nil, err
	}
	return &Tape{record, max(record.Ticks/maxCheckpoints, 30*core.Second), []*Run{start}}, nil
}

// Seek returns a new run at a tick, or at whichever end is nearer.
func (t *Tape) Seek(tick int) *Run {
	tick = max(min(tick, t.Ticks), 0)
	for len(t.checkpoints) <= tick/t.interval {
		next := t.checkpoints[len(t.checkpoints)-1].Clone()
		next.Follow(t.Steps, len(t.checkpoints)*t.interval)
		t.checkpoints = append(t.checkpoints, next)
	}
	run := t.checkpoints[tick/t.interval].Clone()
	run.Follow(t.Steps, tick)
	return run
}
