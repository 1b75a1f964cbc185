package tracks

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

func checkReadsBack(t rapid.TB, want *Track) {
	got, err := Decode(want.Encode())
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Fatalf("%v\n%s\n%s", err, diff, want.Encode())
	}
}

func drawPoint(t *rapid.T, left, right int) Point {
	return Point{rapid.IntRange(left, right).Draw(t, "x"), rapid.IntRange(Ball, Height-Ball).Draw(t, "y")}
}

// drawPath zigzags across the field, which keeps it within the limits.
func drawPath(t *rapid.T) Path {
	var path Path
	for range rapid.IntRange(2, 4).Draw(t, "crossings") {
		path.Points = append(path.Points, drawPoint(t, Ball, 6*Ball), drawPoint(t, 14*Ball, Width-Ball))
	}
	path.Tunnels = []Stretch{{0, 1}}[:rapid.IntRange(0, 1).Draw(t, "tunnels")]
	path.Bridges = []Stretch{{1, 2}, {2, 3}}[:rapid.IntRange(0, 2).Draw(t, "bridges")]
	return path
}

func TestEncodeReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		place := rapid.Custom(func(t *rapid.T) Point { return drawPoint(t, Ball, Width-Ball) })
		track := &Track{
			Title:   strings.TrimSpace(rapid.StringN(0, maxTitle, -1).Draw(t, "title")),
			Shooter: place.Draw(t, "shooter"),
			Paths:   rapid.SliceOfN(rapid.Custom(drawPath), 1, maxPaths).Draw(t, "paths"),
			Coins:   rapid.SliceOfN(place, 0, maxCoins).Draw(t, "coins"),
			Match:   rapid.SampledFrom([]int{0, MinMatch, MaxMatch}).Draw(t, "match"),
			Colors:  rapid.SampledFrom([]int{0, MinColors, MaxColors}).Draw(t, "colors"),
			Speed:   rapid.OneOf(rapid.Just(0), rapid.IntRange(minSpeed, maxSpeed)).Draw(t, "speed"),
		}
		track.Loop = len(track.Paths) == 1 && rapid.Bool().Draw(t, "loop")
		checkReadsBack(t, track)
	})
}

func TestATriangleReadsBack(t *testing.T) {
	triangle, err := Decode(file(`[[2, 2], [18, 2], [10, 10], [2, 2]]`, "", `, "loop": true`))
	if err != nil {
		t.Fatal(err)
	}
	checkReadsBack(t, triangle)
}

func TestLintFollowsAnEdit(t *testing.T) {
	track, err := Decode(file(lane, "", ""))
	if err != nil || track.Lint() != nil {
		t.Fatal(err, track)
	}
	track.Shooter.Y = 2 * Ball
	if err := track.Lint(); err == nil || !strings.Contains(err.Error(), "within 1.5 of the shooter") {
		t.Error(err)
	}
	if shared := parse(t, file(lane, "", "")); shared.Shooter.Y != 6*Ball {
		t.Error("the edit reached the track that runs share")
	}
}
