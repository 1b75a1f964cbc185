// Package tracks holds the tracks of the marbles game: the shipped files, their model
// and its text form, and the curves that balls roll along. docs/maps.md describes the format.
//
// Tracks feed the rules, so everything here is in fixed point. Every version of the
// rules reads them through one parser, so what that accepts must always mean the same: a
// friendlier form would be turned into JSON by Decode.
package tracks

import (
	"bytes"
	"embed"
	"encoding/json"
	"strings"
	"sync"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// The field that every track lies on.
const (
	Width  = 20 * Ball
	Height = 11 * Ball
)

// The limits of a track.
const (
	MinMatch  = 2
	MaxMatch  = 6
	MinColors = 2
	MaxColors = 6
	// A path's length is measured in straight lines from point to point.
	MinLength = 15 * Ball
	MaxLength = 200 * Ball
	MaxPads   = 3
	MinRail   = 4 * Ball

	minSpeed, maxSpeed   = Ball / 5, 8 * Ball
	maxTitle             = 24
	maxPaths             = 2
	minPoints, maxPoints = 4, 200
	maxStretches         = 8
	maxCoins             = 8
	minSpacing           = Ball / 4
	padSpacing           = 3 * Ball
)

// Track is what a track file says.
type Track struct {
	Title   string
	Shooter Point
	// Rail, unless it is the zero Point, is the far end of a straight rail that starts at
	// Shooter. The shooter slides along it, and fires straight across it.
	Rail Point
	// Pads are further places, to which the shooter can hop. A track with a rail has none.
	Pads  []Point
	Paths []Path
	Coins []Point // where coins may appear
	// Loop joins the only path's last point to its first.
	Loop bool
	// Match, Colors and Speed (a distance each second) are 0 to take the mode's.
	Match, Colors, Speed int
}

// Path is the way from a mouth to a hole, as control points.
type Path struct {
	Points           []Point
	Tunnels, Bridges []Stretch
}

// Stretch is the part of a path between two of its points, counted from 0.
type Stretch struct{ From, To int }

// Fork reports whether two paths leave one mouth.
func (t *Track) Fork() bool {
	return len(t.Paths) == 2 && t.Paths[0].Points[0] == t.Paths[1].Points[0]
}

// Slides reports whether the shooter is on a rail.
func (t *Track) Slides() bool { return t.Rail != Point{} }

// Stand returns a place from which the shooter fires: its own for 0, and then the pads.
func (t *Track) Stand(i int) Point {
	if i == 0 {
		return t.Shooter
	}
	return t.Pads[i-1]
}

// Places returns where the shooter can be. Along a rail they are a Step apart.
func (t *Track) Places() []Point {
	places := append([]Point{t.Shooter}, t.Pads...)
	if t.Slides() {
		rail := t.Rail.Sub(t.Shooter)
		for along, length := Step, rail.Length(); along <= length; along += Step {
			places = append(places, t.Shooter.Add(rail.Scale(along, length)))
		}
	}
	return places
}

//go:embed *.json
var folder embed.FS

var shipped = maps.Shipped(folder, "*.json")

// Shipped returns the tracks that come with the game.
func Shipped() []core.File { return shipped() }

var compacted = sync.OnceValue(func() []core.File {
	files := Shipped()
	for i, file := range files {
		var compact bytes.Buffer
		_ = json.Compact(&compact, []byte(file.Text)) // shipped tracks are valid
		files[i].Text = compact.String()
	}
	return files
})

// Compacted returns the shipped tracks without their blanks, as records hold them.
// Callers share the result.
func Compacted() []core.File { return compacted() }

var parsed, parsedWithShape maps.Cache[*Track]

// Parse reads a track and holds it to the limits. That is quick, and makes it safe to
// play. Callers share the result.
func Parse(text string) (*Track, error) { return parsed.Get(text, Decode) }

// Decode reads a track as people write it, and holds it to the limits. Its error joins
// a [core.Mistake] for each mistake. The caller may change the result.
func Decode(text string) (*Track, error) { return (&parser{text: text}).read() }

// Lint joins a [core.Mistake] for every reason that the track cannot be played. The
// places are those of its canonical text.
func (t *Track) Lint() error { return Check(t.Encode()) }

// Canonical turns a track as a player wrote it into canonical text.
func Canonical(text string) (string, error) {
	track, err := Decode(text)
	if err != nil {
		return "", err
	}
	return track.Encode(), nil
}

// Check returns every reason that a track cannot be played, those of its shape included.
func Check(text string) error {
	_, err := parsedWithShape.Get(text, func(text string) (*Track, error) {
		p := parser{text: text}
		track, err := p.read()
		if err != nil {
			return nil, err
		}
		p.checkShape(track)
		return track, p.mistakes.Err()
	})
	return err
}

// Resembles scores from 0 to 100 how much a text looks like a track file.
func Resembles(text string) int {
	score := 0
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		score = 70
	}
	text = strings.ToLower(text)
	for _, key := range []string{`"paths"`, `"points"`, `"shooter"`} {
		if strings.Contains(text, key) {
			score += 30
		}
	}
	return min(score, 100)
}
