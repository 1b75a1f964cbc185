package record

import (
	"context"
	"sort"
	"sync"

	"github.com/runecade/runecade/games/core"
)

// maxCheckpoints bounds a tape's memory, however long the run.
const maxCheckpoints = 48

// Tape finds any moment of a record quickly. Rules only run forwards, so it keeps
// clones along the way, and going back is going forwards from one of them.
// Its methods may be called from any goroutine.
type Tape struct {
	Record
	interval int

	mu          sync.Mutex
	checkpoints []*Run // one every interval; they never change
}

// NewTape returns a tape of a record.
func NewTape(record Record) (*Tape, error) {
	start, err := record.Rewind()
	if err != nil {
		return nil, err
	}
	return &Tape{Record: record, interval: max(record.Ticks/maxCheckpoints, 30*core.Second), checkpoints: []*Run{start}}, nil
}

// Seek returns a new run at a tick, or at whichever end is nearer. It fails only if ctx ends,
// and the next seek then goes on from where this one has got to.
func (t *Tape) Seek(ctx context.Context, tick int) (*Run, error) {
	tick = t.Clamp(tick)
	number, checkpoint := t.checkpointBefore(tick)
	run := checkpoint.Clone()
	for number < tick/t.interval {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		number++
		run.Follow(t.Steps, number*t.interval)
		t.keep(number, run)
	}
	run.Follow(t.Steps, tick)
	return run, nil
}

// Clamp returns the tick of the record that is nearest to one.
func (t *Tape) Clamp(tick int) int { return max(min(tick, t.Ticks), 0) }

// Distance returns how many ticks and actions a seek would have to play.
func (t *Tape) Distance(tick int) int {
	tick = t.Clamp(tick)
	_, from := t.checkpointBefore(tick)
	steps := sort.Search(len(t.Steps), func(i int) bool { return t.Steps[i].Tick > tick })
	return tick - from.Ticks + steps - len(from.Steps)
}

// Reached returns how far seeks have got on the way to a tick.
func (t *Tape) Reached(tick int) int {
	_, checkpoint := t.checkpointBefore(t.Clamp(tick))
	return checkpoint.Ticks
}

func (t *Tape) checkpointBefore(tick int) (number int, checkpoint *Run) {
	t.mu.Lock()
	defer t.mu.Unlock()
	number = min(tick/t.interval, len(t.checkpoints)-1)
	return number, t.checkpoints[number]
}

func (t *Tape) keep(number int, run *Run) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if number == len(t.checkpoints) { // or another seek has been here first
		t.checkpoints = append(t.checkpoints, run.Clone())
	}
}
