package editor

import (
	"errors"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/ui"
)

func (e *editor) Commands() []games.Command {
	layer := tracks.Ground
	if h := e.chosen; h.kind == pathPoint {
		layers := layersOf(&e.draft.Paths[h.path])
		layer = layers[min(h.index, len(layers)-2)]
	}
	return []games.Command{
		{Keys: []string{"tab", "."}, Label: "Next thing", Hint: "next", Do: func() error { return e.choose(1) }},
		{Keys: []string{",", "shift+tab"}, Label: "Thing before", Do: func() error { return e.choose(-1) }},
		{Keys: []string{"a", "insert"}, Label: "Add a point", Hint: "add", Do: e.onPoint(e.addPoint)},
		{Keys: []string{"x", "delete", "backspace"}, Label: "Remove", Hint: "remove", Do: e.remove},
		{Keys: []string{"t"}, Label: "Tunnel", Hint: "tunnel", On: layer == tracks.Tunnel, Do: e.toggle(tracks.Tunnel)},
		{Keys: []string{"g"}, Label: "Bridge", Hint: "bridge", On: layer == tracks.Bridge, Do: e.toggle(tracks.Bridge)},
		{Keys: []string{"c"}, Label: "Add a coin", Do: func() error { return e.do(addCoin) }},
		{Keys: []string{"d"}, Label: "Add a pad", Do: func() error { return e.do(addPad) }},
		{Keys: []string{"r"}, Label: "Turn round", Do: e.onPoint(reverse)},
		{Keys: []string{"f"}, Label: "Small steps", On: e.fine, Do: e.toggleFine},
	}
}

func (e *editor) choose(by int) error {
	all := handlesOf(e.draft.Track)
	e.beginGesture()
	e.chosen = all[ui.Cycle(slices.Index(all, e.chosen), by, len(all))]
	return nil
}

func (e *editor) toggleFine() error {
	e.fine = !e.fine
	return nil
}

// onPoint returns a command that needs a point of a path to be chosen.
func (e *editor) onPoint(edit func(*tracks.Track, handle) handle) func() error {
	return func() error {
		if e.chosen.kind != pathPoint {
			return errors.New("choose a point of a path first")
		}
		return e.do(func(t *tracks.Track) handle { return edit(t, e.chosen) })
	}
}

func (e *editor) addPoint(t *tracks.Track, h handle) handle {
	return insertAfter(t, h, placeAfter(e.draft, h))
}

func (e *editor) toggle(layer tracks.Layer) func() error {
	return e.onPoint(func(t *tracks.Track, h handle) handle {
		toggleLayer(t, h, layer)
		return h
	})
}

func (e *editor) remove() error {
	h := e.chosen
	if h.kind == shooter {
		return errors.New("a track needs its shooter")
	}
	return e.do(func(t *tracks.Track) handle {
		switch h.kind {
		case pathPoint:
			return removePoint(t, h)
		case pad:
			t.Pads = slices.Delete(t.Pads, h.index, h.index+1)
		case coin:
			t.Coins = slices.Delete(t.Coins, h.index, h.index+1)
		default:
			t.Rail = tracks.Point{}
		}
		return handle{kind: shooter}
	})
}

func addCoin(t *tracks.Track) handle {
	t.Coins = append(t.Coins, freePlace(t))
	return handle{kind: coin, index: len(t.Coins) - 1}
}

func addPad(t *tracks.Track) handle {
	t.Rail = tracks.Point{}
	t.Pads = append(t.Pads, freePlace(t))
	return handle{kind: pad, index: len(t.Pads) - 1}
}

// addRail lays a rail from the shooter towards the side with more room.
func addRail(t *tracks.Track) handle {
	t.Pads, t.Rail = nil, t.Shooter.Add(tracks.Point{X: tracks.MinRail})
	if t.Shooter.X >= tracks.Width/2 {
		t.Rail.X = t.Shooter.X - tracks.MinRail
	}
	return handle{kind: railEnd}
}
