package view

import (
	"math"
	"slices"

	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// grooveWidth returns the groove's width in balls. A cell has only two colours, so
// around small balls the groove takes in every cell that they touch.
func (s site) grooveWidth() float64 {
	if s.key.camera.Scale < largeScale {
		return 1 + 2/s.key.camera.Scale
	}
	return 1.04
}

// Other widths across the track, in balls.
const (
	railWidth = 0.5
	roofWidth = 1.5
)

// stretch is part of a curve, between two distances.
type stretch struct {
	curve    *tracks.Curve
	from, to int
}

// stretches returns the parts of the track at which a condition holds.
func (s site) stretches(holds func(c *tracks.Curve, pos int) bool) (found []stretch) {
	for _, chain := range s.chains {
		c, open := chain.Curve, false
		for pos := 0; pos <= c.Length; pos += tracks.Step {
			wasOpen := open
			open = holds(c, pos)
			switch {
			case open && wasOpen:
				found[len(found)-1].to = pos
			case open:
				found = append(found, stretch{c, pos, pos})
			}
		}
	}
	return found
}

func (s site) whole() []stretch { return s.stretches(func(*tracks.Curve, int) bool { return true }) }

// place returns the point that lies some balls to the right of the track.
func (s site) place(c *tracks.Curve, pos int, aside float64) scene.Point {
	return project(s.key.camera, c.At(pos)).Polar(heading(c, pos)+math.Pi/2, aside*s.key.camera.Scale)
}

func (s site) side(part stretch, aside float64) (points []scene.Point) {
	for pos := part.from; pos < part.to; pos += 2 * tracks.Step {
		points = append(points, s.place(part.curve, pos, aside))
	}
	return append(points, s.place(part.curve, part.to, aside))
}

// stroke paints a band with round ends, shifted away from the light by some balls.
func (s site) stroke(l *scene.Layer, parts []stretch, width, shift float64, paint scene.Paint) {
	scale := s.key.camera.Scale
	for _, part := range parts {
		points := s.side(part, 0)
		for i, point := range points {
			points[i] = point.Add(shift*scale, shift*scale)
		}
		l.Path(points, width*scale, paint)
	}
}

// slab paints a band with square ends, between two distances from the middle.
func (s site) slab(l *scene.Layer, part stretch, left, right float64, paint scene.Paint) {
	back := s.side(part, right)
	slices.Reverse(back)
	l.Polygon(append(s.side(part, left), back...), paint)
}

// pieces cuts a stretch into lengths, and returns every other one.
func (part stretch) pieces(length int) (every []stretch) {
	for pos := part.from; pos < part.to; pos += 2 * length {
		every = append(every, stretch{part.curve, pos, min(pos+length, part.to)})
	}
	return every
}

// letter puts a character on each cell that a band covers, for want of colours.
func (s site) letter(l *scene.Layer, parts []stretch, width float64, glyph cell.Glyph) {
	for _, part := range parts {
		for pos := part.from; pos <= part.to; pos += tracks.Step {
			for aside := -width / 2; aside <= width/2; aside += 0.25 {
				l.Glyph(s.place(part.curve, pos, aside).Add(-0.25, 0), glyph, cell.Style{FG: cell.Line, BG: cell.Back})
			}
		}
	}
}

func (s site) flat(l *scene.Layer, t tone) scene.Paint { return scene.Flat(s.color(l, t)) }

func (s site) paintGroove(l *scene.Layer) {
	whole := s.whole()
	if !s.key.ownColors || !l.Rich {
		s.paintBed(l, whole)
		return
	}
	s.paintKerbs(l, whole)
	s.paintBed(l, whole)
	s.paintArrows(l, whole)
}

func (s site) paintKerbs(l *scene.Layer, parts []stretch) {
	kerbWidth := s.grooveWidth() + 0.4
	if l.Depth == cell.TrueColor {
		s.stroke(l, parts, kerbWidth, 0.1, scene.Flat(black).Alpha(0.3))
	}
	s.stroke(l, parts, kerbWidth, 0, s.flat(l, s.stone))
	if l.Depth < cell.TrueColor {
		return
	}
	for _, part := range parts {
		for _, stone := range part.pieces(tracks.Ball * 3 / 4) {
			s.slab(l, stone, -kerbWidth/2, kerbWidth/2, s.flat(l, s.stoneLit).Alpha(0.3))
		}
	}
}

// paintBed paints what the balls roll in: a groove with one wall in shadow and one in
// the light or, in a plain picture, a rail.
func (s site) paintBed(l *scene.Layer, parts []stretch) {
	width, shadow := s.grooveWidth(), scene.Flat(l.Lighten(s.color(l, s.floor), -0.45))
	switch {
	case !l.Shaded():
		s.letter(l, parts, 0, ":")
	case !s.key.ownColors && !l.Rich && s.key.camera.Scale <= usualScale:
		// On the theme's own background, the gaps between balls cost the fewest bytes.
		s.letter(l, parts, 0, "▒:")
	case !s.key.ownColors:
		s.stroke(l, parts, max(railWidth, 2/s.key.camera.Scale), 0, s.flat(l, s.floor))
	case !l.Rich && s.key.hasty:
		s.paintBlocks(l, parts, s.flat(l, s.floor))
	case !l.Rich:
		s.stroke(l, parts, width, 0, s.flat(l, s.floor))
	case s.key.camera.Scale < largeScale:
		s.stroke(l, parts, width, 0, scene.Flat(l.Mix(s.color(l, s.floor), s.color(l, s.wall), 0.35)))
		s.stroke(l, parts, railWidth, 0, shadow)
	default:
		s.stroke(l, parts, width, 0, shadow)
		s.stroke(l, parts, width-0.27, 0.115, s.flat(l, s.wall))
		s.stroke(l, parts, width-0.5, 0, s.flat(l, s.floor))
	}
}

// arrows point clockwise from the right.
var arrows = [...]cell.Glyph{"►>", "◢.", "▼v", "◣.", "◄<", "◤.", "▴^", "◥."}

var warningTone = tone{0xb02818, 0xaf0000, cell.Red}

// paintArrows shows which way the balls roll, in red near a hole.
func (s site) paintArrows(l *scene.Layer, parts []stretch) {
	const apart, warning = 3 * tracks.Ball / 2, 9 * tracks.Ball
	for _, part := range parts {
		for pos := part.to - apart; pos > part.from; pos -= apart {
			color := l.Lighten(s.wall.on(l), 0.06)
			if !part.curve.Loop && part.to-pos < warning {
				color = warningTone.on(l)
			}
			eighth := int(math.Round(heading(part.curve, pos)/(math.Pi/4))+8) % 8
			l.Glyph(s.place(part.curve, pos, 0), arrows[eighth], cell.Style{FG: color})
		}
	}
}

// paintRoofs paints the vaults over mouths and tunnels.
func (s site) paintRoofs(l *scene.Layer) {
	roofs := s.stretches(func(c *tracks.Curve, pos int) bool {
		return !c.Loop && pos < max(c.Mouth, tracks.Ball*3/4) || c.Sample(pos).Layer == tracks.Tunnel
	})
	if l.Mono() {
		s.letter(l, roofs, 1, "%")
		return
	}
	for _, roof := range roofs {
		if roof.from == 0 && !roof.curve.Loop {
			l.Disc(s.place(roof.curve, 0, 0), roofWidth/2*s.key.camera.Scale, s.flat(l, s.stoneDark))
		}
		s.slab(l, roof, -roofWidth/2, roofWidth/2, s.flat(l, s.stoneDark))
		if l.Rich && s.key.camera.Scale >= largeScale {
			for _, rib := range roof.pieces(tracks.Ball / 2) {
				s.slab(l, rib, -roofWidth/2, roofWidth/2, s.flat(l, s.stone).Alpha(0.4))
			}
		}
		s.paintEnds(l, roof)
	}
	// A track that passes over a tunnel lies on top of its roof.
	s.paintBed(l, s.stretches(func(c *tracks.Curve, pos int) bool {
		return layerAt(c, pos) == tracks.Ground && slices.ContainsFunc(roofs, func(roof stretch) bool {
			return roof.passesUnder(c, pos)
		})
	}))
}

// passesUnder reports whether a stretch lies under another part of the track.
func (part stretch) passesUnder(c *tracks.Curve, pos int) bool {
	if c == part.curve && pos > part.from-2*tracks.Ball && pos < part.to+2*tracks.Ball {
		return false
	}
	for own := part.from; own <= part.to; own += tracks.Ball / 2 {
		if part.curve.At(own).Near(c.At(pos), tracks.Ball*3/4) {
			return true
		}
	}
	return false
}

// paintEnds paints the arches at the ends of a roof.
func (s site) paintEnds(l *scene.Layer, roof stretch) {
	const depth, reach = tracks.Ball / 4, roofWidth/2 + 0.1
	if roof.from > 0 {
		s.slab(l, stretch{roof.curve, roof.from, roof.from + depth}, -reach, reach, s.flat(l, s.stoneLit))
	}
	s.slab(l, stretch{roof.curve, roof.to - depth, roof.to}, -reach, reach, s.flat(l, s.stoneLit))
}

// paintBridges paints decks of planks between rails.
func (s site) paintBridges(l *scene.Layer) {
	bridges := s.stretches(func(c *tracks.Curve, pos int) bool { return c.Sample(pos).Layer == tracks.Bridge })
	if l.Mono() {
		s.letter(l, bridges, 1, "=")
		return
	}
	deck := s.grooveWidth() / 2
	for _, bridge := range bridges {
		s.slab(l, bridge, -deck-0.25, deck+0.25, s.flat(l, s.stoneLit))
		s.slab(l, bridge, -deck, deck, s.flat(l, s.wall))
		if l.Rich && s.key.camera.Scale >= largeScale {
			for _, plank := range bridge.pieces(tracks.Ball / 4) {
				s.slab(l, plank, -deck, deck, s.flat(l, s.floor).Alpha(0.5))
			}
		}
	}
}

// layerAt returns the layer in which to draw a ball. One that is partly in a
// tunnel or on a bridge counts as wholly so.
func layerAt(c *tracks.Curve, pos int) tracks.Layer {
	if !c.Loop && pos < max(c.Mouth, tracks.Ball/2)+tracks.Ball {
		return tracks.Tunnel
	}
	for _, near := range [...]int{pos, pos - tracks.Ball, pos + tracks.Ball} {
		if layer := c.Sample(near).Layer; layer != tracks.Ground {
			return layer
		}
	}
	return tracks.Ground
}
