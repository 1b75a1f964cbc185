package editor

import (
	"math"
	"slices"

	"github.com/runecade/runecade/maps/tracks"
)

// layersOf returns the height of a path from each of its points to the next.
func layersOf(path *tracks.Path) []tracks.Layer {
	layers := make([]tracks.Layer, len(path.Points))
	for layer, stretches := range map[tracks.Layer][]tracks.Stretch{tracks.Tunnel: path.Tunnels, tracks.Bridge: path.Bridges} {
		for _, stretch := range stretches {
			for i := stretch.From; i < stretch.To; i++ {
				layers[i] = layer
			}
		}
	}
	return layers
}

// setLayers is the inverse of layersOf.
func setLayers(path *tracks.Path, layers []tracks.Layer) {
	find := func(layer tracks.Layer) (stretches []tracks.Stretch) {
		for i := range len(path.Points) - 1 {
			switch {
			case layers[i] != layer:
			case i > 0 && layers[i-1] == layer:
				stretches[len(stretches)-1].To++
			default:
				stretches = append(stretches, tracks.Stretch{From: i, To: i + 1})
			}
		}
		return stretches
	}
	path.Tunnels, path.Bridges = find(tracks.Tunnel), find(tracks.Bridge)
}

// insertAfter adds a point, at the height of the part that it divides.
func insertAfter(t *tracks.Track, h handle, at tracks.Point) handle {
	path := &t.Paths[h.path]
	layers := layersOf(path)
	path.Points = slices.Insert(path.Points, h.index+1, onField(at, tracks.Ball/2))
	setLayers(path, slices.Insert(layers, h.index+1, layers[h.index]))
	h.index++
	return h
}

// placeAfter returns where a new point would go: halfway along the curve to the next or, after
// the hole, straight on.
func placeAfter(d *draft, h handle) tracks.Point {
	points := d.drawn.Paths[h.path].Points
	if h.isHole(d.Track) {
		step := points[h.index].Sub(points[h.index-1])
		return snap(points[h.index].Add(step.Scale(2*tracks.Ball, step.Length())), coarseGrid)
	}
	samples := slices.DeleteFunc(d.drawn.Curves()[h.path].Samples, func(s tracks.Sample) bool { return s.After() != h.index })
	if len(samples) == 0 {
		return points[h.index]
	}
	return snap(samples[len(samples)/2].Point, mouseGrid)
}

func removePoint(t *tracks.Track, h handle) handle {
	path := &t.Paths[h.path]
	layers := slices.Delete(layersOf(path), h.index, h.index+1)
	path.Points = slices.Delete(path.Points, h.index, h.index+1)
	setLayers(path, layers)
	h.index = max(h.index-1, 0)
	return h
}

// toggleLayer raises or lowers the part of a path after a point, or before the last, or puts it back
// on the ground.
func toggleLayer(t *tracks.Track, h handle, layer tracks.Layer) {
	path := &t.Paths[h.path]
	layers, i := layersOf(path), min(h.index, len(path.Points)-2)
	if layers[i] == layer {
		layer = tracks.Ground
	}
	layers[i] = layer
	setLayers(path, layers)
}

func reverse(t *tracks.Track, h handle) handle {
	path := &t.Paths[h.path]
	layers, last := layersOf(path), len(path.Points)-1
	slices.Reverse(path.Points)
	slices.Reverse(layers[:last])
	setLayers(path, layers)
	path.Points[last] = onField(path.Points[last], tracks.Ball/2)
	h.index = last - h.index
	return h
}

// secondPath returns a short path to start from, which runs in from the right.
func secondPath(t *tracks.Track) tracks.Path {
	const points, apart = 4, 5 * tracks.Ball
	path := tracks.Path{}
	start := tracks.Point{X: tracks.Width + tracks.Ball/2, Y: freeRow(t)}
	for i := range points {
		path.Points = append(path.Points, start.Add(tracks.Point{X: -i * apart}))
	}
	return path
}

// freeRow returns the height at which a straight path would be least in the way.
func freeRow(t *tracks.Track) (best int) {
	taken, least := takenPlaces(t), math.MaxInt
	for y := tracks.Ball; y < tracks.Height; y += tracks.Ball / 2 {
		isNear := func(p tracks.Point) bool { return max(p.Y-y, y-p.Y) <= tracks.Ball*3/2 }
		crowd := 0
		if slices.ContainsFunc(t.Places(), isNear) {
			crowd = len(taken) // a path can pass under another, but not through the shooter
		}
		for _, p := range taken {
			if isNear(p) {
				crowd++
			}
		}
		if crowd < least {
			best, least = y, crowd
		}
	}
	return best
}
