package view

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/stars/rules"
)

// game is as much of the game as hosting its view takes.
func game() *games.Game {
	return &games.Game{
		Rules:    rules.Versions(),
		Controls: Controls(),
		NewView:  New,
	}
}

// onBoard returns a set-up for a board whose rows are given as words.
func onBoard(mode, rows string) core.Setup {
	return core.Setup{Mode: mode, Map: &core.File{Text: strings.ReplaceAll(rows, " ", "\n")}}
}

// table is a run under test, drawn in a window.
type table struct {
	*gametest.Player
	t     *testing.T
	state *rules.State
	view  *view
	w, h  int
}

func sit(t *testing.T, setup core.Setup) *table {
	t.Helper()
	p := gametest.Start(t, game(), setup)
	tb := &table{p, t, rules.RunOf(p.State, 0), p.View.(*view), 80, 23}
	tb.look()
	return tb
}

func (tb *table) look() string {
	tb.Draw(tb.w, tb.h)
	return tb.Grid.String()
}

func (tb *table) rest() {
	for tb.View.Idle() != core.Never {
		tb.Wait(1)
	}
	tb.look()
}

// cellOf returns where on the screen a star is.
func (tb *table) cellOf(x, y int) (col, row int) {
	s := &tb.view.screen
	return s.tiles.X + (x-s.scroll.X)*s.pitch.w + s.pitch.w/2, s.tiles.Y + s.tiles.H - 1 - (y-s.scroll.Y)*s.pitch.h
}

func (tb *table) mouse(kind games.InputKind, x, y int) {
	col, row := tb.cellOf(x, y)
	tb.View.Input(games.Input{Kind: kind, X: col, Y: row})
}

func (tb *table) clickText(text string) {
	tb.t.Helper()
	for y, line := range strings.Split(tb.look(), "\n") {
		if before, _, ok := strings.Cut(line, text); ok {
			tb.View.Input(games.Input{Kind: games.Click, X: tb.Look.Width(before), Y: y})
			return
		}
	}
	tb.t.Fatalf("no %q in\n%s", text, &tb.Grid)
}

func (tb *table) wantText(texts ...string) {
	tb.t.Helper()
	for _, text := range texts {
		if !strings.Contains(tb.look(), text) {
			tb.t.Fatalf("no %q in\n%s", text, &tb.Grid)
		}
	}
}

func (tb *table) wantLeft(stars int) {
	tb.t.Helper()
	if left := tb.state.Board.Left(); left != stars {
		tb.t.Fatalf("%d stars are left, want %d:\n%s", left, stars, tb.look())
	}
}
