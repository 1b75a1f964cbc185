package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const (
	sideWidth  = 24
	sideHeight = 19
	// wideSide is the width at which the largest figures hold any likely score.
	wideSide = 44

	standingRows = 6
	// Counts are set in a grid, each as a glyph or as a small star, and a number.
	countsAcross, countsDown = 3, 3
)

// side is the parts of the column beside the board. A part that has no room is empty.
type side struct {
	title, score, standing, group, worth, counts, items, assists cell.Rect
	// Only a race has these.
	clock, news cell.Rect
	seatRows    int // of each seat in the standings

	figureSize int
	countPitch pitch
}

// column hands out the rows of an area, from the top.
type column struct{ rest cell.Rect }

// take returns the next rows, and leaves a gap below them.
func (c *column) take(rows, gap int) cell.Rect {
	taken := c.rest
	taken.H = rows
	c.rest.Y += rows + gap
	return taken
}

// arrangeSide shares an area among the parts. Spare rows go to large figures, and
// then to pictures of the stars that are left.
func arrangeSide(area cell.Rect, look *cell.Look, hasItems bool) side {
	const roomyRows, rowsForLargest = 34, 39
	s := side{countPitch: pitch{1, 1}}
	roomy := area.H >= roomyRows
	switch {
	case !look.Rich && !roomy || area.H < sideHeight+3:
	case area.W >= wideSide && area.H >= rowsForLargest:
		s.figureSize = 2
	case look.HasQuadrants():
		s.figureSize = 1
	}
	rows := column{area}
	figureRows := fx.Figures{Size: s.figureSize}.Rows()
	s.title = rows.take(1, 1)
	s.score = rows.take(figureRows, s.figureSize/2)
	s.standing = rows.take(standingRows, 1)
	s.group = rows.take(2, 0)
	if roomy {
		s.worth = rows.take(figureRows, 1)
		if look.HasQuadrants() && !look.Mono() {
			s.countPitch = smallPitch(look)
		}
		s.counts = rows.take(countsDown*s.countStep()-s.countPitch.h+1, 1)
	} else {
		rows.take(0, 1)
	}
	if hasItems {
		s.items = rows.take(3, 1)
	} else if !roomy {
		s.counts = rows.take(3, 1)
	}
	s.assists = rows.take(3, 0)
	return s
}

// countStep is the rows from one count to the next. Small stars need a gap.
func (s *side) countStep() int { return 2*s.countPitch.h - 1 }

// drawSideArt adds the large figures and small stars to the scene.
func (v *view) drawSideArt() {
	s, side := &v.scene, &v.screen.parts
	figures := func(area cell.Rect, color cell.Color, text string) {
		lettering := fx.Figures{Size: side.figureSize, Color: s.Mix(color, cell.Shine, 0.5), Bottom: color}
		if !area.Empty() {
			lettering.Draw(s, scene.BoxOf(area), 0, text)
		}
	}
	figures(side.score, cell.Accent, s.Canvas().Format("{}", v.state.Counted()))
	if n := v.selection(); n > 0 {
		figures(side.worth, hue(v.state.Board.At(v.cursor)), s.Canvas().Format("+{}", v.state.Scoring.Pop(n)))
	}
	if side.countPitch.h > 1 {
		v.eachCount(func(color rules.Color, _ int, at cell.Rect) {
			// Without a plate, the shade characters of a coarser sky would eat into it.
			icon := tile{color: color, pitch: side.countPitch, size: 1, bare: s.Depth == cell.TrueColor}
			tileSprite.Draw(&s.Layer, scene.Pt(float64(at.X), float64(2*at.Y)), icon)
		})
	}
}

// eachCount visits the colours that were dealt, with how many stars each has left and
// its place. Those numbers tell a player which colour to save up.
func (v *view) eachCount(visit func(color rules.Color, left int, at cell.Rect)) {
	area, size := v.screen.parts.counts, v.screen.parts.countPitch
	if area.Empty() || v.state.Phase == rules.Waiting {
		return
	}
	dealt := v.state.Attempt()
	counts, i := v.state.Board.Counts(), 0
	for color, n := range dealt.Board.Counts() {
		if n > 0 {
			x, y := i%countsAcross*(area.W/countsAcross), i/countsAcross*v.screen.parts.countStep()
			visit(rules.Color(color), int(counts[color]), cell.Rect{X: area.X + x, Y: area.Y + y, W: size.w, H: size.h})
			i++
		}
	}
}

// drawSide writes the text beside the board.
func (v *view) drawSide(c cell.Canvas) {
	s, side := v.state, &v.screen.parts
	v.drawTitle(c.Part(side.title))
	if v.race != nil {
		v.drawRaceSide(c)
	} else {
		v.drawStanding(c.Part(side.standing))
	}
	v.drawGroup(c.Part(side.group))
	v.eachCount(func(color rules.Color, left int, at cell.Rect) {
		if at.H == 1 {
			c.Put(at.X, at.Y, shapes[color-1].Glyph, cell.Style{FG: hue(color)})
		}
		c.Text(at.X+at.W+1, at.Y+at.H-1, c.Format("{}", left), cell.Style{})
	})
	if !side.items.Empty() {
		items := c.Part(side.items)
		v.drawButton(items, 0, keyBomb, c.Format("Bomb x{}", s.Bombs))
		v.drawButton(items, 1, keyShuffle, c.Format("Shuffle x{}", s.Shuffles))
		v.drawButton(items, 2, keyEnd, c.T("End board"))
	}
	if !v.host.Watching() && v.race == nil {
		v.drawAssists(c.Part(side.assists))
	}
}

func (v *view) drawTitle(c cell.Canvas) {
	x := c.Text(0, 0, v.modeTitle(c), ui.Strong(cell.Text))
	if file := v.state.Setup.Map; file != nil && v.state.Level == 1 {
		c.TextRight(c.W, 0, c.Truncate(file.Name, c.W-x-2), ui.Label())
	}
}

func (v *view) drawAssists(c cell.Canvas) {
	left, right := c.Sub(0, 0, c.W/2, 2), c.Sub(c.W/2, 0, c.W/2, 2)
	v.drawButton(left, 0, keyHint, c.T("Hint"))
	v.drawButton(right, 0, keyRetry, c.T("Retry"))
	v.drawButton(left, 1, keyUndo, c.T("Undo"))
	v.drawButton(right, 1, keyRedo, c.T("Redo"))
	switch s := v.state; {
	case s.IsPuzzle() && s.Phase == rules.Stuck:
		v.drawButton(c, 2, keyEnd, c.T("Give up"))
	case s.Assisted:
		c.Text(0, 2, c.T("ASSISTED: UNRANKED"), ui.Label())
	}
}

func (v *view) drawStanding(c cell.Canvas) {
	s, score, left := v.state, v.state.Counted(), v.state.Board.Left()
	standing := ui.Standing{Now: ui.Figure{Label: "Score", Value: c.Format("{}", score)}, Best: ui.Figure{Label: "Best"}}
	if best, ok := v.host.Best(); v.beatsBest() {
		standing.Cheer = "NEW BEST"
	} else if ok {
		standing.Best.Value = c.Format("{}", best)
	}
	standing.Draw(c)
	ui.Stat(c, 2, "Largest group", c.Format("{}", s.Largest))
	ui.Stat(c, 3, "Stars left", c.Format("{}", left))
	switch dealt := s.Attempt(); {
	case s.HasClock():
		ticks, color := v.clock()
		c.Text(0, 4, c.T("Time"), ui.Label())
		c.TextRight(c.W, 4, c.Format("{t}", ticks), ui.Strong(color))
		ui.Meter(c, 5, ticks, s.FullClock(), color)
	case s.IsPuzzle():
		v.drawPar(c, 4)
	case s.Setup.Mode != rules.Levels:
		ui.Meter(c, 4, dealt.Board.Left()-left, dealt.Board.Left(), cell.Accent)
	case score >= s.Target():
		ui.Stat(c, 4, "Target met", c.Format("{}", s.Target()))
		ui.Meter(c, 5, 1, 1, cell.Green)
	default:
		ui.Stat(c, 4, "Target", c.Format("{}", s.Target()))
		ui.Meter(c, 5, dealt.Needed-(s.Target()-score), dealt.Needed, cell.Accent)
	}
}

func (v *view) drawGroup(c cell.Canvas) {
	s := v.state
	if n := v.selection(); n > 0 {
		mark := shapes[s.Board.At(v.cursor)-1].Mark
		c.Put(0, 0, mark.Glyph, cell.Style{FG: mark.Color})
		c.Text(2, 0, c.Format("{} stars", n), cell.Style{})
		c.TextRight(c.W, 0, c.Format("+{}", s.Scoring.Pop(n)), ui.Strong(mark.Color))
	}
	switch prompt := v.prompt(); {
	case prompt != "":
		c.Text(0, 1, c.T(prompt), cell.Style{FG: cell.Accent})
	case s.Streak >= 2:
		c.Text(0, 1, c.Format("Streak x{}", s.Streak), cell.Style{FG: cell.Accent})
	}
}

// drawButton draws a control's key and label on row y, and makes the row
// clickable.
func (v *view) drawButton(c cell.Canvas, y int, control games.Control, label string) {
	keyStyle, style := ui.Label(), ui.Label()
	if v.state.Can(verbOf(control)) {
		keyStyle, style = ui.Strong(cell.Accent), cell.Style{}
	}
	if control == keyBomb && v.mouse.bombing {
		style = c.Solid(cell.Accent)
	}
	x := 0
	if !v.host.Watching() {
		x = c.Text(0, y, v.host.Key(control), keyStyle) + 1
	}
	c.Text(x, y, label, style)
	v.screen.buttons[control] = c.Sub(0, y, c.W, 1).Bounds()
}
