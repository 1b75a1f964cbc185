package paint

import (
	"math"
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/runecade/runecade/term/cell"
)

// The themes are judged here, as they come out at each depth.

var hues = map[cell.Color]string{
	cell.Red: "red", cell.Orange: "orange", cell.Yellow: "yellow", cell.Green: "green", cell.Cyan: "cyan",
	cell.Blue: "blue", cell.Purple: "purple", cell.Pink: "pink", cell.Grey: "grey",
}

func shown(look *cell.Look, c cell.Color) colorful.Color {
	rgb := look.RGB(c)
	if look.Depth == cell.Colors256 {
		rgb = RGB256(Nearest256(rgb))
	}
	return colorful.Color{R: float64(rgb>>16) / 255, G: float64(rgb>>8&0xff) / 255, B: float64(rgb&0xff) / 255}
}

// eachPaintedLook calls f for the themes and depths whose colours we control.
func eachPaintedLook(f func(look *cell.Look)) {
	for theme := range cell.Themes() {
		for _, depth := range []cell.Depth{cell.Colors256, cell.TrueColor} {
			if look := lookAt(depth, theme); look.Depth == depth {
				f(look)
			}
		}
	}
}

// contrast is the WCAG ratio, from 1 to 21.
func contrast(a, b colorful.Color) float64 {
	_, x, _ := a.Xyz()
	_, y, _ := b.Xyz()
	return (max(x, y) + 0.05) / (min(x, y) + 0.05)
}

func TestTextHasContrast(t *testing.T) {
	eachPaintedLook(func(look *cell.Look) {
		check := func(what string, fg, bg cell.Color, least float64) {
			if got := contrast(shown(look, fg), shown(look, bg)); got < least {
				t.Errorf("%s at depth %d: %s has contrast %.2f, want %.1f", look.Theme.Name, look.Depth, what, got, least)
			}
		}
		prose, figures := 4.5, 3.0
		if look.Theme.Name == "contrast" {
			prose, figures = 7, 4.5
		}
		for name, role := range map[string]cell.Color{"text": cell.Text, "dim": cell.Dim, "accent": cell.Accent} {
			check(name, role, cell.Back, prose)
			check(name+" on a chosen row", role, cell.Surface, 4.5)
		}
		for hue, name := range hues {
			check(name, hue, cell.Back, figures)
			check("ink on "+name, cell.Ink, hue, figures)
		}
		check("a frame", cell.Line, cell.Back, 2)
		check("a wall", cell.Wall, cell.Back, 1.7)
	})
}

// The matrices of Machado, Oliveira and Fernandes (2009) at full severity.
var vision = map[string][3][3]float64{
	"typical vision": {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":     {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia":   {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":     {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

func seenWith(matrix [3][3]float64, c colorful.Color) colorful.Color {
	r, g, b := c.LinearRgb()
	mix := func(row [3]float64) float64 { return math.Min(math.Max(row[0]*r+row[1]*g+row[2]*b, 0), 1) }
	return colorful.LinearRgb(mix(matrix[0]), mix(matrix[1]), mix(matrix[2]))
}

// Nine hues cannot all stay far apart with two kinds of cone. They must stay
// noticeably different, and each piece's symbol must stay legible: gametest checks
// that no two pieces share one.
func TestHuesStayDistinct(t *testing.T) {
	eachPaintedLook(func(look *cell.Look) {
		for kind, matrix := range vision {
			see := func(c cell.Color) colorful.Color { return seenWith(matrix, shown(look, c)) }
			least := 5.0 // CIEDE2000, in which about 2 can just be seen
			if kind == "typical vision" {
				least = 12
			}
			for a := range hues {
				if got := contrast(see(cell.Ink), see(a)); got < 3 {
					t.Errorf("%s at depth %d, %s: a symbol on %s has contrast %.2f", look.Theme.Name, look.Depth, kind, hues[a], got)
				}
				for b := range hues {
					if got := 100 * see(a).DistanceCIEDE2000(see(b)); a < b && got < least {
						t.Errorf("%s at depth %d, %s: %s and %s are %.1f apart", look.Theme.Name, look.Depth, kind, hues[a], hues[b], got)
					}
				}
			}
		}
	})
}

func TestSixteenColoursKeepEveryHueAndTheTextApart(t *testing.T) {
	for theme := range cell.Themes() {
		look := lookAt(cell.Colors16, theme)
		taken := map[cell.Basic]string{look.Basic(cell.Back): "the background", look.Basic(cell.Ink): "ink"}
		for hue, name := range hues {
			if other, ok := taken[look.Basic(hue)]; ok {
				t.Errorf("%s: %s is the same as %s", look.Theme.Name, name, other)
			}
			taken[look.Basic(hue)] = name
		}
		for _, role := range []cell.Color{cell.Text, cell.Dim, cell.Accent, cell.Line, cell.Wall} {
			if basic := look.Basic(role); basic == look.Basic(cell.Back) && basic != cell.Native {
				t.Errorf("%s: role %d is invisible", look.Theme.Name, role)
			}
		}
	}
}
