// Package ladder rates the players of matches by Glicko-2, as Mark Glickman describes it in
// "Example of the Glicko-2 system".
//
// Each match is one rating period, so that a player sees its effect at once. Time away adds one
// more period a day.
package ladder

import (
	"math"
	"time"
)

const (
	startValue      = 1500
	startDeviation  = 350
	startVolatility = 0.06
	// settledDeviation is the most that a rating can deviate and not be provisional.
	settledDeviation = 110

	// scale turns Glicko-2's own units into rating points.
	scale = 173.7178
	// tau limits how fast volatility changes.
	tau    = 0.5
	period = 24 * time.Hour
)

// Rating is how well a player plays one game.
type Rating struct {
	// Value is the estimate, and Deviation its standard error.
	Value, Deviation float64
	// Volatility is how erratic their results are.
	Volatility float64
	// Peak is the highest value that was not provisional, or 0.
	Peak          float64
	Matches, Wins int
	// Updated is the moment that Deviation holds for.
	Updated time.Time
}

// Unrated returns the rating of someone who has played no rated match.
func Unrated() Rating {
	return Rating{Value: startValue, Deviation: startDeviation, Volatility: startVolatility}
}

// Provisional reports whether there are too few recent matches to trust the value.
func (r Rating) Provisional() bool { return r.Deviation > settledDeviation }

// At returns the rating at a later moment, less certain for the time without a match.
func (r Rating) At(now time.Time) Rating {
	if !now.After(r.Updated) {
		return r
	}
	periods := float64(now.Sub(r.Updated)) / float64(period)
	variance := square(r.Deviation) + periods*square(r.Volatility*scale)
	r.Deviation = min(math.Sqrt(variance), startDeviation)
	r.Updated = now
	return r
}

// SettledUntil returns when time away will make the rating provisional. It is not after Updated
// if the rating is provisional already.
func (r Rating) SettledUntil() time.Time {
	const longest = 10_000 // periods, which a Duration can hold
	periods := (square(settledDeviation) - square(r.Deviation)) / square(r.Volatility*scale)
	return r.Updated.Add(time.Duration(min(periods, longest) * float64(period)))
}

// result is how a player did against one rival: 1 for a win, 0.5 for a draw and 0 for a loss.
type result struct {
	rival Rating
	score float64
}

// after returns the rating after a period with at least one result.
func (r Rating) after(results []result) Rating {
	var information, surprise float64
	for _, result := range results {
		weight := 1 / math.Sqrt(1+3*square(result.rival.Deviation/scale/math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-result.rival.Value)/scale))
		information += square(weight) * expected * (1 - expected)
		surprise += weight * (result.score - expected)
	}
	variance := square(r.Deviation / scale)
	r.Volatility = nextVolatility(r.Volatility, variance+1/information, surprise/information)
	variance = 1 / (1/(variance+square(r.Volatility)) + information)
	r.Value += scale * variance * surprise
	r.Deviation = min(scale*math.Sqrt(variance), startDeviation)
	return r
}

// nextVolatility finds the likeliest volatility, given the improvement that the results suggest
// and the variance that was expected of it. It is Glickman's step 5, by the Illinois method.
func nextVolatility(volatility, variance, improvement float64) float64 {
	const tolerance = 0.000001
	start := math.Log(square(volatility))
	slope := func(x float64) float64 {
		total := variance + math.Exp(x)
		return math.Exp(x)*(square(improvement)-total)/(2*square(total)) - (x-start)/square(tau)
	}
	a, b := start, start-tau
	if square(improvement) > variance {
		b = math.Log(square(improvement) - variance)
	} else {
		for slope(b) < 0 {
			b -= tau
		}
	}
	slopeA, slopeB := slope(a), slope(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*slopeA/(slopeB-slopeA)
		slopeC := slope(c)
		if slopeC*slopeB <= 0 {
			a, slopeA = b, slopeB
		} else {
			slopeA /= 2
		}
		b, slopeB = c, slopeC
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
