package marbles

import (
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
)

// Radii, in balls.
const (
	bedRadius   = 0.5
	kerbRadius  = 0.62
	coverRadius = 0.76
)

// scene is all of the picture that stands still. It is painted once for each
// track, look and scale, and copied into every frame.
type scene struct {
	key  sceneKey
	grid cell.Grid
	// covers are the cells that hide balls: roofs over the Tunnel layer, and decks
	// over the Ground.
	roofs, decks []int32
	skins, glows [tracks.MaxColors]skin
	// void is the colour inside a hole.
	void cell.Color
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
	p := scenePainter{brush: newBrush(sc.grid.Begin(w, h, look), scale), chains: s.Chains}
	p.ground(s.Level.Name)
	p.beds(func(*tracks.Curve, int) bool { return true })
	sc.roofs = p.roofs(sc.roofs[:0])
	sc.decks = p.bridges(sc.decks[:0])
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

type scenePainter struct {
	brush
	chains []rules.Chain
	hue    cell.Color
}

// place says whether a distance along a curve is to be painted.
type place func(c *tracks.Curve, pos int) bool

// tint returns a blend, or a stand-in where colours cannot be blended.
func (p *scenePainter) tint(from, to cell.Color, percent int, otherwise cell.Color) cell.Color {
	if !p.Shaded() {
		return otherwise
	}
	return p.Mix(from, to, percent)
}

// ground gives each track a colour of its own, and tufts of grass.
func (p *scenePainter) ground(name string) {
	hash := uint32(0)
	for _, r := range name {
		hash = hash*31 + uint32(r)
	}
	hues := [...]cell.Color{cell.Green, cell.Cyan, cell.Blue, cell.Purple, cell.Orange}
	p.hue = hues[hash%uint32(len(hues))]
	if !p.Shaded() {
		return
	}
	if p.Depth == cell.TrueColor { // a palette has no colours this dark
		p.Fill(0, 0, p.W, p.H, " ", cell.Style{BG: p.Mix(cell.Back, p.hue, 7)})
	}
	tufts := [...]cell.Glyph{`"`, "'", ",", "`"}
	for range p.W * p.H / 40 {
		hash = hash*1664525 + 1013904223
		i := int(hash>>8) % (p.W * p.H)
		p.Put(i%p.W, i/p.W, tufts[hash>>30], cell.Style{FG: p.Mix(cell.Back, p.hue, 26)})
	}
}

// each visits every sample of the track that is in a place.
func (p *scenePainter) each(where place, visit func(c *tracks.Curve, pos int, at spot)) {
	for _, chain := range p.chains {
		for i, sample := range chain.Curve.Samples {
			if where(chain.Curve, i*tracks.Step) {
				visit(chain.Curve, i*tracks.Step, spotOf(sample.Point))
			}
		}
	}
}

func (p *scenePainter) stroke(where place, radius float64, with paint) {
	p.each(where, func(_ *tracks.Curve, _ int, at spot) { p.disc(at, radius, with) })
}

// beds paints the track itself, which reddens towards its hole.
func (p *scenePainter) beds(where place) {
	if p.Mono() {
		p.each(where, func(_ *tracks.Curve, _ int, at spot) {
			col, row := p.cellOf(at)
			p.PutRune(col, row, ':', cell.Style{})
		})
		return
	}
	if p.scale > 6 && p.grain == 1 {
		p.stroke(where, kerbRadius, paint{color: p.Mix(p.Mix(cell.Surface, cell.Line, 45), p.hue, 8)})
	}
	p.each(where, func(c *tracks.Curve, pos int, at spot) {
		const warmStretch = 9 * tracks.Ball
		color := cell.Surface
		if !c.Loop && p.Depth == cell.TrueColor {
			color = p.Mix(color, cell.Red, max(pos+warmStretch-c.Length, 0)/(tracks.Ball/2))
		}
		p.disc(at, bedRadius, paint{color: color})
	})
}

// within returns the place that is at least a margin inside a layer. A stretch
// too short for that keeps its middle.
func within(layer tracks.Layer, margin int) place {
	return func(c *tracks.Curve, pos int) bool {
		behind, ahead := 0, 0
		for behind < margin && c.Sample(pos-behind).Layer == layer {
			behind += tracks.Step
		}
		for ahead < margin && c.Sample(pos+ahead).Layer == layer {
			ahead += tracks.Step
		}
		return behind > 0 && max(behind-ahead, ahead-behind) <= tracks.Step
	}
}

// roofs paints the mounds over mouths and tunnels, and appends their cells.
func (p *scenePainter) roofs(cells []int32) []int32 {
	tunnel := within(tracks.Tunnel, tracks.Ball*5/8)
	roofed := func(c *tracks.Curve, pos int) bool { return pos < c.Mouth-tracks.Ball/4 || tunnel(c, pos) }
	p.stroke(roofed, coverRadius, paint{p.tint(cell.Surface, cell.Cyan, 38, cell.Wall), '%'})
	p.stroke(roofed, bedRadius, paint{p.tint(cell.Surface, cell.Cyan, 22, cell.Wall), '%'})
	if !p.Mono() {
		// A track that passes over a tunnel lies on top of its roof.
		p.each(func(c *tracks.Curve, pos int) bool {
			return layerAt(c, pos) == tracks.Ground && p.overTunnel(c.At(pos))
		},
			func(_ *tracks.Curve, _ int, at spot) { p.disc(at, bedRadius, paint{color: cell.Surface}) })
	}
	return p.appendCovered(cells, roofed)
}

func (p *scenePainter) overTunnel(at tracks.Point) bool {
	for _, chain := range p.chains {
		for i := 0; i < len(chain.Curve.Samples); i += 4 {
			if s := &chain.Curve.Samples[i]; s.Layer == tracks.Tunnel && s.Near(at, tracks.Ball) {
				return true
			}
		}
	}
	return false
}

// bridges paints decks between rails, and appends their cells.
func (p *scenePainter) bridges(cells []int32) []int32 {
	railed := within(tracks.Bridge, tracks.Ball/2)
	p.stroke(railed, coverRadius, paint{p.tint(cell.Back, cell.Orange, 62, cell.Orange), '='})
	p.stroke(within(tracks.Bridge, tracks.Step), bedRadius, paint{p.tint(cell.Surface, cell.Line, 40, cell.Surface), ' '})
	return p.appendCovered(cells, railed)
}

// appendCovered appends the cells that are mostly under a cover.
func (p *scenePainter) appendCovered(cells []int32, where place) []int32 {
	var stencil cell.Grid
	coarse := scenePainter{brush: brush{stencil.Begin(p.W, p.H, &cell.Look{}), p.scale, rowSlivers}, chains: p.chains}
	coarse.stroke(where, coverRadius, paint{mono: '#'})
	for i, c := range stencil.Cells {
		if c.Rune == '#' {
			cells = append(cells, int32(i))
		}
	}
	return cells
}
