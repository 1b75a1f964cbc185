package editor

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
)

// open returns an editor that has been drawn as in an 80x24 window, where a ball is 4 by 2 cells.
func open(tb testing.TB, text string) *editor {
	e, err := Open(text)
	if err != nil {
		tb.Fatal(err)
	}
	e.Draw(new(cell.Grid).Begin(80, 22, &gametest.Looks()[0]), nil, false)
	return e.(*editor)
}

// press does commands, and returns the last one's error.
func (e *editor) press(keys string) (err error) {
	for key := range strings.FieldsSeq(keys) {
		commands := e.Commands()
		err = commands[slices.IndexFunc(commands, func(c games.Command) bool { return c.Keys[0] == key })].Do()
	}
	return err
}

func (e *editor) property(label cell.Msg) games.Property {
	all := e.Properties(&cell.Look{})
	return all[slices.IndexFunc(all, func(p games.Property) bool { return p.Label == label })]
}

func want(t *testing.T, e *editor, parts ...string) {
	t.Helper()
	text := strings.Join(strings.Fields(e.Draft().Text()), " ")
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%s is not in %s", part, text)
		}
	}
}

func TestShippedTracksOpenAsTheyAre(t *testing.T) {
	for _, file := range tracks.Shipped() {
		draft := open(t, file.Text).Draft()
		if canonical, _ := tracks.Canonical(file.Text); draft.Text() != canonical || draft.Problems() != nil {
			t.Errorf("%s has %v, and became\n%s", file.Name, draft.Problems(), draft.Text())
		}
	}
}

func TestArrowsMoveByShortDecimalsWithinTheField(t *testing.T) {
	e := open(t, "")
	e.Move(-1, 0, false)
	for range 3 {
		e.Move(0, -1, true)
	}
	want(t, e, "[3.5, 8.2] ]")
	for range 20 {
		e.Move(-1, 0, false)
	}
	want(t, e, "[0.5, 8.2] ]")
}

func TestTheMouseDragsInsertsAndExtends(t *testing.T) {
	e := open(t, "")
	e.Point(games.Pointer{Kind: games.Grab, X: 8, Y: 12})
	e.Point(games.Pointer{Kind: games.Hover, X: 8, Y: 12})
	want(t, e, "[4, 8.5], [2, 6.25] ]")

	before := e.Draft()
	e.Point(games.Pointer{Kind: games.Grab, X: 33, Y: 3})
	e.Point(games.Pointer{Kind: games.Drag, X: 33, Y: 3})
	if e.Draft() != before {
		t.Error("picking a point up moved it")
	}
	e.Point(games.Pointer{Kind: games.Drag, X: 36, Y: 4})
	e.Point(games.Pointer{Kind: games.Hover, X: 36, Y: 4})
	e.Point(games.Pointer{Kind: games.Hover, X: 50, Y: 9})
	want(t, e, "[-0.5, 1.5], [9, 2.25], [15, 1.5]")

	e.Point(games.Pointer{Kind: games.Grab, X: 16, Y: 3})
	want(t, e, "[-0.5, 1.5], [4, 1.75], [9, 2.25]")
}

func TestTunnelsAndBridgesStayWithTheirPoints(t *testing.T) {
	e := open(t, "")
	for _, step := range []struct{ keys, want string }{
		{"g", `"bridges": [[6, 7]]`},
		{", , , , , t tab t", `"tunnels": [[2, 4]], "bridges": [[6, 7]]`},
		{"a", `"tunnels": [[2, 5]], "bridges": [[7, 8]]`},
		{", t", `"tunnels": [[2, 3], [4, 5]]`},
		{"x", `"tunnels": [[2, 4]], "bridges": [[6, 7]]`},
		{"r", `"tunnels": [[4, 6]], "bridges": [[1, 2]]`},
	} {
		if err := e.press(step.keys); err != nil {
			t.Fatal(err)
		}
		want(t, e, step.want)
	}
}

func TestTheFormatsLimitsRefuseAnEdit(t *testing.T) {
	for keys, reason := range map[string]string{
		"x x x x": "too few", "c c c c c c c c c": "too many", "d d d d": "too many", "tab x": "needs its shooter", "c t": "choose a point",
	} {
		e := open(t, "")
		_ = e.press(keys[:len(keys)-1])
		before := e.Draft()
		if err := e.press(keys[len(keys)-1:]); err == nil || !strings.Contains(err.Error(), reason) || e.Draft() != before {
			t.Errorf("%s: %v", keys, err)
		}
	}
}

func TestPropertiesSetTheRestOfTheFormat(t *testing.T) {
	e := open(t, "")
	for _, step := range []struct {
		label cell.Msg
		by    int
		want  string
	}{
		{"Shooter", 1, `"rail": [6, 5.5]`},
		{"Shooter", 1, `"shooter": [10, 5.5], "pads": [[`},
		{"Chains", 1, `}, { "points": [ [20.5, `},
		{"Chains", 1, `}, { "points": [ [-0.5, 1.5]`},
		{"Chains", 1, `"loop": true, "paths": [ { "points": [ [0.5, 1.5]`},
		{"Balls to a burst", -1, `"match": 6`},
		{"Colours", 1, `"colors": 2`},
		{"Balls a second", 1, `"speed": 0.2,`},
		{"Balls a second", 1, `"speed": 0.4,`},
	} {
		if err := e.property(step.label).Step(step.by); err != nil {
			t.Fatal(err)
		}
		want(t, e, step.want)
	}
	title := e.property("Title")
	if title.Type(" 河 ") != nil || title.Type(strings.Repeat("a", 25)) == nil {
		t.Error("the limit of a title is not 24 characters")
	}
	want(t, e, `"title": "河"`)
}

func TestALongTrackIsDrawnInBlocksOnlyWhileItChanges(t *testing.T) {
	e := open(t, `{"shooter": [9, 5], "paths": [{"points": [[1, 1], [19, 1], [19, 10], [1, 10], [1, 3], [16, 3]]}]}`)
	for _, look := range gametest.Looks()[:3] {
		for _, changing := range []bool{false, true} {
			var grid cell.Grid
			c := grid.Begin(200, 55, &look)
			e.Draw(c, nil, changing)
			x, y := e.project(e.draft.Paths[0].Points[4]).Cell()
			if c.At(x, y+1) == c.At(x+30, y+20) {
				t.Errorf("the path is missing in %+v", look)
			}
			leftOfARow := strings.Split(grid.String(), "\n")[40][:60]
			if isSmooth := strings.ContainsFunc(leftOfARow, unicode.IsSymbol); isSmooth == changing {
				t.Errorf("changing is %v in %+v: %q", changing, look, leftOfARow)
			}
		}
	}
}

func TestAFaultyTrackIsDrawnWithItsProblemsInPlace(t *testing.T) {
	for _, loop := range []bool{false, true} {
		e := open(t, fmt.Sprintf(`{"loop": %v, "shooter": [9, 5], "paths": [{"points": [[3, 2], [3, 2], [3, 2], [3, 2], [3, 2]]}]}`, loop))
		problems := e.Draft().Problems()
		if len(problems) == 0 || problems[0].X != 3*tracks.Ball || problems[0].Y != 2*tracks.Ball {
			t.Errorf("the problems are %v", problems)
		}
		if err := e.press("a"); err != nil {
			t.Error(err)
		}
	}
	if _, err := Open(`{"shooter": [9, 5], "paths": 3}`); err == nil {
		t.Error("a track with no path was opened")
	}
}

// BenchmarkKey moves a point of the longest track, with the most points, and draws the result.
func BenchmarkKey(b *testing.B) {
	track := &tracks.Track{Shooter: tracks.Point{X: 10 * tracks.Ball, Y: 5 * tracks.Ball}, Paths: make([]tracks.Path, 2)}
	for i := range 400 {
		angle, radius := float64(i)/7.5, 5+float64(i)/100
		at := tracks.Point{X: int((10 + radius*math.Cos(angle)) * tracks.Ball), Y: int((5.5 + radius*math.Sin(angle)/2) * tracks.Ball)}
		track.Paths[i/200].Points = append(track.Paths[i/200].Points, at)
	}
	track.Paths[0].Tunnels, track.Paths[1].Bridges = []tracks.Stretch{{From: 20, To: 70}}, []tracks.Stretch{{From: 20, To: 70}}
	for name, text := range map[string]string{"usual": tracks.Shipped()[0].Text, "largest": track.Encode()} {
		for _, size := range [][2]int{{80, 22}, {208, 65}} {
			b.Run(fmt.Sprint(name, size), func(b *testing.B) {
				e, look := open(b, text), gametest.Looks()[0]
				var grid cell.Grid
				for i := 0; b.Loop(); i++ {
					e.moveChosen(tracks.Point{X: 3*tracks.Ball + i, Y: 5 * tracks.Ball}) // never a picture that is in the cache
					e.Draw(grid.Begin(size[0], size[1], &look), nil, true)
				}
			})
		}
	}
}
