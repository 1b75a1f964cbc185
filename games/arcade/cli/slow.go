package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/runecade/runecade/games/core"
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

// whileCopying lets work on a copy of the store remove its unfinished files after Ctrl+C.
// A second Ctrl+C ends the program at once.
func (in *invocation) whileCopying(ctx context.Context, work func(context.Context) error) (err error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	in.whileWaiting("Copying the store, and checking the copy...", func() { err = work(ctx) })
	if err != nil && ctx.Err() != nil {
		return core.Errorf("stopped before the copy was complete")
	}
	return err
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
