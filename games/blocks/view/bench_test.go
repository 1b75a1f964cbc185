package view_test

import (
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/paint"
)

// BenchmarkKey measures the frame after a sideways move, over a half-full field, at 80x24
// in 256 colours.
func BenchmarkKey(b *testing.B) {
	for name, rich := range map[string]bool{"plain": false, "rich": true} {
		b.Run(name, func(b *testing.B) {
			s := start(b, rules.Marathon)
			s.Look = cell.Look{Depth: cell.Colors256, Charset: cell.Unicode, Theme: s.Look.Theme, Rich: rich}
			for hole := range rules.Width {
				s.own.Stack.Raise(hole)
			}
			var painter paint.Painter
			var out []byte
			keys, bytes := [...]games.Control{view.Left, view.Right}, 0
			for i := 0; b.Loop(); i++ {
				s.Press(keys[i%len(keys)])
				s.Draw(80, 23)
				out = painter.Frame(out[:0], &s.Grid, &s.Look)
				bytes += len(out)
			}
			b.ReportMetric(float64(bytes)/float64(b.N), "bytes/key")
		})
	}
}
