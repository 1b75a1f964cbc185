// Package fx holds the effects that views share: easing, large figures, particles,
// fireworks and floating scores.
//
// Nothing here changes an outcome, so floats are allowed. An effect is a
// function of the tick, which keeps it the same at any frame rate.
package fx

import "math"

// Progress returns how far now is through the ticks from start, from 0 to 1.
func Progress(now, start, ticks int) float64 {
	return min(max(float64(now-start)/float64(ticks), 0), 1)
}

// EaseOut starts fast and comes gently to rest.
func EaseOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// EaseIn starts from rest and gathers speed, as a falling thing does.
func EaseIn(t float64) float64 { return t * t }

// EaseInOut starts and ends at rest.
func EaseInOut(t float64) float64 { return t * t * (3 - 2*t) }

// Overshoot goes a tenth too far, and comes back to rest.
func Overshoot(t float64) float64 { return 1 + (t-1)*(t-1)*(2.7*t-1) }

// Pulse swings from 0 to 1 and back in each period of ticks.
func Pulse(now, period int) float64 {
	return 0.5 - 0.5*math.Cos(2*math.Pi*float64(now%period)/float64(period))
}

// Steps rounds t to the nearest of so many equal steps. What changes in steps is
// drawn and sent only when it takes one.
func Steps(t float64, steps int) float64 { return math.Round(t*float64(steps)) / float64(steps) }

// Lerp returns the point at t on the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }
