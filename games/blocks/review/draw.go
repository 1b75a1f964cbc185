package review

import (
	"strings"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

const (
	chartRows = 3
	// narrowNotes is the least width at which a label fits beside its value.
	narrowNotes = 14
)

var pressNames = map[core.Verb]cell.Msg{
	rules.Left: "left", rules.Right: "right", rules.PressLeft: "held left", rules.PressRight: "held right",
	rules.WallLeft: "left wall", rules.WallRight: "right wall",
	rules.TurnRight: "turn right", rules.TurnLeft: "turn left", rules.TurnHalf: "half turn",
}

// Draw implements [games.Analysis].
func (r *review) Draw(c cell.Canvas) {
	m, p := &r.moves[r.at], r.solo.Player()
	p.Stack, p.Held, p.Next = m.stack, m.held, m.next
	p.Piece, p.Stage = m.Piece, rules.Falling
	notes, list := r.bench.Paint(c, "REVIEW", &view.Markup{})
	r.writeTotals(list)

	r.chart = cell.Rect{}
	if y := r.writeMove(notes, m); y+chartRows+1 <= notes.H {
		r.drawChart(notes.Sub(0, notes.H-chartRows-1, notes.W, chartRows+1))
	}
}

func seconds(c cell.Canvas, ticks, pieces int) string {
	if pieces == 0 {
		return "-"
	}
	return c.Format("{h}", int(int64(ticks)*100/int64(core.Second*pieces)))
}

// writeMove says how long a piece took and how it was steered, and returns the next free row.
func (r *review) writeMove(c cell.Canvas, m *move) int {
	y := 0
	say := func(text string, style cell.Style) { y = ui.Paragraph(c, y, text, style) }
	title := ui.Strong(view.Hue(m.Piece.Kind))
	if c.W < narrowNotes {
		say(c.Format("{}/{}", r.at+1, len(r.moves)), title)
		say(c.Format("{} s", seconds(c, m.ticks, 1)), cell.Style{})
	} else {
		low, _ := m.Piece.Bounds()
		say(c.Format("Piece {} of {}", r.at+1, len(r.moves)), title)
		say(c.Format("{} in column {}, at {T}", m.Piece.Kind.Letter(), low.X+1, m.Time), ui.Label())
		ui.Stat(c, y, "Took", c.Format("{} s", seconds(c, m.ticks, 1)))
		ui.Stat(c, y+1, "Before any key", c.Format("{} s", seconds(c, m.deciding, 1)))
		y += 2
	}
	y++
	if !m.Fault {
		say(c.T("No finesse fault"), ui.Strong(cell.Green))
		say(c.Format("Pressed: {}", spell(c, m.Presses)), cell.Style{})
		return y
	}
	say(c.T("Finesse fault"), ui.Strong(cell.Red))
	say(c.Format("Enough: {}", spell(c, rules.BestPresses(m.Piece))), ui.Strong(cell.Green))
	say(c.Format("Pressed: {}", spell(c, m.Presses)), cell.Style{})
	return y
}

// spell lists presses in words, with a count for those that were repeated.
func spell(c cell.Canvas, presses rules.Presses) string {
	verbs := presses.Verbs()
	if len(verbs) == 0 {
		return c.T("only the drop")
	}
	var words []string
	for len(verbs) > 0 {
		times := 1
		for times < len(verbs) && verbs[times] == verbs[0] {
			times++
		}
		word := c.T(pressNames[verbs[0]])
		if times > 1 {
			word = c.Format("{} {}{}", word, cell.Glyph("×x"), times)
		}
		words, verbs = append(words, word), verbs[times:]
	}
	if more := presses.Count - len(presses.Verbs()); more > 0 {
		words = append(words, c.Format("{} more", more))
	}
	return strings.Join(words, ", ")
}

// drawChart draws a bar for the time of each piece near this one. Under it, faults are marked.
func (r *review) drawChart(c cell.Canvas) {
	r.chartFrom = max(min(r.at-c.W/2, len(r.moves)-c.W), 0)
	shown := r.moves[r.chartFrom:min(r.chartFrom+c.W, len(r.moves))]
	c = c.Sub(0, 0, len(shown), c.H)
	r.chart = c.Bounds()
	times := make([]int, len(shown))
	for i := range shown {
		times[i] = shown[i].ticks
		if shown[i].Fault {
			c.Put(i, chartRows, "×x", cell.Style{FG: cell.Red})
		}
	}
	c.Put(r.at-r.chartFrom, chartRows, "▲^", ui.Strong(cell.Accent))
	ui.Chart(c.Sub(0, 0, c.W, chartRows), times, func(i int) cell.Color {
		if r.chartFrom+i == r.at {
			return cell.Accent
		}
		return cell.Blue
	})
}

// writeTotals says where the time of the whole run went.
func (r *review) writeTotals(c cell.Canvas) {
	t, y := &r.totals, 0
	stat := func(label cell.Msg, value string) {
		ui.Stat(c, y, label, value)
		y++
	}
	heading := func(text cell.Msg) {
		c.Text(0, y, c.T(text), ui.Strong(cell.Text))
		y++
	}
	deciding := int(int64(t.deciding) * 100 / int64(max(t.ticks, 1)))
	stat("Deciding", c.Format("{}%", deciding))
	stat("Steering", c.Format("{}%", 100-deciding))
	stat("Faults", c.Format("{}", t.faults))
	stat("Extra keys", c.Format("{}", t.extraPresses))
	y++
	heading("Seconds each")
	for kind := rules.I; kind <= rules.L; kind++ {
		c.Text(0, y, kind.Letter(), ui.Strong(view.Hue(kind)))
		stat("", seconds(c, t.byKind[kind].ticks, t.byKind[kind].pieces))
	}
	if len(r.splits) == 0 {
		return
	}
	y++
	heading("By lines")
	linesBefore, timeBefore := 0, 0
	for _, lines := range rules.SplitLines(r.goal) {
		if lines > len(r.splits) {
			return
		}
		c.Text(0, y, c.Format("{}-{}", linesBefore+1, lines), ui.Label())
		stat("", seconds(c, r.splits[lines-1]-timeBefore, 1))
		linesBefore, timeBefore = lines, r.splits[lines-1]
	}
}
