package paint

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"github.com/runecade/runecade/term/cell"
)

func lookAt(depth cell.Depth, theme int) *cell.Look {
	look := &cell.Look{Charset: cell.Unicode, Theme: cell.Themes()[theme]}
	look.Depth = min(depth, look.Theme.MaxDepth)
	return look
}

func scribble(c cell.Canvas, random *rand.Rand, strokes int) {
	texts := []string{" ", "   ", "a", "word", "▀▄", "🬀🬿", "·", "方块", "宽", "e\u0301", "😀", "👩‍👧", "x宽y"}
	role := func() cell.Color { return cell.Back + cell.Color(random.IntN(int(cell.Grey))) }
	for range strokes {
		style := cell.Style{FG: role(), BG: c.Mix(role(), role(), random.IntN(130))}
		if random.IntN(3) == 0 {
			style.Attr = cell.Attr(random.IntN(4))
		}
		c.Text(random.IntN(c.W+2)-1, random.IntN(c.H), texts[random.IntN(len(texts))], style)
	}
}

// expected is how the emulator should record a colour.
func expected(look *cell.Look, c cell.Color) color.Color {
	switch rgb := look.RGB(c); {
	case look.Depth == cell.TrueColor:
		return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
	case look.Depth == cell.Colors256:
		return ansi.IndexedColor(Nearest256(rgb))
	case look.Depth == cell.Colors16 && look.Basic(c) != cell.Native:
		return ansi.BasicColor(look.Basic(c))
	}
	return nil
}

func sameColor(a, b color.Color) bool {
	if a == nil || b == nil {
		return a == b
	}
	return color.RGBAModel.Convert(a) == color.RGBAModel.Convert(b)
}

func mismatch(grid *cell.Grid, look *cell.Look, want cell.Cell, got *uv.Cell) string {
	text, attr := string(grid.AppendText(nil, want.Rune)), cell.Attr(0)
	for has, bit := range map[cell.Attr]bool{
		cell.Bold: got.Style.Attrs&uv.AttrBold != 0, cell.Reverse: got.Style.Attrs&uv.AttrReverse != 0,
	} {
		if bit {
			attr |= has
		}
	}
	// Ink in the colour of its paper may be left out.
	ink := expected(look, want.FG)
	invisible := want.FG == want.BG && !look.Mono() || ink != nil && sameColor(ink, expected(look, want.BG))
	blank := want.Attr&^cell.Bold == 0 && (text == " " || invisible)
	if look.Depth == cell.Colors16 && int(look.Basic(want.BG)) == int(brightWhite) {
		attr |= want.Attr & cell.Bold // bold may be left out on white
	}
	switch {
	case attr != want.Attr || !sameColor(got.Style.Bg, expected(look, want.BG)):
		return "attributes or background"
	case blank && (got.Content == " " || sameColor(got.Style.Fg, got.Style.Bg)):
		return ""
	case got.Content != text || got.Width != int(want.Width):
		return "text"
	case !sameColor(got.Style.Fg, expected(look, want.FG)):
		return "colour"
	}
	return ""
}

func TestAnEmulatorShowsExactlyTheGrid(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		var grid cell.Grid
		var painter Painter
		var look *cell.Look
		var w, h int
		var scene uint64
		var sheet cell.Sheet
		sheet.Reset(9, 5)
		emulator := vt.NewEmulator(1, 1)
		_, _ = emulator.WriteString("\x1b[?7l")
		for frame := range 12 {
			if frame == 0 || random.IntN(8) == 0 {
				w, h = 1+random.IntN(24), 1+random.IntN(12)
				emulator.Resize(w, h)
				painter.Invalidate()
			}
			if frame == 0 || random.IntN(8) == 0 {
				look, scene = lookAt(cell.Depth(random.IntN(4)), random.IntN(4)), random.Uint64()
				look.Rich = seed%2 == 0
			}
			// Most of a frame is as the last one was, as in a game.
			c := grid.Begin(w, h, look)
			if random.IntN(4) > 0 {
				sheet.Set(random.IntN(9), random.IntN(5), '▄', cell.Style{FG: cell.Red + cell.Color(frame%8), BG: cell.Wall})
				c.Sub(2, 1, 9, 5).Show(&sheet)
			}
			scribble(c, rand.New(rand.NewPCG(scene, 0)), int(scene%60))
			scribble(c, random, random.IntN(20))
			out := painter.Frame(nil, &grid, look)
			_, _ = emulator.Write(out)
			for i, want := range grid.Cells() {
				if want.Width == 0 {
					continue
				}
				got := emulator.CellAt(i%w, i/w)
				if what := mismatch(&grid, look, want, got); what != "" {
					t.Fatalf("seed %d, frame %d: wrong %s at %d,%d: %+v, want %+v\n%s\n%q",
						seed, frame, what, i%w, i/w, got, want, &grid, out)
				}
			}
		}
	}
}

func TestFramesSendOnlyWhatChanged(t *testing.T) {
	var grid cell.Grid
	var painter Painter
	look := lookAt(cell.Colors16, 0)
	frame := func(x int) string {
		grid.Begin(80, 24, look).Fill(x, 10, 4, 2, " ", cell.Style{BG: cell.Green})
		return string(painter.Frame(nil, &grid, look))
	}
	frame(20)
	if got := frame(20); got != "" {
		t.Errorf("an unchanged frame sent %q", got)
	}
	if got, want := frame(22), "\x1bM  \n\b\b  \x1b[40m\x1bM\x1b[6D  \n\b\b  "; got != want {
		t.Errorf("a step sent %q, want %q", got, want)
	}
}

func TestSextantsCostOneByteMoreThanQuadrants(t *testing.T) {
	size := func(block rune) int {
		var grid cell.Grid
		look := lookAt(cell.TrueColor, 0)
		c := grid.Begin(80, 1, look)
		for x := range 40 {
			c.PutRune(x, 0, block, cell.Style{})
		}
		return len(new(Painter).Frame(nil, &grid, look))
	}
	if extra := size('🬀') - size('▘'); extra != 40 {
		t.Errorf("40 sextants cost %d bytes more", extra)
	}
}

func TestTheBlankBesideADepartingBlockIsPaintedAgain(t *testing.T) {
	for _, block := range "▀🬀🬿" {
		var grid cell.Grid
		var painter Painter
		look := lookAt(cell.TrueColor, 0)
		grid.Begin(9, 1, look).PutRune(3, 0, block, cell.Style{})
		painter.Frame(nil, &grid, look)
		grid.Begin(9, 1, look)
		if got := string(painter.Frame(nil, &grid, look)); strings.Count(got, " ") != 2 {
			t.Errorf("taking %c away sent %q", block, got)
		}
	}
}

func TestARichLookWipesOnBothSidesOfADepartingBlock(t *testing.T) {
	var grid cell.Grid
	var painter Painter
	look := lookAt(cell.TrueColor, 0)
	look.Rich = true
	grid.Begin(9, 1, look).PutRune(3, 0, '▃', cell.Style{})
	painter.Frame(nil, &grid, look)
	grid.Begin(9, 1, look)
	if got := string(painter.Frame(nil, &grid, look)); strings.Count(got, " ") != 3 {
		t.Errorf("sent %q", got)
	}
}

func TestTheConsoleGetsNoBrightColourCodes(t *testing.T) {
	look := lookAt(cell.Colors16, 0)
	look.Charset = cell.Console
	for _, example := range []struct {
		char  rune
		style cell.Style
		want  string
	}{
		{'x', cell.Style{FG: cell.Red}, "\x1b[1;31;40m\x1b[1Hx"},
		{' ', cell.Style{BG: cell.Surface}, "\x1b[1;30;40m\x1b[1H█"},
		{'▀', cell.Style{FG: cell.Green, BG: cell.Red}, "\x1b[1;31;42m\x1b[1H▄"},
		{'▀', cell.Style{FG: cell.Red, BG: cell.Surface}, "\x1b[1;30;41m\x1b[1H▄"},
		{'x', cell.Style{FG: cell.Ink, BG: cell.Red}, "\x1b[30;41m\x1b[1Hx"},
		{'x', cell.Style{FG: cell.Ink, BG: cell.Surface}, "\x1b[1;30;40m\x1b[1Hx"},
	} {
		var grid cell.Grid
		grid.Begin(1, 1, look).PutRune(0, 0, example.char, example.style)
		got := strings.TrimPrefix(string(new(Painter).Frame(nil, &grid, look)), "\x1b[m\x1b[2J")
		if got != example.want {
			t.Errorf("%c in %v sent %q, want %q", example.char, example.style, got, example.want)
		}
	}
}

func TestBoldDoesNotBrightenTextOnWhiteInSixteenColours(t *testing.T) {
	const dark, light = 0, 1
	for theme, want := range map[int]cell.Attr{dark: cell.Bold, light: 0} {
		colors := palette{*lookAt(cell.Colors16, theme)}
		text := cell.Cell{Rune: 'x', FG: cell.Green, BG: cell.Back, Attr: cell.Bold}
		if _, got := colors.translate(&text); got.attr != want {
			t.Errorf("theme %d has the attributes %b, want %b", theme, got.attr, want)
		}
	}
}

func TestEachDepthUsesOnlyItsOwnSequences(t *testing.T) {
	for depth, forbidden := range map[cell.Depth][]string{
		cell.Mono: {"8;5;", "8;2;", "[3", "[4"}, cell.Colors16: {"8;5;", "8;2;"}, cell.Colors256: {"8;2;"},
	} {
		var grid cell.Grid
		look := lookAt(depth, 0)
		grid.Begin(2, 1, look).Text(0, 0, "x", cell.Style{FG: cell.Red, BG: look.Mix(cell.Blue, cell.Back, 30)})
		out := string(new(Painter).Frame(nil, &grid, look))
		for _, sequence := range forbidden {
			if strings.Contains(out, sequence) {
				t.Errorf("depth %d sent %q", depth, out)
			}
		}
	}
}

// movingBalls returns a function that paints the next frame of a busy scene.
func movingBalls(w, h int, look *cell.Look) func() int {
	var grid cell.Grid
	var painter Painter
	var out []byte
	tick := 0
	return func() int {
		c := grid.Begin(w, h, look)
		tick++
		for ball := range 60 {
			hue := cell.Red + cell.Color(ball%6)
			c.Fill((ball*7+tick)%w, ball*5%h, 3, 2, "▀", cell.Style{FG: hue, BG: c.Mix(hue, cell.Back, 30)})
		}
		out = painter.Frame(out[:0], &grid, look)
		return len(out)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	for depth := range cell.TrueColor + 1 {
		frame := movingBalls(80, 24, lookAt(depth, 0))
		for range 100 { // lets the buffers reach their size
			frame()
		}
		if n := testing.AllocsPerRun(1, func() { frame() }); n != 0 {
			t.Errorf("depth %d: %v allocations", depth, n)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, size := range [][2]int{{80, 24}, {240, 67}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			frame, bytes := movingBalls(size[0], size[1], lookAt(cell.Colors256, 0)), 0
			b.ReportAllocs()
			for b.Loop() {
				bytes = frame()
			}
			b.ReportMetric(float64(bytes), "bytes/frame")
		})
	}
}
