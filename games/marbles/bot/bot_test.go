package bot_test

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/bot"
	"github.com/runecade/runecade/games/marbles/rules"
)

func start(tb testing.TB, mode string, level int, seed uint64) *rules.State {
	tb.Helper()
	setup, err := rules.Versions().Latest().Complete(core.Setup{Mode: mode, Level: level, Seed: seed})
	if err != nil {
		tb.Fatal(err)
	}
	state, err := rules.New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return state
}

// attempt lets a bot play until a level is cleared or a life is lost. It returns the most
// of its track that a chain covered, in percent.
func attempt(s *rules.State, skill core.Skill) (won bool, peak int) {
	for player := bot.New(s, skill); s.Phase == rules.Playing; s.Tick() {
		player.Play(s.Apply)
		for i := range s.Chains {
			peak = max(peak, s.Chains[i].Front()/(s.Chains[i].Curve.Length/100))
		}
	}
	return s.Phase != rules.Draining, peak
}

func playOut(s *rules.State, player core.Bot) core.Outcome {
	for !s.Over() {
		player.Play(s.Apply)
		s.Tick()
	}
	return s.Outcome(0)
}

func TestEachSkillGetsAsFarAsTheAdventureMeansItTo(t *testing.T) {
	for skill, reach := range map[core.Skill][2]int{core.Novice: {4, 10}, core.Average: {21, 35}, core.Expert: {40, 40}} {
		t.Run(skill.String(), func(t *testing.T) {
			t.Parallel()
			s := start(t, "adventure", 1, 1)
			outcome := playOut(s, bot.New(s, skill))
			if outcome.Level < reach[0] || outcome.Level > reach[1] || outcome.Won != (skill == core.Expert) {
				t.Errorf("ended at level %d (won: %v), want from %d to %d", outcome.Level, outcome.Won, reach[0], reach[1])
			}
			if first := outcome.Cleared[0].Ticks; first < 40*core.Second {
				t.Errorf("the first level took %d ticks", first)
			}
		})
	}
}

func TestAnExpertCanWinEveryLevelOfTheOtherModes(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"challenge", "five", "ring"} {
		for level := range len(rules.TrackNames(mode)) {
			won := false
			for seed := uint64(0); !won && seed < 10; seed++ {
				won, _ = attempt(start(t, mode, level+1, seed), core.Expert)
			}
			if !won {
				t.Errorf("%s level %d was lost on every seed", mode, level+1)
			}
		}
	}
}

func TestTricksAndNotBonusesMakeTheScore(t *testing.T) {
	s, tricks := start(t, "adventure", 7, 1), 0
	for player := bot.New(s, core.Expert); s.Phase == rules.Playing; {
		player.Play(s.Apply)
		s.Tick()
		for _, e := range s.Events {
			if e.Kind == rules.Streaked || e.Kind == rules.GapShot || e.Kind == rules.Matched && e.N > 0 {
				tricks += e.Points
			}
		}
	}
	if bonus := s.Score - s.Points; s.Phase != rules.Cleared || tricks < s.Score/2 || bonus > s.Score/8 {
		t.Errorf("of %d points, %d were for tricks and %d were bonuses", s.Score, tricks, bonus)
	}
}

func TestKeepsToHumanLimits(t *testing.T) {
	slower := 0 // the shots of the skill below
	for _, skill := range core.Skills() {
		s := start(t, "adventure", 5, 1)
		player, shots := bot.New(s, skill), 0
		lastShot, lastTurn := -core.Second, 0
		for tick := range 40 * core.Second {
			player.Play(func(action core.Action) {
				if action.Verb != rules.Swap {
					if swing := rules.Swing(s.Angle, int(action.A)); max(swing, -swing) > (tick-lastTurn)*rules.TurnSpeed {
						t.Fatalf("%v turned by %d in %d ticks", skill, swing, tick-lastTurn)
					}
					lastTurn = tick
				}
				if action.Verb == rules.Fire {
					if tick-lastShot < core.Second/2 {
						t.Fatalf("%v fired at ticks %d and %d", skill, lastShot, tick)
					}
					lastShot, shots = tick, shots+1
				}
				s.Apply(action)
			})
			s.Tick()
		}
		if shots < slower+5 {
			t.Errorf("%v fired %d shots, and the skill below %d", skill, shots, slower)
		}
		slower = shots
	}
}
