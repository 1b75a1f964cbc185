package replay

import (
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games"
)

// costly is rules that do nothing but move a processor's clock on.
type costly struct {
	games.State
	clock             time.Duration
	perTick, perApply time.Duration
}

func (c *costly) Tick()                { c.clock += c.perTick }
func (c *costly) Apply(games.Action)   { c.clock += c.perApply }
func (*costly) Over() bool             { return false }
func (*costly) Outcome() games.Outcome { return games.Outcome{} }

func TestWorkLimit(t *testing.T) {
	const hour, us = 3600 * games.Second, time.Microsecond
	for name, c := range map[string]struct {
		ticks, actions    int
		perTick, perApply time.Duration
		slowness          float64
		refused           bool
	}{
		"real hours":                   {4 * hour, 30_000, 3 * us, 10 * us, 1, false},
		"real hours on a slow machine": {hour, 7500, 50 * us, 500 * us, 50, false},
		"a board left alone all day":   {MaxTicks, 3, us / 2, us, 1, false},
		"a day of costly ticks":        {MaxTicks, 3, 5 * us, us, 1, true},
		"a flood of costly actions":    {60, 100_000, us, 400 * us, 1, true},
		"both, spread out":             {MaxTicks, 100_000, 100 * us, 400 * us, 1, true},
	} {
		rules := &costly{perTick: c.perTick, perApply: c.perApply}
		game := &games.Game{New: func(games.Setup) (games.State, error) { return rules, nil }}
		claim := Claim{Record: Record{Game: game, Ticks: c.ticks, Steps: make([]games.Step, c.actions)}}
		for i := range claim.Steps {
			claim.Steps[i].Tick = c.ticks / c.actions * i
		}
		m := newMeter(func() time.Duration { return rules.clock })
		m.slowness = c.slowness
		_, err := claim.verify(m.check)
		if refused := err != nil && strings.Contains(err.Error(), "work limit"); refused != c.refused {
			t.Errorf("%s: got error %v", name, err)
		} else if refused && rules.clock > 4*time.Second {
			t.Errorf("%s: refused only after %v", name, rules.clock)
		}
	}
}

func TestLimitOfActions(t *testing.T) {
	p := parser{started: true, playing: true}
	p.Game, p.Steps = &games.Game{Verbs: []string{"go"}}, make([]games.Step, MaxSteps-1, MaxSteps)
	if last, more := p.read("0 go"), p.read("0 go"); last != nil || more == nil || !strings.Contains(more.Error(), "2000000 actions") {
		t.Errorf("got %v, and then %v", last, more)
	}
}

func TestSlowMachineIsMeasured(t *testing.T) {
	// Each reading is 3.5 s later, so the yardstick takes 100 times its usual time.
	var now time.Duration
	m := newMeter(func() time.Duration {
		now += 3500 * time.Millisecond
		return now
	})
	if err := m.check(&Run{}); err != nil || m.slowness != 100 {
		t.Errorf("got slowness %v and error %v", m.slowness, err)
	}
	if newMeter(processorTime).yardstick() <= 0 {
		t.Error("the processor's clock stands still")
	}
}

// BenchmarkYardstick gives referenceYardstick its value.
func BenchmarkYardstick(b *testing.B) {
	var total time.Duration
	for b.Loop() {
		total += newMeter(processorTime).yardstick()
	}
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "processor-ms")
}
