package cell

import (
	"math"
	"strings"
	"testing"
)

func unicodeLook() *Look { return &Look{Depth: TrueColor, Charset: Unicode, Theme: Themes()[0]} }

func drawn(look *Look, w, h int, draw func(Canvas)) string {
	var grid Grid
	draw(grid.Begin(w, h, look))
	return grid.String()
}

func TestCanvasClips(t *testing.T) {
	got := drawn(unicodeLook(), 6, 3, func(c Canvas) {
		inner := c.Sub(1, 1, 4, 1)
		inner.Fill(-5, -5, 99, 99, "#", Style{})
		inner.Sub(-2, 0, 20, 5).Text(0, 0, "abcd", Style{})
		inner.Put(4, 0, "!", Style{})
	})
	if want := "      \n cd## \n      \n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestWideCharactersAreNeverLeftInHalf(t *testing.T) {
	for want, draw := range map[string]func(Canvas){
		"方块 \n":  func(c Canvas) { c.Text(0, 0, "方块宽", Style{}) },
		" 块  \n": func(c Canvas) { c.Text(-1, 0, "方块", Style{}) },
		" x块 \n": func(c Canvas) { c.Text(0, 0, "方块", Style{}); c.Put(1, 0, "x", Style{}) },
		" 宽  \n": func(c Canvas) { c.Text(0, 0, "方块", Style{}); c.Text(1, 0, "宽", Style{}) },
	} {
		if got := drawn(unicodeLook(), 5, 1, draw); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWidth(t *testing.T) {
	wide := unicodeLook()
	wide.WideAmbiguous = true
	for _, c := range []struct {
		text                string
		narrow, wide, ascii int
	}{
		{"plain", 5, 5, 5}, {"小明", 4, 4, 2}, {"Zoe\u0308", 3, 3, 3}, {"👩‍👩‍👧", 2, 2, 1}, {"─●", 2, 4, 2},
	} {
		if got := [3]int{unicodeLook().Width(c.text), wide.Width(c.text), new(Look).Width(c.text)}; got != [3]int{c.narrow, c.wide, c.ascii} {
			t.Errorf("%q is %v wide", c.text, got)
		}
	}
}

func TestNoControlCharacterGetsThrough(t *testing.T) {
	const hostile = "a\x1b[2J\u009b1m\x07\r\u202e\xff\x7f"
	const want = "a?[2J?1m?????"
	if got := strings.TrimSpace(drawn(unicodeLook(), 20, 1, func(c Canvas) { c.Text(0, 0, hostile, Style{}) })); got != want {
		t.Errorf("drew %q", got)
	}
	if got := Printable(hostile); got != want {
		t.Errorf("printed %q", got)
	}
}

func TestGlyphsFallBack(t *testing.T) {
	for want, look := range map[rune]Look{'╭': {Charset: Unicode}, '┌': {Charset: Console}, '+': {}} {
		if got := look.Rune("╭┌+"); got != want {
			t.Errorf("charset %d chose %q", look.Charset, got)
		}
	}
	if wide := (Look{Charset: Unicode, WideAmbiguous: true}); wide.Rune("╭┌+") != '+' || wide.Rune("▸>") != '▸' {
		t.Error("where ambiguous glyphs are wide, only they should give way")
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"one two three four": "one two|three|four", "unbreakable word": "unbreak|able|word", "消除整行，得分。": "消除整|行，得|分。",
	} {
		var lines []string
		for rest := text; rest != ""; {
			var line string
			line, rest = unicodeLook().Wrap(rest, 7)
			lines = append(lines, line)
		}
		if got := strings.Join(lines, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFormat(t *testing.T) {
	look := unicodeLook()
	look.Messages = Catalog{"Level {}": "第 {} 关", "Score": "得分"}
	c := new(Grid).Begin(1, 1, look)
	for want, got := range map[string]string{
		"-1,234,005":     c.Format("{}", -1234005),
		"-2,147,483,648": c.Format("{}", math.MinInt32),
		"1:05 1:05.25":   c.Format("{t} {T}", 65*60+15, 65*60+15),
		"1:00:07":        c.Format("{t}", 3607*60),
		"2.05/s":         c.Format("{h}/s", 205),
		"第 3 关":          c.Format("Level {}", 3),
		"得分 ★ {}":        c.Format("{} {} {}", Msg("Score"), Glyph("★*"), "{}"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMix(t *testing.T) {
	look := &Look{Depth: TrueColor, Theme: &contrast}
	if got := look.RGB(look.Mix(Back, Text, 50)); got != 0x7f7f7f {
		t.Errorf("half way from black to white is %06x", got)
	}
	if look.Depth = Colors16; look.Mix(Red, Back, 40) != Red || look.Mix(Red, Back, 60) != Back {
		t.Error("with sixteen colours the nearer role should stand in")
	}
}
