package maps

import (
	"strings"
	"sync"
)

// A cache holds at most this much text. A parsed map is a few times its text.
const (
	cacheBytes    = 512 << 10
	entryOverhead = 1 << 10
)

// Cache keeps parsed maps by their text, so that all the runs of a process share
// one copy. Nobody may change what it returns. The zero value is ready for use.
type Cache[T any] struct {
	mu     sync.Mutex
	parsed map[string]T
	bytes  int
}

// Get returns what parse makes of a text. Mistakes are not kept.
func (c *Cache[T]) Get(text string, parse func(string) (T, error)) (T, error) {
	c.mu.Lock()
	value, found := c.parsed[text]
	c.mu.Unlock()
	if found {
		return value, nil
	}
	value, err := parse(text)
	if err == nil {
		c.put(text, value)
	}
	return value, err
}

// put starts afresh when the cache is full: the maps in use are soon back.
func (c *Cache[T]) put(text string, value T) {
	c.mu.Lock()
	defer c.mu.Unlock()
	cost := len(text) + entryOverhead
	if c.parsed == nil || c.bytes+cost > cacheBytes {
		c.parsed, c.bytes = map[string]T{}, 0
	}
	// The text may be part of a long record, which the cache should not keep alive.
	c.parsed[strings.Clone(text)] = value
	c.bytes += cost
}
