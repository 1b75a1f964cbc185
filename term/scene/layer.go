package scene

import (
	"hash/maphash"
	"math"

	"github.com/runecade/runecade/term/cell"
)

// Layer is a list of things to draw, back to front. A scene has one for each frame,
// and sprites and backdrops are painted on their own.
type Layer struct {
	// Look is the player's, less what the terminal cannot do: Rich implies at least
	// 256 colours, and Mosaic implies Fine. It has no translations.
	*cell.Look
	// Offset is where a sprite's origin lies within its cell, for choosing glyphs by
	// hand. It is zero elsewhere.
	Offset Point

	style       *style
	whole, clip cell.Rect
	items       []item
	hashes      []uint64 // of the items: equal hashes draw the same
	areas       []area   // of the items, close together so that they are quick to search
	points      []Point
	stamps      []*stamp
	functions   []functions
	nearby      []int32 // scratch space for a path
}

type functions struct {
	shader   func(Point) (cell.Color, float64)
	distance func(Point) float64
}

type kind uint8

const (
	rectKind kind = iota
	roundKind
	polygonKind
	pathKind
	fieldKind
	charKind
	stampKind
)

// item is one thing on a layer. It has no pointers or floats, which makes it quick to hash.
type item struct {
	area           area
	box            fixedBox // of a stamp: x and y are its first cell
	radius, stroke int32
	from, to       tint
	char           rune
	kind           kind
	shading        shading
	attr           cell.Attr
	// These index the layer's other lists, and are no part of the hash.
	first, count, function int32
}

// hash covers all that decides how an item looks, apart from what it refers to. Most items are
// characters and stamps, which have little.
func (it *item) hash() uint64 {
	a := it.area
	place := pair(int32(a.x0)<<16|int32(uint16(a.y0)), int32(a.x1)<<16|int32(uint16(a.y1)))
	switch it.kind {
	case stampKind:
		return combine(scatter(place), pair(it.box.x, it.box.y))
	case charKind:
		return combine(combine(scatter(^place), pair(it.char, int32(it.attr))), uint64(it.from)<<32|uint64(it.to))
	}
	return hashOf(*it)
}

func pair(high, low int32) uint64 { return uint64(high)<<32 | uint64(uint32(low)) }

func scatter(value uint64) uint64 { return combine(0x2545f4914f6cdd1d, value) }

// area is the cells from x0, y0 up to x1, y1.
type area struct{ x0, y0, x1, y1 int16 }

// unitsPerPixel is the precision of shapes. Samples lie a whole number of units apart.
const unitsPerPixel = 24

type fixedBox struct{ x, y, w, h int32 }

func toUnits(v float64) int32  { return int32(floor(v*unitsPerPixel + 0.5)) }
func toPixels(v int32) float64 { return float64(v) * (1.0 / unitsPerPixel) }

func (b fixedBox) pixels() Box {
	return Box{toPixels(b.x), toPixels(b.y), toPixels(b.w), toPixels(b.h)}
}

var seed = maphash.MakeSeed()

func hashOf[T comparable](v T) uint64 { return maphash.Comparable(seed, v) }

func (l *Layer) reset(s *style, whole cell.Rect) {
	l.Look, l.style, l.whole, l.clip = &s.look, s, whole, whole
	clear(l.stamps)
	clear(l.functions)
	l.items, l.hashes, l.points = l.items[:0], l.hashes[:0], l.points[:0]
	l.areas, l.stamps, l.functions = l.areas[:0], l.stamps[:0], l.functions[:0]
}

// Fine reports whether the terminal can draw below the cell. If not, a shape colours
// the cells that it mostly covers, and small things are better drawn as glyphs.
func (l *Layer) Fine() bool { return len(l.style.glyphs.blocks) > 1 }

// Box returns the whole of a scene or a backdrop.
func (l *Layer) Box() Box { return BoxOf(l.whole) }

// Clip confines what is drawn from now on to the cells that b touches. Clip(l.Box())
// ends that.
func (l *Layer) Clip(b Box) { l.clip = l.whole.Intersect(b.cells()) }

// add lists an item that lies within cells, and returns it, or nil if it cannot be
// seen. content is a hash of whatever the item refers to.
func (l *Layer) add(it item, cells cell.Rect, content uint64) *item {
	r := cells.Intersect(l.clip)
	if r.Empty() {
		return nil
	}
	it.area = area{int16(r.X), int16(r.Y), int16(r.X + r.W), int16(r.Y + r.H)}
	l.items, l.hashes = append(l.items, it), append(l.hashes, it.hash()^content)
	l.areas = append(l.areas, it.area)
	return &l.items[len(l.items)-1]
}

// addShape lists a shape that fills b. Only a field has a distance.
func (l *Layer) addShape(it item, b Box, p Paint, content uint64, distance func(Point) float64) *item {
	x, y := toUnits(b.X+l.Offset.X), toUnits(b.Y+l.Offset.Y)
	it.box = fixedBox{x, y, toUnits(b.X+b.W+l.Offset.X) - x, toUnits(b.Y+b.H+l.Offset.Y) - y}
	it.from = l.style.tint(p.from, p.alpha)
	switch {
	case p.shading == custom:
		it.shading, it.from = custom, newTint(cell.Text, floor(p.alpha*opaque))
	case l.Rich:
		it.shading, it.to = p.shading, l.style.tint(p.to, 1)
	}
	if it.from == transparent || it.box.w <= 0 || it.box.h <= 0 {
		return nil
	}
	hasFunction := p.shader != nil || distance != nil
	if hasFunction {
		content = combine(content, nextSerial.Add(1)) // functions cannot be compared
	}
	added := l.add(it, it.box.pixels().cells(), content)
	if added != nil && hasFunction {
		added.function = int32(len(l.functions))
		l.functions = append(l.functions, functions{p.shader, distance})
	}
	return added
}

// addOutline lists a polygon, or a path that reaches radius from its points.
func (l *Layer) addOutline(k kind, points []Point, radius float64, p Paint) {
	if len(points) == 0 {
		return
	}
	first, content, longest := len(l.points), uint64(1), 0.0
	low, high := points[0], points[0]
	for i, point := range points {
		low = Point{min(low.X, point.X), min(low.Y, point.Y)}
		high = Point{max(high.X, point.X), max(high.Y, point.Y)}
		longest = max(longest, point.Distance(points[max(i-1, 0)]))
		content = combine(combine(content, math.Float64bits(point.X)), math.Float64bits(point.Y))
		l.points = append(l.points, point.Add(l.Offset.X, l.Offset.Y))
	}
	bounds := Box{low.X, low.Y, high.X - low.X, high.Y - low.Y}.Inset(-radius)
	it := item{kind: k, radius: toUnits(radius), stroke: toUnits(longest) + 1}
	if added := l.addShape(it, bounds, p, content, nil); added != nil {
		added.first, added.count = int32(first), int32(len(points))
	}
}

// addStamp lists a stamp whose origin is at the top left of a cell.
func (l *Layer) addStamp(st *stamp, col, row int) {
	cells := st.bounds
	cells.X, cells.Y = cells.X+col, cells.Y+row
	it := item{kind: stampKind, box: fixedBox{x: int32(cells.X), y: int32(cells.Y)}}
	if added := l.add(it, cells, st.id); added != nil {
		added.first = int32(len(l.stamps))
		l.stamps = append(l.stamps, st)
	}
}

// itemsOnRow appends the indices of those among some items that touch row y, between two columns.
func (l *Layer) itemsOnRow(list, among []int32, y, start, end int) []int32 {
	for _, i := range among {
		if a := l.areas[i]; y >= int(a.y0) && y < int(a.y1) && start < int(a.x1) && end > int(a.x0) {
			list = append(list, i)
		}
	}
	return list
}

// render composites the cell at x, y over a tile, from a list of the items on its row.
func (l *Layer) render(c *compositor, under tile, list []int32, x, y int) tile {
	c.reset(under)
	for _, i := range list {
		if a := l.areas[i]; x < int(a.x0) || x >= int(a.x1) {
			continue
		}
		it := &l.items[i]
		c.thing = i + 1
		switch it.kind {
		case stampKind:
			st := l.stamps[it.first]
			c.drawTile(&st.tiles[(y-int(it.box.y))*st.bounds.W+x-int(it.box.x)])
		case charKind:
			c.fill(fullMask, it.to)
			c.drawChar(it.char, it.from, it.attr)
		default:
			if m := l.cover(it, x, y); !m.empty() {
				l.shade(c, it, m, Point{float64(x), float64(2 * y)})
			}
		}
	}
	return c.fit()
}
