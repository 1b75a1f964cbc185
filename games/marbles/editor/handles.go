package editor

import (
	"cmp"
	"math"
	"slices"

	"github.com/runecade/runecade/maps/tracks"
)

type handleKind uint8

const (
	pathPoint handleKind = iota
	shooter
	railEnd
	pad
	coin
)

// handle names something on a track that can be moved.
type handle struct {
	kind        handleKind
	path, index int
}

func lastPoint(t *tracks.Track, path int) handle {
	return handle{pathPoint, path, len(t.Paths[path].Points) - 1}
}

// handlesOf lists a track's handles in the order in which Tab visits them.
func handlesOf(t *tracks.Track) (all []handle) {
	for path := range t.Paths {
		for i := range t.Paths[path].Points {
			all = append(all, handle{pathPoint, path, i})
		}
	}
	all = append(all, handle{kind: shooter})
	if t.Slides() {
		all = append(all, handle{kind: railEnd})
	}
	for i := range t.Pads {
		all = append(all, handle{kind: pad, index: i})
	}
	for i := range t.Coins {
		all = append(all, handle{kind: coin, index: i})
	}
	return all
}

func nearestHandle(t *tracks.Track, distance func(tracks.Point) float64) handle {
	return slices.MinFunc(handlesOf(t), func(a, b handle) int { return cmp.Compare(distance(*a.in(t)), distance(*b.in(t))) })
}

// in returns where a track keeps the handle's place.
func (h handle) in(t *tracks.Track) *tracks.Point {
	switch h.kind {
	case shooter:
		return &t.Shooter
	case railEnd:
		return &t.Rail
	case pad:
		return &t.Pads[h.index]
	case coin:
		return &t.Coins[h.index]
	}
	return &t.Paths[h.path].Points[h.index]
}

func (h handle) isMouth(t *tracks.Track) bool { return h.kind == pathPoint && h.index == 0 && !t.Loop }

func (h handle) isHole(t *tracks.Track) bool { return h == lastPoint(t, h.path) && !t.Loop }

// moveTo puts the handle as near to a place as it may be. The paths of a fork keep their one mouth.
func (h handle) moveTo(t *tracks.Track, to tracks.Point) {
	switch {
	case h.isMouth(t) && t.Fork():
		to = onField(to, -tracks.Ball)
		t.Paths[1-h.path].Points[0] = to
	case h.isMouth(t):
		to = onField(to, -tracks.Ball)
	case h.kind == pathPoint, h.kind == coin:
		to = onField(to, tracks.Ball/2)
	default:
		to = onField(to, tracks.Ball)
	}
	*h.in(t) = to
}

func onField(p tracks.Point, margin int) tracks.Point {
	return tracks.Point{X: min(max(p.X, margin), tracks.Width-margin), Y: min(max(p.Y, margin), tracks.Height-margin)}
}

// The grids that places snap to, in parts of a ball. All of them are short in decimals.
const (
	coarseGrid = 2
	mouseGrid  = 4
	fineGrid   = 10
	finestGrid = 20
)

func snap(p tracks.Point, grid int) tracks.Point {
	round := func(n int) int { return int(math.Round(float64(n*grid)/tracks.Ball)) * tracks.Ball / grid }
	return tracks.Point{X: round(p.X), Y: round(p.Y)}
}

// takenPlaces returns a track's handles, and places all along its paths and its rail.
func takenPlaces(t *tracks.Track) []tracks.Point {
	taken := t.Places()
	for _, h := range handlesOf(t) {
		taken = append(taken, *h.in(t))
	}
	for _, curve := range newDraft(t).drawn.Curves() {
		for along := 0; along < curve.Length; along += tracks.Ball {
			taken = append(taken, curve.At(along))
		}
	}
	return taken
}

// freePlace returns the place that is furthest from everything on a track.
func freePlace(t *tracks.Track) (best tracks.Point) {
	taken := takenPlaces(t)
	var most int64
	for y := 2 * tracks.Ball; y <= tracks.Height-2*tracks.Ball; y += tracks.Ball / 2 {
		for x := 2 * tracks.Ball; x <= tracks.Width-2*tracks.Ball; x += tracks.Ball {
			place, room := tracks.Point{X: x, Y: y}, int64(math.MaxInt64)
			for _, other := range taken {
				step := other.Sub(place)
				room = min(room, step.Dot(step))
			}
			if room >= most {
				best, most = place, room
			}
		}
	}
	return best
}
