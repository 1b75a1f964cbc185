package governor

import (
	"testing"
	"time"
)

// machine is two cores with a crowd on them, and perhaps other programs.
type machine struct {
	*policy
	players int
	others  float64 // cores
	changes int
}

func newMachine() *machine { return &machine{policy: newPolicy(2)} }

func (m *machine) demand() float64 { return float64(m.players) * m.level.cost() / 1000 }

func (m *machine) run(d time.Duration, arrivalsEachRound int) {
	for range d / round {
		m.players += arrivalsEachRound
		s := sample{elapsed: round, cores: m.demand(), arrivals: arrivalsEachRound}
		if left := 2 - m.others; s.cores > left {
			s.cores, s.late = left, 1
		}
		if before := m.level; m.judge(s) != before {
			m.changes++
		}
	}
}

func TestEachCrowdSettlesOnTheBestLevelThatFits(t *testing.T) {
	for players, want := range map[int]Level{0: Full, 250: Full, 350: Frames30, 430: Frames20, 480: Frames15, 1200: Plain} {
		m := newMachine()
		m.players = players
		m.run(time.Minute, 0)
		m.changes = 0
		m.run(time.Hour, 0)
		if m.level != want || m.changes > 0 {
			t.Errorf("%d players: %v after %d more changes, want %v", players, m.level, m.changes, want)
		}
	}
}

func TestABurstOfPlayersDoesNotOutrunTheLevel(t *testing.T) {
	m := newMachine()
	for m.players < 1400 {
		m.run(round, 200)
		if m.demand() > 2 {
			t.Fatalf("%d players want %.1f cores at %v", m.players, m.demand(), m.level)
		}
	}
}

func TestTheRichLookReturnsWhenTheCrowdHasGone(t *testing.T) {
	m := newMachine()
	m.run(10*time.Second, 50)
	m.players = 10
	m.run(30*time.Second, 0)
	if m.level != Full {
		t.Errorf("still at %v", m.level)
	}
}

func TestOtherProgramsLowerTheLevelWithoutFlapping(t *testing.T) {
	m := newMachine()
	m.players, m.others = 200, 1.8 // only plain frames fit into what is left
	m.run(5*time.Second, 0)
	if m.level != Plain {
		t.Errorf("at %v", m.level)
	}
	m.changes = 0
	m.run(10*time.Minute, 0)
	if m.changes > 16 {
		t.Errorf("%d changes in ten minutes", m.changes)
	}
	m.others = 0
	m.run(15*time.Minute, 0)
	if m.level != Full {
		t.Errorf("with the cores free again, at %v", m.level)
	}
}

func TestAHiccupOrAFewPlayersNeverCostTheRichLook(t *testing.T) {
	m := newMachine()
	m.players = 200
	m.run(time.Minute, 0)
	m.others = 2
	m.run(2*time.Second, 0)
	if m.level == Plain {
		t.Error("two bad seconds repainted every screen")
	}
	m = newMachine()
	m.players, m.others = 3, 1.999
	m.run(time.Minute, 0)
	if m.level != Full {
		t.Errorf("three players are at %v", m.level)
	}
}
