package term

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestStrainNeverFlickers(t *testing.T) {
	const interval = 100 * time.Millisecond
	var s strain
	var changes []time.Duration
	start := time.Unix(1e9, 0)
	for passed := interval; passed < 5*time.Hour; passed += interval {
		before := s.strained
		s.frame(start.Add(passed), interval, !s.strained) // only the rich picture is too much
		if s.strained != before {
			changes = append(changes, passed)
		}
	}
	if len(changes) != 3 || changes[0] > 4*time.Second || changes[1]-changes[0] < 2*time.Minute {
		t.Errorf("it changed after %v", changes)
	}
}

func TestASlowLineIsAStrainAndAnOutageIsNot(t *testing.T) {
	for name, c := range map[string]struct {
		stalls         int
		length, spaced time.Duration
		want           bool
	}{
		"slow":         {30, 200 * time.Millisecond, 0, true},
		"one outage":   {1, time.Minute, time.Second, false},
		"some hiccups": {30, 200 * time.Millisecond, time.Second, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := startSession(t, "TERM=xterm LANG=C", 1)
			for range c.stalls {
				s.take()
				unblock := s.block()
				s.send("k") // something to draw
				time.Sleep(c.length)
				unblock()
				time.Sleep(c.spaced)
			}
			s.send("q")
			<-s.ended
			if s.terminal.Strained() != c.want {
				t.Errorf("%s: Strained is %v", name, !c.want)
			}
		})
	}
}
