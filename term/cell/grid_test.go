package cell

import (
	"math/rand/v2"
	"slices"
	"testing"
)

const testW, testH = 22, 5

// step is one call on a canvas, with the sheets that it may show.
type step func(c Canvas, sheets *[2]Sheet)

func randomStep(r *rand.Rand) step {
	x, y, w, h := r.IntN(testW+4)-2, r.IntN(testH+2)-1, r.IntN(testW), r.IntN(testH)
	style := Style{FG: Color(r.IntN(3)), BG: Color(r.IntN(3)), Attr: Attr(r.IntN(2))}
	text := []string{"a", "b", "score", "分数", "a分b", "▆▆ ", "e\u0301"}[r.IntN(7)]
	sheet := r.IntN(2)
	switch r.IntN(16) {
	case 0:
		return func(c Canvas, _ *[2]Sheet) { c.Sub(x, y, w, h).Fade(50) }
	case 1:
		return func(c Canvas, _ *[2]Sheet) { c.PutRune(x+1, y, '0'+rune(c.At(x, y).BG%10), style) }
	case 2, 3:
		return func(c Canvas, _ *[2]Sheet) { c.Fill(x, y, w, h, "#", style) }
	case 4, 5, 6:
		return func(c Canvas, sheets *[2]Sheet) { c.Sub(x/2, y/2, 5+w, 2+h).Show(&sheets[sheet]) }
	case 7:
		var count rune
		return func(_ Canvas, sheets *[2]Sheet) { // two calls in a row set the same
			sheets[sheet].Set(w, h, '0'+count/2%8, style)
			count++
		}
	}
	return func(c Canvas, _ *[2]Sheet) { c.Text(x, y, text, style) }
}

func TestALastingGridEqualsOneDrawnAtOnce(t *testing.T) {
	look := &Look{Charset: Unicode, Depth: TrueColor, Theme: Themes()[0]}
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 1))
		var lasting Grid
		var sheets, twins [2]Sheet
		for i := range sheets {
			sheets[i].Reset(testW, testH)
			twins[i].Reset(testW, testH)
		}
		steps := make([]step, 1+r.IntN(8))
		for i := range steps {
			steps[i] = randomStep(r)
		}
		painted := make([]Cell, testW*testH)
		for frame := range 30 {
			switch i, j := r.IntN(len(steps)), r.IntN(len(steps)); r.IntN(3) {
			case 0:
				steps[i] = randomStep(r)
			case 1:
				steps[i], steps[j] = steps[j], steps[i]
			}
			var fresh Grid
			noted, direct := lasting.Begin(testW, testH, look), fresh.Begin(testW, testH, look)
			fresh.End()
			for _, step := range steps {
				step(noted, &sheets)
				step(direct, &twins)
			}
			for y := range testH {
				for start, end := range lasting.TakeChanges(y).Spans(0, testW) {
					copy(painted[y*testW:][start:end], lasting.Cells()[y*testW+start:])
				}
			}
			if !slices.Equal(lasting.Cells(), fresh.Cells()) || !slices.Equal(painted, fresh.Cells()) {
				t.Fatalf("seed %d, frame %d: got\n%s\nwant\n%s", seed, frame, &lasting, &fresh)
			}
		}
	}
}

func TestOnlyTheRowsThatDifferChange(t *testing.T) {
	var grid Grid
	var sheet Sheet
	sheet.Reset(testW, 2)
	changedRows := func(score string) (rows []int) {
		c := grid.Begin(testW, 2, &Look{})
		c.Show(&sheet)
		c.Text(0, 0, "Score", Style{})
		c.Text(0, 1, score, Style{})
		for y := range grid.H {
			if grid.TakeChanges(y) != 0 {
				rows = append(rows, y)
			}
		}
		return rows
	}
	for _, frame := range []struct {
		score string
		want  []int
	}{{"10", []int{0, 1}}, {"10", nil}, {"20", []int{1}}} {
		if got := changedRows(frame.score); !slices.Equal(got, frame.want) {
			t.Errorf("with a score of %s, rows %v changed, want %v", frame.score, got, frame.want)
		}
	}
}

func TestAPictureOfVeryManyStrokesIsWhole(t *testing.T) {
	var grid Grid
	c := grid.Begin(maxStrokes, 2, &Look{})
	for i := range 2 * maxStrokes {
		c.PutRune(i/2, i%2, '#', Style{})
	}
	if slices.Contains(grid.Cells(), blank) || len(grid.strokes) > maxStrokes {
		t.Errorf("%d strokes were kept for\n%s", len(grid.strokes), &grid)
	}
}
