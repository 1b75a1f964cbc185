package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// Bench is the picture, the keys and the sounds of a [rules.Solo]. Its user puts marks on
// the field, and writes in a panel on either side.
type Bench struct {
	*view
	solo   rules.Solo
	layout layout
	camera scene.Camera
	origin cell.Rect // of the canvas, on the screen
}

// Markup is what is drawn on a bench's field.
type Markup struct {
	Marks []Mark
	// HidePiece leaves the piece in play out.
	HidePiece bool
	// NoList leaves out the panel on the right.
	NoList bool
	// Place picks the landscape.
	Place int
}

// Mark is a sign on one cell.
type Mark struct {
	rules.Point
	Kind  rules.Kind
	Style MarkStyle
}

// MarkStyle is what a mark says.
type MarkStyle uint8

// The styles.
const (
	Planned MarkStyle = iota // a piece belongs here; with Garbage, any piece
	Due                      // the next piece belongs here
	Wrong
	Cursor
)

// NewBench returns a bench.
func NewBench(solo rules.Solo, host games.Host) *Bench {
	v := New(solo.State, 0, host).(*view)
	v.mode.Ranking = core.NoTable // or it would announce points
	return &Bench{view: v, solo: solo}
}

// NewStill returns a bench that is only painted.
func NewStill(solo rules.Solo) *Bench {
	return &Bench{view: &view{state: solo.State, phase: rules.Playing, effects: make([]effects, 1)}, solo: solo}
}

// Idle is [games.View.Idle].
func (b *Bench) Idle() int { return min(b.solo.Quiet(), b.EffectsIdle()) }

// EffectsIdle is Idle once the run is over.
func (b *Bench) EffectsIdle() int { return b.effects[0].idle(b.now, b.smooth, b.calm) }

// Steer is [games.View.Input] for the controls that move the piece. It ignores the others.
func (b *Bench) Steer(in games.Input) {
	if in.Control < goOn {
		b.Input(in)
	}
}

// Linger is [games.View.Update] once the run is over.
func (b *Bench) Linger(now int) { b.now = now }

// Forget ends the effects of the last piece, when the field is no longer the one that it locked in.
func (b *Bench) Forget() { b.effects[0] = effects{} }

// Cheer plays the sound of a success and, for a great one, sets off fireworks.
func (b *Bench) Cheer(great bool) {
	if !great {
		b.host.Play(bestSound)
		return
	}
	b.effects[0].celebrate(b.now)
	b.host.Play(winSound)
}

// Groan plays the sound of a miss.
func (b *Bench) Groan() { b.host.Play(garbageSound) }

// Hue returns the colour of a kind.
func Hue(kind rules.Kind) cell.Color { return hues[kind] }

// CellAt returns the cell of the field that was drawn at a cell of the screen.
func (b *Bench) CellAt(col, row int) (at rules.Point, ok bool) {
	col, row = col-b.origin.X, row-b.origin.Y
	x, y := b.camera.World(scene.CellCenter(col, row))
	return rules.Point{X: int(x), Y: int(-y)}, b.layout.board[0].well.Contains(col, row)
}

// benchLayout has a wide panel under the hold and, where that fits, a tall one beside the previews.
func benchLayout(w, h int, look *scene.Layer) layout {
	const listWidth, widestList, widestNotes = 15, 24, 36
	l := newLayout(w, h, rules.Relaxed, 1, look)
	if l.arrangement != solo {
		return l
	}
	size := newLayout(max(w-2*(listWidth+1), minWidth), h, rules.Relaxed, 1, look).size
	l = measure(size, h).placeSolo(w, h, false)
	b := &l.board[0]
	right, bottom := b.hold.X+b.hold.W, l.score.Y+l.score.H
	width, top := min(right, widestNotes), b.hold.Y+b.hold.H+l.padding()
	l.score, b.banner = cell.Rect{X: right - width, Y: top, W: width, H: min(bottom-top, minHeight+1)}, cell.Rect{}
	left := b.next.X + b.next.W + 1
	l.stats = cell.Rect{X: left, Y: b.next.Y, W: min(w-left, widestList), H: min(bottom-b.next.Y, minHeight+1)}
	if l.stats.W < listWidth {
		l.stats = cell.Rect{}
	}
	return l
}

// Paint draws the bench, and returns the insides of its panels. Either may be empty.
func (b *Bench) Paint(c cell.Canvas, title cell.Msg, m *Markup) (notes, list cell.Canvas) {
	s, l := &b.scene, &b.layout
	s.Begin(c)
	*l = benchLayout(c.W, c.H, &s.Layer)
	if m.NoList {
		l.stats = cell.Rect{}
	}
	b.smooth = s.Rich && l.size > smallSize && l.arrangement != cabinet
	b.calm = s.Calm
	backdrop := stage{*l, &sceneries[m.Place%len(sceneries)]}
	scene.Backdrop(s, backdrop, backdrop.paint)

	w := b.newWell(l, 0, backdrop.scenery.trim(&s.Layer))
	w.inPlay = w.inPlay && !m.HidePiece
	b.camera, b.origin = w.camera, c.Bounds()
	w.drawLight(cell.Rect{})
	w.tintMarks(m.Marks)
	b.drawBoard(&w, 0)
	w.labelMarks(m.Marks)
	s.Resolve()

	if l.arrangement == cabinet {
		return c.Sub(0, 0, 0, 0), c.Sub(0, 0, 0, 0)
	}
	b.writePreviewTitles(c, &l.board[0], 0)
	if l.arrangement != solo {
		return c.Part(l.score), c.Sub(0, 0, 0, 0)
	}
	writeTitle(c.Part(l.score), title, ui.Strong(b.accent(backdrop.scenery)))
	return insideBorder(c, l.score), insideBorder(c, l.stats)
}

func insideBorder(c cell.Canvas, panel cell.Rect) cell.Canvas {
	return c.Sub(panel.X+1, panel.Y+1, max(panel.W-2, 0), max(panel.H-2, 0))
}
