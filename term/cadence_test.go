package term

import (
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/runecade/runecade/term/governor"
	"github.com/runecade/runecade/term/tick"
)

// crowd is a Governor whose level the test chooses.
type crowd struct {
	governor.Governor
	level atomic.Int32
}

func (c *crowd) Level() governor.Level { return governor.Level(c.level.Load()) }

func newCrowd(level governor.Level) *crowd {
	c := &crowd{}
	c.level.Store(int32(level))
	return c
}

func (c *crowd) join(t *testing.T, idle int) *session {
	t.Helper()
	s := startSession(t, "TERM=xterm LANG=C", idle, func(terminal *Terminal) { terminal.Govern(c) })
	s.take()
	return s
}

// count returns how often the app woke, and how many ticks it got, while f ran.
func (s *session) count(f func()) (wakes, ticks int) {
	synctest.Wait()
	wakesBefore, ticksBefore := s.app.wakes.Load(), s.app.ticks.Load()
	f()
	synctest.Wait()
	return int(s.app.wakes.Load() - wakesBefore), int(s.app.ticks.Load() - ticksBefore)
}

func (s *session) quit() {
	s.send("q")
	<-s.ended
}

func TestEachLevelHasItsFrameRateAndLosesNoTick(t *testing.T) {
	for level, want := range map[governor.Level]int{governor.Full: 60, governor.Frames30: 30, governor.Frames20: 20, governor.Plain: 15} {
		synctest.Test(t, func(t *testing.T) {
			s := newCrowd(level).join(t, 1)
			defer s.quit()
			time.Sleep(time.Second)
			if wakes, ticks := s.count(func() { time.Sleep(time.Second) }); wakes != want || ticks != tick.Rate {
				t.Errorf("%v: %d frames and %d ticks in a second", level, wakes, ticks)
			}
		})
	}
}

func TestKeysAreAnsweredAtOnceAndStandInForFrames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newCrowd(governor.Plain).join(t, 1)
		defer s.quit()
		const seconds, keys = 10, 40
		wakes, _ := s.count(func() {
			for range keys {
				time.Sleep(seconds * time.Second / keys)
				s.take()
				s.send("k")
				if answer := s.take(); !strings.Contains(answer, "k") {
					t.Fatalf("with no time passed, a key gave %q", answer)
				}
			}
		})
		if wakes < 15*seconds || wakes > 15*seconds+keys*3/4 {
			t.Errorf("%d frames in %d seconds with %d keys", wakes, seconds, keys)
		}
	})
}

// lateLine oversleeps, as a loop does that has to queue for a core.
type lateLine struct{ line }

func (l lateLine) wait(until time.Time) ([]byte, bool, error) {
	if !until.IsZero() {
		until = until.Add(2 * overdue)
	}
	return l.line.wait(until)
}

func TestLateFramesGiveWayInACrowdButKeysAndTicksDoNot(t *testing.T) {
	for level, wantFrames := range map[governor.Level]int{governor.Frames15: 15, governor.Plain: 4} {
		synctest.Test(t, func(t *testing.T) {
			s := startSession(t, "TERM=xterm LANG=C", 1, func(terminal *Terminal) {
				terminal.Govern(newCrowd(level))
				terminal.line = lateLine{terminal.line}
			})
			defer s.quit()
			time.Sleep(time.Second)
			synctest.Wait()
			before := s.app.draws.Load()
			_, ticks := s.count(func() { time.Sleep(4 * time.Second) })
			if frames := int(s.app.draws.Load()-before) / 4; frames < wantFrames-1 || frames > wantFrames || ticks != 4*tick.Rate {
				t.Errorf("%v: %d frames a second, and %d ticks in four", level, frames, ticks)
			}
			s.take()
			s.send("k")
			if answer := s.take(); !strings.Contains(answer, "k") {
				t.Errorf("%v: with no time passed, a key gave %q", level, answer)
			}
		})
	}
}

func TestNewsKeepsToTheFrameRateAndIsNeverMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newCrowd(governor.Plain).join(t, tick.Never)
		defer s.quit()
		time.Sleep(time.Second)
		if wakes, _ := s.count(s.terminal.Wake); wakes != 1 {
			t.Errorf("news for a terminal at rest gave %d frames at once", wakes)
		}
		wakes, _ := s.count(func() {
			s.terminal.Wake()
			time.Sleep(time.Hour)
		})
		if wakes != 1 {
			t.Errorf("news right after a frame gave %d frames", wakes)
		}
		wakes, _ = s.count(func() {
			for range 1000 {
				time.Sleep(time.Millisecond)
				s.terminal.Wake()
			}
		})
		if wakes < 15 || wakes > 16 {
			t.Errorf("a second of news gave %d frames", wakes)
		}
	})
}

func TestTerminalsChangeTheirDetailOneAfterAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(governor.Frames15)
		var sessions []*session
		for range groups {
			s := c.join(t, 4)
			defer s.quit()
			sessions = append(sessions, s)
		}
		plainAfter := func(d time.Duration) (plain int) {
			time.Sleep(d)
			synctest.Wait()
			for _, s := range sessions {
				if s.app.crowded.Load() {
					plain++
				}
			}
			return plain
		}
		c.level.Store(int32(governor.Plain))
		if half, all := plainAfter(plainWithin/2), plainAfter(plainWithin); half < groups/3 || half > groups*2/3 || all != groups {
			t.Errorf("%d were plain half way, and %d in the end", half, all)
		}
		late := c.join(t, 4)
		defer late.quit()
		if !late.app.crowded.Load() {
			t.Error("a newcomer began with the rich look")
		}
		c.level.Store(int32(governor.Frames15))
		if half, left := plainAfter(richWithin/2), plainAfter(richWithin); half < groups/3 || half > groups*2/3 || left != 0 {
			t.Errorf("%d were still plain half way, and %d in the end", half, left)
		}
	})
}

func TestAnExpectedAnswerDoesNotWaitForTheNextPeriod(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newCrowd(governor.Plain).join(t, 1)
		defer s.quit()
		time.Sleep(time.Second)
		synctest.Wait()
		s.terminal.ExpectAnswer()
		answer, _ := s.count(s.terminal.Wake)
		news, _ := s.count(s.terminal.Wake)
		if answer != 1 || news != 0 {
			t.Errorf("the answer woke the app %d times, and the news after it %d", answer, news)
		}
	})
}
