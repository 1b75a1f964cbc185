package term

import "time"

// line carries bytes between the loop and a device, and is where the loop sleeps.
// A blocked terminal holds up no tick and no key.
type line interface {
	// start makes the device raw, and stop undoes that.
	start() error
	stop()
	close()

	// wait sleeps until there is input, the line is woken, or a time comes, which
	// may be the zero time for never. The input is good until the next call. An error
	// means that the terminal has gone.
	wait(until time.Time) (input []byte, woken bool, err error)
	// wake may be called from any goroutine, even after close, and never blocks.
	wake()

	// ready reports whether the last frame is out. If not, the line is woken when it is.
	ready() bool
	// send starts writing a frame, which must be left alone until the line is ready.
	send(frame []byte)
	// flush sends data after the last frame, and reports whether it was written in time.
	flush(data []byte, patience time.Duration) bool
}

// inputSize is the most that is read at once.
const inputSize = 512
