package sound

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// server is a sound server that can be stopped, which ends its connections for good.
type server struct {
	down        atomic.Bool
	connections atomic.Int32
}

func (s *server) open(m *Mixer) (func(), error) {
	if s.down.Load() {
		return nil, errors.New("no server")
	}
	s.connections.Add(1)
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		for !s.down.Load() && sleep(ctx, 40*time.Millisecond) {
			render(m, 40)
		}
	}()
	return func() {
		cancel()
		s.connections.Add(-1)
	}, nil
}

func TestSoundComesBackWithItsServerAndEachChangeIsToldOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s server
		reports := make(chan error, 100)
		ctx, stop := context.WithCancel(t.Context())
		p := player{mixer: new(Mixer), open: s.open, report: func(err error) { reports <- err }}
		s.down.Store(true)
		go p.run(ctx)

		for _, step := range []struct {
			down bool
			want string
		}{{true, "[no server]"}, {false, "[<nil>]"}, {false, "[]"}, {true, "[the sound device has stopped]"}, {false, "[<nil>]"}} {
			s.down.Store(step.down)
			time.Sleep(time.Minute)
			var got []error
			for len(reports) > 0 {
				got = append(got, <-reports)
			}
			if fmt.Sprint(got) != step.want {
				t.Errorf("with down=%v: reported %v, want %s", step.down, got, step.want)
			}
		}
		stop()
		synctest.Wait()
		if open := s.connections.Load(); open != 0 || len(reports) > 0 {
			t.Errorf("after stop: %d connections and %d reports", open, len(reports))
		}
	})
}
