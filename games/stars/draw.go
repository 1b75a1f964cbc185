package stars

import (
	"math"

	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/ui"
)

// Draw implements [games.View].
func (v *view) Draw(c cell.Canvas) {
	board, s := &v.state.Board, &v.screen
	ahead := lookAhead
	if v.mouse.leads {
		ahead = 0 // the stars must not move under the pointer
	}
	s.place(c, arrange(c, board, v.host.Watching()), board, v.cursor, ahead)

	frame := part(c, s.frame)
	inside := frame.Sub(1, 1, frame.W-2, frame.H-2)
	if frame.H <= c.H {
		ui.Panel(frame, "", v.frameColor(c))
	}
	whole := part(c, s.tiles).Sub(-s.scroll.X*s.pitch.w, (s.scroll.Y+s.rows-board.H)*s.pitch.h,
		board.W*s.pitch.w, board.H*s.pitch.h)
	v.drawStars(&painter{whole, s.pitch})

	plane := fx.Plane{
		X:      float64(whole.Bounds().X - inside.Bounds().X),
		Y:      float64(whole.Bounds().Y - inside.Bounds().Y + whole.H),
		ScaleX: float64(s.pitch.w), ScaleY: float64(s.pitch.h),
	}
	v.sparks.Draw(inside, plane, v.now)
	v.popups.Draw(inside, plane, v.now)
	v.drawNotice(inside)

	if s.side.W > 0 {
		frame.Text(2, 0, c.Format(" {} ", c.Truncate(v.title(c), frame.W/2-4)), ui.Label())
		v.drawSide(part(c, s.side))
	} else {
		v.drawEdges(frame)
	}
	v.drawScrollMarks(frame)
}

func (v *view) title(c cell.Canvas) string {
	if file := v.state.Setup.Map; file != nil && file.Name != "" && v.state.Level == 1 {
		return file.Name
	}
	return c.T("STARS")
}

func (v *view) frameColor(c cell.Canvas) cell.Color {
	if v.now >= v.flashUntil || c.Calm {
		return cell.Line
	}
	left := v.flashUntil - v.now
	return c.Mix(cell.Line, v.flashColor, min(200*left/flashTicks, 100))
}

func (v *view) drawScrollMarks(frame cell.Canvas) {
	s, style := &v.screen, ui.Strong(cell.Accent)
	if s.scroll.X > 0 {
		frame.Put(0, frame.H/2, "◄<", style)
	}
	if s.scroll.X+s.cols < s.size.X {
		frame.Put(frame.W-1, frame.H/2, "►>", style)
	}
	// The top and bottom edges may be full of figures, so these go at the sides.
	for _, x := range [...]int{0, frame.W - 1} {
		if s.scroll.Y+s.rows < s.size.Y {
			frame.Put(x, 1, "▲^", style)
		}
		if s.scroll.Y > 0 {
			frame.Put(x, frame.H-2, "▼v", style)
		}
	}
}

func (v *view) drawStars(p *painter) {
	m, board := &v.motion, &v.state.Board
	switch {
	case !m.active(v.now):
		m.unseen = rules.Set{}
		v.drawAtRest(p)
	case m.kind == rules.Popped || m.kind == rules.Bombed:
		v.drawCollapse(p)
	case m.kind == rules.Dealt:
		for at, color := range board.Stars() {
			t := restingTile(at, color)
			t.y = m.dealt(at, board, v.now)
			p.draw(t)
		}
	default:
		v.drawTurning(p)
	}
}

func (v *view) drawAtRest(p *painter) {
	s, i := v.state, 0
	if v.swept() {
		if s.Over() {
			return // the sweep has stopped, perhaps with a star in mid-burst
		}
		for at, color := range s.Board.Stars() {
			t := restingTile(at, color)
			if age := s.Sweep.Ticks - s.Sweep.BurstAt(i); age >= 0 {
				t = calmed(p, t.popping(age))
			}
			p.draw(t)
			i++
		}
		return
	}
	for at, color := range s.Board.Stars() {
		p.draw(v.marked(restingTile(at, color), at))
	}
}

// marked adds the cursor, its group and the hint to the tile at a place.
func (v *view) marked(t tile, at rules.Point) tile {
	if !v.shown || v.state.Over() {
		return t
	}
	t.cursor, t.hinted = at == v.cursor, v.hint.stars.Has(at)
	if t.lit = v.group.Has(at) && !v.mouse.bombing; t.lit {
		t.joinRight = v.group.Has(rules.Point{X: at.X + 1, Y: at.Y})
		t.joinDown = v.group.Has(rules.Point{X: at.X, Y: at.Y - 1})
		t.joinCorner = t.joinRight && t.joinDown && v.group.Has(rules.Point{X: at.X + 1, Y: at.Y - 1})
	}
	return t
}

// calmed takes the flash out of a popping tile for those who asked.
func calmed(p *painter, t tile) tile {
	if p.Calm {
		t.lit, t.size = false, min(t.size, 1)
	}
	return t
}

func (v *view) drawCollapse(p *painter) {
	m := &v.motion
	steady := !m.hides(&v.group) && !v.swept()
	for at, color := range m.before.Stars() {
		if m.gone.Has(at) {
			continue
		}
		t := restingTile(at, color)
		if steady && !m.unseen.Has(at) { // a quick player is already picking the next group
			t = v.marked(t, at)
		}
		t.x, t.y = m.fallen(at, v.now)
		p.draw(t)
	}
	for at, color := range m.before.Stars() {
		if m.gone.Has(at) {
			p.draw(calmed(p, restingTile(at, color).popping(v.now-m.start)))
		}
	}
}

// drawTurning shrinks each star that changes, and grows the one that replaces it.
func (v *view) drawTurning(p *painter) {
	m, board := &v.motion, &v.state.Board
	turn := 2*fx.Progress(v.now+1, m.start, turnTicks) - 1
	shown := board
	if turn < 0 {
		shown = &m.before
	}
	for at, color := range shown.Stars() {
		t := restingTile(at, color)
		if m.before.At(at) != board.At(at) {
			t.size = math.Abs(turn)
		}
		p.draw(t)
	}
}

// drawNotice draws the offer of items, the bonus as it counts down, or the
// verdict.
func (v *view) drawNotice(inside cell.Canvas) {
	s := v.state
	top := inside.Sub(0, 0, inside.W, min(inside.H, 5))
	switch {
	case v.verdictDue():
		v.drawVerdict(inside)
	case v.motion.active(v.now):
	case s.Phase == rules.Sweeping && s.Scoring != rules.Squares:
		top.TextCenter(1, top.Format(" {} ", v.bonusText(top)), cell.Style{FG: cell.Accent, BG: cell.Back, Attr: cell.Bold})
	case s.Phase == rules.Stuck && v.skyRows() >= top.H: // it must not hide a star that could be bombed
		ui.Notice(top, cell.Accent, top.T("NO GROUPS LEFT"), top.T("Use an item, or end the board"))
	}
}

// skyRows returns how many rows at the top of the frame have no star.
func (v *view) skyRows() int {
	s := &v.screen
	for at := range v.state.Board.Stars() {
		return s.frame.H - 2 - (at.Y+1-s.scroll.Y)*s.pitch.h
	}
	return s.frame.H - 2
}

// bonusText returns the end bonus or penalty for the stars that have burst so far.
func (v *view) bonusText(c cell.Canvas) string {
	var burst rules.Counts
	for _, color := range v.state.Board.Stars() {
		if burst.Total() < v.last.burst {
			burst[color]++
		}
	}
	points := v.state.Scoring.End(&burst)
	if points < 0 {
		return c.Format("Penalty {}", points)
	}
	return c.Format("Bonus {}", points)
}

func (v *view) drawVerdict(c cell.Canvas) {
	s := v.state
	if s.Clock == 0 {
		ui.Notice(c, cell.Accent, c.T("TIME UP"), c.Format("Score {}", s.Score))
		return
	}
	color, headline := cell.Accent, c.T("NO GROUPS LEFT")
	switch levels := s.Setup.Mode == rules.Levels; {
	case levels && v.triumph():
		color, headline = cell.Green, c.Format("LEVEL {} PASSED", s.Level)
	case levels:
		color, headline = cell.Red, c.T("TARGET MISSED")
	case v.triumph():
		color, headline = cell.Green, c.T("BOARD CLEARED")
	}
	lines := append(make([]string, 0, 3), c.Format("Stars left: {}", s.Sweep.Stars))
	if s.Scoring != rules.Squares {
		lines = append(lines, v.bonusText(c))
	}
	if v.triumph() && s.Level < len(s.Campaign.Levels) && s.EarnsShuffle() {
		lines = append(lines, c.Format("+{} shuffle", 1))
	}
	ui.Notice(c, color, headline, lines...)
}
