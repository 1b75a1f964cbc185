package view

import (
	"fmt"
	"hash/maphash"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// siteKey is all that the backdrops of a level depend on.
type siteKey struct {
	track  uint64
	world  int
	camera scene.Camera
	// ownColors says that the world has its colours, and not the theme's. It is kept here
	// so that the plain backdrop that stands in for a rich one has the same.
	ownColors bool
	// hasty says that the stand-in shows for only a moment, and had better be quick than smooth.
	hasty bool
}

type (
	groundKey siteKey
	roofKey   siteKey
	bridgeKey siteKey
)

// site is a track in its world: all of the picture that stands still.
type site struct {
	*world
	key    siteKey
	chains []rules.Chain
	track  *tracks.Track
}

// trackID names a track by its shape, so that players share its backdrops.
type trackID struct {
	of   *tracks.Track
	hash uint64
}

var trackSeed = maphash.MakeSeed()

func (v *view) site() site {
	s := v.state
	if track := s.Level.Track; v.track.of != track {
		v.track = trackID{track, maphash.String(trackSeed, fmt.Sprint(shapeOf(track)))}
	}
	key := siteKey{
		track: v.track.hash, world: worldOf(s), camera: v.camera,
		ownColors: v.scene.Scenery() && !lettered(&v.scene.Layer, v.camera.Scale), hasty: true,
	}
	return site{&worlds[key.world], key, s.Chains, s.Level.Track}
}

// shapeOf lists the numbers that decide how a track lies.
func shapeOf(t *tracks.Track) []any {
	shape := []any{t.Loop, t.Shooter.X, t.Shooter.Y, t.Rail.X, t.Rail.Y}
	for _, pad := range t.Pads {
		shape = append(shape, pad.X, pad.Y)
	}
	for _, path := range t.Paths {
		for _, point := range path.Points {
			shape = append(shape, point.X, point.Y)
		}
		shape = append(shape, path.Tunnels, path.Bridges)
	}
	return shape
}

func (s site) color(l *scene.Layer, t tone) cell.Color { return t.pick(l, s.key.ownColors) }

func (s site) paintGround(l *scene.Layer) {
	l.Rect(l.Box(), scene.Flat(s.color(l, s.ground)))
	if s.key.ownColors && l.Rich && l.Depth == cell.TrueColor {
		s.paintMottling(l)
	}
	if s.key.ownColors && l.Rich {
		random := rand.New(rand.NewPCG(uint64(s.key.world), uint64(s.chains[0].Curve.Length)))
		s.paintProps(l, random)
		s.paintBorder(l, random)
	}
	s.paintStands(l)
	s.paintGroove(l)
}

// paintMottling gives the ground soft patches, and lights it from the middle.
func (s site) paintMottling(l *scene.Layer) {
	box, camera := l.Box(), s.key.camera
	ground, patch := s.color(l, s.ground), s.color(l, s.patch)
	l.Rect(box, scene.Shader(func(p scene.Point) (cell.Color, float64) {
		p = centered(p) // one colour to a cell leaves the other for what rolls past
		x, y := camera.World(p)
		waves := math.Sin(1.3*x+1.7*math.Sin(0.9*y)) * math.Sin(1.6*y+1.4*math.Sin(0.7*x))
		fromMiddle := math.Hypot(p.X/box.W-0.5, p.Y/box.H-0.5)
		color := l.Mix(ground, patch, fx.Steps(0.45+0.45*waves, 6))
		return l.Lighten(color, fx.Steps(min(0.2-fromMiddle, 0), 24)), 1
	}))
}

func (s site) paintProps(l *scene.Layer, random *rand.Rand) {
	box, camera := l.Box(), s.key.camera
	fields := min(box.W*box.H/(fieldW*fieldH*camera.Scale*camera.Scale), 4)
	type circle struct {
		center scene.Point
		radius float64
	}
	var taken []circle
	for _, place := range s.track.Places() {
		taken = append(taken, circle{project(camera, place), shooterRoom * camera.Scale})
	}
	for _, chain := range s.chains {
		for pos := 0; pos <= chain.Curve.Length; pos += tracks.Ball / 2 {
			taken = append(taken, circle{project(camera, chain.Curve.At(pos)), 0.75 * camera.Scale})
		}
		taken = append(taken, circle{project(camera, chain.Curve.At(chain.Curve.Length)), 1.4 * camera.Scale})
	}
	for _, prop := range s.props {
		for range int(float64(prop.tries) * fields) {
			at, size := scene.Pt(random.Float64()*box.W, random.Float64()*box.H), prop.size*camera.Scale
			crowds := func(c circle) bool { return c.center.Distance(at) < c.radius+0.7*size }
			if !slices.ContainsFunc(taken, crowds) {
				taken = append(taken, circle{at, size})
				prop.paint(pen{Layer: l, origin: at, unit: size, angle: random.Float64() - 0.5}, prop.dark.on(l), prop.light.on(l))
			}
		}
	}
}

// paintBorder grows a prop inwards from each corner, and from any margin beside the
// field.
func (s site) paintBorder(l *scene.Layer, random *rand.Rand) {
	box, camera, border := l.Box(), s.key.camera, s.border
	field := camera.Box(0, 0, fieldW, fieldH)
	size := border.size * camera.Scale
	grow := func(x, y float64) {
		inwards := math.Atan2(box.H/2-y, box.W/2-x) + math.Pi/2
		p := pen{Layer: l, origin: scene.Pt(x, y), unit: size * (0.9 + 0.2*random.Float64()), angle: inwards}
		border.paint(p, border.dark.on(l), border.light.on(l))
	}
	top := max(field.Y-camera.Scale, 2)
	for _, x := range [...]float64{0, box.W} {
		grow(x, top)
		grow(x, box.H)
		for y := top + 1.5*size; y < box.H-size && field.X > camera.Scale/2; y += 1.5 * size {
			grow(x, y)
		}
	}
}
