package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

func canvas(w, h int) (*cell.Grid, cell.Canvas) {
	grid := &cell.Grid{}
	return grid, grid.Begin(w, h, &cell.Look{Charset: cell.Unicode, Theme: cell.Themes()[0]})
}

func press(key string) input.Event { return input.Event{Kind: input.Press, Key: key} }

func TestAListSkipsTextAndScrollsToItsCursor(t *testing.T) {
	chosen := -1
	items := []Item{{Label: "heading"}}
	for i := range 20 {
		items = append(items, Item{Label: fmt.Sprint("row ", i), Enter: func() { chosen = i }})
	}
	var list List
	for _, key := range []string{"up", "k", "enter"} {
		list.Handle(press(key), items)
	}
	grid, c := canvas(20, 5)
	list.Draw(c, items, true)
	if chosen != 18 || !strings.Contains(grid.String(), "▸ row 18") {
		t.Errorf("it chose %d, and shows:\n%s", chosen, grid)
	}
	list.Handle(input.Event{Kind: input.Click, X: 3, Y: 0}, items)
	if chosen != 15 {
		t.Errorf("a click on the first row chose %d", chosen)
	}
}

func TestAHintLineDropsVitalHintsLast(t *testing.T) {
	var line HintLine
	grid, c := canvas(20, 1)
	line.Draw(c, []Hint{{Keys: "a", Label: "first"}, {Keys: "b", Label: "second"}, {Keys: "q", Label: "quit", Click: "q", Vital: true}})
	if got := strings.TrimSpace(grid.String()); got != "a first  q quit" || line.KeyAt(input.Event{Kind: input.Click, X: 12}) != "q" {
		t.Errorf("it shows %q", got)
	}
}

func TestAFieldTakesOnlyText(t *testing.T) {
	field := Field{Width: 6}
	field.Handle(input.Event{Kind: input.Paste, Text: "a\x1be\u0301李李李"})
	pasted := field.Text
	field.Handle(press("backspace"))
	field.Handle(press("backspace"))
	if pasted != "a?e\u0301李" || field.Text != "a?" {
		t.Errorf("it held %q, and then %q", pasted, field.Text)
	}
}
