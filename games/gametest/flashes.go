package gametest

import (
	"math"
	"slices"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// After the Web Content Accessibility Guidelines, a flash is a change of a tenth
// in relative luminance, and a change back. A patch is about their large area: a
// quarter of ten degrees of view.
const (
	swingLuminance = 0.1
	patchW, patchH = 20, 8
	mostFlashes    = 3 // in a second
)

// hasSparks looks for the glyph with which every spark begins. Where there is
// Unicode, the games draw nothing else with it.
func hasSparks(grid *cell.Grid) bool {
	return slices.ContainsFunc(grid.Cells(), func(c cell.Cell) bool { return c.Rune == '*' })
}

// CheckFlashes watches every moment of a run that has a sound of its own, through some
// levels and then to the end of the game, with and without reduced motion. [Run] does that
// for the first level of the first mode; a game calls it for whatever has other effects.
func CheckFlashes(t *testing.T, game *games.Game, setup core.Setup, levels int) {
	const before, after = 10, 2 * core.Second
	whole, moments := findMoments(t, game, setup, levels)
	for _, calm := range []bool{false, true} {
		p := Start(t, game, whole.Setup)
		p.Look.Calm = calm
		var meter flashMeter
		for _, moment := range moments {
			if moment-before > p.now {
				meter = flashMeter{} // what came between was not seen
			}
			for p.follow(whole.Steps, moment-before); p.now < moment+after; p.follow(whole.Steps, p.now+1) {
				p.Draw(80, 23)
				meter.see(&p.Grid, &p.Look)
				switch {
				case meter.mostWithin(core.Second) > 2*mostFlashes:
					t.Fatalf("by tick %d a large area flashes more than %d times a second:\n%s", p.now, mostFlashes, &p.Grid)
				case calm && meter.mostWithin(core.Second/mostFlashes) > 1:
					t.Fatalf("at tick %d a large area flashes in spite of reduced motion:\n%s", p.now, &p.Grid)
				case calm && hasSparks(&p.Grid):
					t.Fatalf("at tick %d there are sparks in spite of reduced motion:\n%s", p.now, &p.Grid)
				}
			}
		}
	}
}

// findMoments lets the bot finish some levels, and then leaves the game to end by
// itself. It returns the run, and the ticks at which each sound was first played.
func findMoments(t *testing.T, game *games.Game, setup core.Setup, levels int) (p *Player, moments []int) {
	const patience = 6 * 60 * core.Second
	p = Start(t, game, setup)
	goal := p.State.Outcome(0).Level + levels
	isShort := func() bool { return !p.Over() && p.State.Outcome(0).Level < goal }
	heard := map[games.Sound]bool{}
	listen := func() {
		for _, sound := range p.Heard {
			if !heard[sound] {
				heard[sound], moments = true, append(moments, p.now)
			}
		}
		p.Heard = p.Heard[:0]
	}
	for bots := p.Bots(p.Game.Bot(core.Expert), 0); isShort() && p.now < patience; listen() {
		bots.Play()
		p.Wait(1)
	}
	if isShort() {
		t.Fatalf("the bot did not reach level %d", goal)
	}
	for end := p.now + patience; !p.Over() && p.now < end; listen() {
		p.Wait(1)
	}
	return p, append(moments, p.now)
}

// follow plays another run's steps up to a tick, which may lie beyond its end.
func (p *Player) follow(steps []core.Step, tick int) {
	for p.now < tick {
		p.Follow(steps, p.Ticks)
		p.Wait(1)
	}
}

// flashMeter follows the luminance of overlapping patches of a picture, a tick at
// a time. What merely moves inside a patch averages out.
type flashMeter struct {
	now       int
	patches   []patch
	luminance map[cell.Color]float64
}

type patch struct {
	rising    bool    // of the latest swing
	low, high float64 // the extremes since then
	swings    []int   // ticks
}

func (m *flashMeter) see(grid *cell.Grid, look *cell.Look) {
	// The patches overlap by half, so each is four of these quarters.
	const w, h = patchW / 2, patchH / 2
	across, down := (grid.W+w-1)/w, (grid.H+h-1)/h
	quarters := make([]float64, across*down)
	var last cell.Cell
	var light float64
	for i, c := range grid.Cells() {
		if c != last {
			last, light = c, m.light(c, look)
		}
		quarters[i/grid.W/h*across+i%grid.W/w] += light / (patchW * patchH)
	}
	for i := range (across - 1) * (down - 1) {
		q := quarters[i+i/(across-1):]
		mean := q[0] + q[1] + q[across] + q[across+1]
		if m.now == 0 {
			m.patches = append(m.patches, patch{low: mean, high: mean})
		}
		m.patches[i].see(mean, m.now)
	}
	m.now++
}

func (p *patch) see(luminance float64, now int) {
	p.low, p.high = min(p.low, luminance), max(p.high, luminance)
	first := len(p.swings) == 0
	rose := luminance-p.low >= swingLuminance && (first || !p.rising)
	fell := p.high-luminance >= swingLuminance && (first || p.rising)
	if rose || fell {
		*p = patch{rose, luminance, luminance, append(p.swings, now)}
	}
}

// mostWithin returns the most swings that any patch made in the latest ticks.
func (m *flashMeter) mostWithin(ticks int) (most int) {
	for _, p := range m.patches {
		earlier, _ := slices.BinarySearch(p.swings, m.now-ticks)
		most = max(most, len(p.swings)-earlier)
	}
	return most
}

// light returns a cell's mean luminance, guessing how much its character covers.
func (m *flashMeter) light(c cell.Cell, look *cell.Look) float64 {
	covered := 0.2
	switch {
	case c.Rune == ' ':
		covered = 0
	case c.Rune == '█':
		covered = 1
	case c.Rune >= '▀' && c.Rune <= '▟' && c.Rune != '▁':
		covered = 0.5
	}
	if c.Attr&cell.Reverse != 0 {
		covered = 1 - covered
	}
	return covered*m.luminanceOf(c.FG, look) + (1-covered)*m.luminanceOf(c.BG, look)
}

func (m *flashMeter) luminanceOf(color cell.Color, look *cell.Look) float64 {
	if m.luminance == nil {
		m.luminance = map[cell.Color]float64{}
	}
	luminance, known := m.luminance[color]
	if !known {
		for i, weight := range [...]float64{0.0722, 0.7152, 0.2126} {
			luminance += weight * math.Pow(float64(look.RGB(color)>>(8*i)&0xff)/255, 2.2)
		}
		m.luminance[color] = luminance
	}
	return luminance
}
