package term

import "time"

// alarm wakes the loop at a time.
type alarm interface {
	// set replaces the time. The zero time is never.
	set(time.Time)
	rings() <-chan time.Time
	close()
}

type timerAlarm struct{ *time.Timer }

func newTimerAlarm() alarm { return timerAlarm{time.NewTimer(time.Hour)} }

func (a timerAlarm) set(at time.Time) {
	if at.IsZero() {
		a.Stop()
	} else {
		a.Reset(time.Until(at))
	}
}

func (a timerAlarm) rings() <-chan time.Time { return a.C }
func (a timerAlarm) close()                  { a.Stop() }
