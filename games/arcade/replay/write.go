package replay

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/runecade/runecade/games"
)

// FormatVersion is the version of the text form.
const FormatVersion = 1

const signature = "runecade replay"

// Text returns the whole record. It is a head, the steps and a tail, which can
// also be written apart: a game in progress is saved by adding steps.
func (r *Run) Text() []byte {
	return r.AppendTail(r.AppendSteps(r.AppendHead(nil), r.Steps))
}

// Text returns the whole record with the result that it claims, without playing it.
func (c *Claim) Text() []byte {
	buf := c.AppendSteps(c.AppendHead(nil), c.Steps)
	for _, claim := range c.claims {
		buf = fmt.Appendf(buf, "result %s %s\n", claim.name, claim.value)
	}
	return append(buf, "end\n"...)
}

// AppendHead appends the versions and the set-up.
func (r *Record) AppendHead(buf []byte) []byte {
	s := r.Setup
	buf = fmt.Appendf(buf, "%s %d\ngame %s\nrules %d\nmode %s\nseed %d\nlevel %d\n",
		signature, FormatVersion, r.Game.Name, r.Game.RulesVersion, s.Mode, s.Seed, s.Level)
	for _, name := range slices.Sorted(maps.Keys(s.Options)) {
		buf = fmt.Appendf(buf, "option %s %s\n", name, s.Options[name])
	}
	for _, name := range r.Players {
		buf = fmt.Appendf(buf, "player %q\n", name)
	}
	if r.TakenOver {
		buf = append(buf, "taken-over\n"...)
	}
	if s.Map != nil {
		buf = fmt.Appendf(buf, "map %q %q\n", s.Map.Name, s.Map.Text)
	}
	for _, f := range s.Files {
		buf = fmt.Appendf(buf, "file %q %q\n", f.Name, f.Text)
	}
	return buf
}

// AppendSteps appends a line for each step.
func (r *Record) AppendSteps(buf []byte, steps []games.Step) []byte {
	for _, step := range steps {
		buf = append(strconv.AppendInt(buf, int64(step.Tick), 10), ' ')
		if step.Seat != 0 {
			buf = append(strconv.AppendInt(buf, int64(step.Seat), 10), ':')
		}
		buf = append(buf, r.Game.Verbs[step.Verb]...)
		if step.A != 0 || step.B != 0 {
			buf = strconv.AppendInt(append(buf, ' '), int64(step.A), 10)
		}
		if step.B != 0 {
			buf = strconv.AppendInt(append(buf, ' '), int64(step.B), 10)
		}
		buf = append(buf, '\n')
	}
	return buf
}

// AppendTail appends the result and the line that shows that nothing is
// missing.
func (r *Run) AppendTail(buf []byte) []byte {
	for _, field := range r.figures() {
		buf = fmt.Appendf(buf, "result %s %v\n", field.Name, field.Value)
	}
	return append(buf, "end\n"...)
}
