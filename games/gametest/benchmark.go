package gametest

import (
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/paint"
)

// window is a terminal in which frames are measured.
type window struct {
	name string
	w, h int
	look cell.Look
}

var windows = []window{
	{"plain-80x24", 80, 24, cell.Look{Depth: cell.Colors256}},
	{"rich-80x24", 80, 24, cell.Look{Depth: cell.Colors256, Rich: true}},
	{"mosaic-240x67", 240, 67, cell.Look{Depth: cell.TrueColor, Rich: true, Mosaic: true}},
}

// Benchmark measures a game's first mode: its frames, and replaying.
func Benchmark(b *testing.B, game *games.Game) {
	setup := core.Setup{Seed: 7}
	BenchmarkFrames(b, game, setup)
	b.Run("replay", func(b *testing.B) {
		run := Begin(b, game, setup)
		run.Simulate(game.Bot(core.Expert), 10*60*core.Second)
		for b.Loop() {
			if _, err := run.Resume(); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(b.N*run.Ticks)/core.Second/b.Elapsed().Seconds(), "x-real-time")
	})
}

// BenchmarkFrames draws and encodes the start of the bot's run, as often as the view
// asks: in 256 colours at 80x24, plain and rich, and in 24-bit mosaic at 240x67.
// An operation is the whole run, with its first frame.
func BenchmarkFrames(b *testing.B, game *games.Game, setup core.Setup) {
	bot := Start(b, game, setup)
	bot.watchBots(playTicks, func() {})
	for _, window := range windows {
		b.Run(window.name, func(b *testing.B) {
			window.play(b, game, bot.Run) // fills the cache of sprites and backdrops
			var frames, bytes int
			b.ReportAllocs()
			for b.Loop() {
				frames, bytes = window.play(b, game, bot.Run)
			}
			played := float64(bot.Ticks) / core.Second
			spent := b.Elapsed().Seconds() / float64(b.N)
			b.ReportMetric(float64(frames)/played, "frames/s")
			b.ReportMetric(float64(bytes)/played, "bytes/s")
			b.ReportMetric(1e6*spent/float64(frames), "µs/frame")
			b.ReportMetric(100*spent/played, "%core")
		})
	}
}

// play shows a run as the host would: a frame after each action, and otherwise when
// the view's Idle is up. It returns the frames drawn, and the bytes after the first.
func (w window) play(b *testing.B, game *games.Game, whole *record.Run) (frames, bytes int) {
	p := Start(b, game, whole.Setup)
	p.Look = w.look
	p.Look.Charset, p.Look.Theme = cell.Unicode, cell.Themes()[0]
	var painter paint.Painter
	var out []byte
	for idle := 0; p.now < whole.Ticks; idle-- {
		steps := len(p.Steps)
		p.Follow(whole.Steps, p.Ticks)
		if idle <= 0 || len(p.Steps) > steps {
			p.Draw(w.w, w.h-1)
			out = painter.Frame(out[:0], &p.Grid, &p.Look)
			if frames > 0 {
				bytes += len(out)
			}
			frames++
			idle = p.View.Idle()
		}
		p.Wait(1)
	}
	return frames, bytes
}
