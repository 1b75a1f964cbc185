package gametest

import (
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/paint"
)

// Benchmark measures a game's first mode: a frame at 240x67 in 24-bit colour, drawn
// and encoded, and replaying.
func Benchmark(b *testing.B, game *games.Game) {
	p := Start(b, game, core.Setup{Seed: 7})
	p.watchBots(playTicks, func() {})
	b.Run("frame", func(b *testing.B) { benchmarkFrame(b, game, p.Run) })
	b.Run("replay", func(b *testing.B) {
		run := p.Clone()
		run.Simulate(game.NewBot, 10*60*core.Second)
		for b.Loop() {
			if _, err := run.Resume(); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(b.N*run.Ticks)/core.Second/b.Elapsed().Seconds(), "x-real-time")
	})
}

// benchmarkFrame plays a run over and over at 30 frames a second, so that the
// encoder has real changes to find.
func benchmarkFrame(b *testing.B, game *games.Game, whole *record.Run) {
	var p *Player
	var painter paint.Painter
	var out []byte
	frame := func() {
		p.now = min(p.Ticks+2, whole.Ticks)
		p.Follow(whole.Steps, p.now)
		p.Draw(240, 66)
		out = painter.Frame(out[:0], &p.Grid, &p.Look)
	}
	b.ReportAllocs()
	for b.Loop() {
		if p == nil || p.Ticks == whole.Ticks {
			b.StopTimer()
			p = Start(b, game, whole.Setup)
			painter.Invalidate()
			frame()
			b.StartTimer()
		}
		frame()
	}
}
