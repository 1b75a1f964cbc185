// Package sound is a small synthesizer that plays the games' notes on the local
// sound device.
package sound

import (
	"math"
	"strings"

	"github.com/runecade/runecade/games/core"

	"github.com/runecade/runecade/games"
)

const sampleRate = 22050

type note struct {
	hertz   float64 // 0 for a rest
	samples int
}

// voice plays one Sound, a sample at a time. Nothing is rendered ahead, so a
// long tune costs no memory.
type voice struct {
	wave  games.Wave
	notes []note
	loops bool

	index, elapsed int
	phase          float64
	noise          uint16
}

// Check reports whether a Sound is well formed, and returns its length in
// milliseconds.
func Check(s games.Sound) (ms int, err error) {
	v, err := newVoice(s)
	for _, n := range v.notes {
		ms += n.samples / stepSamples(s) * s.StepMS
	}
	return ms, err
}

func stepSamples(s games.Sound) int { return max(s.StepMS*sampleRate/1000, 1) }

func newVoice(s games.Sound) (voice, error) {
	v := voice{wave: s.Wave, noise: 1}
	for word := range strings.FieldsSeq(s.Notes) {
		switch {
		case word == "|":
		case word == "-" && len(v.notes) > 0:
			v.notes[len(v.notes)-1].samples += stepSamples(s)
		case word == ".":
			v.notes = append(v.notes, note{0, stepSamples(s)})
		default:
			hertz, ok := pitch(word)
			if !ok {
				return voice{}, core.Errorf("%q is not a note", word)
			}
			v.notes = append(v.notes, note{hertz, stepSamples(s)})
		}
	}
	return v, nil
}

// pitch reads a note such as a4, f#5 or bb3.
func pitch(word string) (hertz float64, ok bool) {
	if len(word) < 2 {
		return 0, false
	}
	semitone := strings.IndexByte("c d ef g a b", word[0])
	octave := int(word[len(word)-1] - '0')
	shift, known := map[string]int{"": 0, "#": 1, "b": -1}[word[1:len(word)-1]]
	const a4 = 4*12 + 9
	return 440 * math.Exp2(float64(octave*12+semitone+shift-a4)/12), known && semitone >= 0 && octave <= 9
}

func (v *voice) done() bool { return v.index >= len(v.notes) }

// next returns the next sample, from -1 to 1.
func (v *voice) next() float64 {
	if v.done() {
		return 0
	}
	n := v.notes[v.index]
	// A quick rise and fall keep notes from clicking; a decay makes them plucked.
	const edge = sampleRate / 250
	level := min(float64(min(v.elapsed, n.samples-v.elapsed))/edge, 1)
	level *= 1 - 0.5*float64(v.elapsed)/float64(n.samples)
	v.elapsed++
	if v.elapsed == n.samples {
		v.elapsed = 0
		v.index++
		if v.loops && v.done() {
			v.index = 0
		}
	}
	if n.hertz == 0 {
		return 0
	}
	return level * v.oscillate(n.hertz/sampleRate)
}

func (v *voice) oscillate(step float64) float64 {
	if v.wave == games.Noise {
		v.phase += 8 * step
		for v.phase >= 1 {
			v.phase--
			v.noise = v.noise>>1 | (v.noise^v.noise>>1)&1<<14 // a 15-bit shift register
		}
		return float64(v.noise&1) - 0.5
	}
	_, v.phase = math.Modf(v.phase + step)
	triangle := 4*math.Abs(v.phase-0.5) - 1
	if v.wave == games.Triangle {
		return triangle
	}
	// A clipped triangle is a square with edges soft enough not to alias.
	return 0.5 * min(max(triangle/(4*step), -1), 1)
}
