package hunt

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// The reach of lights, in pixels.
const (
	ghostLight = 7 * rules.TileSize
	wispLight  = 3 * rules.TileSize
	flareLight = 4 * rules.TileSize // which fruit adds
)

const (
	flareTicks = 10 * core.Second
	// SplashTicks is the longest that the runner can go without giving itself away.
	SplashTicks = 4 * core.Second
)

// Splash is where the runner last gave itself away to every ghost.
type Splash struct {
	Tile mazes.Point
	Age  int // ticks
}

// Light is a circle, in pixels, within which a ghost's seat sees. Walls cast no shadow.
type Light struct {
	Center mazes.Point
	Radius int
}

// Reaches reports whether a pixel is lit.
func (l Light) Reaches(p mazes.Point) bool {
	x, y := p.X-l.Center.X, p.Y-l.Center.Y
	return x*x+y*y <= l.Radius*l.Radius
}

// LightOf returns the light that a ghost carries.
func (s *State) LightOf(g *Ghost) Light {
	if g.Wisp {
		return Light{g.Pos, wispLight}
	}
	left := s.Players[g.Seat].FlareLeft
	// A flare opens and closes by a pixel a tick.
	return Light{g.Pos, ghostLight + min(flareLight, left, flareTicks-left)}
}

// SeesAll reports whether the whole maze is lit for a seat: it runs, or the run is over.
func (s *State) SeesAll(seat int) bool {
	return seat == s.Runner.Seat || s.Phase == rules.Dying || s.Over()
}

// Sees reports whether a seat may know what is at a pixel. Everyone knows the walls, the
// scores, the fruit and the splash.
func (s *State) Sees(seat int, p mazes.Point) bool {
	for i := range s.Ghosts {
		if g := &s.Ghosts[i]; g.Seat == seat && s.LightOf(g).Reaches(p) {
			return true
		}
	}
	return s.SeesAll(seat)
}

func (s *State) tickLights() {
	for i := range s.Players {
		s.Players[i].FlareLeft = max(s.Players[i].FlareLeft-1, 0)
	}
	s.Splash.Age++
	if s.Splash.Age == SplashTicks {
		s.splash()
		s.Events = append(s.Events, Event{Kind: Splashed, At: rules.Center(s.Splash.Tile), Seat: s.Runner.Seat})
	}
}

func (s *State) splash() { s.Splash = Splash{Tile: s.Runner.Tile()} }
