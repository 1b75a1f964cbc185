// Package tracks holds the tracks of the marbles game: the shipped files, their
// parser and checks, and the curves that balls roll along.
//
// Tracks feed the rules, so everything here is in fixed point.
package tracks

import (
	"embed"
	"errors"
	"strings"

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

	minSpeed, maxSpeed   = Ball / 5, 8 * Ball
	maxTitle             = 24
	maxPaths             = 2
	minPoints, maxPoints = 4, 200
	maxStretches         = 8
	maxCoins             = 8
	minSpacing           = Ball / 4
)

// Track is what a track file says.
type Track struct {
	Title   string
	Shooter Point
	Paths   []Path
	Coins   []Point // where coins may appear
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

//go:embed *.json
var shipped embed.FS

// Shipped returns the tracks that come with the game.
func Shipped() []core.File { return maps.Shipped(shipped) }

// Check returns all the faults of a track file, those of its shape included.
func Check(text string) error {
	track, err := Parse(text)
	if err != nil {
		return err
	}
	return errors.Join(track.shapeFaults()...)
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
