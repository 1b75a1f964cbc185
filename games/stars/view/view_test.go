package view

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

func TestStreakFlashesTheBorder(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "1111 2222 3333 4455"))
	tb.Look.Rich = false
	corner := func() cell.Color {
		tb.look()
		return tb.Grid.Cells()[tb.view.screen.frame.Y*tb.w+tb.view.screen.frame.X].FG
	}
	for i, want := range []cell.Color{cell.Line, cell.Red} {
		tb.Apply(rules.ActionAt(rules.Pop, rules.Point{Y: 3 - i}))
		if got := corner(); got != want {
			t.Errorf("after pop %d the border is %v, want %v", i+1, got, want)
		}
	}
	tb.Look.Calm = true
	if corner() != cell.Line {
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

func TestAStillPictureNeedsOneFrameForAPopAndOneForItsPoints(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "2234 1134"))
	tb.Look.Calm, tb.Look.Rich = true, false
	tb.look()
	tb.Apply(rules.ActionAt(rules.Pop, rules.Point{}))
	if text := tb.Text(); strings.Count(text, "+4") != 2 { // the panel has the next group's
		t.Errorf("no points in\n%s", text)
	}
	shown := tb.View.Idle()
	if shown < core.Second/2 || shown > core.Second {
		t.Fatalf("the points have Idle %d", shown)
	}
	tb.Wait(shown)
	if text, idle := tb.Text(), tb.View.Idle(); strings.Count(text, "+4") != 1 || idle != core.Never {
		t.Errorf("after the points, Idle is %d in\n%s", idle, text)
	}
}

func TestSmallWindowShowsTheWholeBoard(t *testing.T) {
	tb := sit(t, core.Setup{Seed: 1})
	tb.w, tb.h = 40, 13
	for _, tb.Look = range gametest.Looks() {
		_, picture, _ := strings.Cut(tb.look(), "12,345") // the best score, on the frame
		for color, want := range tb.state.Board.Counts() {
			if color > 0 && want > 0 && strings.Count(picture, string(tb.Look.Rune(shapes[color-1].Glyph))) != int(want) {
				t.Fatalf("want %d of colour %d in\n%s", want, color, &tb.Grid)
			}
		}
	}
}

func TestLargeBoardScrollsWithTheCursor(t *testing.T) {
	row := strings.Repeat("12", 15) + " " + strings.Repeat("21", 15) + " "
	tb := sit(t, onBoard(rules.Classic, strings.Repeat("34", 14)+"55 "+row[31:]+strings.Repeat(row, 14)))
	tb.w, tb.h = 40, 13
	if strings.Contains(tb.look(), "▲ ▲") {
		t.Fatal("the far corner is in sight from the start")
	}
	tb.Press(keyNext)
	tb.wantText("▲<▲", "◄", "▼")
	tb.mouse(games.Point, 29, 29)
	tb.mouse(games.Click, 29, 29)
	tb.wantLeft(898)
}

func TestLevelsShowTheStarsLeft(t *testing.T) {
	tb := sit(t, onBoard(rules.Levels, "11122 34343"))
	tb.Apply(rules.ActionAt(rules.Pop, rules.Point{Y: 1}))
	if !regexp.MustCompile(`Stars left +7`).MatchString(tb.look()) {
		t.Errorf("no count in\n%s", &tb.Grid)
	}
	tb.w, tb.h = 36, 12
	tb.wantText("★7")
}

func TestABigPopSetsOffFireworksAndThenAllIsStill(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "2233445566 1111111111"))
	tb.Apply(rules.ActionAt(rules.Pop, rules.Point{Y: 1}))
	if tb.view.effects.fireworks.Active(tb.view.now) {
		t.Error("a pair set off fireworks")
	}
	tb.Apply(rules.ActionAt(rules.Pop, rules.Point{}))
	if !tb.view.effects.fireworks.Active(tb.view.now) {
		t.Error("ten stars set off no fireworks")
	}
	tb.rest()
	still := slices.Clone(tb.Grid.Cells())
	tb.Wait(10 * core.Second)
	tb.look()
	if !slices.Equal(still, tb.Grid.Cells()) {
		t.Error("the picture changed while Idle was Never")
	}
}

// The picture itself says where a star is: in the cells that change with its colour.
func TestThePointerHitsTheStarThatIsDrawnUnderIt(t *testing.T) {
	for _, size := range []rules.Point{{X: 4, Y: 2}, {X: 10, Y: 10}, {X: 15, Y: 15}, {X: 30, Y: 7}} {
		for _, star := range []rules.Point{{}, {X: size.X - 1, Y: size.Y - 1}} {
			rows := slices.Repeat([]string{strings.Repeat("1", size.X)}, size.Y)
			tables := [2]*table{}
			for i, digit := range []string{"2", "3"} {
				row := &rows[size.Y-1-star.Y]
				*row = (*row)[:star.X] + digit + (*row)[star.X+1:]
				tables[i] = sit(t, onBoard(rules.Classic, strings.Join(rows, " ")))
			}
			for _, window := range [][2]int{{70, 21}, {80, 23}, {120, 39}, {160, 47}, {240, 66}} {
				for _, look := range gametest.Looks() {
					for _, tb := range tables {
						tb.Look, tb.w, tb.h = look, window[0], window[1]
						tb.view.shown = false
						tb.look()
					}
					tables[0].wantHits(tables[1], star)
				}
			}
		}
	}
}

// wantHits points at every cell of the board that differs on another table.
func (tb *table) wantHits(other *table, star rules.Point) {
	tb.t.Helper()
	hits := 0
	for i, c := range tb.Grid.Cells() {
		x, y := i%tb.w, i/tb.w
		if c == other.Grid.Cells()[i] || tb.view.screen.side.Contains(x, y) {
			continue
		}
		tb.view.cursor = rules.Point{X: -1}
		tb.View.Input(games.Input{Kind: games.Point, X: x, Y: y})
		if tb.view.cursor != star {
			tb.t.Fatalf("cell %d,%d shows %v but picks %v in\n%s", x, y, star, tb.view.cursor, &tb.Grid)
		}
		hits++
	}
	if hits == 0 {
		tb.t.Fatalf("%v is not drawn in\n%s", star, &tb.Grid)
	}
}

func TestEveryColourHasItsOwnShapeWithoutColour(t *testing.T) {
	for _, look := range []cell.Look{{}, {Charset: cell.Console}, {Charset: cell.Unicode}, {Charset: cell.Unicode, Mosaic: true}} {
		look.Theme = cell.Themes()[0]
		for rows := 1; rows <= maxRows; rows++ {
			seen := map[string]rules.Color{}
			for color := rules.Color(1); color <= rules.MaxColors; color++ {
				star := tile{color: color, pitch: pitch{2 * rows, rows}, size: 1}
				if rows == 2 {
					star.pitch = smallPitch(&look)
				}
				var grid cell.Grid
				var s scene.Scene
				s.Begin(grid.Begin(star.pitch.w, rows, &look))
				tileSprite.Draw(&s.Layer, scene.Point{}, star)
				s.Resolve()
				picture := fmt.Sprint(grid.Cells())
				if twin, ok := seen[picture]; ok {
					t.Errorf("colours %d and %d are both\n%s", twin, color, &grid)
				}
				seen[picture] = color
			}
		}
	}
}

type watcher struct{ games.Host }

func (watcher) Watching() bool { return true }

func TestACabinetIsFullOfStarsAndHasNoText(t *testing.T) {
	tb := sit(t, core.Setup{Seed: 1})
	tb.View = New(tb.state, 0, watcher{tb.Player})
	tb.Look.Rich, tb.w, tb.h = false, 18, 9
	picture := tb.look()
	if regexp.MustCompile(`\w`).MatchString(picture) || strings.Count(picture, " ") > tb.w*tb.h/2 {
		t.Errorf("the cabinet shows\n%s", picture)
	}
}
