package replays

import (
	"context"
	"time"

	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/record"
)

// nearEnough is how many ticks and actions the slowest rules play in half a frame.
const nearEnough = 8000

// farSeek is a seek that goes on off the loop, while the picture stands still.
type farSeek struct {
	tick   int
	cancel func()
}

// seek shows a tick, at once if that is quick. It replaces any seek that is under way.
func (v *Viewer) seek(tick int) {
	v.stopSeeking()
	if v.tape.Distance(tick) <= nearEnough {
		v.showAt(tick, v.stage.ShownSeat())
		return
	}
	cancel := shell.Go(v.env.Shell, func(ctx context.Context) (*record.Run, error) {
		defer v.env.Worked(time.Now())
		return v.tape.Seek(ctx, tick)
	}, func(run *record.Run) {
		v.seeking = nil
		v.stage = stage.New(v.env.Shell, run, v.stage.ShownSeat(), nil)
	})
	v.seeking = &farSeek{v.tape.Clamp(tick), cancel}
}

func (v *Viewer) stopSeeking() {
	if v.seeking != nil {
		v.seeking.cancel()
		v.seeking = nil
	}
}

func (v *Viewer) showAt(tick, seat int) {
	defer v.env.Worked(time.Now())
	run, _ := v.tape.Seek(context.Background(), tick) // it is never cancelled
	v.stage = stage.New(v.env.Shell, run, seat, nil)
}

// jump seeks by some ticks. Jumps add up, though the one before may not have arrived.
func (v *Viewer) jump(ticks int) {
	if v.seeking != nil {
		v.seek(v.seeking.tick + ticks)
	} else {
		v.seek(v.stage.Run.Ticks + ticks)
	}
}

// position returns the tick for the clock and the timeline, which show how far a seek has got.
func (v *Viewer) position() int {
	if v.seeking != nil {
		return v.tape.Reached(v.seeking.tick)
	}
	return v.stage.Run.Ticks
}
