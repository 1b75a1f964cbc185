package view

import (
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// roughKey names the backdrop of a preview that has blocks for its plain form.
type roughKey siteKey

// isLarge reports whether even a plain picture of the track takes a good part of a frame to make.
func (s site) isLarge() bool {
	const mostColumns = 560 // along the paths
	balls := 0
	for _, chain := range s.chains {
		balls += chain.Curve.Length / tracks.Ball
	}
	return float64(balls)*s.key.camera.Scale > mostColumns
}

// paintRoughOrRich paints the whole of a rich picture, and for a plain one only blocks of whole cells.
func (s site) paintRoughOrRich(l *scene.Layer) {
	if l.Rich {
		s.paintGround(l)
		s.paintRoofs(l)
		s.paintBridges(l)
		return
	}
	l.Rect(l.Box(), s.flat(l, s.ground))
	paints := map[tracks.Layer]tone{tracks.Tunnel: s.stoneDark, tracks.Ground: s.floor, tracks.Bridge: s.stoneLit}
	for layer := tracks.Tunnel; layer <= tracks.Bridge; layer++ {
		parts := s.stretches(func(c *tracks.Curve, pos int) bool { return c.Sample(pos).Layer == layer })
		s.paintBlocks(l, parts, s.flat(l, paints[layer]))
	}
}

// paintBlocks paints a band as wide as a ball, in whole cells.
func (s site) paintBlocks(l *scene.Layer, parts []stretch, paint scene.Paint) {
	scale := s.key.camera.Scale
	for _, part := range parts {
		for pos := part.from; pos <= part.to; pos += tracks.Ball / 4 {
			x, y := project(s.key.camera, part.curve.At(pos)).Add(0.5-scale/2, 1-scale/2).Cell()
			l.Rect(scene.BoxOf(cell.Rect{X: x, Y: y, W: int(scale), H: int(scale) / 2}), paint)
		}
	}
}
