package blocks

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/ui"
)

// dangerRows is the height of a stack, with its incoming garbage, that turns the
// walls red.
const dangerRows = 17

// well draws in a field's own coordinates. Its canvas is the field and the sky.
type well struct {
	cell.Canvas
	layout
	// lift is the rows by which the picture scrolls, to follow a piece that is
	// kicked or pushed above the sky.
	lift int
}

// top returns the half row at which a row of the field begins.
func (w *well) top(y int) int { return 2*w.H - (y+1-w.lift)*w.size }

func (w *well) block(x, y int, t tile) { t.draw(w.Canvas, x*w.size, w.top(y), w.size) }

func (w *well) piece(p rules.Piece, coat coat) {
	t := newTile(w.Look, p.Kind, coat)
	for _, c := range p.Cells() {
		w.block(c.X, c.Y, t)
	}
}

// drawWell draws a seat's field in its frame, from column x of c. With banners,
// announcements are made inside the well.
func (v *view) drawWell(c cell.Canvas, x int, l layout, seat int, banners bool) {
	p, e := v.state.Player(seat), &v.effects[seat]
	frame := c.Sub(x, 0, l.wellWidth(), c.H)
	w := &well{Canvas: frame.Sub(1, 0, frame.W-2, c.H-l.floor), layout: l}
	inPlay := p.Stage == rules.Falling && v.state.Phase == rules.Playing
	if inPlay {
		_, high := p.Piece.Bounds()
		w.lift = max(high.Y+1-2*w.H/l.size, 0)
	}
	danger := p.Stack.Top+p.Incoming >= dangerRows
	drawWalls(frame, l, danger, e.raised.within(v.now, joltTicks))
	w.drawGrid()
	if e.locked.within(v.now, lockTicks) && c.Shaded() && !c.Calm {
		w.drawTrail(&e.lock, v.now-e.locked.tick)
	}
	v.drawStack(w, p, e)
	if inPlay {
		w.piece(p.Stack.Land(p.Piece), shadow)
	}
	if e.locked.within(v.now, streakTicks) && v.state.Tuning.Clear == 0 && !c.Calm {
		w.drawStreaks(&e.lock, v.now-e.locked.tick)
	}

	plane := fx.Plane{Y: float64(w.top(-1)) / 2, ScaleX: float64(l.size), ScaleY: float64(l.size) / 2}
	e.sparks.Draw(w.Canvas, plane, v.now)
	e.popups.Draw(w.Canvas, plane, v.now)
	if banners {
		// They keep away from the top of the stack, where the play is.
		y := rules.Visible - 3
		if p.Stack.Top > rules.Visible/2 {
			y = bannerRows
		}
		v.drawBanners(w.Sub(0, w.top(y)/2, w.W, bannerRows), seat)
	}
	v.drawNotice(w, seat)
	switch { // last, so that nothing ever hides it
	case inPlay && p.Grounded():
		w.piece(p.Piece, resting)
	case inPlay:
		w.piece(p.Piece, falling)
	}
}

// drawWalls draws a frame that is open at the top, where pieces come in.
func drawWalls(c cell.Canvas, l layout, danger, jolted bool) {
	style, opening := cell.Style{FG: cell.Line}, cell.Glyph(" ")
	if danger {
		style.FG, opening = cell.Red, "╌-"
	}
	if jolted && !c.Calm {
		style.FG = cell.Orange
	}
	frame := c.Sub(0, l.rim(), c.W, l.fieldRows()+2)
	ui.Panel(frame, "", style.FG)
	frame.Fill(1, 0, c.W-2, 1, opening, style)
	frame.Put(0, 0, "╮┐+", style)
	frame.Put(c.W-1, 0, "╭┌+", style)
}

// drawGrid marks the empty field, to help the eye down a column.
func (w *well) drawGrid() {
	if w.size > minSize && w.Shaded() {
		stripe := cell.Style{BG: w.Mix(cell.Back, cell.Surface, 36)}
		for x := 0; x < rules.Width; x += 2 {
			w.Fill(x*w.size, w.sky, w.size, w.fieldRows(), " ", stripe)
		}
		return
	}
	dot, style := w.Rune("·."), cell.Style{FG: w.Mix(cell.Line, cell.Back, 30)}
	for y := range rules.Visible {
		for x := range rules.Width {
			w.PutRune(x*w.size+w.size/2, w.top(y)/2+w.size/4, dot, style)
		}
	}
	if w.floor == 0 {
		w.Fill(0, w.H-1, w.W, 1, "▁_", cell.Style{FG: cell.Line})
	}
}

// drawTrail draws the path of a hard drop, shrinking as it ages.
func (w *well) drawTrail(lock *rules.Lock, age int) {
	length := min(lock.Dropped, 6>>(2*age/lockTicks))
	trail := tile{color: w.Mix(hues[lock.Piece.Kind], cell.Back, 84), flat: true}
	for _, c := range lock.Piece.Cells() {
		for y := c.Y + 1; y <= c.Y+length; y++ {
			w.block(c.X, y, trail)
		}
	}
}

// drawStreaks marks where rows went with no wait. Play has already moved on, so
// they are thin lines, which nobody will take for blocks.
func (w *well) drawStreaks(lock *rules.Lock, age int) {
	low, _ := lock.Piece.Bounds()
	for i, full := range lock.Full {
		for x := 0; full && x < w.W; x++ {
			if y := (w.top(low.Y+i) + w.size/2) / 2; !wipe(age).gone(x / w.size) {
				w.Put(x, y, "━═=", cell.Style{FG: cell.Shine})
			}
		}
	}
}

func (v *view) drawStack(w *well, p *rules.Player, e *effects) {
	greyed := 0
	if p.Stage == rules.Out {
		if greyed = rules.Height; e.toppedOut.within(v.now, greyTicks) {
			greyed = (v.now - e.toppedOut.tick) * (rules.Visible + 2) / greyTicks
		}
	}
	wipe := newWipe(v.state.Tuning.Clear, p)
	cleared := 0
	for y, row := range p.Stack.Kinds[:p.Stack.Top] {
		full := p.Stack.Rows[y] == rules.FullRow
		for x, kind := range row {
			coat := settled
			switch {
			case kind == rules.None || full && wipe.gone(x):
				continue
			case y < greyed:
				coat = spent
			case full && !w.Calm:
				coat = glowing
			}
			w.block(x, y-wipe.sunk(cleared), newTile(w.Look, kind, coat))
		}
		if full {
			cleared++
		}
	}
	if e.lock.Lines == 0 && e.locked.within(v.now, lockTicks/2) && !w.Calm {
		w.piece(e.lock.Piece, glowing)
	}
}

// wipe is how far a line clear has got, in twelfths: the rows glow for three,
// vanish from the middle outwards in five, and what was above sinks in the rest.
type wipe int

func newWipe(ticks int, p *rules.Player) wipe {
	if p.Stage != rules.Clearing {
		return 0
	}
	return wipe(12 * (ticks - p.ClearLeft) / ticks)
}

func (w wipe) gone(x int) bool { return max(x-rules.Width/2, rules.Width/2-1-x) < int(w)-3 }

func (w wipe) sunk(rows int) int { return rows * max(int(w)-8, 0) / 4 }
