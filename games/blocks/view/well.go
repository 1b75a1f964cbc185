package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// dangerRows is the height of a stack, with its incoming garbage, that turns the
// walls red.
const dangerRows = 17

// well draws one player's field for one frame.
type well struct {
	*scene.Scene
	layout  *layout
	board   *board
	trim    trim
	player  *rules.Player
	effects *effects
	now     int
	inPlay  bool // there is a piece to move
	piece   rules.Piece
	// camera counts blocks from the bottom left of the field, with y negative above the floor.
	camera scene.Camera
}

// newWell returns the well of one of a layout's boards.
func (v *view) newWell(l *layout, index int, t trim) well {
	seat := v.seatOf(index)
	p := v.state.Player(seat)
	w := well{
		Scene: &v.scene, layout: l, board: &l.board[index], trim: t,
		player: p, effects: &v.effects[seat], now: v.now, piece: p.Piece,
		inPlay: p.Stage == rules.Falling && v.state.Phase == rules.Playing,
	}
	inside := scene.BoxOf(w.board.well)
	w.camera = scene.Camera{Origin: scene.Pt(inside.X, inside.Y+inside.H+float64(w.lift()*l.size)), Scale: float64(l.size)}
	if l.arrangement == cabinet && w.inPlay { // the piece waits at the top of what is shown
		_, high := p.Piece.Bounds()
		hidden := high.Y + 1 - w.lift() - w.rows()
		w.piece.Y = max(p.Piece.Y-max(hidden, 0), p.Stack.Land(p.Piece).Y)
	}
	return w
}

// drawWells draws the light of every well before the blocks of any, since light may
// reach from one into the other.
func (v *view) drawWells(l *layout, t trim) {
	var wells [2]well
	for i := range l.boards() {
		wells[i] = v.newWell(l, i, t)
		wells[i].drawLight(l.board[1-i].incoming)
	}
	for i := range l.boards() {
		v.drawBoard(&wells[i], v.seatOf(i))
	}
}

// drawBoard draws a player's well and the pieces in the panels beside it.
func (v *view) drawBoard(w *well, seat int) {
	l, p := w.layout, w.player
	w.drawPreviews()
	drawMeter(&w.Layer, scene.BoxOf(w.board.incoming), p.Incoming*l.size, "█!")
	w.drawWalls()
	v.drawNextRise(w)
	if l.arrangement != cabinet {
		v.drawBanner(w)
		v.drawLongName(w, seat)
	}
	w.Clip(scene.BoxOf(w.board.well))
	if w.inPlay {
		w.drawAura()
		w.drawPiece(p.Stack.Land(p.Piece), shadow)
	}
	w.drawStack(v.state.Tuning.Clear)
	if v.state.Tuning.Clear == 0 {
		w.drawStreaks()
	}
	if l.arrangement != cabinet {
		v.drawNotice(w, seat)
	}
	switch {
	case w.inPlay && p.Grounded():
		w.drawPiece(w.piece, resting)
	case w.inPlay:
		w.drawPiece(w.piece, falling)
	}
	w.Clip(w.Box())
}

// lift returns the rows by which the picture scrolls: to follow a piece that is kicked
// or pushed above the sky or, in a cabinet, the top of the stack.
func (w *well) lift() int {
	const headroom = 5
	needed := 0
	switch {
	case w.layout.arrangement == cabinet:
		needed = w.player.Stack.Top + headroom
	case w.inPlay:
		_, high := w.player.Piece.Bounds()
		needed = high.Y + 1
	}
	return max(needed-w.rows(), 0)
}

// rows returns how many rows of blocks are in sight.
func (w *well) rows() int { return 2 * w.board.well.H / w.layout.size }

// blocks returns where some blocks lie, from the bottom left one.
func (w *well) blocks(x, y, across, up int) scene.Box {
	return w.camera.Box(float64(x), -float64(y+up), float64(across), float64(up))
}

// drawBlock draws a block of the field, some pixels below its place.
func (w *well) drawBlock(x, y int, below float64, kind rules.Kind, coat coat) {
	b := w.blocks(x, y, 1, 1)
	tileSprite.Draw(&w.Layer, scene.Pt(b.X, b.Y+below), tile{kind, coat, uint8(w.layout.size)})
}

func (w *well) drawPiece(p rules.Piece, coat coat) {
	for _, c := range p.Cells() {
		w.drawBlock(c.X, c.Y, 0, p.Kind, coat)
	}
}

func (w *well) drawPreviews() {
	if w.board.next.Empty() {
		return
	}
	l, p := w.layout, w.player
	draw := func(panel cell.Rect, row int, kind rules.Kind, coat coat) {
		at := scene.Pt(float64(panel.X+(panel.W-4*l.size)/2), float64(2*(panel.Y+1+l.padding()+row)))
		previewSprite.Draw(&w.Layer, at, preview{kind, coat, uint8(l.size)})
	}
	switch {
	case p.Held == rules.None:
	case p.HoldUsed:
		draw(w.board.hold, 0, p.Held, spent)
	default:
		draw(w.board.hold, 0, p.Held, settled)
	}
	for i, kind := range p.Next {
		draw(w.board.next, i*l.previewStep(), kind, settled)
	}
}

// drawMeter fills a garbage meter to a height in pixels, rounded up to whole rows.
func drawMeter(l *scene.Layer, bar scene.Box, pixels int, glyph cell.Glyph) {
	height := min(float64((pixels+1)/2*2), bar.H)
	bar.Y, bar.H = bar.Y+bar.H-height, height
	fillGlyphs(l, bar, glyph, cell.Style{FG: cell.Red, Attr: cell.Bold})
}

// drawWalls colours the walls when something happens, and marks the top of the field
// when the stack comes near it.
func (w *well) drawWalls() {
	e, field := w.effects, scene.BoxOf(w.layout.field(w.board.well))
	var color cell.Color
	if w.player.Height() >= dangerRows {
		color = cell.Red
		fillGlyphs(&w.Layer, scene.Box{X: field.X, Y: field.Y - 2, W: field.W, H: 2}, "╌-", cell.Style{FG: color})
	}
	switch {
	case w.Calm:
	case e.raised.within(w.now, joltTicks):
		color = cell.Orange
	case w.Rich && isFeat(&e.clear) && e.cleared.within(w.now, joltTicks):
		color = cell.Shine
	}
	if color != 0 {
		wallSprite.Draw(&w.Layer, scene.Pt(field.X, field.Y), w.layout.walls(w.board.well, color))
	}
}
