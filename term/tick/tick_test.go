package tick

import (
	"math/rand/v2"
	"testing"
	"time"
)

var start = time.Unix(1000, 0)

func TestAnHourOfUnevenWakesIsExactlyAnHourOfTicks(t *testing.T) {
	s, random := New(start), rand.New(rand.NewPCG(1, 1))
	end, total := start.Add(time.Hour), 0
	for now := start; now.Before(end); total += s.Due(now) {
		late := time.Duration(random.IntN(200)) * time.Millisecond
		if now = s.Sleep(1 + random.IntN(60)).Add(late); now.After(end) {
			now = end
		}
	}
	if total != 3600*Rate {
		t.Errorf("counted %d ticks, want %d", total, 3600*Rate)
	}
}

func TestSleepEndsJustAsItsLastTickIsDue(t *testing.T) {
	for ticks := 1; ticks <= 2*Rate; ticks++ {
		s := New(start)
		wake := s.Sleep(ticks)
		if early, rest := s.Due(wake.Add(-time.Nanosecond)), s.Due(wake); early != ticks-1 || rest != 1 {
			t.Fatalf("sleeping %d ticks gave %d and then %d", ticks, early, rest)
		}
	}
}

func TestAStallIsNotCaughtUp(t *testing.T) {
	s := New(start)
	now := s.Sleep(10).Add(5 * time.Second)
	if due := s.Due(now); due != 10+Rate/4 {
		t.Errorf("%d ticks after a stall, want the 10 planned and a quarter second", due)
	}
	if due := s.Due(now.Add(time.Second / 10)); due != Rate/10 {
		t.Errorf("%d ticks in the next tenth of a second", due)
	}
}

func TestRestSetsNoTimerAndCountsForLittle(t *testing.T) {
	s := New(start)
	if wake := s.Sleep(Never); !wake.IsZero() {
		t.Errorf("wakes at %v", wake)
	}
	if due := s.Due(start.Add(8 * time.Hour)); due != 2*Rate {
		t.Errorf("a night counted for %d ticks", due)
	}
}
