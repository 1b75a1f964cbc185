package scene

import "github.com/runecade/runecade/term/cell"

// tile is one cell of a picture, which may be partly transparent: a block in two
// tints, or a character on one.
type tile struct {
	fg, bg tint
	char   rune  // 0 unless the tile is a character
	block  uint8 // an index into the glyph set; 0 is all background
	smooth bool  // it lies in a gradient or a glow
	attr   cell.Attr
}

func (t *tile) opaque() bool {
	return t.bg.alpha() == opaque && (t.block == 0 || t.fg.alpha() == opaque)
}

// region is the part of a cell that has one tint.
type region struct {
	mask  mask
	tint  tint
	thing int32 // counts the things drawn on the cell, up to the one that it shows
}

const (
	maxRegions = 8
	// Tints closer than these are one colour to the eye, and shades of one colour.
	sameDistance  = 40
	shadeDistance = 6000
	// outlineWeight is how much worse it is to merge two things than two parts of one.
	// Without it, a sprite grows into scenery of a similar colour.
	outlineWeight = 8
)

// compositor builds up one cell from what is drawn on it, back to front. It keeps
// every area of colour apart until the end, and only then chooses the two that the
// cell can show.
type compositor struct {
	*style
	// tile is the whole cell as long as there are no regions. After that it holds
	// only the character, if there is one.
	tile    tile
	regions [2 * maxRegions]region
	count   int
	thing   int32 // the one being drawn
}

func (c *compositor) reset(t tile) { c.tile, c.count = t, 0 }

// drawTile draws a tile of a stamp. Most land on one colour, and keep their block.
func (c *compositor) drawTile(t *tile) {
	switch {
	case t.opaque():
		c.reset(*t)
	case t.block == 0:
		c.fill(fullMask, t.bg)
		c.tile.smooth = c.tile.smooth || t.smooth
		if t.char != 0 {
			c.drawChar(t.char, t.fg, t.attr)
		}
	case c.count == 0 && c.tile.block == 0 && c.tile.char == 0:
		c.tile = tile{fg: c.over(t.fg, c.tile.bg), bg: c.over(t.bg, c.tile.bg), block: t.block, smooth: c.tile.smooth}
	default:
		m := c.glyphs.blocks[t.block].mask
		c.fill(m, t.fg)
		c.fill(m.not(), t.bg)
	}
}

func (c *compositor) drawChar(char rune, fg tint, attr cell.Attr) {
	if c.count == 0 && c.tile.block != 0 {
		c.separate()
	}
	c.tile.char, c.tile.fg, c.tile.attr = char, fg, attr
}

// separate turns the tile into regions.
func (c *compositor) separate() {
	m := c.glyphs.blocks[c.tile.block].mask
	c.add(region{m.not(), c.tile.bg, 0})
	c.add(region{m, c.tile.fg, 0})
	c.tile.block = 0
}

// fill draws a tint over part of the cell.
func (c *compositor) fill(m mask, t tint) {
	if t == transparent || m.empty() {
		return
	}
	if c.tile.char != 0 && m.count() > samples/3 {
		c.tile.fg = c.over(t, c.tile.fg)
		if t.alpha() == opaque {
			c.tile.char, c.tile.attr = 0, 0
		}
	}
	switch {
	case m == fullMask && t.alpha() == opaque:
		c.reset(tile{bg: t})
		return
	case m == fullMask && c.count == 0:
		c.tile.bg = c.over(t, c.tile.bg)
		if c.tile.block != 0 {
			c.tile.fg = c.over(t, c.tile.fg)
		}
		return
	case c.count == 0:
		c.separate()
	}
	var covered [maxRegions]region
	kept, count := 0, c.count
	for i, r := range c.regions[:count] {
		covered[i] = region{r.mask.and(m), c.over(t, r.tint), r.thing}
		if t.alpha() > opaque/2 {
			covered[i].thing = c.thing
		}
		if rest := r.mask.and(m.not()); !rest.empty() {
			c.regions[kept] = region{rest, r.tint, r.thing}
			kept++
		}
	}
	c.count = kept
	for _, r := range covered[:count] {
		c.add(r)
	}
	c.reduce(maxRegions)
}

func (c *compositor) add(added region) {
	if added.mask.empty() {
		return
	}
	for i := range c.count {
		if r := &c.regions[i]; r.tint == added.tint {
			r.mask = r.mask.or(added.mask)
			return
		}
	}
	c.regions[c.count] = added
	c.count++
}

// reduce merges regions until few enough are left, each time the two whose merging
// changes the picture least.
func (c *compositor) reduce(limit int) {
	if c.count <= limit {
		return
	}
	var areas [len(c.regions)]int
	for i := range c.count {
		areas[i] = c.regions[i].mask.count()
	}
	for c.count > limit {
		first, second, least := 0, 1, float32(1e30)
		for i := range c.count {
			for j := range i {
				distance := c.distance(c.regions[i].tint, c.regions[j].tint)
				harm := float32(distance) * float32(areas[i]*areas[j]) / float32(areas[i]+areas[j])
				if c.regions[i].thing != c.regions[j].thing {
					harm *= outlineWeight
				}
				if harm < least {
					first, second, least = j, i, harm
				}
			}
		}
		a, b := &c.regions[first], &c.regions[second]
		a.mask, a.tint = a.mask.or(b.mask), c.merged(a.tint, b.tint, areas[first], areas[second])
		areas[first] += areas[second]
		c.count--
		*b, areas[second] = c.regions[c.count], areas[c.count]
	}
}

// merged returns one tint for two areas. Shades of a colour are averaged. Different
// colours would make mud, so the larger area wins.
func (c *compositor) merged(a, b tint, areaA, areaB int) tint {
	if areaB > areaA {
		a, b, areaA, areaB = b, a, areaB, areaA
	}
	if !c.look.Rich || areaB*3 < areaA || min(a, b) == transparent || c.distance(a, b) > shadeDistance {
		return a
	}
	return newTint(c.blend(a.color(), b.color(), 128), (a.alpha()+b.alpha())/2)
}

// fit returns the tile that is most like what has been drawn.
func (c *compositor) fit() tile {
	t := c.tile
	if c.count == 0 {
		return t
	}
	c.reduce(2)
	a, b := &c.regions[0], &c.regions[1]
	if t.char != 0 || c.count == 1 || c.look.Rich && c.distance(a.tint, b.tint) < sameDistance {
		c.reduce(1)
		t.bg = a.tint
		return t
	}
	block, inverted := c.glyphs.match(b.mask)
	if inverted {
		a, b = b, a
	}
	return tile{fg: b.tint, bg: a.tint, block: block, smooth: t.smooth}
}

// character returns how the terminal shows an opaque tile.
func (s *style) character(t tile) (rune, cell.Style) {
	char, fg, bg := t.char, t.fg.color(), t.bg.color()
	block := &s.glyphs.blocks[t.block]
	if t.smooth && s.dithers {
		if char == 0 && t.block == 0 && needsDither(s.look.RGB(bg)) {
			char, fg, bg = dither(s.look.RGB(bg))
		} else {
			fg, bg = besideDither(fg, s.look.RGB(fg)), besideDither(bg, s.look.RGB(bg))
		}
	}
	switch {
	case char != 0:
	case t.block == 0 || fg == bg:
		char, fg = ' ', cell.Text
	case !s.look.Shaded() && (fg == cell.Back || s.isTextColor(bg)):
		// The terminal's own colours cannot change places, so the block does.
		char, fg, bg = block.opposite, bg, fg
	default:
		char = block.char
	}
	if !s.look.Shaded() && s.isTextColor(bg) {
		return char, cell.Style{FG: cell.Text, BG: cell.Back, Attr: t.attr ^ cell.Reverse}
	}
	return char, cell.Style{FG: fg, BG: bg, Attr: t.attr}
}
