package core

import (
	"math/bits"
	"math/rand/v2"
)

// Rand is the generator that rules keep in their state. It is a plain value, so
// copying a state copies its luck. Only PCG's raw output is used: math/rand
// does not promise that its helpers give the same numbers in every Go release.
type Rand struct{ pcg rand.PCG }

// NewRand returns a generator. Streams of one seed are independent.
func NewRand(seed, stream uint64) Rand {
	return Rand{*rand.NewPCG(seed, stream)}
}

// Intn returns a number from 0 to n-1. n must be positive.
func (r *Rand) Intn(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}

// Shuffle puts items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.Intn(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// SeedRange bounds the seeds that the arcade picks: short enough to type, and
// exact in any JSON reader.
const SeedRange = 1e12
