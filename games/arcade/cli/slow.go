package cli

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/runecade/runecade/term/cell"
)

// whileWaiting does work that is long for a large store or game. After a second, a person at a
// terminal is told what is going on, and sees a dot for each further second.
func (in *invocation) whileWaiting(doing cell.Msg, work func()) {
	if !in.hasTerminal {
		work()
		return
	}
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	showDots(in.stderr, in.say(doing), ticker.C, work)
}

// showDots writes a heading at the first tick while work goes on, and a dot at each later one.
func showDots(out io.Writer, heading string, ticks <-chan time.Time, work func()) {
	var writer sync.WaitGroup
	defer writer.Wait()
	done := make(chan struct{})
	defer close(done)
	writer.Go(func() {
		for text, ending := heading, ""; ; text, ending = ".", "\n" {
			select {
			case <-ticks:
				fmt.Fprint(out, text)
			case <-done:
				fmt.Fprint(out, ending)
				return
			}
		}
	})
	work()
}
