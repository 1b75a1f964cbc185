package tracks

import (
	"testing"

	"pgregory.net/rapid"
)

func TestNumbersAreExact(t *testing.T) {
	for text, want := range map[string]int{
		"0": 0, "-0.75": -Ball * 3 / 4, "+2": 2 * Ball, ".5": Ball / 2, "5.": 5 * Ball, "010": 10 * Ball, "15E-1": Ball * 3 / 2,
		"0.1": 6553, "-0.1": -6553, "6.123233995736766e-17": 0, "0.0000152587890625": 1, "0.0000152587890624": 0, "1e127": 1000 * Ball,
	} {
		if got, ok := number(node{token: text}); !ok || got != want {
			t.Errorf("%s: got %d, %v; want %d", text, got, ok, want)
		}
	}
	for _, text := range []string{"", ".", "-", "1e", "e1", "1e999", "1.2.3", "1/2", "0x10", "1_0", "1p2", "1,5", "--1", "NaN"} {
		if got, ok := number(node{token: text}); ok {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}

func TestExactDecimalReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.IntRange(-Width, Width).Draw(t, "distance")
		if got, _ := number(node{token: exactDecimal(want)}); got != want {
			t.Fatalf("%s reads as %d", exactDecimal(want), got)
		}
	})
	if got := exactDecimal(6553); got != "0.1" {
		t.Errorf("a tenth is written %s", got)
	}
}
