// Package fx holds the effects that views share: easing, half-block pixels,
// large lettering, sparks and floating scores.
//
// Nothing here changes an outcome, so floats are allowed. An effect is a
// function of the tick, which keeps it the same at any frame rate.
package fx

// Progress returns how far now is through the ticks from start, from 0 to 1.
func Progress(now, start, ticks int) float64 {
	return min(max(float64(now-start)/float64(ticks), 0), 1)
}

// EaseOut starts fast and comes gently to rest.
func EaseOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// Lerp returns the point at t on the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }
