package view

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// sketches are the intermissions, which are played in turn.
var sketches = [...]struct {
	title cell.Msg
	play  func(theatre)
}{
	{"GONE FISHING", goneFishing},
	{"LIGHT SLEEPERS", lightSleepers},
	{"A SHY PRESENT", shyPresent},
}

func (v *view) drawIntermission() {
	s, level := &v.scene, v.state.Level
	c, sketch := s.Canvas(), sketches[(level/rules.IntermissionEvery-1)%len(sketches)]
	t := newTheatre(s, v.state.PhaseTicks, paletteOf(level))
	drawFloor(&s.Layer, t.palette)
	t.ledge(-wings, wings, 0)
	sketch.play(t)
	if c.H >= leastPanelHeight {
		lettering(&s.Layer, max(c.W/100, 1)).Draw(s, scene.BoxOf(cell.Rect{Y: c.H / 16, W: c.W}), 0.5, c.T(sketch.title))
	}
	s.Resolve()
	if !v.host.Watching() {
		c.TextCenter(c.H-1, c.T("Any key skips"), ui.Label())
	}
}

// theatre is the stage of an intermission at one moment. Its unit is the size of a character:
// x counts from the middle, and y up from the ground.
type theatre struct {
	*scene.Layer
	seconds float64
	size    int // of a sprite
	unit    float64
	ground  scene.Point
	palette palette
}

// wings is how far from the middle a character is out of sight.
const wings = 9

func newTheatre(s *scene.Scene, ticks int, p palette) theatre {
	box, medium := s.Box(), mediumOf(s.Look)
	t := theatre{Layer: &s.Layer, seconds: float64(ticks) / core.Second, size: medium.lineSprite, unit: box.W / 14, palette: p}
	if fitting := int(min(box.W/10, box.H/5.5)) &^ 1; medium.shapes && fitting > smallSize {
		t.size = min(fitting, 2*mostShapedPitch)
		t.unit = float64(t.size)
	}
	t.ground = scene.Pt(box.W/2, box.H*0.85).Snap(1, 1)
	return t
}

// at returns the middle of a character who stands at a place.
func (t theatre) at(x, y float64) scene.Point {
	p := t.ground.Add(x*t.unit, -y*t.unit)
	if t.size == flatSize {
		return scene.CellCenter(p.Add(0, -1).Cell())
	}
	return p.Add(0, -float64(t.size)/2-1).Snap(1, 2).Add(0.5, 0)
}

// along returns the present value of something that goes straight from each pair of a time
// and a value to the next.
func (t theatre) along(keys ...float64) float64 {
	for len(keys) > 2 && t.seconds >= keys[2] {
		keys = keys[2:]
	}
	if len(keys) == 2 {
		return keys[1]
	}
	return fx.Lerp(keys[1], keys[3], max(t.seconds-keys[0], 0)/(keys[2]-keys[0]))
}

func (t theatre) during(from, to float64) bool { return from <= t.seconds && t.seconds < to }

// turning returns one heading before a time, and the opposite from then on.
func (t theatre) turning(first mazes.Dir, at float64) mazes.Dir {
	if t.seconds < at {
		return first
	}
	return first.Back()
}

func (t theatre) step() int { return int(t.seconds*6) % 2 }

func (t theatre) ledge(from, to, y float64) {
	corner := t.ground.Add(from*t.unit, -y*t.unit).Snap(1, 1)
	t.Rect(scene.Box{X: corner.X, Y: corner.Y, W: (to - from) * t.unit, H: 2}, scene.Flat(t.palette.rim(t.Layer, 0)))
}

func (t theatre) nib(x, y float64, facing mazes.Dir, chomps bool) {
	pose := heroPose{size: t.size, facing: facing, gape: ajar}
	if chomps {
		pose.gape = chomp(int(t.seconds * core.Second))
	}
	heroSprite.Draw(t.Layer, t.at(x, y), pose)
}

func (t theatre) ghost(who int, x, y float64, facing mazes.Dir, form ghostForm) {
	ghostSprite.Draw(t.Layer, t.at(x, y), ghostPose{who: who, size: t.size, form: form, facing: facing, step: t.step()})
}

// exclaim puts a mark over a character's head.
func (t theatre) exclaim(x, y float64, mark cell.Glyph, color cell.Color) {
	t.Glyph(t.at(x, y).Add(0, -float64(t.size)/2-3), mark, ui.Strong(color))
}

// goneFishing has Ember angle for Nib with the worst bait that a ghost could choose.
func goneFishing(t theatre) {
	const bite, ledge = 3.6, 2.2
	t.ledge(1.3, wings, ledge)
	ember := scene.Pt(t.along(bite, 2, 4.1, 0.9, 4.9, 0.9, 6.6, wings), t.along(3.9, ledge, 4.3, 0))
	if t.seconds < bite {
		bait, tip := t.at(0, t.along(0, 2, 1.2, 0, 2.2, 0, 2.4, 1.1, 3, 1.1, 3.3, 0)), t.at(0, ledge+0.2)
		for x := tip.X; x < t.at(ember.X, 0).X; x++ {
			t.Glyph(scene.Pt(x, tip.Y), "━═=", cell.Style{FG: cell.Orange})
		}
		for y := tip.Y + 2; y < bait.Y; y += 2 {
			t.Glyph(scene.Pt(tip.X, y), "│|", cell.Style{FG: cell.Dim})
		}
		energizerSprite.Draw(t.Layer, bait, energizer{t.size, true})
		t.ghost(rules.Red, ember.X, ember.Y, mazes.Left, hunter)
	} else {
		t.ghost(rules.Red, ember.X, ember.Y, mazes.Right, scared)
	}
	if t.during(4.3, 4.9) {
		t.exclaim(ember.X, 0, "!", cell.Text)
	}
	nib := t.along(0.4, -wings, 2.4, -0.4, 2.7, -1.6, 3.3, -1.6, bite, -0.5, 5.1, -0.5, 7, wings)
	t.nib(nib, 0, mazes.Right, !t.during(2.4, 3.3) && !t.during(4, 5.1))
	if t.during(2.5, 3.2) {
		t.exclaim(nib, 0, "?", heroColor)
	}
}

// lightSleepers has Nib creep past three sleepers, and then chew too loudly.
func lightSleepers(t theatre) {
	const crunch, chase, shelf = 4, 4.8, 1.5
	t.ledge(-3.3, 1.3, shelf)
	if t.seconds < crunch {
		fruitSprite.Draw(t.Layer, t.at(3.3, 0), fruitPose{0, t.size})
	}
	for i := range 3 {
		bed, leaves := 0.5-1.5*float64(i), chase+0.1*float64(i)
		pose := wispPose{size: t.size, facing: mazes.Right, asleep: t.seconds < crunch+0.2, startled: t.seconds < chase, step: t.step() / 2}
		x := t.along(leaves, bed, leaves+2, bed+wings+3)
		wispSprite.Draw(t.Layer, t.at(x, shelf*min(max(2.3-x, 0), 1)), pose)
		if t.during(crunch+0.2, chase) {
			t.exclaim(bed, shelf, "!", cell.Text)
		}
	}
	nib := t.along(0, -wings, 0.9, -4, 1.3, -4, 2, -2, 2.3, -2, 3, 0.5, 3.3, 0.5, crunch, 3, chase+0.2, 3, 5.8, wings)
	facing := mazes.Right
	if t.during(crunch+0.5, chase+0.2) {
		facing = mazes.Left
	}
	t.nib(nib, 0, facing, t.during(3.6, crunch+0.5) || t.seconds > chase)
}

// shyPresent has Tuck find the courage to give Nib a strawberry, and lose it at once.
func shyPresent(t theatre) {
	const dropped, eaten = 3.6, 5
	tuck := t.along(0, wings, 1.3, 2, 1.7, 2, 2.1, 3.8, 2.6, 3.8, dropped, 1.6, 4, wings, 5.3, wings, 5.9, 3.8)
	if t.seconds < eaten {
		fruit := 0.3
		if t.seconds < dropped {
			fruit = tuck - 1.3
		}
		fruitSprite.Draw(t.Layer, t.at(fruit, 0), fruitPose{1, t.size})
	}
	facing := mazes.Left
	if t.during(1.7, 2.3) || t.during(dropped, 5) {
		facing = mazes.Right
	}
	t.ghost(rules.Orange, tuck, 0, facing, hunter)
	nib := t.along(4.3, -2.5, eaten, 0)
	t.nib(nib, 0, t.turning(mazes.Left, 1.5), t.during(4.3, 5.5))
	if t.during(1.7, 2.6) {
		t.exclaim(nib, 0, "?", heroColor)
	}
	if t.seconds > 6 {
		t.exclaim(nib, 0, "♥*", cell.Pink)
		t.exclaim(tuck, 0, "♥*", cell.Pink)
	}
}
