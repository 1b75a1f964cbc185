package tileeditor

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

var mirrorNames = [mirrors]cell.Msg{"off", leftRight: "left-right", topBottom: "top-bottom", leftRight | topBottom: "both ways"}

func (e *editor) Commands() (commands []games.Command) {
	add := func(c games.Command, do func()) {
		c.Do = func() error {
			do()
			return nil
		}
		commands = append(commands, c)
	}
	for i, brush := range e.kind.Brushes {
		add(games.Command{Keys: []string{strconv.Itoa((i + 1) % 10)}, Label: brush.Label, Mark: brush.Mark, On: i == e.brush}, func() {
			e.beginGesture()
			e.brush = i
		})
	}
	add(games.Command{Keys: []string{"space"}, Label: "Paint", Hint: "paint"}, func() { e.paintOnce(e.chosen(), e.cursor) })
	pen := games.Command{Keys: []string{"enter"}, Label: "Pen down", Hint: "pen", On: e.penDown}
	if e.penDown {
		pen.Keys, pen.Hint = append(pen.Keys, "esc"), "lift the pen"
	}
	add(pen, e.togglePen)
	add(games.Command{Keys: []string{"x", "delete", "backspace"}, Label: "Erase"}, func() { e.paintOnce(e.brushOf(e.kind.Empty), e.cursor) })
	add(games.Command{Keys: []string{"f"}, Label: "Fill", Hint: "fill"}, func() { e.paintOnce(e.chosen(), e.draft.area(e.cursor)...) })
	add(games.Command{Keys: []string{"m"}, Label: "Mirror", Hint: "mirror", On: e.mirror != 0}, func() { e.turnMirror(1) })
	return commands
}

// paintOnce paints as a gesture of its own.
func (e *editor) paintOnce(brush *Brush, places ...Place) {
	e.beginGesture()
	e.moveTo(e.cursor)
	e.paint(brush, places...)
}

func (e *editor) togglePen() {
	if e.penDown {
		e.beginGesture()
		return
	}
	e.paintOnce(e.chosen(), e.cursor)
	e.penDown = e.chosen().Most <= 1
}

func (e *editor) turnMirror(by int) { e.mirror = mirror(ui.Cycle(int(e.mirror), by, mirrors)) }

func (e *editor) Properties(look *cell.Look) []games.Property {
	return []games.Property{
		e.side("Width", e.draft.W, func(w int) Sheet { return e.withRows(e.draft.turned(), w, leftRight).turned() }),
		e.side("Height", e.draft.H, func(h int) Sheet { return e.withRows(e.draft.Sheet, h, topBottom) }),
		{Label: "Mirror", Value: look.T(mirrorNames[e.mirror]), Step: func(by int) error {
			e.turnMirror(by)
			return nil
		}},
	}
}

func (e *editor) side(label cell.Msg, now int, resized func(int) Sheet) games.Property {
	set := func(n int) error {
		if n < e.kind.MinSide || n > e.kind.MaxSide {
			return core.Errorf("a side has from %d to %d tiles", e.kind.MinSide, e.kind.MaxSide)
		}
		e.beginGesture()
		e.set(resized(n))
		e.moveTo(e.cursor)
		return nil
	}
	return games.Property{
		Label: label, Value: strconv.Itoa(now),
		Step: func(by int) error { return set(now + by) },
		Type: func(text string) error {
			n, _ := strconv.Atoi(width.Fold.String(strings.TrimSpace(text))) // 0 is out of range
			return set(n)
		},
	}
}

// withRows returns a sheet with another number of rows. They come and go in the middle if the mirror
// is on that way, which keeps the halves alike, and otherwise at the end, within any frame.
func (e *editor) withRows(s Sheet, rows int, way mirror) Sheet {
	kept := min(s.H, rows)
	before := kept
	switch {
	case e.mirror&way != 0:
		before = (kept + 1) / 2
	case e.kind.Framed:
		before = kept - 1
	}
	resized := Sheet{s.W, rows, append([]byte{}, s.Tiles[:before*s.W]...)}
	stretches := e.kind.Framed || e.mirror&way != 0
	for range rows - kept {
		for _, tile := range s.Tiles[(before-1)*s.W : before*s.W] {
			if !stretches || e.brushOf(tile).Most > 0 {
				tile = e.kind.Empty
			}
			resized.Tiles = append(resized.Tiles, tile)
		}
	}
	resized.Tiles = append(resized.Tiles, s.Tiles[(s.H-kept+before)*s.W:]...)
	return resized
}
