package fx

import (
	"math"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// How long effects last, in ticks.
const (
	burstTicks    = 24
	shatterTicks  = 36
	flashTicks    = 18
	rocketTicks   = 20
	fireworkTicks = 50
)

const goldenAngle = 2.399963 // spreads any number of particles evenly

type effectKind uint8

const (
	burst effectKind = iota
	shatter
	flash
	firework
)

// effect is a whole cloud of particles, whose places follow from its age.
type effect struct {
	kind        effectKind
	x, y, reach float64
	color       cell.Color
	count       int
	born, ticks int
}

// Particles is a bounded set of short-lived effects. They are kept in the game's own
// units, so they survive a resize, and may be given a start in the future. The zero
// value is ready to use.
type Particles struct {
	ring  [48]effect
	made  int
	until int
}

func (p *Particles) add(e effect) {
	p.ring[p.made%len(p.ring)] = e
	p.made++
	p.until = max(p.until, e.born+e.ticks)
}

// Burst throws count sparks from a point, to about reach away.
func (p *Particles) Burst(start int, x, y, reach float64, count int, color cell.Color) {
	p.add(effect{burst, x, y, reach, color, count, start, burstTicks})
}

// Shatter throws count solid chips from a point, which tumble down.
func (p *Particles) Shatter(start int, x, y, reach float64, count int, color cell.Color) {
	p.add(effect{shatter, x, y, reach, color, count, start, shatterTicks})
}

// Flash lights up the surroundings of a point. It has no plain form.
func (p *Particles) Flash(start int, x, y, reach float64, color cell.Color) {
	p.add(effect{flash, x, y, reach, color, 0, start, flashTicks})
}

// Firework sends a rocket up to a point, where it opens to about reach.
func (p *Particles) Firework(start int, x, y, reach float64, color cell.Color) {
	p.add(effect{firework, x, y, reach, color, 0, start, rocketTicks + fireworkTicks})
}

// Active reports whether any effect is still to end.
func (p *Particles) Active(now int) bool { return now < p.until }

// Draw draws the effects, unless the player asked for reduced motion. Where the look
// is plain there are only a few sparks.
func (p *Particles) Draw(l *scene.Layer, camera scene.Camera, now int) {
	if l.Calm || !p.Active(now) {
		return
	}
	for n := max(p.made-len(p.ring), 0); n < p.made; n++ {
		e := &p.ring[n%len(p.ring)]
		if now < e.born || now >= e.born+e.ticks {
			continue
		}
		c := cloud{l, camera.Point(e.x, e.y), e.reach * camera.Scale, e.color, n}
		t := Progress(now, e.born, e.ticks)
		switch {
		case e.kind == flash:
			c.glow(t)
		case e.kind == firework:
			c.firework(now - e.born)
		case e.kind == shatter && l.Rich && l.Fine():
			c.chips(e.count, t)
		default:
			c.sparks(e.count, t)
		}
	}
}

// cloud is an effect as it lies on a layer, in pixels.
type cloud struct {
	*scene.Layer
	center scene.Point
	reach  float64
	color  cell.Color
	seed   int
}

// place returns where a particle is at t, from 0 to 1. By the end it has fallen by
// sag times the reach.
func (c *cloud) place(particle int, t, sag float64) scene.Point {
	n := c.seed*7 + particle
	flown := c.reach * (0.6 + 0.2*float64(n%3)) * EaseOut(t)
	return c.center.Polar(float64(n)*goldenAngle, flown).Add(0, sag*c.reach*t*t)
}

func (c *cloud) sparks(count int, t float64) {
	const mostWhenPlain = 8
	glyphs := [...]cell.Glyph{"*", "+", "·."}
	style := cell.Style{FG: c.color}
	if c.Rich {
		style = cell.Style{FG: c.Mix(cell.Shine, c.color, Steps(0.3+1.5*t, 3)), Attr: cell.Bold}
	} else {
		count = min(count, mostWhenPlain)
	}
	for i := range count {
		c.Glyph(c.place(i, t, 0.25), glyphs[int(t*float64(len(glyphs)))], style)
	}
}

func (c *cloud) chips(count int, t float64) {
	size := min(max(c.reach/8, 1), 2) * (1 - t)
	for i := range count {
		c.dot(c.place(i, t, 1.1), size, scene.Flat(c.Lighten(c.color, 0.2*float64(i%3))))
	}
}

// dot draws a speck of about a size, as a whole number of the smallest blocks.
func (c *cloud) dot(at scene.Point, size float64, paint scene.Paint) {
	down := 2
	if c.Mosaic {
		down = 3
	}
	step := 2 / float64(down)
	w, h := max(Steps(size, 2), 0.5), max(math.Round(size/step), 1)*step
	corner := at.Add(-w/2, -h/2).Snap(2, down)
	c.Rect(scene.Box{X: corner.X, Y: corner.Y, W: w, H: h}, paint)
}

func (c *cloud) glow(t float64) { c.Glow(c.center, c.reach, c.color, 0.85*Steps(1-t, 6)) }

func (c *cloud) firework(age int) {
	if age < rocketTicks {
		left := 1 - EaseOut(Progress(age, 0, rocketTicks))
		rocket := c.center.Add(0, 2*c.reach*left)
		c.Glyph(rocket.Add(0, 2), "·.", cell.Style{FG: c.color})
		c.Glyph(rocket, "•o", cell.Style{FG: cell.Shine})
		return
	}
	t := Progress(age, rocketTicks, fireworkTicks)
	if c.Depth == cell.TrueColor { // with fewer colours, so wide a glow is a stain
		c.glow(min(2*t, 1))
	}
	if !c.Rich || !c.Fine() {
		c.sparks(min(max(int(2*c.reach), 12), 48), t)
		return
	}
	rays := min(max(int(c.reach), 10), 22)
	for i := range rays {
		angle := 2*math.Pi*float64(i)/float64(rays) + float64(c.seed)
		c.ray(angle, c.reach, t)
		if i%2 == 0 {
			c.ray(angle+math.Pi/float64(rays), 0.55*c.reach, t)
		}
	}
}

// ray draws one streak of a firework: a bright head, and a tail that droops and burns out.
func (c *cloud) ray(angle, reach, t float64) {
	const specks, spacing, sag, twinkleFrom = 6, 0.07, 0.3, 0.75
	at := func(behind int) scene.Point {
		flown := EaseOut(t) * (1 - spacing*float64(behind))
		return c.center.Polar(angle, reach*flown).Add(0, sag*c.reach*t*t*flown*flown)
	}
	if t > twinkleFrom {
		c.Glyph(at(0), "·.", cell.Style{FG: c.color, Attr: cell.Bold})
		return
	}
	for behind := int(specks * (1 - t*t/twinkleFrom)); behind > 0; behind-- {
		c.dot(at(behind), 0.5, scene.Flat(c.color).Alpha(1-0.1*float64(behind)))
	}
	c.dot(at(0), 1, scene.Flat(c.Mix(cell.Shine, c.color, Steps(0.2+t, 3))))
}
