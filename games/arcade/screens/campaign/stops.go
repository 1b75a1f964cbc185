package campaign

import (
	"math"
	"strconv"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const (
	star   cell.Glyph = "★*"
	noStar cell.Glyph = "☆·."
	marker cell.Glyph = "▼v"
)

// The radii from which a stop is a shape and not text, and from which its number is large.
const shapeRadius, largeRadius = 2.3, 5.4

// stop is one level as it is drawn.
type stop struct {
	at                             scene.Point
	radius                         float64
	number                         string
	color                          cell.Color
	best                           core.Cleared
	isOpen, isBoss, isNext, chosen bool
}

func (s *Screen) drawMap(c cell.Canvas) {
	w, sc := s.world(), &s.scene
	sc.Begin(c)
	s.road = newRoad(w, sc.Box())
	scene.Backdrop(sc, w, w.paint)
	s.drawRoad(&sc.Layer)
	for level := w.first; level <= w.last && s.isLoaded(); level++ {
		st := stop{
			at: s.road.stops[level-w.first], radius: s.road.radius, number: strconv.Itoa(level), color: w.color,
			best: s.progress.Bests[level], isOpen: s.isOpen(level), isBoss: w.hasBoss && level == w.last,
			isNext: level == s.progress.Furthest, chosen: level == s.level,
		}
		st.draw(sc, s.road.spacing)
	}
	sc.Resolve()
}

// drawRoad paves the road as far as the player has come, and marks the rest with dots.
func (s *Screen) drawRoad(l *scene.Layer) {
	r := s.road
	reached := max(min(s.progress.Furthest-r.world.first, r.end()), -1)
	paved, width := r.stretch(-1, reached), max(r.radius*0.55, 1)
	switch {
	case reached < 0:
	case l.Scenery() && l.Fine():
		l.Path(paved, width, scene.Flat(cell.RGB(0xd7af87)))
	case hasShapes(l):
		l.Path(paved, width, scene.Flat(cell.Dim))
	default:
		for _, p := range paved {
			if !r.isUnderStop(p) {
				l.Glyph(p, "•=", cell.Style{FG: cell.Text})
			}
		}
	}
	var last scene.Point
	for _, p := range r.stretch(reached, r.end()) {
		if p.Distance(last) < max(width*0.8, 2) || r.isUnderStop(p) {
			continue
		}
		last = p
		if r.radius >= largeRadius && hasShapes(l) {
			l.Rect(scene.Around(p.Snap(1, 2).Add(0.5, 0.5), 1, 1), scene.Flat(cell.Dim))
		} else {
			l.Glyph(p, "•.", cell.Style{FG: cell.Dim})
		}
	}
}

func (st stop) isLarge() bool { return st.radius >= largeRadius }

func (st stop) draw(sc *scene.Scene, room float64) {
	l := &sc.Layer
	var top, bottom float64
	if hasShapes(l) && st.radius >= shapeRadius {
		st.alignWithNumber()
		top, bottom = st.drawShape(sc), 2*math.Ceil((st.at.Y+st.radius-0.3)/2)+1
	} else {
		st.at = scene.CellCenter(st.at.Cell())
		top, bottom = st.drawChip(l), st.at.Y+2
	}
	if st.chosen {
		st.drawMarker(l, top)
	}
	if st.best.Stars > 0 && room >= 5 {
		st.drawBests(sc, bottom)
	}
}

// alignWithNumber moves the stop so that its number, which keeps to whole cells, is in its middle.
func (st *stop) alignWithNumber() {
	st.at = scene.CellCenter(st.at.Cell())
	switch {
	case st.isLarge():
		st.at.Y -= 0.5
	case len(st.number)%2 == 0:
		st.at.X -= 0.5
	}
	if !st.isLarge() {
		st.radius = min(st.radius, 4.4)
	}
}

var castle = []string{
	"#.#.......#.#",
	"###.#.#.#.###",
	"#o#.#####.#o#",
	"#############",
	"#############",
	"#############",
	"#############",
}

// drawShape draws a ball, or a padlock if the level is closed, and returns where its top is.
func (st stop) drawShape(sc *scene.Scene) (top float64) {
	l, r := &sc.Layer, st.radius
	top = st.at.Y - r
	if st.isBoss {
		brick := max(math.Floor(r/2.8), 1)
		walls := scene.Pt(st.at.X-6.5*brick, st.at.Y-7*brick+r/3).Snap(1, 2)
		colors := map[byte]cell.Color{'#': cell.Red, 'o': cell.Yellow}
		if l.Scenery() {
			colors['#'] = cell.RGB(0xaf5f5f)
		}
		l.Pixels(scene.Box{X: walls.X, Y: walls.Y, W: 13 * brick, H: 7 * brick}, castle, colors)
		top = walls.Y + brick
	}
	if st.chosen && isSmooth(l) {
		l.Glow(st.at, r*2.4, cell.Shine, 0.4)
	}
	fill, ink := st.color, cell.Ink
	switch {
	case st.chosen && st.isOpen:
		fill, ink = cell.Shine, cell.Back
	case st.chosen:
		fill, ink = cell.Text, cell.Back
	case !st.isOpen:
		fill, ink = cell.Line, cell.Text
	case st.isNext:
		fill = cell.Accent
	}
	if st.isOpen {
		l.Disc(st.at, r, shaded(l, fill))
	} else {
		top = min(top, st.drawPadlock(l, fill))
	}
	switch {
	case st.isLarge():
		fx.Figures{Size: 1, Color: ink}.Draw(sc, scene.Around(st.at, 21, 5), 0.5, st.number)
	case l.Shaded():
		write(l, st.at, st.number, ui.Strong(ink))
	default: // with 16 colours, bold ink is grey
		write(l, st.at, st.number, cell.Style{FG: ink})
	}
	return top
}

func (st stop) drawPadlock(l *scene.Layer, color cell.Color) (top float64) {
	if st.isLarge() {
		body := scene.Around(st.at, 9, 7)
		shackle := scene.Around(scene.Pt(st.at.X, body.Y), 7, 8)
		l.Frame(shackle, 3.5, 1, scene.Flat(cell.Dim))
		l.Rect(body, scene.Flat(color))
		return shackle.Y
	}
	l.Rect(scene.Around(st.at.Add(0, 0.5), float64(len(st.number)+2), 3), scene.Flat(color))
	st.drawShackle(l)
	return st.at.Y - 3
}

// drawShackle draws the top of a padlock in the row above a small number.
func (st stop) drawShackle(l *scene.Layer) {
	forms := [][]string{{"╭─╮"}, {"┌─┐"}, {".-."}}
	if len(st.number)%2 == 0 {
		forms = [][]string{{"╭──╮"}, {"┌──┐"}, {".--."}}
	}
	l.Glyphs(st.at.Add(-float64(len(forms[2][0]))/2+0.25, -2), ui.Strong(cell.Dim), forms...)
}

// drawChip draws the stop as text, and returns where its top is.
func (st stop) drawChip(l *scene.Layer) (top float64) {
	if len(st.number)%2 == 0 {
		st.at.X -= 0.5
	}
	top = st.at.Y - 1
	text, style := "("+st.number+")", ui.Strong(st.color)
	if !st.isOpen {
		text, style = "["+st.number+"]", ui.Label()
		st.drawShackle(l)
		top -= 2
	}
	if st.isBoss {
		write(l, scene.Pt(st.at.X, top-1), `\WW/`, ui.Strong(cell.Red))
		top -= 2
	}
	style.BG = cell.Back // so that it can be read where it lies on the road
	if st.chosen {
		style = l.Solid(cell.Accent)
	}
	write(l, st.at, text, style)
	return top
}

func (st stop) drawMarker(l *scene.Layer, top float64) {
	if !st.isLarge() || !hasShapes(l) {
		l.Glyph(scene.Pt(st.at.X, top-1), marker, ui.Strong(cell.Accent))
		return
	}
	tip := scene.Pt(st.at.X, top-1).Snap(2, 1)
	l.Polygon([]scene.Point{tip, tip.Add(-3, -4), tip.Add(3, -4)}, scene.Flat(cell.Accent))
}

// drawBests puts the stars in the row that holds y, and the time under them.
func (st stop) drawBests(sc *scene.Scene, y float64) {
	l, gap := &sc.Layer, 1.0
	if st.isLarge() {
		gap = 2
	}
	for i := range core.MaxStars {
		glyph, style := starAt(i, st.best.Stars)
		l.Glyph(scene.Pt(st.at.X+gap*float64(i-1)-0.25, y), glyph, style)
	}
	write(l, scene.Pt(st.at.X, y+2), sc.Canvas().Format("{t}", st.best.Ticks), cell.Style{FG: cell.Text})
}

// starAt returns how one of a level's stars is shown, counted from 0.
func starAt(i, earned int) (cell.Glyph, cell.Style) {
	if i < earned {
		return star, ui.Strong(cell.Yellow)
	}
	return noStar, ui.Label()
}

// write centres ASCII text on a point. Unlike a scene's own text, it stands on what lies under it.
func write(l *scene.Layer, at scene.Point, text string, style cell.Style) {
	l.Glyphs(at.Add(-float64(len(text))/2+0.25, 0), style, []string{text})
}
