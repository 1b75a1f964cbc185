package term

import "time"

// streamLine is a line to a device whose reads and writes block, such as an SSH
// channel. It has a goroutine for each direction.
type streamLine struct {
	*writer

	device Device
	// drains says that the device's Drain ends a read that is under way.
	drains bool
	timer  *time.Timer
	woken  chan struct{}

	chunks  chan []byte // closes when reading ends
	stopped chan struct{}
}

func newStreamLine(device Device, drains bool) *streamLine {
	l := &streamLine{device: device, drains: drains, timer: time.NewTimer(time.Hour), woken: make(chan struct{}, 1)}
	l.writer = newWriter(device, l.wake)
	return l
}

func (l *streamLine) start() error {
	if err := l.device.Start(); err != nil {
		return err
	}
	l.chunks = make(chan []byte)
	l.stopped = make(chan struct{})
	go l.read(l.chunks, l.stopped)
	return nil
}

func (l *streamLine) stop() {
	close(l.stopped)
	// A terminal that has hung up fails these, and needs no restoring.
	_ = l.device.Drain()
	if l.drains { // a read still under way would take what is typed for the shell
		for range l.chunks {
			continue
		}
	}
	_ = l.device.Stop()
}

func (l *streamLine) close() {
	l.timer.Stop()
	l.writer.close()
	_ = l.device.Close() // everything has been written or given up on
}

func (l *streamLine) read(chunks chan<- []byte, stopped <-chan struct{}) {
	defer close(chunks)
	var buffers [2][inputSize]byte // one is being filled while the other is decoded
	for turn := 0; ; turn ^= 1 {
		n, err := l.device.Read(buffers[turn][:])
		if err != nil {
			return
		}
		select {
		case chunks <- buffers[turn][:n]:
		case <-stopped:
			return
		}
	}
}

func (l *streamLine) wait(until time.Time) (input []byte, woken bool, err error) {
	if until.IsZero() {
		l.timer.Stop()
	} else {
		l.timer.Reset(time.Until(until))
	}
	select {
	case chunk, ok := <-l.chunks:
		if !ok {
			return nil, false, ErrHangUp
		}
		input = chunk
	case <-l.woken:
		woken = true
	case <-l.timer.C:
	}
	if l.failed.Load() {
		return nil, false, ErrHangUp
	}
	return input, woken, nil
}

func (l *streamLine) wake() { notify(l.woken) }
