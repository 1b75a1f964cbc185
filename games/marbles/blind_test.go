package marbles

import (
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
)

// A blindPlay makes one move without looking at the picture.
type blindPlay func(p *gametest.Player, random *core.Rand, move int)

func pressKey(p *gametest.Player, key string) {
	for control, binding := range p.Game.Controls {
		if binding.Keys[0] == key {
			p.Press(games.Control(control))
		}
	}
}

func cycling(keys ...string) blindPlay {
	return func(p *gametest.Player, _ *core.Rand, move int) { pressKey(p, keys[move%len(keys)]) }
}

var blindPlays = map[string]blindPlay{
	"nothing":           func(*gametest.Player, *core.Rand, int) {},
	"fire":              cycling("space"),
	"down and fire":     cycling("down", "space"),
	"turn and fire":     cycling("right", "right", "space"),
	"swap, hop or fire": cycling("tab", "space", "v", "space", "left"),
	"any key": func(p *gametest.Player, random *core.Rand, _ int) {
		keys := []string{"left", "right", "up", "down", "tab", "v", "space", "space", "space"}
		pressKey(p, keys[random.Intn(len(keys))])
	},
	"click anywhere": func(p *gametest.Player, random *core.Rand, _ int) {
		p.View.Input(games.Input{Kind: games.Click, X: random.Intn(80), Y: random.Intn(23)})
	},
	"click along the top": func(p *gametest.Player, _ *core.Rand, move int) {
		p.View.Input(games.Input{Kind: games.Click, X: move * 4 % 80, Y: 2})
	},
	"click on the mouth": func(p *gametest.Player, _ *core.Rand, _ int) {
		p.View.Input(games.Input{Kind: games.Click, X: 6, Y: 2})
	},
}

// playBlind runs every blind play, at a leisurely and at a frantic pace.
func playBlind(t *testing.T, setup core.Setup, seeds uint64, judge func(name string, outcome core.Outcome)) {
	const patience = 10 * 60 * core.Second // a ring waits for ever for a shot
	for name, play := range blindPlays {
		for _, ticks := range []int{core.Second / 2, core.Second / 10} {
			for setup.Seed = range seeds {
				p, random := gametest.Start(t, Game(), setup), core.NewRand(setup.Seed, 1)
				p.Draw(80, 23)
				for move := 0; !p.Over() && p.Ticks < patience; move++ {
					play(p, &random, move)
					p.Wait(ticks)
				}
				judge(name, p.State.Outcome(0))
			}
		}
	}
}

func TestBlindPlayLosesByLevelTwo(t *testing.T) {
	for _, mode := range Game().Rules.Latest().Modes {
		if mode.IsMatch() { // the bot's tests have blind duellists
			continue
		}
		t.Run(mode.Name, func(t *testing.T) {
			t.Parallel()
			playBlind(t, core.Setup{Mode: mode.Name}, 2, func(name string, outcome core.Outcome) {
				if outcome.Won || outcome.Level > 2 {
					t.Errorf("%q reached level %d (won: %v)", name, outcome.Level, outcome.Won)
				}
			})
		})
	}
}

func TestBlindPlayBeatsNoBoss(t *testing.T) {
	t.Parallel()
	for level := 10; level <= 40; level += 10 {
		playBlind(t, core.Setup{Level: level}, 1, func(name string, outcome core.Outcome) {
			if len(outcome.Cleared) > 0 {
				t.Errorf("%q beat the boss of level %d", name, level)
			}
		})
	}
}
