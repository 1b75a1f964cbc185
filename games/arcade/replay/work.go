package replay

import (
	"fmt"
	"time"

	"github.com/runecade/runecade/games"
)

// The work limit, in processor time on the reference machine. Beyond a grace, a
// record earns its allowance by having both length and actions, as real play has.
// So neither a few lines that claim a day of ticks nor a flood of actions in one
// tick can keep a processor busy.
const (
	workGrace     = 3 * time.Second
	workPerTick   = 4 * time.Microsecond
	workPerAction = 200 * time.Microsecond
	// referenceYardstick is what the reference machine takes over the yardstick.
	referenceYardstick = 35 * time.Millisecond
)

// meter holds one replaying to the work limit. It counts processor time, so that
// a busy or suspended machine refuses nothing, and a slow one is allowed more.
type meter struct {
	clock    func() time.Duration
	began    time.Duration
	slowness float64 // 0 until it matters
}

func newMeter(clock func() time.Duration) *meter { return &meter{clock: clock, began: clock()} }

func (m *meter) check(run *Run) error {
	used := m.clock() - m.began
	allowed := workGrace + min(time.Duration(run.Ticks)*workPerTick, time.Duration(len(run.Steps))*workPerAction)
	if used > allowed && m.slowness == 0 {
		m.slowness = max(float64(m.yardstick())/float64(referenceYardstick), 1)
	}
	if used <= allowed || float64(used) <= float64(allowed)*m.slowness {
		return nil
	}
	return fmt.Errorf("past the work limit at tick %d: it takes far longer to replay than any real run", run.Ticks)
}

// yardstick times a fixed amount of the kind of work that rules do.
func (m *meter) yardstick() time.Duration {
	began, random, items := m.clock(), games.NewRand(1, 1), make([]int, 10_000)
	for range 1000 {
		games.Shuffle(&random, items)
	}
	return m.clock() - began
}
