package editor

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/marbles/view"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// The numbers that can be stepped through. A zero takes the level's.
var (
	matches = []int{0, 2, 3, 4, 5, 6}
	colors  = []int{0, 2, 3, 4, 5, 6}
	speeds  = []int{0, 20, 40, 60, 80, 100, 120, 140, 160, 180, 200, 250, 300, 400, 500, 600, 800} // in hundredths
)

func (e *editor) Properties(look *cell.Look) []games.Property {
	t := e.draft.Track
	number := func(label, format cell.Msg, value int, values []int, set func(*tracks.Track, int)) games.Property {
		text := string(look.AppendFormat(nil, format, value))
		if value == 0 {
			text = look.T("the level's")
		}
		return games.Property{Label: label, Value: text, Step: func(by int) error {
			return e.set(func(t *tracks.Track) { set(t, stepAmong(values, value, by)) })
		}}
	}
	choice := func(label cell.Msg, at int, names []cell.Msg, set func(*tracks.Track, int) handle) games.Property {
		return games.Property{Label: label, Value: look.T(names[at]), Step: func(by int) error {
			return e.do(func(t *tracks.Track) handle { return set(t, ui.Cycle(at, by, len(names))) })
		}}
	}
	// A file's decimals are rounded down when they are read, which the 1 makes up for.
	hundredths := tracks.Share(t.Speed+1, 100, tracks.Ball)
	return []games.Property{
		{Label: "Title", Value: t.Title, Type: e.setTitle},
		choice("Chains", chainsOf(t), []cell.Msg{oneChain: "one", twoChains: "two", fork: "a fork", loop: "a loop"}, setChains),
		choice("Shooter", shooterOf(t), []cell.Msg{standing: "stands", sliding: "slides", hopping: "hops"}, setShooter),
		number("Balls to a burst", "{}", t.Match, matches, func(t *tracks.Track, n int) { t.Match = n }),
		number("Colours", "{}", t.Colors, colors, func(t *tracks.Track, n int) { t.Colors = n }),
		number("Balls a second", "{h}", hundredths, speeds, func(t *tracks.Track, n int) { t.Speed = tracks.Share(tracks.Ball, n, 100) }),
		{Label: "Show in world", Value: string(look.AppendFormat(nil, "{}", e.world+1)), Step: func(by int) error {
			e.world = ui.Cycle(e.world, by, view.Worlds())
			return nil
		}},
	}
}

// stepAmong returns the next of some sorted values, from one that need not be among them.
func stepAmong(values []int, from, by int) int {
	i, found := slices.BinarySearch(values, from)
	if !found && by > 0 {
		i--
	}
	return values[ui.Cycle(i, by, len(values))]
}

func (e *editor) set(edit func(*tracks.Track)) error {
	return e.do(func(t *tracks.Track) handle {
		edit(t)
		return e.chosen
	})
}

func (e *editor) setTitle(text string) error {
	return e.set(func(t *tracks.Track) { t.Title = strings.TrimSpace(text) })
}

// How a track's paths are arranged.
const (
	oneChain = iota
	twoChains
	fork
	loop
)

func chainsOf(t *tracks.Track) int {
	switch {
	case t.Loop:
		return loop
	case t.Fork():
		return fork
	case len(t.Paths) > 1:
		return twoChains
	}
	return oneChain
}

func setChains(t *tracks.Track, chains int) handle {
	wasFork := t.Fork()
	t.Loop = chains == loop
	if chains == oneChain || chains == loop {
		t.Paths = t.Paths[:1]
		mouth := handle{}
		mouth.moveTo(t, *mouth.in(t))
		return lastPoint(t, 0)
	}
	if len(t.Paths) == 1 {
		t.Paths = append(t.Paths, secondPath(t))
	}
	mouth := handle{pathPoint, 1, 0}
	if chains == fork {
		*mouth.in(t) = t.Paths[0].Points[0]
	} else if wasFork {
		*mouth.in(t) = secondPath(t).Points[0]
	}
	return mouth
}

// What the shooter does.
const (
	standing = iota
	sliding
	hopping
)

func shooterOf(t *tracks.Track) int {
	switch {
	case t.Slides():
		return sliding
	case len(t.Pads) > 0:
		return hopping
	}
	return standing
}

func setShooter(t *tracks.Track, kind int) handle {
	switch kind {
	case sliding:
		return addRail(t)
	case hopping:
		return addPad(t)
	}
	t.Rail, t.Pads = tracks.Point{}, nil
	return handle{kind: shooter}
}
