package cell

import (
	"math/rand/v2"
	"testing"
)

func TestColumnsHoldWhatWasPutInAndLittleMore(t *testing.T) {
	const width = 400
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		start := random.IntN(width)
		end, single, dx := start+1+random.IntN(width-start), random.IntN(width), random.IntN(21)-10
		var held [width]bool
		for from, to := range (between(start, end)|column(single)).moved(dx, width).Spans(0, width) {
			for x := from; x < to; x++ {
				held[x] = true
			}
		}
		for x := range width {
			was := x - dx
			distance := min(max(start-was, was-end+1, 0), max(single-was, was-single))
			if distance == 0 && !held[x] || distance >= 2*groupSize && x < 200 && held[x] {
				t.Fatalf("%d to %d and %d, moved by %d: column %d is held: %v", start, end, single, dx, x, held[x])
			}
		}
	}
}
