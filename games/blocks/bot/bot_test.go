package bot

import (
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

var strengths = []string{Beginner, Easy, Normal, Hard, Master, Machine}

func start(tb testing.TB, mode rules.Mode, seed uint64, rival string) *rules.State {
	tb.Helper()
	book := rules.Versions().Latest()
	setup := core.Setup{Mode: string(mode), Seed: seed}
	if rival != "" {
		setup.Options = map[string]string{rules.RivalOption: rival}
	}
	setup = book.WithDefaults(setup)
	book.Prepare(&setup)
	s, err := rules.New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func experts(s *rules.State) (bots []*Bot) {
	for seat := range s.Players() {
		bots = append(bots, New(s, seat, core.Expert))
	}
	return bots
}

// tick lets the bots play, each in the seat of its index. A nil one does nothing.
func tick(s *rules.State, bots ...*Bot) {
	for seat, b := range bots {
		if b != nil {
			b.Play(func(a core.Action) {
				a.Seat = uint8(seat)
				s.Apply(a)
			})
		}
	}
	s.Tick()
}

// play lets bots play every seat until the run ends, or seat 0 has cleared lines.
func play(s *rules.State, lines int) {
	for bots := experts(s); !s.Over() && s.Player(0).Lines < lines; {
		tick(s, bots...)
	}
}

// duel returns a match between two strengths, played to its end.
func duel(tb testing.TB, first, second string, seed uint64) *rules.State {
	s := start(tb, rules.Versus, seed, second)
	bots := experts(s)
	bots[0].setLevel(rivalLevels[first])
	for !s.Over() {
		tick(s, bots...)
	}
	return s
}

func (b *Bot) setLevel(l level) {
	b.hands.level, b.hands.human = l, core.NewHuman(l.limits, b.hands.state.Seed, 0)
	b.engine.Width, b.engine.Foresight = l.width, l.foresight
}

func TestWinsEveryModeWithAGoal(t *testing.T) {
	for _, mode := range []rules.Mode{rules.Marathon, rules.Sprint, rules.Ultra, rules.Dig} {
		s := start(t, mode, 1, "")
		play(s, 1000)
		if !s.Over() || !s.Outcome(0).Won || s.Extended {
			t.Errorf("%s: %+v", mode, s.Outcome(0))
		}
	}
}

func TestSprintsLikeAGoodPerson(t *testing.T) {
	s := start(t, rules.Sprint, 2, "")
	play(s, 1000)
	if p := s.Player(0); p.Pieces > 112 || p.Faults > 0 || p.Pace(s.Time) < 150 || p.Pace(s.Time) > 250 {
		t.Errorf("pace %d, %+v", p.Pace(s.Time), p.Tally)
	}
}

func TestAttacksWithSpins(t *testing.T) {
	s := start(t, rules.Ultra, 2, "")
	play(s, 1000)
	if p := s.Player(0); p.Spins < 15 || p.Attack < p.Pieces*6/10 {
		t.Errorf("%+v", p.Tally)
	}
}

func TestEachRivalBeatsTheOneBelow(t *testing.T) {
	for i, stronger := range strengths[1:] {
		if s := duel(t, strengths[i], stronger, 3); s.Winner != 1 {
			t.Errorf("%s did not beat %s", stronger, strengths[i])
		}
	}
}

func TestSkillLeavesTheRivalAlone(t *testing.T) {
	var stacks []rules.Field
	for _, skill := range core.Skills() {
		s := start(t, rules.Versus, 3, Normal)
		rival := New(s, 1, skill)
		for range 20 * core.Second {
			tick(s, nil, rival)
		}
		stacks = append(stacks, s.Player(1).Stack.Field)
	}
	if stacks[0].Top == 0 || stacks[0] != stacks[1] || stacks[0] != stacks[2] {
		t.Errorf("its stacks are %v", stacks)
	}
}

func TestTakesOverAtInstantGravityWithAKeyHeld(t *testing.T) {
	s := start(t, rules.Marathon, 1, "")
	s.Player(0).Level = 20
	s.Apply(core.Action{Verb: rules.PressLeft})
	play(s, 140)
	if s.Over() {
		t.Errorf("topped out after %d lines", s.Player(0).Lines)
	}
}

func TestATickHasLittleThought(t *testing.T) {
	s := start(t, rules.Versus, 1, Machine)
	for bots := experts(s); !s.Over(); {
		before := bots[1].engine.Nodes
		tick(s, bots...)
		if nodes := bots[1].engine.Nodes - before; nodes > 3*tickNodes {
			t.Fatalf("%d nodes in one tick", nodes)
		}
	}
}

// BenchmarkRivals has each strength play the one below it, with a new seed each time.
func BenchmarkRivals(b *testing.B) {
	for i, strength := range strengths {
		b.Run(strength, func(b *testing.B) {
			var seed uint64
			var won, ticks, pieces, attack float64
			for b.Loop() {
				seed++
				s := duel(b, strengths[max(i-1, 0)], strength, seed)
				p := s.Player(1)
				won += float64(max(s.Winner, 0))
				ticks, pieces, attack = ticks+float64(s.Time), pieces+float64(p.Pieces), attack+float64(p.Attack)
			}
			b.ReportMetric(100*won/float64(seed), "%-won")
			b.ReportMetric(pieces/ticks*core.Second, "PPS")
			b.ReportMetric(attack/ticks*60*core.Second, "APM")
			b.ReportMetric(ticks/core.Second/float64(seed), "s/match")
		})
	}
}
