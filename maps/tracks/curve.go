package tracks

import "slices"

// Step is the distance between the samples of a curve.
const Step = Ball / 8

// Layer is the height of a part of a curve. Only different layers may cross.
type Layer int8

// The layers.
const (
	Tunnel Layer = iota - 1
	Ground
	Bridge
)

// Sample is one place on a curve.
type Sample struct {
	Point
	Layer Layer
	// Hidden says that shots pass over a ball here: it is in the mouth, in a
	// tunnel or under a bridge.
	Hidden bool
	// after is the control point that came last, for naming a fault.
	after uint8
}

// After returns the index of the control point that came last.
func (s Sample) After() int { return int(s.after) }

// Curve is a path sampled by arc length, so that a distance along it is an
// index. It is never changed once made.
type Curve struct {
	Samples []Sample
	Length  int
	Loop    bool
	// Mouth is how much of the start is covered. At a fork that is all that the
	// two paths share.
	Mouth int
}

// At returns the place at a distance along the curve. Distances go round a
// loop, and otherwise stop at the ends.
func (c *Curve) At(distance int) Point {
	i, rest := c.locate(distance)
	from := c.Samples[i].Point
	if rest == 0 {
		return from
	}
	return from.Add(c.Samples[i+1].Sub(from).Scale(rest, Step))
}

// Sample returns the last sample at or before a distance.
func (c *Curve) Sample(distance int) *Sample {
	i, _ := c.locate(distance)
	return &c.Samples[i]
}

// Heading returns a short step in the direction of travel at a distance.
func (c *Curve) Heading(distance int) Point { return c.At(distance + Step).Sub(c.At(distance - Step)) }

func (c *Curve) locate(distance int) (sample, rest int) {
	if c.Loop {
		distance = (distance%c.Length + c.Length) % c.Length
	}
	distance = min(max(distance, 0), c.Length)
	return distance / Step, distance % Step
}

// Curves samples the track's paths.
func (t *Track) Curves() []*Curve {
	curves := make([]*Curve, len(t.Paths))
	for i, path := range t.Paths {
		curves[i] = path.curve(t.Loop)
	}
	if t.Fork() {
		a, b, shared := curves[0], curves[1], Ball/2
		for shared < min(a.Length, b.Length) && a.At(shared).Near(b.At(shared), Ball) {
			shared += Step
		}
		a.Mouth, b.Mouth = shared, shared
	}
	var decks []Point
	for _, c := range curves {
		for i := 0; i < len(c.Samples); i += 2 {
			if c.Samples[i].Layer == Bridge {
				decks = append(decks, c.Samples[i].Point)
			}
		}
	}
	for _, c := range curves {
		for i := range c.Samples {
			s := &c.Samples[i]
			s.Hidden = i*Step < c.Mouth || s.Layer == Tunnel || !s.Inside(0)
		}
		c.hideUnder(decks)
	}
	return curves
}

// hideUnder hides the ground beneath bridges, but not the ramps that lead onto
// them.
func (c *Curve) hideUnder(decks []Point) {
	for i := range c.Samples {
		s := &c.Samples[i]
		ramp := c.Sample(i*Step-Ball).Layer == Bridge || c.Sample(i*Step+Ball).Layer == Bridge
		if s.Layer == Ground && !ramp && slices.ContainsFunc(decks, func(p Point) bool { return p.Near(s.Point, Ball*3/4) }) {
			s.Hidden = true
		}
	}
}

// curve walks the spline in short straight lines, and drops a sample at every
// Step.
func (p Path) curve(loop bool) *Curve {
	const lines = 32 // between two control points
	c := &Curve{Loop: loop, Mouth: Ball / 2}
	spans := len(p.Points) - 1
	if loop {
		c.Mouth, spans = 0, spans+1
	}
	at, walked := p.Points[0], 0
	for i := range spans {
		span, layer := p.span(i, loop), p.layer(i)
		for line := 1; line <= lines; line++ {
			step := span.at(line, lines).Sub(at)
			length := step.Length()
			for due := len(c.Samples) * Step; due < walked+length; due += Step {
				c.Samples = append(c.Samples, Sample{Point: at.Add(step.Scale(due-walked, length)), Layer: layer, after: uint8(i)})
			}
			at, walked = at.Add(step), walked+length
		}
	}
	if loop {
		c.Samples = append(c.Samples, c.Samples[0])
	}
	c.Length = (len(c.Samples) - 1) * Step
	return c
}

func (p Path) layer(span int) Layer {
	holds := func(s Stretch) bool { return s.From <= span && span < s.To }
	switch {
	case slices.ContainsFunc(p.Tunnels, holds):
		return Tunnel
	case slices.ContainsFunc(p.Bridges, holds):
		return Bridge
	}
	return Ground
}

// point returns a control point. An open path goes straight on past its ends.
func (p Path) point(i int, loop bool) Point {
	switch n := len(p.Points); {
	case loop:
		return p.Points[(i+n)%n]
	case i < 0:
		return p.Points[0].Scale(2, 1).Sub(p.Points[1])
	case i >= n:
		return p.Points[n-1].Scale(2, 1).Sub(p.Points[n-2])
	}
	return p.Points[i]
}

// span returns the centripetal Catmull-Rom curve from point i to the next.
// Unlike the uniform kind, it makes no knots where points are unevenly spaced.
func (p Path) span(i int, loop bool) bezier {
	a, b, c, d := p.point(i-1, loop), p.point(i, loop), p.point(i+1, loop), p.point(i+2, loop)
	return bezier{b, handle(a, b, c), handle(d, c, b), c}
}

// handle returns the Bézier handle at a point, on the side of the next one.
func handle(before, at, next Point) Point {
	in, out := at.Sub(before), next.Sub(at)
	tIn, tOut := Sqrt(int64(in.Length())*Ball), Sqrt(int64(out.Length())*Ball)
	tangent := in.Scale(tOut, tIn).Sub(next.Sub(before).Scale(tOut, tIn+tOut)).Add(out)
	return at.Add(tangent.Scale(1, 3))
}

type bezier [4]Point

// at returns the point a fraction of the way along, by de Casteljau's method.
func (b bezier) at(times, over int) Point {
	for n := len(b) - 1; n > 0; n-- {
		for i := range n {
			b[i] = b[i].Add(b[i+1].Sub(b[i]).Scale(times, over))
		}
	}
	return b[0]
}
