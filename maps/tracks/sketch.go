package tracks

import "github.com/runecade/runecade/games/core"

// maxSketchLength bounds the work of drawing a path that is too long to play.
const maxSketchLength = MaxLength * 5 / 4

// Flaw is a reason that a track cannot be played, although it can be drawn.
type Flaw struct {
	At    Point
	Cause error
}

func (p *parser) flaw(n node, at Point, format string, args ...any) {
	if !p.sketching {
		p.fail(n, format, args...)
		p.flaws = append(p.flaws, Flaw{at, core.Errorf(format, args...)})
	}
}

// Sketch is Decode for an editor: it lets flaws pass. Two of the result's points may
// lie on each other, and then it has no Curves.
func Sketch(text string) (*Track, error) { return (&parser{text: text, sketching: true}).read() }

// Flaws returns what keeps a sketch from being played.
func (t *Track) Flaws() []Flaw {
	p := parser{text: t.Encode()}
	if track, err := p.read(); err == nil {
		p.checkShape(track)
	}
	return p.flaws
}
