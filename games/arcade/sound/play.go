package sound

import (
	"context"
	"errors"
	"time"
)

const (
	// checkEvery is far longer than a working device leaves a mixer unread.
	checkEvery = time.Second
	maxRetry   = 16 * time.Second
)

// ErrStopped says that a device which was open no longer takes sound.
var ErrStopped = errors.New("the sound device has stopped")

// Play plays a mixer until stop is called, and opens the device again whenever it is
// lost, as when a sound server restarts. Neither it nor stop blocks.
//
// It calls report from another goroutine: with the cause when sound does not start or
// is lost, and with nil when it then comes back.
func Play(m *Mixer, report func(error)) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	p := player{mixer: m, open: Open, report: report}
	go p.run(ctx)
	return stop
}

type player struct {
	mixer  *Mixer
	open   func(*Mixer) (stop func(), err error)
	report func(error)

	failing bool
	retry   time.Duration
}

func (p *player) run(ctx context.Context) {
	for {
		err := p.playUntilLost(ctx)
		if ctx.Err() != nil {
			return
		}
		if !p.failing {
			p.failing = true
			p.report(err)
		}
		p.retry = min(max(2*p.retry, checkEvery), maxRetry)
		if !sleep(ctx, p.retry) {
			return
		}
		p.mixer.dropEffects()
	}
}

// playUntilLost watches the mixer being read, which covers every way in which a
// device can fail.
func (p *player) playUntilLost(ctx context.Context) error {
	stop, err := p.open(p.mixer)
	if err != nil {
		return err
	}
	defer stop()
	// One miss may be the process waking from a stop, and one hit the first buffer.
	hits, misses := 0, 0
	for misses < 2 && sleep(ctx, checkEvery) {
		if !p.mixer.wasRead.Swap(false) {
			misses++
			continue
		}
		hits++
		misses = 0
		if p.failing && hits > 1 {
			p.failing, p.retry = false, 0
			p.report(nil)
		}
	}
	return ErrStopped
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
