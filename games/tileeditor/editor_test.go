package tileeditor

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// open returns the editor of rows that are written with spaces between them. Its brushes are 1 for #,
// 2 for . and 3 for P.
func open(rows string, framed bool) *editor {
	kind := &Kind{
		Brushes: []Brush{{Tile: '#'}, {Tile: '.'}, {Tile: 'P', Most: 1}},
		Empty:   '.', MinSide: 1, MaxSide: 50, Framed: framed,
		TileSize: func(*cell.Look, Sheet, int, int) (int, int) { return 2, 1 },
		DrawTile: func(*scene.Layer, Sheet, Place, cell.Rect) {},
	}
	lines := strings.Fields(rows)
	return New(kind, Sheet{len(lines[0]), len(lines), []byte(strings.Join(lines, ""))}).(*editor)
}

func (e *editor) rows() string {
	var rows []string
	for row := range slices.Chunk(e.draft.Tiles, e.draft.W) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

func (e *editor) press(keys string) {
	arrows := map[string]Place{"<": {-1, 0}, ">": {1, 0}, "^": {0, -1}, "v": {0, 1}}
	for key := range strings.FieldsSeq(keys) {
		if step, found := arrows[key]; found {
			e.Move(step.X, step.Y, false)
			continue
		}
		commands := e.Commands()
		_ = commands[slices.IndexFunc(commands, func(c games.Command) bool { return slices.Contains(c.Keys, key) })].Do()
	}
}

// draw draws the editor with room for 5 by 3 tiles, the first of them at cell 1,1.
func (e *editor) draw() {
	e.Draw(new(cell.Grid).Begin(12, 5, &cell.Look{Theme: cell.Themes()[0]}), nil, false)
}

func TestPaintingByKeys(t *testing.T) {
	const blank = "..... ..... ....."
	for _, test := range []struct{ from, keys, want string }{
		{blank, "space", "..... .#... ....."},
		{blank, "m space", "..... .#.#. ....."},
		{blank, "m m ^ space", ".#... ..... .#..."},
		{blank, "m m m ^ < space", "#...# ..... #...#"},
		{blank, "enter > v enter >", "..... .##.. ..#.."},
		{blank, "enter > esc v", "..... .##.. ....."},
		{blank, "m 3 space > v space", "..... ..... ..P.."},
		{"#...# ...P. .....", "space", "#...# .#.P. ....."},
		{"#...# .#.#. .....", "x", "#...# ..... ....."},
		{"..#.. ..#.. .#...", "f", "###.. ###.. ##..."},
	} {
		e := open(test.from, false)
		e.press(test.keys)
		if e.rows() != test.want {
			t.Errorf("%s on %s gave %s, want %s", test.keys, test.from, e.rows(), test.want)
		}
	}
}

func TestAQuickDragLeavesNoGaps(t *testing.T) {
	e := open("..... ..... .....", false)
	e.draw()
	e.Point(games.Pointer{Kind: games.Grab, X: 1, Y: 1})
	e.Point(games.Pointer{Kind: games.Drag, X: 70, Y: 40})
	e.Point(games.Pointer{Kind: games.Hover, X: 1, Y: 3})
	if e.rows() != "##... .###. ...##" {
		t.Errorf("the drag gave %s", e.rows())
	}
	e.Point(games.Pointer{Kind: games.GrabSecond, X: 4, Y: 2})
	e.Point(games.Pointer{Kind: games.Drag, X: 6, Y: 2})
	if e.rows() != "##... ...#. ...##" {
		t.Errorf("erasing gave %s", e.rows())
	}
}

func TestThePointerFindsTilesInAScrolledSheet(t *testing.T) {
	e := open(strings.Repeat("..... ", 20), false)
	e.draw()
	e.Point(games.Pointer{Kind: games.ScrollDown})
	e.draw()
	e.Point(games.Pointer{Kind: games.Grab, X: 10, Y: 1})
	if at := strings.Index(string(e.draft.Tiles), "#"); at != 3*5+4 {
		t.Errorf("tile %d was painted", at)
	}
	e.Point(games.Pointer{Kind: games.Grab, X: 5, Y: 0})
	e.draw()
	if e.window.first.Y != 2 {
		t.Errorf("after a click on the top of the frame the window starts at row %d", e.window.first.Y)
	}
	e.Visit(games.Problem{Y: 19})
	e.draw()
	if e.window.first.Y != 17 {
		t.Errorf("the window starts at row %d", e.window.first.Y)
	}
}

func TestResizing(t *testing.T) {
	const width, height = 0, 1
	for _, test := range []struct {
		from     string
		framed   bool
		property int
		to, want string
	}{
		{"#. .#", false, width, "3", "#.. .#."},
		{"#. .#", false, height, "1", "#."},
		{"#### ##P# #.## ####", true, width, "5", "##### ##P.# #.### #####"},
		{"#### ##P# #.## ####", true, height, "3", "#### ##P# ####"},
		{"#.#.#", true, width, "7", "#.###.#"},
		{"#.##.#", true, width, "4", "#..#"},
	} {
		e := open(test.from, test.framed)
		if err := e.Properties(&cell.Look{})[test.property].Type(test.to); err != nil || e.rows() != test.want {
			t.Errorf("%s became %s (%v), want %s", test.from, e.rows(), err, test.want)
		}
	}
}
