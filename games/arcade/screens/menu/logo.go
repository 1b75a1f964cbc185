package menu

import (
	"math"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// The logo's measures, in widths of a thin stroke.
const (
	logoName    = "RUNECADE"
	letterPitch = 8
	logoWidth   = len(logoName)*letterPitch - 1
	logoHeight  = 5
)

// letters holds each letter's outline, and then that of any hole in it, as pairs of x and y. The
// corners are cut, as a chisel would cut a rune.
var letters = map[rune][][]float64{
	'R': {{0, 0, 6.5, 0, 7, 1, 7, 2, 6.5, 3, 6, 3, 7, 5, 4.5, 5, 3.5, 3, 2, 3, 2, 5, 0, 5}, {2, 1, 5, 1, 5, 2, 2, 2}},
	'U': {{0, 0, 2, 0, 2, 4, 5, 4, 5, 0, 7, 0, 7, 4, 6.5, 5, 0.5, 5, 0, 4}},
	'N': {{0, 0, 3, 0, 4.5, 3, 5, 3, 5, 0, 7, 0, 7, 5, 4, 5, 2.5, 2, 2, 2, 2, 5, 0, 5}},
	'E': {{0, 0, 7, 0, 6.5, 1, 2, 1, 2, 2, 6, 2, 5.5, 3, 2, 3, 2, 4, 6.5, 4, 7, 5, 0, 5}},
	'C': {{0.5, 0, 7, 0, 6.5, 1, 2, 1, 2, 4, 6.5, 4, 7, 5, 0.5, 5, 0, 4, 0, 1}},
	'A': {{0.5, 0, 6.5, 0, 7, 1, 7, 5, 5, 5, 5, 3, 2, 3, 2, 5, 0, 5, 0, 1}, {2, 1, 5, 1, 5, 2, 2, 2}},
	'D': {{0, 0, 6.5, 0, 7, 1, 7, 4, 6.5, 5, 0, 5}, {2, 1, 5, 1, 5, 4, 2, 4}},
}

var asciiLogo = []string{
	` _             __   _        _    __`,
	`|_)  | |  |\ | |_  /    /\  | \  |_ `,
	`| \  |_|  | \| |__ \_  /--\ |_/  |__`,
}

// sunset colours the logo from top to bottom. All are among the 256 colours.
var sunset = [...]uint32{0xffd75f, 0xffaf5f, 0xff875f, 0xff5f87, 0xff5faf}

// paintLogo paints the logo in the middle of an area, with strokes of a size.
func paintLogo(l *scene.Layer, area cell.Rect, size int) {
	centered := func(width int) scene.Point { return scene.CellCenter(area.X+(area.W-width)/2, area.Y) }
	switch {
	case size == 0:
		l.Glyphs(centered(len(logoName)), ui.Strong(cell.Accent), []string{logoName})
		return
	case !l.Fine() && size%2 == 1:
		l.Glyphs(centered(len(asciiLogo[0])), ui.Strong(cell.Accent), asciiLogo)
		return
	}
	left, top := area.X+(area.W-logoWidth*size)/2, 2*(area.Y+area.H)-logoHeight*size
	camera := scene.Camera{Origin: scene.Pt(float64(left), float64(top)), Scale: float64(size)}
	// A cell that holds an edge has room for only one colour of the letter, so each row gets one.
	for row := range area.H {
		l.Clip(scene.BoxOf(cell.Rect{X: area.X, Y: area.Y + row, W: area.W, H: 1}))
		paint := scene.Flat(logoColor(l, float64(row)/float64(area.H-1)))
		for i, letter := range logoName {
			points := outline(letter, camera, float64(i*letterPitch))
			if size%2 == 1 || !l.Mosaic { // only whole cells of mosaic show a slope cleanly
				points = stepped(points, float64(top)+float64(logoHeight*size)/2)
			}
			l.Polygon(points, paint)
		}
	}
	l.Clip(l.Box())
}

// logoColor returns the colour at a part of the way down the logo.
func logoColor(l *scene.Layer, down float64) cell.Color {
	if !l.Shaded() || !isDark(l.Look) {
		return cell.Accent
	}
	if l.Depth == cell.TrueColor {
		return l.Mix(cell.RGB(0xffe14a), cell.RGB(0xff4f9e), down)
	}
	return cell.RGB(sunset[int(down*float64(len(sunset)-1))])
}

// outline returns a letter as one polygon. It returns to its first point after each hole.
func outline(letter rune, camera scene.Camera, left float64) []scene.Point {
	var points []scene.Point
	for _, loop := range letters[letter] {
		first := len(points)
		for i := 0; i < len(loop); i += 2 {
			points = append(points, camera.Point(left+loop[i], loop[i+1]))
		}
		points = append(points, points[first], points[0])
	}
	return points
}

// stepped turns the slopes of an outline into stairs of quarter cells. Each step takes the end that
// is further from the letter's middle, so that even the smallest corner is cut.
func stepped(points []scene.Point, middle float64) []scene.Point {
	var stairs []scene.Point
	for i, from := range points[:len(points)-1] {
		to := points[i+1]
		stairs = append(stairs, from)
		rise := math.Copysign(1, to.Y-from.Y)
		for y := from.Y; y != to.Y; y += rise {
			outer := y
			if math.Abs(y+rise-middle) > math.Abs(y-middle) {
				outer = y + rise
			}
			x := fx.Steps(fx.Lerp(from.X, to.X, (outer-from.Y)/(to.Y-from.Y)), 2)
			stairs = append(stairs, scene.Pt(x, y), scene.Pt(x, y+rise))
		}
	}
	return stairs
}

// isDark reports whether the look has the theme that the menu's own colours are chosen for.
func isDark(look *cell.Look) bool { return look.Theme == cell.Themes()[0] }
