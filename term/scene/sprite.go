package scene

import (
	"unsafe"

	"github.com/runecade/runecade/term/cell"
)

// spriteRoom is how far a sprite may reach from its origin.
var spriteRoom = cell.Rect{X: -512, Y: -256, W: 1024, H: 512}

// Sprite is a small picture that is drawn often. It is painted once in a process for
// each key, look and place within a cell, and after that only copied.
//
// The key holds everything that the picture depends on, such as its size, colour and
// pose. Keep the number of keys small, by rounding angles and fades to a few steps.
type Sprite[K comparable] struct {
	// Across and Down are how many places the sprite can take within a cell. At 0 or 1
	// it moves by whole cells. More steps move more smoothly, and cost more bytes.
	Across, Down int
	// Paint draws the sprite around 0,0. It must depend only on the key and the layer.
	Paint func(l *Layer, key K)
}

// Draw draws the sprite with its origin at the nearest of its places to a point.
func (s *Sprite[K]) Draw(l *Layer, at Point, key K) {
	across, down := max(s.Across, 1), max(s.Down, 1)
	col, stepX := divide(floor((at.X+l.Offset.X)*float64(across)+0.5), across)
	row, stepY := divide(floor((at.Y+l.Offset.Y)/2*float64(down)+0.5), down)
	id := combine(combine(l.style.id, uint64(uintptr(unsafe.Pointer(s))))^hashOf(key), uint64(stepY*across+stepX))
	st := stamps.get(id)
	if st == nil {
		own := &Layer{Offset: Point{float64(stepX) / float64(across), float64(2*stepY) / float64(down)}}
		own.reset(l.style, spriteRoom)
		s.Paint(own, key)
		st = newStamp(own, id, [...]any{s, key}, nil)
		stamps.put(st)
	}
	l.addStamp(st, col, row)
}

// divide is division that rounds down, also below zero.
func divide(n, by int) (quotient, remainder int) {
	quotient, remainder = n/by, n%by
	if remainder < 0 {
		return quotient - 1, remainder + by
	}
	return quotient, remainder
}
