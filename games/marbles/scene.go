package marbles

import (
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
)

// scene is all of the picture that stands still. It is painted once for each
// track, look and scale, and copied into every frame.
type scene struct {
	key  sceneKey
	grid cell.Grid
	// These cells hide balls: roofs those of the Tunnel layer, and decks those on
	// the Ground.
	roofs, decks []int32
	// open is the picture before roofs and bridges were added.
	open         []cell.Cell
	skins, glows [tracks.MaxColors]skin
	// ground is the colour beside the track, and void that inside a hole.
	ground, void cell.Color
}

type sceneKey struct {
	track   *tracks.Track
	scale   int
	theme   *cell.Theme
	depth   cell.Depth
	charset cell.Charset
	wide    bool
}

func (sc *scene) prepare(s *rules.State, look *cell.Look, scale int) {
	key := sceneKey{s.Level.Track, scale, look.Theme, look.Depth, look.Charset, look.WideAmbiguous}
	if key == sc.key {
		return
	}
	sc.key = key
	for i, mark := range marks {
		sc.skins[i], sc.glows[i] = newSkin(look, mark, 0), newSkin(look, mark, 40)
	}
	_, sc.void = extremes(look)
	w, h := fieldSize(scale)
	p := scenery{brush: newBrush(sc.grid.Begin(w, h, look), scale), chains: s.Chains, masks: make([]mask, w*h)}
	sc.ground = p.meadow(s.Level.Name)
	p.track()
	sc.open = append(sc.open[:0], sc.grid.Cells...)
	sc.roofs, sc.decks = p.roofs(), p.bridges()
}

func (sc *scene) draw(b *brush) {
	for row := range sc.grid.H {
		for col, c := range sc.grid.Cells[row*sc.grid.W:][:sc.grid.W] {
			b.PutRune(col, row, c.Rune, cell.Style{FG: c.FG, BG: c.BG})
		}
	}
}

// restore draws some of the scene's cells again, over the balls.
func (sc *scene) restore(b *brush, cells []int32) {
	for _, i := range cells {
		c := &sc.grid.Cells[i]
		b.PutRune(int(i)%sc.grid.W, int(i)/sc.grid.W, c.Rune, cell.Style{FG: c.FG, BG: c.BG})
	}
}

// clearRail takes the rail from around a ball, where scraps of it would blur
// the outline.
func (sc *scene) clearRail(b *brush, at spot, size float64) {
	if b.coarse() || b.scale >= grooveScale {
		return
	}
	x, y := b.ballPlace(at)
	circle(x, y, size*float64(b.scale)*0.55, func(col, row int, _ mask) {
		if (cell.Rect{W: b.W, H: b.H}).Contains(col, row) && b.At(col, row) == sc.open[row*b.W+col] {
			b.PutRune(col, row, ' ', cell.Style{BG: sc.ground})
		}
	})
}

// layerAt returns the layer in which to draw a ball. One that is partly in a
// tunnel or on a bridge counts as wholly so.
func layerAt(c *tracks.Curve, pos int) tracks.Layer {
	if !c.Loop && pos < c.Mouth+tracks.Ball {
		return tracks.Tunnel
	}
	for _, near := range [...]int{pos, pos - tracks.Ball, pos + tracks.Ball} {
		if layer := c.Sample(near).Layer; layer != tracks.Ground {
			return layer
		}
	}
	return tracks.Ground
}
