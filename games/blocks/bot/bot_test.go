package bot

import (
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

func start(tb testing.TB, mode rules.Mode, seed uint64, rival string) *rules.State {
	tb.Helper()
	setup := core.Setup{Mode: string(mode), Level: 1, Seed: seed, Options: map[string]string{rules.RivalOption: rival}}
	rules.Prepare(&setup)
	s, err := rules.New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// play lets bots play every seat until the run ends, or seat 0 has cleared lines.
func play(s *rules.State, lines int) {
	var bots []*Bot
	for seat := range s.Players() {
		bots = append(bots, New(s, seat, core.Expert))
	}
	for !s.Over() && s.Player(0).Lines < lines {
		for seat, b := range bots {
			b.Play(func(a core.Action) {
				a.Seat = uint8(seat)
				s.Apply(a)
			})
		}
		s.Tick()
	}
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

func TestPlaysLikeAGoodPerson(t *testing.T) {
	s := start(t, rules.Sprint, 2, "")
	play(s, 1000)
	if p := s.Player(0); p.Fours < 7 || p.Faults > 0 || p.Pace(s.Time) < 150 || p.Pace(s.Time) > 250 {
		t.Errorf("pace %d, %+v", p.Pace(s.Time), p.Tally)
	}
}

func TestRivalsDifferInStrength(t *testing.T) {
	weaker := -1
	for _, rival := range []string{Easy, Normal, Hard} {
		s := start(t, rules.Versus, 3, rival)
		play(s, 60)
		sent := s.Player(1).Sent
		if sent <= weaker {
			t.Errorf("%s sent %d rows, and a weaker rival %d", rival, sent, weaker)
		}
		weaker = sent
	}
}

func TestSkillLeavesTheRivalAlone(t *testing.T) {
	var stacks []rules.Field
	for _, skill := range core.Skills() {
		s := start(t, rules.Versus, 3, Normal)
		rival := New(s, 1, skill)
		for range 20 * core.Second {
			rival.Play(func(a core.Action) {
				a.Seat = 1
				s.Apply(a)
			})
			s.Tick()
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
	play(s, 50)
	if s.Over() {
		t.Errorf("topped out after %d lines", s.Player(0).Lines)
	}
}

func TestFindsASpin(t *testing.T) {
	f := rules.Field{Rows: [rules.Height]rules.Row{0b1111101111, 0b1111000111, 0b0000001111}, Top: 3}
	for _, r := range new(pathfinder).findRoutes(physics{Field: &f}, rules.Spawn(rules.T)) {
		if after := f; r.end.spin == rules.FullSpin && after.Place(r.end.Piece) == 2 {
			return
		}
	}
	t.Error("no route spins into the slot")
}

// BenchmarkRelaxed plays 10,000 lines with a new seed each time.
func BenchmarkRelaxed(b *testing.B) {
	var seed uint64
	var lost, lines, fours int
	for b.Loop() {
		seed++
		s := start(b, rules.Relaxed, seed, "")
		play(s, 10_000)
		if s.Over() {
			lost++
		}
		lines, fours = lines+s.Player(0).Lines, fours+s.Player(0).Fours
	}
	b.ReportMetric(float64(lost), "runs-lost")
	b.ReportMetric(400*float64(fours)/float64(lines), "%-in-fours")
}
