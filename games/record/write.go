package record

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/runecade/runecade/games/core"
)

// FormatVersion is the version of the text form that is written. Version 2 added the
// "seats" and "skill" lines and the results of seats after the first, so one parser reads both.
const FormatVersion = 2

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
		signature, FormatVersion, r.Rules.Game, r.Rules.Version, s.Mode, s.Seed, s.Level)
	if s.Seats > 1 {
		buf = fmt.Appendf(buf, "seats %d\n", s.Seats)
	}
	if s.Seats > 1 && r.Skill != UsualSkill {
		buf = fmt.Appendf(buf, "skill %s\n", r.Skill)
	}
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

// usualLine is room for most lines of steps and results.
const usualLine = 20

// AppendSteps appends a line for each step.
func (r *Record) AppendSteps(buf []byte, steps []core.Step) []byte {
	buf = slices.Grow(buf, usualLine*len(steps))
	for _, step := range steps {
		buf = append(strconv.AppendInt(buf, int64(step.Tick), 10), ' ')
		buf = appendSeat(buf, int(step.Seat))
		buf = append(buf, r.Rules.Verbs[step.Verb]...)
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

// appendSeat appends the prefix of a seat's actions and results. The first has none.
func appendSeat(buf []byte, seat int) []byte {
	if seat == 0 {
		return buf
	}
	return append(strconv.AppendInt(buf, int64(seat), 10), ':')
}

// WithoutPlayers returns a record's text, whole or not, less the lines that name its
// players.
func WithoutPlayers(text []byte) []byte {
	var kept []byte
	for line := range bytes.Lines(text) {
		if !bytes.HasPrefix(line, []byte("player ")) {
			kept = append(kept, line...)
		}
	}
	return kept
}

// AppendTail appends the result and the line that shows that nothing is
// missing.
func (r *Run) AppendTail(buf []byte) []byte {
	claims := r.claims()
	buf = slices.Grow(buf, usualLine*(len(claims)+1))
	for _, field := range claims {
		buf = fmt.Appendf(buf, "result %s %v\n", field.Name, field.Value)
	}
	return append(buf, "end\n"...)
}
