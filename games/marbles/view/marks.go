package view

import (
	"math"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// marks gives each rules.Color its hue and symbol.
var marks = [tracks.MaxColors]games.Mark{
	{Color: cell.Blue, Glyph: "●■o"},
	{Color: cell.Red, Glyph: "♥@"},
	{Color: cell.Yellow, Glyph: "★•*"},
	{Color: cell.Green, Glyph: "♣&"},
	{Color: cell.Purple, Glyph: "▲V"},
	{Color: cell.Grey, Glyph: "◆♦#"},
}

// Marks returns the colour and symbol of each kind of ball.
func Marks() []games.Mark { return marks[:] }

// emblem returns a colour's symbol as shapes of radius 1, for a large ball.
func emblem(color rules.Color) []outline {
	return [tracks.MaxColors][]outline{
		{ellipse(0, 0, 0.72, 0.72)},
		{{{0, 1}, {-0.95, -0.05}, {-0.95, -0.55}, {-0.5, -0.85}, {0, -0.3}, {0.5, -0.85}, {0.95, -0.55}, {0.95, -0.05}}},
		{star(5, 0.45)},
		{ellipse(0, -0.52, 0.44, 0.44), ellipse(-0.55, 0.2, 0.44, 0.44), ellipse(0.55, 0.2, 0.44, 0.44), {{0, -0.4}, {0.25, 0.95}, {-0.25, 0.95}}},
		{{{0, -0.95}, {0.9, 0.65}, {-0.9, 0.65}}},
		{{{0, -1}, {0.75, 0}, {0, 1}, {-0.75, 0}}},
	}[color]
}

// ramps shade each colour from dark to light in 256 colours, where blending would
// wander off its hue.
var ramps = [tracks.MaxColors][5]uint32{
	{0x005faf, 0x005fd7, 0x0087ff, 0x5fafff, 0xafd7ff},
	{0xaf0000, 0xd70000, 0xff0000, 0xff5f5f, 0xffafaf},
	{0xd78700, 0xd7af00, 0xffd700, 0xffff5f, 0xffffd7},
	{0x00af00, 0x00af5f, 0x00d75f, 0x5fff87, 0xd7ffd7},
	{0x8700d7, 0xaf5fd7, 0xd75fff, 0xd787ff, 0xffd7ff},
	{0x949494, 0xb2b2b2, 0xd0d0d0, 0xeeeeee, 0xffffff},
}

// inkOf returns the colour of a large ball's emblem: dark, but never so dark that it
// looks like a hole.
func inkOf(l *scene.Layer, color rules.Color) cell.Color {
	switch {
	case l.Theme != cell.Themes()[0]: // the others are chosen for their contrast
		return cell.Ink
	case l.Depth == cell.Colors256:
		return cell.RGB([tracks.MaxColors]uint32{0x000087, 0x870000, 0x875f00, 0x008700, 0x5f0087, 0x5f5f5f}[color])
	}
	return l.Lighten(shade(l, color, 0), -0.62)
}

// shade returns a ball's colour in some light, from -1 in shadow to 1 at the glint.
func shade(l *scene.Layer, color rules.Color, light float64) cell.Color {
	if l.Scenery() && l.Depth == cell.Colors256 {
		return cell.RGB(ramps[color][int(math.Round(2+2*light))])
	}
	base := marks[color].Color
	if base == cell.Grey && l.RGB(cell.Shine) > l.RGB(cell.Back) {
		base = l.Lighten(base, 0.55) // a pearl, to stand out from the track
	}
	if light < 0 {
		return l.Lighten(base, 0.5*fx.Steps(light, 6))
	}
	return l.Lighten(base, 0.8*fx.Steps(light, 6))
}

// powers gives each rules.Power its name, and its sign as a character and as strokes.
var powers = [...]struct {
	name    cell.Msg
	glyph   cell.Glyph
	strokes []outline
}{
	rules.Bomb:     {"BOMB", "!", []outline{{{0, -0.8}, {0, 0.05}}, {{0, 0.8}}}},
	rules.Slow:     {"SLOW", "~", []outline{{{-0.85, 0.25}, {-0.4, -0.3}, {0.4, 0.3}, {0.85, -0.25}}}},
	rules.Reverse:  {"REVERSE", "<", []outline{{{0.4, -0.7}, {-0.55, 0}, {0.4, 0.7}}}},
	rules.Accuracy: {"ACCURACY", "+", []outline{{{-0.8, 0}, {0.8, 0}}, {{0, -0.8}, {0, 0.8}}}},
	rules.Multiply: {"MULTIPLIER", "x", []outline{{{-0.6, -0.6}, {0.6, 0.6}}, {{-0.6, 0.6}, {0.6, -0.6}}}},
}
