// Package scene turns shapes, sprites and backdrops into character cells.
//
// A view owns a [Scene], and describes its whole picture in every frame:
//
//	s.Begin(canvas)
//	scene.Backdrop(s, key, paintBackdrop)
//	ball.Draw(&s.Layer, at, color)
//	s.Glow(at, 8, cell.Yellow, 0.6)
//	s.Resolve()
//
// The scene compares that list with the last frame's, and works only on the cells
// that something entered or left. Each of those is composited from masks of 8 by 24
// samples, reduced to two colours, and given the block character that fits best.
// There is no buffer of pixels. Sprites and backdrops are fitted once and shared by
// all the scenes in a process.
//
// The same calls serve every terminal. Light and shading drop out where the look is
// plain, colours become roles where there are 16 or none, and shapes become whole
// cells where there are no blocks.
package scene

import (
	"math/bits"
	"slices"

	"github.com/runecade/runecade/term/cell"
)

// Scene is a picture that lasts from frame to frame. The zero value is ready to use.
// It belongs to one goroutine, and a steady frame does not allocate.
type Scene struct {
	Layer

	canvas    cell.Canvas
	look      lookKey
	plain     *style // for stand-ins
	backdrops backdrops
	texts     []text
	sheet     cell.Sheet

	// What the sheet shows: a hash and an area for each item.
	shownHashes []uint64
	shownAreas  []area
	// dirty has a bit for each cell to composite, in rows of whole words.
	dirty       []uint64
	wordsPerRow int
	// Scratch space for the items that touch a dirty cell, and for those of them on a row.
	touched, list []int32
}

type text struct {
	col, row int
	text     string
	style    cell.Style
}

// Begin starts a frame that will cover a canvas, on the theme's background.
func (s *Scene) Begin(c cell.Canvas) {
	whole, style := cell.Rect{W: c.W, H: c.H}, s.style
	if look := keyOf(c.Look); style == nil || look != s.look || whole != s.whole {
		plain := *c.Look
		plain.Rich = false
		style, s.plain, s.look = newStyle(c.Look), newStyle(&plain), look
		s.sheet.Reset(c.W, c.H)
		s.shownHashes, s.shownAreas = s.shownHashes[:0], s.shownAreas[:0]
		s.wordsPerRow = (c.W + 63) / 64
		s.dirty = make([]uint64, s.wordsPerRow*c.H)
	}
	s.canvas, s.texts = c, s.texts[:0]
	s.borrowItems()
	s.reset(style, whole)
	s.backdrops.beginFrame()
}

// Canvas returns the canvas of this frame, which formats, translates and measures text.
func (s *Scene) Canvas() cell.Canvas { return s.canvas }

// T returns a message in the player's language, which a layer alone does not know.
func (s *Scene) T(m cell.Msg) string { return s.canvas.T(m) }

// Text writes a string in any language from the cell that holds a point, in front of
// everything else. It is the same as writing on the canvas after Resolve.
func (s *Scene) Text(at Point, str string, style cell.Style) {
	col, row := at.Cell()
	s.texts = append(s.texts, text{col, row, str, style})
}

// Pointer returns the middle of a cell of the screen, as a point in the last frame.
func (s *Scene) Pointer(x, y int) Point {
	bounds := s.canvas.Bounds()
	return CellCenter(x-bounds.X, y-bounds.Y)
}

// Resolve ends the frame and puts it on the canvas, which can then be drawn over. It
// returns how many cells it had to composite.
func (s *Scene) Resolve() (composited int) {
	if !slices.Equal(s.hashes, s.shownHashes) {
		s.markChanges()
		composited = s.compositeDirty()
	}
	s.returnItems()
	s.canvas.Show(&s.sheet)
	for _, t := range s.texts {
		s.canvas.Text(t.col, t.row, t.text, t.style)
	}
	return composited
}

// spareItems holds lists that no frame is using. A scene needs its list only from Begin to Resolve,
// so a server's thousands of scenes share a few, which stay in the processor's cache.
var spareItems = make(chan []item, 16)

func (s *Scene) borrowItems() {
	select {
	case s.items = <-spareItems:
	default:
	}
}

func (s *Scene) returnItems() {
	select {
	case spareItems <- s.items:
	default:
	}
	s.items = nil
}

// markChanges pairs this frame's items with the last one's, keeping their order, and
// marks the cells of those that are left without a partner.
func (s *Scene) markChanges() {
	// When thousands of items change at once, as in a scroll, drawing them is quicker than searching.
	next, patience := 0, 1<<20
	for i, hash := range s.hashes {
		skipped := -1
		if patience > 0 {
			skipped = slices.Index(s.shownHashes[next:], hash)
		}
		if skipped < 0 {
			patience -= len(s.shownHashes) - next
			s.mark(s.areas[i])
			continue
		}
		s.mark(s.shownAreas[next:][:skipped]...)
		next += skipped + 1
	}
	s.mark(s.shownAreas[next:]...)

	s.shownHashes = append(s.shownHashes[:0], s.hashes...)
	s.shownAreas = append(s.shownAreas[:0], s.areas...)
}

func (s *Scene) mark(areas ...area) {
	for _, a := range areas {
		for word := int(a.x0) / 64; word*64 < int(a.x1); word++ {
			columns := a.columnsIn(word)
			for y := int(a.y0); y < int(a.y1); y++ {
				s.dirty[y*s.wordsPerRow+word] |= columns
			}
		}
	}
}

// columnsIn returns a bit for each of the area's columns in one word of a row.
func (a area) columnsIn(word int) uint64 {
	const all = ^uint64(0)
	return all << max(int(a.x0)-word*64, 0) &^ (all << (int(a.x1) - word*64))
}

func (s *Scene) touchesDirty(a area) bool {
	for word := int(a.x0) / 64; word*64 < int(a.x1); word++ {
		columns := a.columnsIn(word)
		for y := int(a.y0); y < int(a.y1); y++ {
			if s.dirty[y*s.wordsPerRow+word]&columns != 0 {
				return true
			}
		}
	}
	return false
}

func (s *Scene) compositeDirty() (count int) {
	s.touched = s.touched[:0]
	for i, a := range s.areas {
		if s.touchesDirty(a) {
			s.touched = append(s.touched, int32(i))
		}
	}
	c := compositor{style: s.style}
	background := tile{bg: newTint(cell.Back, opaque)}
	for i, word := range s.dirty {
		if word == 0 {
			continue
		}
		s.dirty[i] = 0
		count += bits.OnesCount64(word)
		left, y := i%s.wordsPerRow*64, i/s.wordsPerRow
		s.list = s.itemsOnRow(s.list[:0], s.touched, y, left+bits.TrailingZeros64(word), left+bits.Len64(word))
		for ; word != 0; word &= word - 1 {
			x := left + bits.TrailingZeros64(word)
			char, style := s.style.character(s.render(&c, background, s.list, x, y))
			s.sheet.Set(x, y, char, style)
		}
	}
	return count
}
