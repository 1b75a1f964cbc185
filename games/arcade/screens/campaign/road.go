package campaign

import (
	"math"
	"slices"

	"github.com/runecade/runecade/term/scene"
)

// road is where a world's levels lie in a scene: a stop for each, on a road that winds from left
// to right. Each stop has its own columns, so what is written under one never meets the next.
type road struct {
	world   world
	box     scene.Box
	horizon float64
	spacing float64 // between stops, across
	radius  float64 // of a stop
	stops   []scene.Point
}

// labelHeight is the room under a stop for its stars and its time.
const labelHeight = 5

func newRoad(w world, box scene.Box) road {
	r := road{world: w, box: box, horizon: box.H * 0.3, spacing: box.W / (float64(w.levels()) + 0.9)}
	r.radius = min(r.spacing*0.4, box.H/11)
	top, bottom := r.horizon+r.radius*1.4, box.H-r.radius*1.2-labelHeight
	swing := min(max(bottom-top, 0)/2, r.spacing*1.3)
	for i := range w.levels() {
		// The wave is counted back from the last stop, which stands on a crest near the horizon.
		fromEnd := float64(w.levels() - 1 - i)
		wave := math.Cos(fromEnd*(1.15+0.14*float64(w.index%4))) * (0.85 + 0.15*math.Cos(fromEnd*2.1))
		r.stops = append(r.stops, scene.Pt(r.spacing*(float64(i)+0.75), (top+bottom)/2-swing*wave))
	}
	return r
}

// waypoint returns a stop or, beyond the ends, where the road comes from and goes to.
func (r road) waypoint(i int) scene.Point {
	last := len(r.stops) - 1
	switch {
	case i < 0:
		return r.stops[0].Add(float64(i)*r.spacing, 0)
	case i > last:
		return r.stops[last].Add(float64(i-last)*r.spacing*1.2, r.radius)
	}
	return r.stops[i]
}

// stretch returns points along the road between two waypoints, on a Catmull-Rom spline.
func (r road) stretch(from, to int) (points []scene.Point) {
	const steps = 8
	for i := from; i < to; i++ {
		a, b, c, d := r.waypoint(i-1), r.waypoint(i), r.waypoint(i+1), r.waypoint(i+2)
		for step := range steps {
			t := float64(step) / steps
			points = append(points, scene.Pt(spline(a.X, b.X, c.X, d.X, t), spline(a.Y, b.Y, c.Y, d.Y, t)))
		}
	}
	return append(points, r.waypoint(to))
}

func spline(a, b, c, d, t float64) float64 {
	return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
}

// end returns the last waypoint. The road leads on to the next world, if there is one.
func (r road) end() int {
	if r.world.isFinal {
		return len(r.stops) - 1
	}
	return len(r.stops)
}

// stopAt returns the stop that a point is on, or on the label of.
func (r road) stopAt(p scene.Point) (int, bool) {
	for i, stop := range r.stops {
		if math.Abs(p.X-stop.X) <= r.spacing/2 && p.Y >= stop.Y-r.radius-2 && p.Y <= stop.Y+r.radius+labelHeight {
			return i, true
		}
	}
	return 0, false
}

// isUnderStop reports whether a point is in the columns of a stop and its label, where a glyph of the
// road would be taken for part of those.
func (r road) isUnderStop(p scene.Point) bool {
	return slices.ContainsFunc(r.stops, func(stop scene.Point) bool { return math.Abs(p.X-stop.X) < 2.5 })
}

// isClear reports whether a point is at least some way from the road, its stops and their labels.
func (r road) isClear(p scene.Point, room float64) bool {
	for _, on := range r.stretch(-1, r.end()) {
		if p.Distance(on) < room+r.radius*0.5 {
			return false
		}
	}
	return !slices.ContainsFunc(r.stops, func(stop scene.Point) bool {
		return min(p.Distance(stop), p.Distance(stop.Add(0, labelHeight))) < room+r.radius
	})
}
