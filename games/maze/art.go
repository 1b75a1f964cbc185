package maze

import (
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
)

// bitmap is a picture in pixels: X is the body, o an eye, + a leaf.
type bitmap []string

// Nib, the hero, is a round little fish.
const (
	heroColor            = cell.Yellow
	lifeGlyph cell.Glyph = "♥@"
)

// The hero facing right, with its mouth shut, ajar and wide.
var (
	largeHero = [3]bitmap{
		{"...XXX.", "X.XXXXX", "XXXXoXX", ".XXXXXX", "XXXXXXX", "X.XXXXX", "...XXX."},
		{"...XXX.", "X.XXoXX", "XXXXXXX", ".XXX...", "XXXXXXX", "X.XXXXX", "...XXX."},
		{"..XXXXX", "X.XoXX.", "XXXXX..", ".XXX...", "XXXXX..", "X.XXXX.", "..XXXXX"},
	}
	tallHero = [3]bitmap{
		{".XX.", "XXXX", "XXXX", ".XX."},
		{".XXX", "XXX.", "XXX.", ".XXX"},
		{".XXX", "XX..", "XX..", ".XXX"},
	}
)

// flatHero is the hero in four cells, by heading, with its mouth shut and open.
// In flat sprites a character is cut out of the body, unless it is a tail or a flank.
var flatHero = [mazes.Dirs][2][4]cell.Glyph{
	mazes.Up:    {{"▐(", "|", "|", "▌)"}, {"▐(", "\\", "/", "▌)"}},
	mazes.Left:  {{"-", "•o", " ", "◀◄<"}, {">", "•o", " ", "◀◄<"}},
	mazes.Down:  {{"▐(", "|", "|", "▌)"}, {"▐(", "/", "\\", "▌)"}},
	mazes.Right: {{"▶►>", " ", "•o", "-"}, {"▶►>", " ", "•o", "<"}},
}

// character is how one ghost looks. Each has an outline of its own, so that
// colour is not needed to tell them apart.
type character struct {
	name, habit cell.Msg
	color       cell.Color
	initial     cell.Glyph
	flanks      [2]cell.Glyph // cut out of either end of a flat sprite
	tallCrown   string
	largeCrown  bitmap
}

var cast = [mazes.MaxGhosts]character{
	rules.Red:    {"Ember", "follows you", cell.Red, "E", [2]cell.Glyph{"▖[", "▗]"}, "X..X", bitmap{"X.....X", "XXXXXXX"}},
	rules.Pink:   {"Vesper", "aims ahead", cell.Pink, "V", [2]cell.Glyph{"▘(", "▝)"}, ".XX.", bitmap{".XX.XX.", ".XXXXX."}},
	rules.Cyan:   {"Rime", "closes in", cell.Cyan, "R", [2]cell.Glyph{"▛/", "▜\\"}, ".X..", bitmap{"...X...", "..XXX.."}},
	rules.Orange: {"Tuck", "shies away", cell.Orange, "T", [2]cell.Glyph{"▚{", "▞}"}, "XXXX", bitmap{"..XXX..", "XXXXXXX"}},
}

// The rest of a ghost, below its crown, in the two steps of its shuffle.
var (
	tallGhost  = [2]bitmap{{"XXXX", "XXXX", "X.X."}, {"XXXX", "XXXX", ".X.X"}}
	largeGhost = [2]bitmap{
		{"XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "X.X.X.X"},
		{"XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", ".X.X.X."},
	}
)

// A ghost's eyes, by the way that it looks. In largeEyes, X is the white.
var (
	eyeGlyphs = [mazes.Dirs]cell.Glyph{mazes.Up: "▲^", mazes.Left: "◀◄<", mazes.Down: "▼v", mazes.Right: "▶►>"}
	largeEyes = [mazes.Dirs]bitmap{
		mazes.Up:    {"", "", ".oo.oo.", ".XX.XX."},
		mazes.Left:  {"", "", "", "oX.oX..", "oX.oX.."},
		mazes.Down:  {"", "", "", ".XX.XX.", ".oo.oo."},
		mazes.Right: {"", "", "", "..Xo.Xo", "..Xo.Xo"},
	}
	largeScaredFace = bitmap{"", "", "..X.X..", "", ".X.X.X.", "..X.X.."}
)

const (
	scaredEye  cell.Glyph = "~"
	warningEye cell.Glyph = "!"
)

// treat is one kind of fruit.
type treat struct {
	color cell.Color
	glyph cell.Glyph
	large bitmap
}

var (
	berries = bitmap{"..++.", ".+.+.", "XX.XX", "XX.XX"}
	orchard = bitmap{"..++.", ".XXX.", "XXXXX", "XXXXX", ".XXX."}
	bunch   = bitmap{".+++.", "XXXXX", "XXXXX", ".XXX.", "..X.."}
	star    = bitmap{"..X..", "XXXXX", ".XXX.", ".X.X."}

	treats = [rules.FruitKinds]treat{
		{cell.Red, "♣%", berries}, {cell.Pink, "♥%", bunch}, {cell.Orange, "♠%", orchard}, {cell.Green, "♠%", orchard},
		{cell.Purple, "♣%", bunch}, {cell.Blue, "♣%", berries}, {cell.Red, "♦%", orchard}, {cell.Yellow, "★*", star},
	}
)

var (
	largeEnergizer = [2]bitmap{{".XXX.", "XXXXX", "XXXXX", "XXXXX", ".XXX."}, {"", ".XXX.", ".XXX.", ".XXX."}}
	energizerGlyph = [2]cell.Glyph{"●■O", "◉o"}
)
