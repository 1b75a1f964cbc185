package view

import (
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// newsItem is balls that a seat has sent or blocked.
type newsItem struct {
	seat  int
	kind  rules.EventKind
	balls int
}

// duelNews is the last things that happened, newest first.
type duelNews [6]newsItem

// add puts an item first, or adds its balls to the first if that says the same.
func (n *duelNews) add(item newsItem) {
	if first := &n[0]; first.seat == item.seat && first.kind == item.kind {
		first.balls += item.balls
		return
	}
	copy(n[1:], n[:])
	n[0] = item
}

func (d *duelView) colorOf(seat int) cell.Color {
	if seat == d.seat {
		return cell.Cyan
	}
	return cell.Pink
}

// nameOf returns a seat's name in at most so many columns. A player is "You" to themselves.
func (d *duelView) nameOf(seat, width int) string {
	c := d.scene.Canvas()
	if seat == d.seat && !d.host.Watching() {
		return c.T("You")
	}
	name := d.host.Name(seat)
	if c.Width(name) <= width {
		return name
	}
	first, _ := c.Wrap(name, width)
	return first
}

func (d *duelView) drawWall(l duelLayout) {
	for row := l.side.Y; row < l.side.Y+l.side.H; row++ {
		d.scene.Glyph(scene.CellCenter(l.side.X-wallW, row), "▌│|", cell.Style{FG: cell.Line})
	}
}

// drawNames heads each board with its player, and what is on its way to them.
func (d *duelView) drawNames(l duelLayout) {
	for _, seat := range [...]int{d.seat, 1 - d.seat} {
		line := statusLine{&d.scene, 0, 1, l.own.W}
		if seat != d.seat {
			line.left, line.right = l.side.X, l.side.X+l.side.W
		}
		room := line.right - line.left
		if len(d.duel.Sides[seat].Incoming) > 0 {
			room -= threatW
		}
		line.addLeft(d.nameOf(seat, room), ui.Strong(d.colorOf(seat)))
		d.addThreat(&line, seat)
		if seat == d.seat {
			d.addEffects(&line)
		}
	}
}

const (
	longestName = 16
	// threatW is the columns that a name leaves for the warning beside it.
	threatW = 14
)

// drawStandings fills the space under the rival's board, for as many rows as there are: the
// clock, how far each chain has come, and the news.
func (d *duelView) drawStandings(l duelLayout) {
	c, row := d.scene.Canvas(), l.rival.Y+l.rival.H
	spacing := min((c.H-row)/10, 1)
	next := func(skip int) statusLine {
		row += skip + 1
		if row > c.H {
			return statusLine{scene: &d.scene, right: -1} // nothing fits on it
		}
		return statusLine{&d.scene, row - 1, l.side.X, c.W - 1}
	}
	line := next(spacing)
	line.addLeft(c.Format("{t}", max(d.duel.Clock, 0)), ui.Strong(cell.Text))
	line.addRight(c.Format("Speed {}", d.state.Number), ui.Label())
	row += spacing
	for _, seat := range [...]int{d.seat, 1 - d.seat} {
		d.drawAdvance(next(0), seat)
	}
	row += spacing
	for i, item := range d.news {
		if item.balls == 0 {
			break
		}
		text, style := cell.Msg("sent {}"), ui.Label()
		if item.kind == rules.Blocked {
			text = "blocked {}"
		}
		if i == 0 {
			style = ui.Strong(cell.Text)
		}
		line = next(0)
		line.addLeft(d.nameOf(item.seat, l.side.W/2), cell.Style{FG: d.colorOf(item.seat)})
		line.left--
		line.addLeft(c.Format(text, item.balls), style)
	}
}

// drawAdvance shows how much of its track a seat's chain has covered. A star marks the one who leads.
func (d *duelView) drawAdvance(line statusLine, seat int) {
	if line.right < line.left {
		return
	}
	chain, s := &d.duel.Sides[seat].Board.Chains[0], &d.scene
	nameW := min((line.right-line.left)*2/5, longestName+1)
	start := line.left + nameW + 2
	if d.duel.Place(1-seat) > 1 {
		s.Glyph(scene.CellCenter(start-2, line.row), starGlyph(true), ui.Strong(cell.Accent))
	}
	line.addLeft(d.nameOf(seat, nameW-1), ui.Strong(d.colorOf(seat)))

	color := d.colorOf(seat)
	if chain.Danger() > 0 {
		color = cell.Red
	}
	hole := line.right - 1
	front := start + tracks.Share(hole-start, chain.Front(), chain.Curve.Length)
	for col := start; col < hole; col++ {
		glyph, style := cell.Glyph("─-"), cell.Style{FG: cell.Line}
		if col < front {
			glyph, style = "━═=", cell.Style{FG: color}
		}
		s.Glyph(scene.CellCenter(col, line.row), glyph, style)
	}
	s.Glyph(scene.CellCenter(hole, line.row), "O", ui.Strong(cell.Red))
}
