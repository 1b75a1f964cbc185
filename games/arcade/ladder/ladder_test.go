package ladder

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"
)

var today = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)

func rating(value, deviation float64) Rating {
	return Rating{Value: value, Deviation: deviation, Volatility: 0.06, Updated: today}
}

func TestGlickmansWorkedExample(t *testing.T) {
	// The player beats the first rival, and loses to the other two.
	before := []Rating{rating(1500, 200), rating(1400, 30), rating(1550, 100), rating(1700, 300)}
	got := Rate(before, []int{3, 4, 1, 2}, today)[0]
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestATieIsADraw(t *testing.T) {
	equals := Rate([]Rating{Unrated(), Unrated()}, []int{1, 1}, today)
	if equals[0].Value != 1500 || equals[0].Wins != 0 || equals[0].Matches != 1 || equals[0] != equals[1] {
		t.Errorf("equals who tie become %+v", equals)
	}
	unequal := Rate([]Rating{rating(1700, 80), rating(1400, 80)}, []int{1, 1}, today)
	if unequal[0].Value >= 1700 || unequal[1].Value <= 1400 {
		t.Errorf("unequal players who tie become %+v", unequal)
	}
}

func TestTimeAwayMakesARatingProvisional(t *testing.T) {
	r := rating(1800, 60)
	until := r.SettledUntil()
	if days := int(until.Sub(today) / period); days != 78 {
		t.Errorf("it is settled for %d days", days)
	}
	if r.At(until.Add(-time.Minute)).Provisional() || !r.At(until.Add(time.Minute)).Provisional() {
		t.Errorf("it does not become provisional at %v", until)
	}
	if late := r.At(today.AddDate(20, 0, 0)); late.Value != 1800 || late.Deviation != Unrated().Deviation {
		t.Errorf("after 20 years it is %+v", late)
	}
	if early := r.At(today.Add(-time.Hour)); early != r {
		t.Errorf("by a clock that is behind it is %+v", early)
	}
}

func TestABetterPlaceNeverRatesWorse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seats := rapid.IntRange(2, 8).Draw(t, "seats")
		before := make([]Rating, seats)
		for seat := range before {
			before[seat] = rating(rapid.Float64Range(0, 3500).Draw(t, "value"), rapid.Float64Range(30, 350).Draw(t, "deviation"))
		}
		places := rapid.SliceOfN(rapid.IntRange(2, 8), seats, seats).Draw(t, "places")
		placed := Rate(before, places, today)[0]
		places[0] = 1
		won := Rate(before, places, today)[0]
		isSound := won.Value >= before[0].Value && won.Value >= placed.Value && won.Wins == 1 && placed.Deviation <= startDeviation
		if !isSound {
			t.Errorf("from %+v, a win gives %+v and a lower place %+v", before[0], won, placed)
		}
	})
}
