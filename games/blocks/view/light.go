package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// lavish reports whether the picture may spend bytes freely. Small blocks are what
// most remote players see, so their effects take few steps.
func (w *well) lavish() bool { return w.Rich && w.Fine() && w.layout.size > smallSize }

// glows reports whether soft light shows as such, and not as grain.
func (w *well) glows() bool { return w.lavish() && w.Depth == cell.TrueColor }

// drawLight draws the effects that lie behind the blocks. Only an attack leaves the
// well, for the rival's garbage meter if that is shown.
func (w *well) drawLight(rivalMeter cell.Rect) {
	e := w.effects
	if w.Calm {
		return
	}
	w.Clip(scene.BoxOf(w.board.well))
	w.drawTrail()
	if w.glows() {
		e.flashes.Draw(&w.Layer, w.camera, w.now)
	}
	if w.lavish() {
		e.debris.Draw(&w.Layer, w.camera, w.now)
	}
	waving := w.Rich && w.Fine() && e.cleared.within(w.now, waveTicks)
	t := fx.Progress(w.now, e.cleared.tick, waveTicks)
	if !w.lavish() {
		t = fx.Steps(t, 8)
	}
	switch {
	case waving && e.clear.Spin != rules.NoSpin:
		w.drawRing(t)
	case waving && isFeat(&e.clear):
		w.drawWave(t)
	}
	e.sparks.Draw(&w.Layer, w.camera, w.sparkTime())
	w.Clip(w.Box())
	if waving {
		w.drawAttack(scene.BoxOf(rivalMeter), t)
	}
}

// sparkTime returns the tick at which to show the sparks. In a frugal picture they jump.
func (w *well) sparkTime() int {
	const step = 4
	if w.lavish() {
		return w.now
	}
	return w.now - (w.now-w.effects.cleared.tick)%step
}

// drawAttack throws a comet from the cleared rows to the foot of the rival's meter.
func (w *well) drawAttack(meter scene.Box, t float64) {
	lock := &w.effects.clear
	if lock.Sent == 0 || meter.W == 0 {
		return
	}
	from := w.blocks(0, lock.Piece.Y, rules.Width, 2).Center()
	comet{from, scene.Pt(meter.X, meter.Y+meter.H-2), 2.4 * meter.H, w.camera.Scale, w.glows()}.draw(w.Scene, t)
}

// comet is an attack on its way. Its path rises by a quarter of arc.
type comet struct {
	from, to  scene.Point
	arc, size float64
	glows     bool
}

func (c comet) draw(s *scene.Scene, t float64) {
	const tail, lag = 4, 0.035
	for behind := tail; behind >= 0; behind-- {
		along := max(t-lag*float64(behind), 0)
		at := scene.Pt(fx.Lerp(c.from.X, c.to.X, along), fx.Lerp(c.from.Y, c.to.Y, along)-c.arc*along*(1-along)).Snap(1, 2)
		radius := c.size * (0.7 - 0.1*float64(behind))
		if behind == 0 && c.glows {
			s.Glow(at, 4*radius, cell.Orange, 0.7)
		}
		s.Disc(at, radius, scene.Flat(s.Mix(cell.Yellow, cell.Red, float64(behind)/tail)))
	}
}

// drawWave sends a line of light up the well from the cleared rows.
func (w *well) drawWave(t float64) {
	lock := &w.effects.clear
	_, high := lock.Piece.Bounds()
	crest, color := w.blocks(0, high.Y, rules.Width, 1), hues[lock.Piece.Kind]
	crest.Y -= t * rules.Visible * w.camera.Scale
	crest.Y = scene.Pt(0, crest.Y).Snap(1, 1).Y
	if w.glows() {
		crest.H *= 4
		w.Rect(crest, scene.Gradient(w.Mix(w.trim.well, color, 0.6*(1-t)), w.trim.well))
	}
	crest.Y, crest.H = crest.Y-0.25, 0.25
	w.Rect(crest, scene.Flat(color))
}

// drawRing sends a ring out from a T that was turned into its slot.
func (w *well) drawRing(t float64) {
	lock := &w.effects.clear
	center := w.blocks(lock.Piece.X, lock.Piece.Y, 3, 3).Center()
	radius := w.camera.Scale * fx.Lerp(1.5, 7, fx.EaseOut(t))
	w.Ring(center, radius, fx.Lerp(1.5, 0.5, t), scene.Flat(hues[rules.T]).Alpha(fx.Steps(1-t*t, 4)))
}

// drawTrail draws the path of a hard drop, which shrinks as it ages.
func (w *well) drawTrail() {
	e := w.effects
	if !w.Rich || !w.Fine() || !e.locked.within(w.now, trailTicks) {
		return
	}
	lock, t := &e.lock, fx.Progress(w.now, e.locked.tick, trailTicks)
	low, high := lock.Piece.Bounds()
	color := tile{kind: lock.Piece.Kind, coat: shadow}.shades(&w.Layer).dark
	if !w.lavish() {
		t = 0.6 // one still picture
	}
	length := min(lock.Dropped, int(12*(1-t)))
	for x := low.X; x <= high.X && length > 0; x++ {
		top := low.Y
		for _, c := range lock.Piece.Cells() {
			if c.X == x {
				top = max(top, c.Y)
			}
		}
		path := w.blocks(x, top+1, 1, length)
		if w.glows() {
			w.Rect(path, scene.Gradient(w.trim.well, w.Mix(w.trim.well, color, 1-t)))
		} else {
			w.Rect(scene.Box{X: path.Center().Snap(1, 1).X, Y: path.Y, W: 0.25, H: path.H}, scene.Flat(color))
		}
	}
}

// aura is the light around the piece in play. Its sprite is drawn from the bottom left
// of the piece's box.
type aura struct {
	kind   rules.Kind
	facing rules.Facing
	size   uint8
}

var auraSprite = scene.Sprite[aura]{Down: 2, Paint: func(l *scene.Layer, a aura) {
	size := float64(a.size)
	for _, c := range (rules.Piece{Kind: a.kind, Facing: a.facing}).Cells() {
		l.Glow(scene.Pt((float64(c.X)+0.5)*size, -(float64(c.Y)+0.5)*size), 1.4*size, hues[a.kind], 0.5)
	}
}}

func (w *well) drawAura() {
	p := w.piece
	if w.glows() && w.Scenery() {
		auraSprite.Draw(&w.Layer, w.camera.Point(float64(p.X), -float64(p.Y)), aura{p.Kind, p.Facing, uint8(w.layout.size)})
	}
}

// drawStreaks marks where rows went with no wait. Play has already moved on, so
// they are thin lines, which nobody will take for blocks.
func (w *well) drawStreaks() {
	e := w.effects
	if w.Calm || !e.cleared.within(w.now, streakTicks) {
		return
	}
	low, _ := e.clear.Piece.Bounds()
	for i, full := range e.clear.Full {
		for x := 0; full && x < rules.Width; x++ {
			if !wipe(w.now - e.cleared.tick).hides(x) {
				block := w.blocks(x, low.Y+i, 1, 1)
				fillGlyphs(&w.Layer, scene.Box{X: block.X, Y: block.Center().Y, W: block.W, H: 1}, "━═=", cell.Style{FG: cell.Shine})
			}
		}
	}
}
