package tracks

import (
	"strings"
	"testing"
)

func withShooter(members string) string {
	return `{"shooter": [3, 9], ` + members + `, "paths": [{"points": [[1, 2], [8, 2], [15, 2], [19, 5], [19, 10]]}]}`
}

func TestRailsAndPadsSurviveEncoding(t *testing.T) {
	for members, places := range map[string]int{`"rail": [11, 9]`: 65, `"pads": [[8, 6], [14, 8]]`: 3} {
		text, err := Canonical(withShooter(members))
		if err != nil || Check(text) != nil || !strings.Contains(text, members) {
			t.Fatalf("%s became %s (%v)", members, text, err)
		}
		if track, _ := Decode(text); len(track.Places()) != places {
			t.Errorf("%s gives the shooter %d places, want %d", members, len(track.Places()), places)
		}
	}
}

func TestMistakesInRailsAndPads(t *testing.T) {
	for members, cause := range map[string]string{
		`"rail": [5, 9]`:                    "must end at least 4",
		`"rail": [3, 10.5]`:                 "off the field",
		`"rail": [18.5, 9]`:                 "within 1.5 of the shooter",
		`"pads": [[8, 3]]`:                  "within 1.5 of the shooter",
		`"pads": [[8, 6], [9, 7]]`:          "at least 3 from",
		`"rail": [11, 9], "pads": [[8, 6]]`: "not both",
	} {
		if err := Check(withShooter(members)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gave %v, want %q", members, err, cause)
		}
	}
}
