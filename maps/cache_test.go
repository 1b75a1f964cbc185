package maps

import (
	"errors"
	"strconv"
	"testing"
)

func TestCacheParsesOnceAndStaysBounded(t *testing.T) {
	var cache Cache[int]
	calls := 0
	parse := func(text string) (int, error) {
		calls++
		return strconv.Atoi(text)
	}
	for range 3 {
		if n, err := cache.Get("7", parse); n != 7 || err != nil || calls != 1 {
			t.Fatalf("got %d, %v after %d calls", n, err, calls)
		}
	}
	for range 2 {
		if _, err := cache.Get("x", parse); !errors.Is(err, strconv.ErrSyntax) {
			t.Fatalf("got %v for a faulty text", err)
		}
	}
	const most = cacheBytes / entryOverhead
	for i := range 3 * most {
		if n, _ := cache.Get(strconv.Itoa(i), parse); n != i || len(cache.parsed) > most {
			t.Fatalf("got %d for %d, with %d entries", n, i, len(cache.parsed))
		}
	}
}
