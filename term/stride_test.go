package term

import (
	"slices"
	"testing"
	"time"
)

func TestStrideLengthensWhileWakesAreLate(t *testing.T) {
	var s stride
	var got []int
	now := time.Unix(1e9, 0)
	for _, ms := range []time.Duration{1, 9, 9, 9, 9, 1, 1, 1, 1, 1, 1} {
		now = now.Add(strideFor * 6 / 10)
		s.woke(now.Add(-ms*time.Millisecond), now)
		got = append(got, s.ticks())
	}
	if want := []int{1, 2, 3, 4, 4, 4, 3, 3, 2, 2, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
