package marbles

import (
	"fmt"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/paint"
)

func BenchmarkGame(b *testing.B) { gametest.Benchmark(b, Game()) }

// BenchmarkFrames draws and encodes the first half minute of the bot's play, and
// reports the cost of a frame and the bytes that a terminal would be sent.
func BenchmarkFrames(b *testing.B) {
	const seconds = 30
	for _, window := range []struct {
		w, h  int
		depth cell.Depth
	}{{80, 24, cell.Colors256}, {240, 67, cell.TrueColor}} {
		for _, level := range []int{1, 12, 24} {
			b.Run(fmt.Sprintf("%dx%d/level %d", window.w, window.h, level), func(b *testing.B) {
				var buf []byte
				frames, sent := 0, 0
				for b.Loop() {
					p := gametest.Start(b, Game(), core.Setup{Level: level, Seed: 7})
					p.Look.Depth = window.depth
					var painter paint.Painter
					for bots := p.Bots(p.Game.NewBot, 0); p.Ticks < seconds*core.Second; frames++ {
						for range p.View.Idle() {
							bots.Play()
							p.Wait(1)
						}
						p.Draw(window.w, window.h-1)
						buf = painter.Frame(buf[:0], &p.Grid, &p.Look)
						sent += len(buf)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(frames), "µs/frame")
				b.ReportMetric(float64(sent)/1000/seconds/float64(b.N), "KB/s")
			})
		}
	}
}
