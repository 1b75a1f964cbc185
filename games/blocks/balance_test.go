package blocks

import (
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
)

// mindlessPlayers returns, by name, players who never look at the field.
func mindlessPlayers() map[string]core.NewBot {
	return map[string]core.NewBot{
		"idle":     gametest.Idle,
		"dropping": gametest.Mashing(30, rules.Drop),
		"stalling": gametest.Mashing(25, rules.TurnRight, rules.Left, rules.Right, rules.Hold),
		"mashing":  gametest.Mashing(4, rules.Left, rules.Right, rules.WallLeft, rules.WallRight, rules.TurnRight, rules.Hold, rules.Drop),
	}
}

// late returns a bot whose actions arrive over a slow link. Like a person, it knows
// what it has pressed: it looks at the field as that will be.
func late(skill core.Skill) core.NewBot {
	return func(state core.State, seat int) core.Bot {
		live, expected := state.(*rules.State), state.Clone().(*rules.State)
		bot := Game().NewBot(expected, seat, skill)
		var pending []core.Step
		now := 0
		return gametest.BotFunc(func(act func(core.Action)) {
			now++
			for len(pending) > 0 && pending[0].Tick <= now {
				act(pending[0].Action)
				pending = pending[1:]
			}
			expected.Phase, expected.Time = live.Phase, live.Time
			copy(expected.Players(), live.Players())
			for _, step := range pending {
				expected.Apply(step.Action)
			}
			bot.Play(func(action core.Action) {
				action.Seat = uint8(seat)
				expected.Apply(action)
				pending = append(pending, core.Step{Tick: now + gametest.Lag, Action: action})
			})
		})
	}
}

func pairings() []gametest.Pairing {
	novice, average := Game().Bot(core.Novice), Game().Bot(core.Average)
	all := []gametest.Pairing{{Name: "late average against novice", First: late(core.Average), Second: novice, LeastPercent: 100}}
	for name, mindless := range mindlessPlayers() {
		all = append(all, gametest.Pairing{Name: "average against " + name, First: average, Second: mindless, LeastPercent: 100})
	}
	return all
}

func TestTheBetterPlayerWins(t *testing.T) {
	gametest.CheckBalance(t, Game(), string(rules.Battle), 3, pairings())
}

func TestMindlessPlayersDoNotSurvive(t *testing.T) {
	lasts := func(player core.NewBot) int {
		return gametest.PlaySeries(t, Game(), string(rules.Survival), 1, player).MeanSeconds
	}
	average := lasts(Game().Bot(core.Average))
	for name, mindless := range mindlessPlayers() {
		if seconds := lasts(mindless); seconds >= average || seconds > 90 {
			t.Errorf("%s lasts %d s, and an average player %d s", name, seconds, average)
		}
	}
}

func BenchmarkBalance(b *testing.B) {
	average := Game().Bot(core.Average)
	gametest.BenchmarkBalance(b, Game(), string(rules.Battle), append(pairings(),
		gametest.Pairing{Name: "expert against average", First: Game().Bot(core.Expert), Second: average},
		gametest.Pairing{Name: "average against novice", First: average, Second: Game().Bot(core.Novice)},
		gametest.Pairing{Name: "late average against average", First: late(core.Average), Second: average},
	))
}
