package scene

import (
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/runecade/runecade/term/cell"
)

// stamp is a finished sprite or backdrop. It never changes, so all scenes share it.
type stamp struct {
	id     uint64    // a hash of everything that went into it
	bounds cell.Rect // from its origin
	tiles  []tile
	// style and room are the id of the style and the area of the layer that it was painted on.
	style uint64
	room  cell.Rect
	// key keeps alive what the id was made from, so that no address in it is reused.
	key any
}

// nextSerial numbers things that can have no hash.
var nextSerial atomic.Uint64

// newStamp renders a layer. It calls pause, if that is set, every few hundred cells.
func newStamp(l *Layer, id uint64, key any, pause func()) *stamp {
	st := &stamp{id: id, key: key, style: l.style.id, room: l.whole}
	if len(l.items) == 0 {
		return st
	}
	all := l.items[0].area
	every := make([]int32, len(l.items))
	for i, a := range l.areas {
		every[i] = int32(i)
		all = area{min(all.x0, a.x0), min(all.y0, a.y0), max(all.x1, a.x1), max(all.y1, a.y1)}
	}
	st.bounds = cell.Rect{X: int(all.x0), Y: int(all.y0), W: int(all.x1 - all.x0), H: int(all.y1 - all.y0)}
	st.tiles = make([]tile, 0, st.bounds.W*st.bounds.H)
	c := compositor{style: l.style}
	var list []int32
	for y := int(all.y0); y < int(all.y1); y++ {
		list = l.itemsOnRow(list[:0], every, y, int(all.x0), int(all.x1))
		for x := int(all.x0); x < int(all.x1); x++ {
			st.tiles = append(st.tiles, l.render(&c, tile{}, list, x, y))
			if pause != nil && len(st.tiles)%512 == 0 {
				pause()
			}
		}
	}
	return st
}

func (st *stamp) size() int {
	const overhead = 200 // the stamp itself, its key and its place in a map
	return overhead + len(st.tiles)*int(unsafe.Sizeof(tile{}))
}

// stampCache keeps the stamps that were used lately, in two generations. When the
// young one is full it becomes the old one, and what was not used meanwhile is dropped.
type stampCache struct {
	mutex       sync.RWMutex
	young, old  map[uint64]*stamp
	size, limit int // of the young generation, in bytes
	// recent has some of the young stamps, by the ends of their ids. Reading it takes no lock.
	recent [1 << 12]atomic.Pointer[stamp]
}

var stamps = stampCache{limit: 4 << 20}

// SetCacheSize bounds the memory for sprites and backdrops that a process shares, in
// bytes. The default of 8 MiB suits one player; a server, whose visitors have many
// window sizes and looks, needs more.
func SetCacheSize(bytes int) {
	stamps.mutex.Lock()
	defer stamps.mutex.Unlock()
	stamps.limit = bytes / 2
}

func (c *stampCache) get(id uint64) *stamp {
	slot := &c.recent[id%uint64(len(c.recent))]
	if st := slot.Load(); st != nil && st.id == id {
		return st
	}
	c.mutex.RLock()
	st, isYoung := c.young[id]
	if isYoung {
		slot.Store(st)
	} else {
		st = c.old[id]
	}
	c.mutex.RUnlock()
	if st != nil && !isYoung {
		c.put(st)
	}
	return st
}

func (c *stampCache) put(st *stamp) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.young[st.id] != nil || st.size() > c.limit {
		return
	}
	if c.young == nil {
		c.young = map[uint64]*stamp{}
	}
	if c.size+st.size() > c.limit {
		c.young, c.old, c.size = map[uint64]*stamp{}, c.young, 0
		for i := range c.recent {
			c.recent[i].Store(nil)
		}
	}
	c.young[st.id] = st
	c.size += st.size()
}
