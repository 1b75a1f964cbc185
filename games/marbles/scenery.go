package marbles

import (
	"math"
	"math/bits"
	"slices"

	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
)

// grooveScale is the least scale at which the track is as wide as a ball. Below
// it the track is a rail, as a cell has too few colours for the edges of both.
const grooveScale = 7

// Radii, in balls.
const (
	railRadius   = 0.26
	grooveRadius = 0.52
	kerbRadius   = 0.65
	coverRadius  = 0.76
)

// scenery paints a scene.
type scenery struct {
	brush
	chains []rules.Chain
	masks  []mask // of the last stroke, for each cell
}

// place says whether a distance along a curve is to be painted.
type place func(c *tracks.Curve, pos int) bool

func everywhere(*tracks.Curve, int) bool { return true }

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

// each visits every sample of the track that is in a place.
func (p *scenery) each(where place, visit func(at spot)) {
	for _, chain := range p.chains {
		for i, sample := range chain.Curve.Samples {
			if where(chain.Curve, i*tracks.Step) {
				visit(spotOf(sample.Point))
			}
		}
	}
}

// stroke paints a band along the track. It gathers the whole outline first, so
// that each cell is fitted once.
func (p *scenery) stroke(where place, radius float64, with pigment) {
	clear(p.masks)
	scale, bounds := float64(p.scale), p.Bounds()
	p.each(where, func(at spot) {
		// Rounding keeps a lane that is all but straight from wavering.
		circle(math.Round(at.x*scale*2)/2, math.Round(at.y*scale*2)/2, radius*scale, func(col, row int, cover mask) {
			if bounds.Contains(col, row) {
				p.masks[row*p.W+col] |= cover
			}
		})
	})
	for i, cover := range p.masks {
		if cover != 0 {
			p.dab(i%p.W, i/p.W, cover, with)
		}
	}
}

// covered returns the cells that were a quarter or more under the last stroke.
func (p *scenery) covered() []int32 {
	var cells []int32
	for i, cover := range p.masks {
		if bits.OnesCount64(cover) >= 16 {
			cells = append(cells, int32(i))
		}
	}
	return cells
}

// meadow gives each track a colour of its own, which it returns, and tufts of
// grass.
func (p *scenery) meadow(name string) cell.Color {
	if p.Depth < cell.TrueColor { // a palette has no colours so faint
		return cell.Back
	}
	hash := uint32(0)
	for _, r := range name {
		hash = hash*31 + uint32(r)
	}
	hues := [...]cell.Color{cell.Green, cell.Cyan, cell.Blue, cell.Purple}
	hue := hues[hash%uint32(len(hues))]
	ground := p.Mix(cell.Back, hue, 7)
	p.Fill(0, 0, p.W, p.H, " ", cell.Style{BG: ground})
	tufts := [...]cell.Glyph{`"`, "'", ",", "`"}
	for range p.W * p.H / 40 {
		hash = hash*1664525 + 1013904223
		i := int(hash>>8) % (p.W * p.H)
		p.Put(i%p.W, i/p.W, tufts[hash>>30], cell.Style{FG: p.Mix(cell.Back, hue, 24)})
	}
	return ground
}

func (p *scenery) bedRadius() float64 {
	if p.scale < grooveScale {
		return railRadius
	}
	return grooveRadius
}

func (p *scenery) bed() pigment {
	return pigment{color: p.tint(cell.Surface, cell.Line, 25, cell.Surface)}
}

// track paints the way that the balls go, which reddens towards a hole.
func (p *scenery) track() {
	if p.coarse() {
		char, style := ' ', cell.Style{BG: p.bed().color}
		if p.Mono() {
			char, style = ':', cell.Style{}
		}
		p.each(everywhere, func(at spot) {
			x, y := p.ballPlace(at)
			p.PutRune(int(math.Floor(x)), int(math.Floor(y/2)), char, style)
		})
		return
	}
	if p.scale >= grooveScale && p.Shaded() {
		p.stroke(everywhere, kerbRadius, pigment{color: p.Mix(cell.Back, cell.Surface, 60)})
	}
	bed := p.bed()
	p.stroke(everywhere, p.bedRadius(), bed)
	if p.Depth < cell.TrueColor {
		return
	}
	const steps = 8
	for step := range steps {
		p.stroke(func(c *tracks.Curve, pos int) bool { return !c.Loop && (c.Length-pos)/tracks.Ball == steps-1-step },
			p.bedRadius(), pigment{color: p.Mix(bed.color, cell.Red, 3*(step+1))})
	}
}

// roofs paints the mounds over mouths and tunnels, and returns their cells.
func (p *scenery) roofs() []int32 {
	tunnel := within(tracks.Tunnel, tracks.Ball*5/8)
	roofed := func(c *tracks.Curve, pos int) bool { return pos < c.Mouth-tracks.Ball/4 || tunnel(c, pos) }
	p.stroke(roofed, coverRadius, pigment{p.tint(cell.Surface, cell.Cyan, 38, cell.Wall), '%'})
	cells := p.covered()
	p.stroke(roofed, grooveRadius, pigment{p.tint(cell.Back, cell.Cyan, 14, cell.Wall), '%'})

	// A track that passes over a tunnel lies on top of its roof.
	p.stroke(func(c *tracks.Curve, pos int) bool {
		col, row := p.cellOf(spotOf(c.At(pos)))
		_, onRoof := slices.BinarySearch(cells, int32(row*p.W+col))
		return onRoof && layerAt(c, pos) == tracks.Ground
	}, p.bedRadius(), pigment{p.bed().color, ':'})
	return cells
}

// bridges paints decks between rails, and returns their cells.
func (p *scenery) bridges() []int32 {
	p.stroke(within(tracks.Bridge, tracks.Ball/2), coverRadius, pigment{p.tint(cell.Back, cell.Orange, 62, cell.Orange), '='})
	cells := p.covered()
	p.stroke(within(tracks.Bridge, tracks.Step), grooveRadius, pigment{p.bed().color, ' '})
	return cells
}
