// Package editor is the part of the map editor that shapes a track.
package editor

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/view"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
)

const newTrack = `{"shooter": [10, 5.5], "paths": [{"points":
	[[-0.5, 1.5], [8, 1.5], [15, 1.5], [18, 5.5], [15, 9.5], [9, 9.5], [4, 8.5]]}]}`

type editor struct {
	draft   *draft
	chosen  handle
	gesture int
	// nudging says that the gesture is a run of arrow keys, and dragging that it is the mouse's.
	nudging, dragging bool
	pointer           games.Pointer // where the drag was last
	fine              bool          // arrows take small steps

	preview view.Preview
	world   int
}

// Open implements [games.MapKind.Edit].
func Open(text string) (games.Editor, error) {
	if strings.TrimSpace(text) == "" {
		text = newTrack
	}
	track, err := tracks.Sketch(text)
	if err != nil {
		return nil, err
	}
	return &editor{draft: newDraft(track), chosen: lastPoint(track, 0)}, nil
}

// draft is a track that never changes.
type draft struct {
	*tracks.Track
	// drawn is the track with any points that lie on each other moved apart.
	drawn *tracks.Track
}

func newDraft(track *tracks.Track) *draft {
	const hair = tracks.Ball / 32
	drawn := clone(track)
	for _, path := range drawn.Paths {
		points := path.Points
		for i := 1; i < len(points); i++ {
			for points[i].Near(points[i-1], hair) || points[i].Near(points[0], hair) {
				points[i].X += hair
			}
		}
	}
	return &draft{track, drawn}
}

func clone(track *tracks.Track) *tracks.Track {
	t := *track
	t.Paths, t.Pads, t.Coins = slices.Clone(t.Paths), slices.Clone(t.Pads), slices.Clone(t.Coins)
	for i, path := range t.Paths {
		t.Paths[i].Points = slices.Clone(path.Points)
	}
	return &t
}

func (d *draft) Text() string { return d.Encode() }

func (d *draft) Problems() (problems []games.Problem) {
	for _, flaw := range d.Flaws() {
		problems = append(problems, games.Problem{Cause: flaw.Cause, X: flaw.At.X, Y: flaw.At.Y, Placed: true})
	}
	return problems
}

func (d *draft) Bytes() int {
	const fixed, perHandle = 512, 32
	return fixed + perHandle*len(handlesOf(d.Track))
}

func (e *editor) Draft() games.Draft { return e.draft }
func (e *editor) Gesture() int       { return e.gesture }

func (e *editor) Restore(d games.Draft) {
	e.beginGesture()
	e.draft = d.(*draft)
	e.keepChoice()
}

func (e *editor) beginGesture() {
	e.gesture++
	e.nudging, e.dragging = false, false
}

// change applies an edit to a copy of the track, and returns the handle to choose then. An edit
// after which the file could not be read again is refused, so the format's limits are the editor's.
func (e *editor) change(edit func(*tracks.Track) handle) error {
	track := clone(e.draft.Track)
	chosen := edit(track)
	if !reflect.DeepEqual(track, e.draft.Track) {
		_, err := tracks.Sketch(track.Encode())
		if mistake, found := errors.AsType[core.Mistake](err); found {
			return mistake.Cause
		}
		e.draft = newDraft(track)
	}
	e.chosen = chosen
	e.keepChoice()
	return nil
}

// do is change as a gesture of its own.
func (e *editor) do(edit func(*tracks.Track) handle) error {
	e.beginGesture()
	return e.change(edit)
}

// keepChoice chooses the end of a path if what was chosen is gone.
func (e *editor) keepChoice() {
	if track := e.draft.Track; !slices.Contains(handlesOf(track), e.chosen) {
		e.chosen = lastPoint(track, min(e.chosen.path, len(track.Paths)-1))
	}
}

func (e *editor) Visit(problem games.Problem) {
	e.beginGesture()
	at := tracks.Point{X: problem.X, Y: problem.Y}
	e.chosen = nearestHandle(e.draft.Track, func(p tracks.Point) float64 { return float64(p.Sub(at).Length()) })
}

func (*editor) Help() []cell.Msg {
	return []cell.Msg{
		"Balls roll from the first point of a path to the hole at its last.",
		"Drag a point, the shooter or a coin. Click on the path to add a point there. While the last point is chosen, a click on the ground makes the path longer. A right click opens the options.",
		"By keys, Tab chooses the next thing and the arrows move it. With Shift they take small steps.",
		"A tunnel or a bridge runs from the chosen point to the next. Where paths cross, one of them needs either.",
		"The options have the title, a second chain, a loop, and a shooter that slides or hops.",
	}
}
