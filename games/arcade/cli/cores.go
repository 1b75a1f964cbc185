package cli

import (
	"runtime"
	"sync"
)

// cores keeps a local session on one processor, except while something works in
// the background.
//
// A key passes through three goroutines on its way to the screen. With a spare
// processor, each hand-over wakes a second thread that finds nothing to do, which
// adds a third to the key's latency and to the CPU used in play.
type cores struct {
	mu      sync.Mutex
	all     int
	workers int
}

// newCores changes nothing until the first background work, which in a game comes
// just after the first frame.
func newCores() *cores { return &cores{all: runtime.GOMAXPROCS(0)} }

// widen gives background work processors of its own, until done is called.
func (c *cores) widen() (done func()) {
	c.count(1)
	return func() { c.count(-1) }
}

func (c *cores) count(change int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.workers += change
	runtime.GOMAXPROCS(min(1+c.workers, c.all))
}
