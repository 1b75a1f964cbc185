package shell

import (
	"math"
	"time"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
)

// overlay shows what the last second cost.
type overlay struct {
	on        bool
	elapsed   int // ticks since began
	began     time.Time
	since     term.Stats
	perSecond term.Stats
}

func (o *overlay) toggle(now term.Stats) { *o = overlay{on: !o.on, since: now, began: time.Now()} }

func (o *overlay) advance(ticks int, now term.Stats) {
	o.elapsed += ticks
	if !o.on || o.elapsed < core.Second {
		return
	}
	seconds := time.Since(o.began).Seconds() // by the clock, so that lost ticks show
	rate := func(now, since int64) int64 { return int64(math.Round(float64(now-since) / seconds)) }
	o.perSecond = term.Stats{
		Frames: rate(now.Frames, o.since.Frames), Ticks: rate(now.Ticks, o.since.Ticks), Bytes: rate(now.Bytes, o.since.Bytes),
	}
	o.elapsed, o.since, o.began = 0, now, time.Now()
}

func (o *overlay) idle() int {
	if !o.on {
		return core.Never
	}
	return core.Second - o.elapsed
}

func (o *overlay) draw(c cell.Canvas) {
	if o.on {
		c.TextRight(c.W, 0, c.Format(" {} frames/s  {} ticks/s  {} bytes/s ",
			int(o.perSecond.Frames), int(o.perSecond.Ticks), int(o.perSecond.Bytes)), c.Solid(cell.Grey))
	}
}
