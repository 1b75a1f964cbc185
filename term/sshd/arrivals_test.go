package sshd

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

func TestAddressIsRememberedWhileItMatters(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := DefaultLimits()
		limits.OpensPerSecond = 1
		door := newArrivals(limits)
		arrive := func(address string) *arrival {
			arrival, err := door.add(t.Context(), netip.MustParseAddr(address))
			if err != nil {
				t.Fatal(err)
			}
			return arrival
		}
		connected, indebted, gone := arrive("192.0.2.1"), arrive("192.0.2.2"), arrive("192.0.2.3")
		indebted.from.opens.ReserveN(time.Now(), 100)
		door.placed(connected)
		door.closed(indebted)
		door.closed(gone)

		time.Sleep(sweepEvery)
		arrive("192.0.2.4")
		for arrival, want := range map[*arrival]bool{connected: true, indebted: true, gone: false} {
			if _, got := door.sources[arrival.from.address]; got != want {
				t.Errorf("%v is remembered: %v, want %v", arrival.from.address, got, want)
			}
		}
	})
}

// slowLink takes a second over each write.
type slowLink struct{}

func (slowLink) Write(p []byte) (int, error) {
	time.Sleep(time.Second)
	return len(p), nil
}

func TestCommandIsChargedForWorkButNotForItsLink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		opens := DefaultLimits().newOpensLimiter()
		session := &Session{conn: &connection{from: &source{opens: opens}, counts: &Counts{}}}
		if _, err := (output{session: session, to: slowLink{}}).Write([]byte("scores")); err != nil {
			t.Fatal(err)
		}
		session.chargeCommand(time.Second + 7*openCost)
		if charged := opens.Burst() - int(opens.Tokens()); charged != 7 {
			t.Errorf("charged %d opens, want 7", charged)
		}
	})
}
