package maze

import (
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

// bitmap is a picture in pixels: X is the body, o an eye, f a fin, + a leaf.
type bitmap fx.Bitmap

// Nib, the hero, is a round little fish.
const (
	heroColor            = cell.Yellow
	lifeGlyph cell.Glyph = "♥@"
)

// The hero facing right, with its mouth shut, ajar and wide.
var (
	largeHero = [3]bitmap{
		{"...XXX.", "f.XXoXX", "ffXXXXX", ".fXXXXX", "ffXXXXX", "f.XXXXX", "...XXX."},
		{"...XXX.", "f.XXoXX", "ffXXXXX", ".fXXX..", "ffXXXXX", "f.XXXXX", "...XXX."},
		{"...XXXX", "f.XoXXX", "ffXXX..", ".fXX...", "ffXXX..", "f.XXXXX", "...XXX."},
	}
	tallHero = [3]bitmap{
		{".XXX", "fXoX", "fXXX", ".XXX"},
		{".XXX", "fXX.", "fXX.", ".XXX"},
		{".XXX", "fX..", "fX..", ".XXX"},
	}
)

// flatHero is the hero in four cells, by heading, with its mouth shut and open.
// In flat sprites a character is cut out of the body, unless it is a tail or a flank.
var flatHero = [mazes.Dirs][2][4]cell.Glyph{
	mazes.Up:    {{"▐(", "'", "'", "▌▘)"}, {"▐(", "▝\\", "▘/", "▌▘)"}},
	mazes.Left:  {{"-", "•o", " ", "◀◄<"}, {"▶>", "•o", " ", "◀◄<"}},
	mazes.Down:  {{"▐(", ".", ".", "▌▖)"}, {"▐(", "▗/", "▖\\", "▌▖)"}},
	mazes.Right: {{"▶►>", " ", "•o", "-"}, {"▶►>", " ", "•o", "◀<"}},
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
	rules.Pink:   {"Vesper", "aims ahead", cell.Pink, "V", [2]cell.Glyph{"▘(", "▝)"}, ".XX.", bitmap{".XX.XX.", "XXXXXXX"}},
	rules.Cyan:   {"Rime", "closes in", cell.Cyan, "R", [2]cell.Glyph{"▛/", "▜\\"}, ".X..", bitmap{"...X...", ".XXXXX."}},
	rules.Orange: {"Tuck", "shies away", cell.Orange, "T", [2]cell.Glyph{"▞{", "▚}"}, "XXXX", bitmap{".XXXXX.", "XXXXXXX"}},
}

// The rest of a ghost, below its crown, in the two steps of its shuffle. A tall
// one uses its first row only while it is between two rows of the screen.
var (
	tallGhost  = [2]bitmap{{"XXXX", "XXXX", "XXXX", "X.X."}, {"XXXX", "XXXX", "XXXX", ".X.X"}}
	largeGhost = [2]bitmap{
		{"XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XX.X.XX"},
		{"XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "X.XXX.X"},
	}
)

// A ghost's eyes, by the way that it looks. In largeEyes, X is the white.
var (
	eyeGlyphs = [mazes.Dirs]cell.Glyph{mazes.Up: "▴^", mazes.Left: "◂<", mazes.Down: "▾v", mazes.Right: "▸>"}
	largeEyes = [mazes.Dirs]bitmap{
		mazes.Up:    {"", "", ".oo.oo.", ".XX.XX."},
		mazes.Left:  {"", "", ".XX.XX.", ".oX.oX."},
		mazes.Down:  {"", "", "", ".XX.XX.", ".oo.oo."},
		mazes.Right: {"", "", ".XX.XX.", ".Xo.Xo."},
	}
	largeScaredFace = bitmap{"", "", "..X.X..", "", ".XXXXX."}
)

const (
	scaredColor            = cell.Green
	scaredEye   cell.Glyph = "~"
	warningEye  cell.Glyph = "!"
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
		{cell.Red, "♣%", berries}, {cell.Pink, "♦%", bunch}, {cell.Orange, "♠%", orchard}, {cell.Green, "♠%", orchard},
		{cell.Purple, "♣%", bunch}, {cell.Blue, "♣%", berries}, {cell.Red, "♦%", orchard}, {cell.Yellow, "★*", star},
	}
)

var (
	largeEnergizer = [2]bitmap{{"XXX", "XXX", "XXX"}, {".X.", "XXX", ".X."}}
	energizerGlyph = [2]cell.Glyph{"●■O", "◉o"}
)
