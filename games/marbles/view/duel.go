package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// duelView is one seat's view of a duel: an ordinary view of its own board, and beside it a
// smaller one of the rival's.
type duelView struct {
	// The view of the seat's own board takes the input, and its scene covers the canvas.
	*view
	rival *view
	duel  *rules.Duel
	seat  int

	news    duelNews
	flights [2]flight // the last volley that each seat sent
	// decided says that the boards are now the view's own copies, since decidedAt.
	decided   bool
	decidedAt int
}

// onlooker is the host of the rival's board, which is seen but not heard.
type onlooker struct{ games.Host }

func (onlooker) Play(games.Sound) {}
func (onlooker) Watching() bool   { return true }

// NewDuel returns a view of one seat of a duel, which may be at any point.
func NewDuel(duel *rules.Duel, seat int, host games.Host) games.View {
	d := &duelView{
		view:  newView(duel.Sides[seat].Board, host),
		rival: newView(duel.Sides[1-seat].Board, onlooker{host}),
		duel:  duel,
		seat:  seat,
	}
	d.rival.distant = true
	if duel.Over() {
		d.conclude()
	}
	return d
}

// Update implements [games.View].
func (d *duelView) Update(now int) {
	ticked := now != d.now
	for _, board := range [...]*rules.State{d.state, d.rival.state} {
		if d.decided {
			board.Events = nil
		}
		if d.decided && ticked && board.Phase == rules.Draining {
			board.Tick()
		}
	}
	if !d.decided {
		d.noteVolleys(now)
	}
	if clock := d.duel.Clock; ticked && !d.decided && clock <= 0 && clock%core.Second == 0 {
		d.host.Play(starSound)
	}
	d.rival.Update(now)
	d.view.Update(now)
	if d.duel.Over() && !d.decided {
		d.conclude()
		if d.duel.Outcome(d.seat).Won {
			d.throwConfetti()
			d.host.Play(eventSounds[rules.LevelCleared])
		}
	}
}

// conclude gives both views a copy of their board. The duel stands still once it is over,
// and the loser's balls have yet to run into the hole.
func (d *duelView) conclude() {
	d.decided, d.decidedAt = true, d.now
	var views [2]*view
	views[d.seat], views[1-d.seat] = d.view, d.rival
	for seat, v := range views {
		v.state = v.state.Clone().(*rules.State)
		v.state.Shots = nil
		switch {
		case v.state.Phase == rules.Draining:
		case d.duel.Place(seat) == 1:
			v.state.Phase = rules.Won
		default:
			v.state.Phase = rules.Lost
		}
	}
}

// Idle implements [games.View].
func (d *duelView) Idle() int {
	switch {
	case d.decided && d.now >= d.decidedAt+restTicks+core.Second:
		return core.Never
	case d.flying():
		return min(d.frameTicks, 2)
	}
	return d.frameTicks
}

// duelW is the width in balls of the part of the field that a duel uses.
const duelW = rules.DuelWidth / tracks.Ball

// wallW is the columns between the two boards.
const wallW = 2

// duelLayout is where the parts of a duel lie on a canvas. The top row names both players.
type duelLayout struct {
	// own and side share the canvas, with the wall between them. The rival's board is at the top of side.
	own, side, rival    cell.Rect
	camera, rivalCamera scene.Camera
}

// Needs implements [games.View].
func (d *duelView) Needs(*cell.Look) (w, h int) {
	_, h = fieldSize(minScale)
	return 2*duelW*minScale + wallW, h + 1
}

// layOutDuel makes the player's own board as large as it can be, and gives the rival's what is left.
func layOutDuel(c cell.Canvas) (l duelLayout) {
	scales := (c.W - wallW) / duelW // of both boards together
	scale := min(max(min((c.H-1)*2/fieldH, scales-max(scales/4, minScale)), minScale), maxScale)
	rivalScale := max(min(scales-scale, scale*3/4), minScale)

	_, rivalH := fieldSize(rivalScale)
	sideW := duelW * rivalScale
	l.own = cell.Rect{Y: 1, W: c.W - wallW - sideW, H: c.H - 1}
	l.side = cell.Rect{X: c.W - sideW, Y: 1, W: sideW, H: c.H - 1}
	l.rival = cell.Rect{X: l.side.X, Y: 1, W: sideW, H: rivalH}
	l.camera = duelCamera(l.own, scale)
	l.rivalCamera = duelCamera(cell.Rect{W: sideW, H: rivalH}, rivalScale)
	return l
}

// duelCamera puts the part of the field that a duel uses in the middle of an area.
func duelCamera(area cell.Rect, scale int) scene.Camera {
	_, h := fieldSize(scale)
	left := area.X + (area.W-duelW*scale)/2 - rules.DuelLeft/tracks.Ball*scale
	return scene.Camera{Origin: scene.Pt(float64(left), float64(2*(area.Y+(area.H-h)/2))), Scale: float64(scale)}
}

// Draw implements [games.View].
func (d *duelView) Draw(c cell.Canvas) {
	if w, h := d.Needs(c.Look); c.W < w || c.H < h {
		d.drawCloseUp(c)
		return
	}
	l, s := layOutDuel(c), &d.scene
	s.Begin(c)
	s.Clip(scene.BoxOf(l.own))
	d.drawField(l.camera)
	d.drawPowerName()
	d.drawMouthWarning()
	d.effects.popups.Show(s, d.camera, d.now)
	d.drawDuelNotice(l.own)
	s.Clip(s.Box())
	d.drawWall(l)
	d.drawNames(l)
	d.drawStandings(l)
	d.drawFlights(l)
	s.Resolve()

	d.rival.scene.Begin(c.Part(l.rival))
	d.rival.drawField(l.rivalCamera)
	d.rival.scene.Resolve()
}

// drawDuelNotice counts down to the start, and announces the result.
func (d *duelView) drawDuelNotice(area cell.Rect) {
	c, duel := d.scene.Canvas(), d.duel
	var notice card
	switch {
	case duel.Over():
		notice = d.resultCard()
	case duel.Clock < 0:
		notice = card{color: cell.Accent, headline: c.Format("{}", core.SecondsIn(-duel.Clock))}
		notice.add(c.T("Combos and gaps attack"))
	default:
		return
	}
	d.drawCard(area, &notice)
}

func (d *duelView) resultCard() card {
	c, duel := d.scene.Canvas(), d.duel
	loser, result := d.seat, card{color: cell.Red, headline: c.T("DEFEAT")}
	switch {
	case duel.Place(d.seat) == duel.Place(1-d.seat):
		return card{color: cell.Accent, headline: c.T("DRAW")}
	case duel.Place(d.seat) == 1:
		loser, result = 1-d.seat, card{color: cell.Green, headline: c.T("VICTORY")}
	}
	switch duel.Verdict {
	case rules.ByLeaving:
		result.add(c.Format("{} left", d.host.Name(loser)))
	case rules.ByTime:
		result.add(c.T("Shorter chain wins"))
	}
	return result
}
