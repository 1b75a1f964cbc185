package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// rivalAt returns the seat of a rival in the gallery. They keep the order of their seats.
func (v *view) rivalAt(i int) int {
	if i >= v.seat {
		return i + 1
	}
	return i
}

// fieldOf returns where a seat's field lies in a battle.
func (v *view) fieldOf(l *layout, seat int) scene.Box {
	switch {
	case seat == v.seat:
		return scene.BoxOf(l.field(l.board[0].well))
	case seat > v.seat:
		seat--
	}
	return scene.BoxOf(l.gallery.field(seat))
}

func (s stage) paintGallery(l *scene.Layer, t trim) {
	g := &s.layout.gallery
	if l.Shaded() {
		l.Rect(scene.BoxOf(s.layout.news), scene.Flat(t.panel))
	}
	for i := range g.count {
		field := scene.BoxOf(g.field(i))
		if !l.Shaded() {
			fillGlyphs(l, scene.Box{X: field.X - 1, Y: field.Y, W: 1, H: field.H}, "│|", cell.Style{FG: cell.Line})
			fillGlyphs(l, scene.Box{X: field.X + field.W, Y: field.Y, W: 1, H: field.H}, "│|", cell.Style{FG: cell.Line})
			continue
		}
		card := g.card(i)
		if card.X == g.field(i).X { // the meter must not be lost in the landscape
			card.X, card.W = card.X-1, card.W+1
		}
		l.Rect(scene.BoxOf(card), scene.Flat(l.Mix(t.panel, t.heading, 0.5)))
		l.Rect(scene.BoxOf(g.heading(i)), scene.Flat(t.heading))
		l.Rect(field, scene.Flat(t.well))
	}
}

// drawRivals draws the small fields of a battle, and the attacks that fly between all fields.
func (v *view) drawRivals(l *layout) {
	s := &v.scene
	for i := range l.gallery.count {
		p, field := v.state.Player(v.rivalAt(i)), scene.BoxOf(l.gallery.field(i))
		// A plain picture spends no bytes on pieces that are still moving.
		shown := visibleField(p, s.Rich && v.state.Phase == rules.Playing)
		if l.gallery.size == 1 {
			shown.drawHalfCells(s, field)
		} else {
			shown.drawTiles(s, field, l.gallery.size)
		}
		drawMeter(&s.Layer, scene.Box{X: field.X - 1, Y: field.Y, W: 1, H: field.H}, p.Incoming*l.gallery.size, "▐█!")
	}
	if s.Calm || !s.Rich || !s.Fine() {
		return
	}
	for seat := range v.effects {
		e := &v.effects[seat]
		if e.clear.Sent == 0 || !e.cleared.within(v.now, waveTicks) {
			continue
		}
		t := fx.Progress(v.now, e.cleared.tick, waveTicks)
		if !v.smooth {
			t = fx.Steps(t, 8)
		}
		from, to := v.fieldOf(l, seat), v.fieldOf(l, e.clear.Target)
		attack := comet{from: from.Center(), to: scene.Pt(to.Center().X, to.Y+to.H-2), arc: from.H / 2, size: float64(l.size) / 2}
		if e.clear.Target == v.seat {
			attack.to.X = float64(l.board[0].incoming.X)
		}
		if seat == v.seat || e.clear.Target == v.seat {
			attack.size, attack.glows = float64(l.size), v.smooth && s.Depth == cell.TrueColor
		}
		attack.draw(s, t)
	}
}

// smallField is what is shown of a rival's field.
type smallField struct {
	kinds [rules.Visible][rules.Width]rules.Kind
	isOut bool
}

func visibleField(p *rules.Player, withPiece bool) smallField {
	f := smallField{kinds: [rules.Visible][rules.Width]rules.Kind(p.Stack.Kinds[:]), isOut: p.Eliminated}
	if withPiece && p.Stage == rules.Falling {
		for _, c := range p.Piece.Cells() {
			if c.Y < rules.Visible {
				f.kinds[c.Y][c.X] = p.Piece.Kind
			}
		}
	}
	return f
}

func (f *smallField) drawTiles(s *scene.Scene, field scene.Box, size int) {
	coat := settled
	if f.isOut {
		coat = spent
	}
	for y := range f.kinds {
		for x, kind := range &f.kinds[y] {
			if kind != rules.None {
				at := scene.Pt(field.X+float64(x*size), field.Y+field.H-float64((y+1)*size))
				tileSprite.Draw(&s.Layer, at, tile{kind, coat, uint8(size)})
			}
		}
	}
}

// drawHalfCells draws two blocks in each cell, one above the other.
func (f *smallField) drawHalfCells(s *scene.Scene, field scene.Box) {
	twoColors := s.Shaded() && s.Fine()
	color := func(kind rules.Kind) cell.Color {
		switch {
		case !f.isOut:
			return hues[kind]
		case s.Shaded():
			return cell.Surface
		}
		return cell.Line
	}
	for y := 0; y < rules.Visible; y += 2 {
		for x, lower := range &f.kinds[y] {
			upper, at := f.kinds[y+1][x], scene.Pt(field.X+float64(x), field.Y+field.H-float64(y+2))
			switch {
			case lower == rules.None && upper == rules.None:
			case upper == rules.None:
				s.Glyph(at, "▄.", cell.Style{FG: color(lower)})
			case lower == rules.None:
				s.Glyph(at, "▀'", cell.Style{FG: color(upper)})
			case twoColors:
				s.Glyph(at, "▄#", cell.Style{FG: color(lower), BG: color(upper)})
			default:
				s.Glyph(at, "█#", cell.Style{FG: color(lower)})
			}
		}
	}
}

// writeRival writes a rival's name and knock-outs, and over the field what they mean to this seat.
func (v *view) writeRival(c cell.Canvas, g *gallery, i int) {
	seat, own := v.rivalAt(i), v.state.Player(v.seat)
	p, heading, field := v.state.Player(seat), c.Part(g.heading(i)), c.Part(g.field(i))
	fighting := !p.Eliminated && !own.Eliminated && !v.state.Over()
	isTarget := fighting && own.Target == seat

	style, room := ui.Strong(cell.Text), heading.W
	switch {
	case isTarget:
		style = c.Solid(cell.Accent)
		heading.Fill(0, 0, heading.W, 1, " ", style)
	case p.Eliminated:
		style = ui.Label()
	case p.Height() >= dangerRows:
		style = ui.Strong(cell.Red)
	}
	if p.KnockOuts > 0 {
		room = heading.TextRight(heading.W, 0, c.Format("{}{}", knockOutMark, p.KnockOuts), style) - 1
	}
	heading.Sub(0, 0, room, 1).TextCenter(0, c.Truncate(v.host.Name(seat), room), style)

	if p.Eliminated || v.state.Over() {
		v.writePlace(field.Sub(0, field.H/2-1, field.W, 2), seat)
		return
	}
	y := 0
	tag := func(text string, style cell.Style) {
		writeTag(field, y, text, style)
		y++
	}
	if isTarget {
		tag(c.Format("{} TARGET", cell.Glyph("▲^")), ui.Strong(cell.Accent))
	}
	if fighting && p.Target == v.seat {
		tag(c.Format("{} ATTACKER", cell.Glyph("◀<")), ui.Strong(cell.Red))
	}
	if e := &v.effects[seat]; e.clear.Sent > 0 && e.cleared.within(v.now, sentTicks) {
		tag(c.Format("{} sent", e.clear.Sent), ui.Strong(cell.Orange))
	}
}

// writePlace says how a rival's battle ended.
func (v *view) writePlace(c cell.Canvas, seat int) {
	color, verdict := cell.Red, cell.Msg("K.O.")
	switch {
	case v.state.Winner == seat:
		color, verdict = cell.Green, "WINNER"
	case v.state.Player(seat).Left:
		verdict = "LEFT"
	}
	c.Clear()
	c.TextCenter(0, c.T(verdict), ui.Strong(color))
	c.TextCenter(1, c.Format("Place {}", v.state.Place(seat)), ui.Strong(cell.Text))
}

// writeTag centres a text on a ground of its own, so that blocks behind it cannot spoil it.
func writeTag(c cell.Canvas, y int, text string, style cell.Style) {
	style.BG = cell.Back
	c.TextCenter(y, c.Truncate(text, c.W), style)
}
