package bot_test

import (
	"fmt"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/bot"
	"github.com/runecade/runecade/games/marbles/rules"
)

func start(tb testing.TB, mode string, level int, seed uint64) *rules.State {
	tb.Helper()
	setup := core.Setup{Mode: mode, Level: level, Seed: seed}
	rules.Prepare(&setup)
	state, err := rules.New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return state
}

// attempt lets the bot play until a level is cleared or a life is lost.
func attempt(s *rules.State) (won bool) {
	for player := bot.New(s); s.Phase == rules.Playing; s.Tick() {
		player.Play(s.Apply)
	}
	return s.Phase != rules.Draining
}

func TestWinsTheFirstLevelOnOneLife(t *testing.T) {
	wins := 0
	for seed := range uint64(100) {
		if attempt(start(t, "adventure", 1, seed)) {
			wins++
		}
	}
	if wins < 95 {
		t.Errorf("won on %d of 100 seeds, want at least 95", wins)
	}
}

func TestWinsEveryLevelOnSomeSeed(t *testing.T) {
	for _, mode := range []string{"adventure", "five", "ring"} {
		for level := 1; level <= rules.Levels(mode); level++ {
			for seed := uint64(0); !attempt(start(t, mode, level, seed)); seed++ {
				if seed == 20 {
					t.Fatalf("%s level %d was lost on every seed", mode, level)
				}
			}
		}
	}
}

func TestKeepsToHumanLimits(t *testing.T) {
	s := start(t, "adventure", 5, 1)
	player, shots := bot.New(s), 0
	lastShot, lastTurn := -core.Second, 0
	for tick := range 60 * core.Second {
		player.Play(func(action core.Action) {
			if action.Verb != rules.Swap {
				if swing := rules.Swing(s.Angle, int(action.A)); max(swing, -swing) > (tick-lastTurn)*rules.TurnSpeed {
					t.Fatalf("turned by %d in %d ticks", swing, tick-lastTurn)
				}
				lastTurn = tick
			}
			if action.Verb == rules.Fire {
				if tick-lastShot < core.Second/3 {
					t.Fatalf("fired at ticks %d and %d", lastShot, tick)
				}
				lastShot, shots = tick, shots+1
			}
			s.Apply(action)
		})
		s.Tick()
	}
	if shots < 30 {
		t.Errorf("fired only %d shots in a minute", shots)
	}
}

// BenchmarkWinRate plays each level on one life, with a new seed each time. Use
// -benchtime 100x for 100 seeds.
func BenchmarkWinRate(b *testing.B) {
	for _, mode := range []string{"adventure", "five", "ring"} {
		for level := 1; level <= rules.Levels(mode); level++ {
			b.Run(fmt.Sprintf("%s/%d", mode, level), func(b *testing.B) {
				var seed uint64
				var wins, ticks float64
				for ; b.Loop(); seed++ {
					if s := start(b, mode, level, seed); attempt(s) {
						wins, ticks = wins+1, ticks+float64(s.Clock)
					}
				}
				b.ReportMetric(100*wins/float64(seed), "%won")
				b.ReportMetric(ticks/max(wins, 1)/core.Second, "s/win")
			})
		}
	}
}

// BenchmarkSurvival reports how far the bot gets, on average.
func BenchmarkSurvival(b *testing.B) {
	var seed uint64
	var levels, ticks float64
	for ; b.Loop(); seed++ {
		s := start(b, "survival", 1, seed)
		attempt(s)
		levels, ticks = levels+float64(s.Number), ticks+float64(s.Clock)
	}
	b.ReportMetric(levels/float64(seed), "level")
	b.ReportMetric(ticks/float64(seed)/core.Second, "s/run")
}
