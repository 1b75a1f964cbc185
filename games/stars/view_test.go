package stars

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
)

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
	p := gametest.Start(t, Game(), setup)
	tb := &table{p, t, p.State.(*rules.State), p.View.(*view), 80, 23}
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

func TestHoverPreviewsAndClickPops(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "11122 34343"))
	tb.mouse(games.Point, 0, 1)
	tb.wantText("3 stars", "+9")
	tb.mouse(games.Click, 0, 1)
	tb.wantLeft(7)
}

func TestWithoutMotionAFirstClickSelects(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "22 11 33"))
	for left := 6; left > 0; left -= 2 {
		tb.mouse(games.Click, 0, 0)
		tb.wantLeft(left)
		tb.mouse(games.Click, 1, 0)
		tb.wantLeft(left - 2)
		tb.rest()
	}
}

func TestAPressNeverPopsWhatCouldNotBeSeen(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "2234 1134"))
	tb.mouse(games.Point, 0, 0)
	tb.Press(keyPop)
	tb.Wait(3)
	tb.look()
	tb.Press(keyPop, keyPop) // the first ends the animation, and no frame follows
	tb.wantLeft(6)
	if tb.view.motion.active(tb.view.now) {
		t.Fatal("the animation goes on")
	}
	tb.look()
	tb.View.Input(games.Input{Kind: games.Repeat, Control: keyPop})
	tb.wantLeft(6)
	tb.Press(keyPop)
	tb.wantLeft(4)

	// A group that stood still all along is fair game.
	tb.mouse(games.Point, 3, 0)
	tb.mouse(games.Click, 3, 0)
	tb.wantLeft(2)
}

func TestJumpVisitsEveryGroupBothWays(t *testing.T) {
	tb := sit(t, core.Setup{Seed: 3})
	for _, control := range []games.Control{keyNext, keyPrevious} {
		groups, seen := len(tb.state.Board.Moves()), map[rules.Set]bool{}
		for range groups {
			tb.Press(control)
			seen[tb.view.group] = true
		}
		if len(seen) != groups || seen[rules.Set{}] {
			t.Errorf("visited %d of %d groups", len(seen), groups)
		}
	}
}

func TestHints(t *testing.T) {
	tb := sit(t, onBoard(rules.SameGame, "11122111"))
	tb.Press(keyHint)
	tb.wantText("Thinking", "UNRANKED")
	tb.FinishThinking()
	tb.wantText("Hint: marked group", "2 stars")
	tb.Press(keyPop)
	tb.rest()
	tb.Press(keyHint) // from the same plan, so at once
	tb.wantText("Hint: marked group", "6 stars")
}

func TestALateHintIsDropped(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "112233"))
	tb.Press(keyHint, keyNext, keyPop)
	tb.FinishThinking()
	if tb.view.hint.given {
		t.Error("a hint for an earlier board is on show")
	}
}

func TestButtons(t *testing.T) {
	tb := sit(t, onBoard(rules.Levels, "2345.23452 1111111111"))
	tb.mouse(games.Point, 0, 0)
	tb.mouse(games.Click, 0, 0)
	tb.rest()
	tb.wantText("NO GROUPS LEFT", "Bomb x1")
	tb.clickText("Bomb x1")
	tb.mouse(games.Click, 1, 0)
	tb.wantLeft(8)
	tb.clickText("Undo")
	tb.wantLeft(9)
	tb.w, tb.h = 40, 13
	tb.wantText("b bomb 1", "500/1,000")
	tb.clickText("e end")
	tb.Wait(tb.state.Sweep.BurstAt(2))
	tb.wantText("Bonus 1,820")
	tb.Press(keyPop)
	tb.wantText("TARGET MISSED", "Bonus 380", "880/1,000")
}

func TestStreakFlashesTheBorder(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "1111 2222 3333 4455"))
	corner := func() cell.Color {
		tb.look()
		return tb.Grid.Cells[tb.view.screen.frame.Y*tb.w+tb.view.screen.frame.X].FG
	}
	for i, want := range []cell.Color{cell.Line, cell.Red} {
		tb.Apply(rules.ActionAt(rules.Pop, rules.Point{Y: 3 - i}))
		if got := corner(); got != want {
			t.Errorf("after pop %d the border is %v, want %v", i+1, got, want)
		}
	}
	if tb.Look.Calm = true; corner() != cell.Line {
		t.Error("it flashes with reduced motion")
	}
}

func TestIdle(t *testing.T) {
	if idle := sit(t, core.Setup{}).View.Idle(); idle != core.Never {
		t.Errorf("a board at rest has Idle %d", idle)
	}
	tb := sit(t, core.Setup{Mode: rules.Timed})
	if idle := tb.View.Idle(); idle != core.Second {
		t.Errorf("the clock has Idle %d", idle)
	}
	tb.Wait(core.Second)
	tb.wantText("1:59")
	tb.rest()
	tb.wantText("TIME UP")
}

func TestSmallWindowShowsTheWholeBoard(t *testing.T) {
	tb := sit(t, core.Setup{Seed: 1})
	tb.w, tb.h = 40, 13
	for _, tb.Look = range gametest.Looks() {
		_, picture, _ := strings.Cut(tb.look(), "12,345") // the best score, on the frame
		for color, want := range tb.state.Board.Counts() {
			if color > 0 && want > 0 && strings.Count(picture, string(tb.Look.Rune(symbols[color-1].Glyph))) != int(want) {
				t.Fatalf("want %d of colour %d in\n%s", want, color, &tb.Grid)
			}
		}
	}
}

func TestLargeBoardScrollsWithTheCursor(t *testing.T) {
	row := strings.Repeat("12", 15) + " " + strings.Repeat("21", 15) + " "
	tb := sit(t, onBoard(rules.Classic, strings.Repeat("34", 14)+"55 "+row[31:]+strings.Repeat(row, 14)))
	tb.w, tb.h = 40, 13
	if strings.Contains(tb.look(), "●") {
		t.Fatal("the far corner is in sight from the start")
	}
	tb.Press(keyNext)
	tb.wantText("●<●", "◄", "▼")
	tb.mouse(games.Point, 29, 29)
	tb.mouse(games.Click, 29, 29)
	tb.wantLeft(898)
}
