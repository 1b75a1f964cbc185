package view

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// stencil is a small sprite in characters that were chosen by hand. Spaces are clear.
// The first form has sextants and wedges; the second, for other terminals, has none.
type stencil struct{ mosaic, blocks []string }

// Each pair of characters is a mirror image, from side to side or from top to bottom.
const (
	mirrorPairs = "▐▌▗▖▝▘▟▙▜▛🬾🭉🭙🭤🭊🬿🭥🭚🭪🭨🭆🭑🭧🭜><"
	flipPairs   = "▗▝▖▘▟▜▙▛▲▼▴▾▄▀▂🮂▃🮃▅🮄▆🮅▇🮆🬹🬎🬭🬂🭊🭥🬿🭚🭉🭤🬾🭙🭇🭢🬼🭗🭂🭓🭍🭞🭄🭕🭏🭠🭆🭧🭑🭜🭩🭫"
)

// The blocks that fill from one to seven eighths of a cell, from below and from above.
const (
	lowerEighths = "▁▂▃▄▅▆▇"
	upperEighths = "▔🮂🮃▀🮄🮅🮆"
)

// rows returns the form that a layer can draw.
func (s stencil) rows(l *scene.Layer) []string {
	if l.Mosaic && s.mosaic != nil {
		return s.mosaic
	}
	return s.blocks
}

func mirrored(rows []string) []string {
	rows = swapped(rows, mirrorPairs)
	for i, row := range rows {
		chars := []rune(row)
		slices.Reverse(chars)
		rows[i] = string(chars)
	}
	return rows
}

func flipped(rows []string) []string {
	rows = swapped(rows, flipPairs)
	slices.Reverse(rows)
	return rows
}

func swapped(rows []string, pairs string) (result []string) {
	partners := []rune(pairs)
	partner := func(char rune) rune {
		if i := slices.Index(partners, char); i >= 0 {
			return partners[i^1]
		}
		return char
	}
	for _, row := range rows {
		result = append(result, strings.Map(partner, row))
	}
	return result
}

// eachChar visits the characters of some rows, given the middle of the first cell.
func eachChar(first scene.Point, rows []string, visit func(at scene.Point, char rune)) {
	for y, row := range rows {
		for x, char := range []rune(row) {
			if char != ' ' {
				visit(first.Add(float64(x), float64(2*y)), char)
			}
		}
	}
}

// paintBlock draws a block character in the cell whose middle is at. Eighths become
// rectangles, as few terminals have the upper ones and the scene can invert the lower.
func paintBlock(l *scene.Layer, at scene.Point, char rune, color cell.Color) {
	lower := float64(slices.Index([]rune(lowerEighths), char)+1) / 4
	upper := float64(slices.Index([]rune(upperEighths), char)+1) / 4
	box := scene.Around(at, 1, 2)
	switch {
	case lower > 0:
		box.Y, box.H = box.Y+2-lower, lower
	case upper > 0:
		box.H = upper
	case char != '█':
		l.Glyph(at, cell.Glyph(char), cell.Style{FG: color})
		return
	}
	l.Rect(box, scene.Flat(color))
}

// cutOut is the style of a character cut out of a body. Reverse video works at
// every colour depth, and one style for a whole sprite keeps the output small.
func cutOut(body cell.Color) cell.Style {
	return cell.Style{FG: body, BG: cell.Back, Attr: cell.Reverse}
}

// paintFlat draws a sprite of three characters, cut out of its body.
func paintFlat(l *scene.Layer, glyphs [3]cell.Glyph, style cell.Style) {
	for i, glyph := range glyphs {
		l.Glyph(scene.Pt(float64(i-1), 0), glyph, style)
	}
}

// eyeColors returns the white and the pupil of an eye, which a light theme must not swap.
func eyeColors(l *scene.Layer) (white, pupil cell.Color) {
	if l.Shaded() {
		return cell.RGB(0xffffff), cell.RGB(0x121212)
	}
	return cell.Shine, cell.Ink
}
