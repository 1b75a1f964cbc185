package view

import (
	"math"

	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

const (
	flashTicks = 30 // of the frame, in a streak

	// A big group sets off a firework, and larger ones set off more.
	bigGroup      = 7
	hugeGroup     = 10
	mostFireworks = 5
	// mostShattered is how many stars of one pop throw chips.
	mostShattered = 24
)

// effects is whatever lingers after an event.
type effects struct {
	chips, fireworks fx.Particles
	popups           fx.Popups
	flashUntil       int
	flashColor       cell.Color
}

func (e *effects) active(now int) bool {
	return e.chips.Active(now) || e.fireworks.Active(now) || e.popups.Active(now) || now < e.flashUntil
}

// celebrate starts the effects and the sound of a pop or a bomb.
func (v *view) celebrate(e *rules.Event) {
	size, color := e.Gone.Len(), hue(e.Before.At(e.At))
	i := 0
	for p := range e.Before.Stars() {
		if !e.Gone.Has(p) {
			continue
		}
		if i%(size/mostShattered+1) == 0 {
			v.shatter(p, max(2, 12/size), color)
		}
		i++
	}
	x, y := v.screen.center(e.At)
	if e.Points > 0 {
		v.effects.popups.Add(v.now, x, y, "+{}", e.Points, cell.Text)
	}
	if e.EarnedBomb {
		v.effects.popups.Add(v.now+popTicks, x, y+1, "+{} bomb", 1, cell.Accent)
	}
	if e.Kind == rules.Popped && v.state.Streak >= 2 {
		v.effects.flashUntil, v.effects.flashColor = v.now+flashTicks, color
	}
	if size >= bigGroup {
		v.launchFireworks(min(1+(size-bigGroup)/3, mostFireworks), color)
	}
	switch {
	case e.Kind == rules.Bombed:
		v.effects.chips.Flash(v.now, x, y, 2.5, cell.Orange)
		v.effects.chips.Burst(v.now, x, y, 2.5, 16, cell.Orange)
		v.host.Play(soundBomb)
	case size >= hugeGroup:
		v.host.Play(soundHuge)
	case size >= rules.StreakGroup:
		v.host.Play(soundGroup)
	default:
		v.host.Play(soundPair)
	}
}

func (v *view) shatter(p rules.Point, chips int, color cell.Color) {
	x, y := v.screen.center(p)
	v.effects.chips.Shatter(v.now+swellTicks, x, y, 1.6, chips, color)
}

// launchFireworks sends rockets up one after another. If a colour is given, every
// other rocket has it.
func (v *view) launchFireworks(count int, color cell.Color) {
	const interval = 9
	camera := v.screen.camera()
	if camera.Scale == 0 || !v.scene.Rich {
		return
	}
	reach := 0.3 * v.scene.Box().H
	for i := range count {
		x, y := camera.World(v.openSky(i))
		rocket := color
		if color == 0 || i%2 == 1 {
			rocket = shapes[i].Color
		}
		v.effects.fireworks.Firework(v.now+i*interval, x, y, reach/camera.Scale, rocket)
	}
}

// openSky returns a place for a rocket to burst, clear of stars and text if it can.
func (v *view) openSky(rocket int) (at scene.Point) {
	const tries, goldenRatio = 5, 0.618
	whole, tiles := v.scene.Box(), v.screen.tiles
	for try := range tries {
		_, across := math.Modf(goldenRatio * float64(v.state.Pops+rocket*tries*tries+try))
		at = scene.Pt(whole.W*(0.08+0.84*across), whole.H*(0.2+0.08*float64(rocket%3)))
		col, row := at.Cell()
		place, _ := v.screen.placeAt(v.screen.left+col, v.screen.top+row)
		hidden := tiles.Contains(col, row) && v.state.Board.At(place) != rules.None
		if !hidden && !v.screen.side.Contains(col, row) {
			break
		}
	}
	return at
}

func (v *view) burstLeftovers(from, to int) {
	i := 0
	for p, color := range v.state.Board.Stars() {
		if i >= from && i < to {
			v.shatter(p, 6, hue(color))
		}
		i++
	}
	v.host.Play(soundBurst)
}

// frameColor is a quiet colour, but for a flash in a streak.
func (v *view) frameColor() cell.Color {
	left := v.effects.flashUntil - v.now
	if left <= 0 || v.scene.Calm {
		return cell.Line
	}
	return v.scene.Mix(cell.Line, v.effects.flashColor, fx.Steps(2*float64(left)/flashTicks, 3))
}
