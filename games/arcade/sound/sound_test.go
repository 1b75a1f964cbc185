package sound

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/runecade/runecade/games"
)

var start = time.Unix(1000, 0)

func render(m *Mixer, ms int) []int16 {
	samples := make([]int16, sampleRate*ms/1000)
	_, _ = m.Read(samples)
	return samples
}

func loudMixer() *Mixer {
	m := new(Mixer)
	m.SetVolumes(100, 100)
	return m
}

func peak(samples []int16) int { return int(max(slices.Max(samples), -slices.Min(samples))) }

// hertz counts upward zero crossings.
func hertz(samples []int16) float64 {
	crossings := 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			crossings++
		}
	}
	return float64(crossings) * sampleRate / float64(len(samples))
}

func TestNotesHaveTheirPitchAndLength(t *testing.T) {
	for _, wave := range []games.Wave{games.Square, games.Triangle} {
		m := loudMixer()
		m.Play(games.Sound{Wave: wave, StepMS: 500, Notes: "a4 - | c#5 . bb2"}, start)
		for i, want := range []float64{440, 440, 554.4, 0, 116.5, 0} {
			if got := hertz(render(m, 500)); math.Abs(got-want) > 3 {
				t.Errorf("wave %d, step %d: %.1f Hz, want %.1f", wave, i, got, want)
			}
		}
	}
}

func TestCheck(t *testing.T) {
	if ms, err := Check(games.Sound{StepMS: 30, Notes: "c4 - . | e4"}); ms != 120 || err != nil {
		t.Errorf("got %d ms, %v", ms, err)
	}
	for _, notes := range []string{"h4", "c", "cx4", "- c4", "c#"} {
		if _, err := Check(games.Sound{StepMS: 30, Notes: notes}); err == nil {
			t.Errorf("%q passed", notes)
		}
	}
}

func TestARepeatedEffectWaits(t *testing.T) {
	m, blip := loudMixer(), games.Sound{StepMS: 20, Notes: "a5"}
	for _, c := range []struct {
		after time.Duration
		heard bool
	}{{0, true}, {99 * time.Millisecond, false}, {100 * time.Millisecond, true}} {
		m.Play(blip, start.Add(c.after))
		if heard := peak(render(m, 40)) > 0; heard != c.heard {
			t.Errorf("after %v, heard is %v", c.after, heard)
		}
	}
}

func TestTheTuneLoopsHoldsAndHasItsOwnVolume(t *testing.T) {
	m := loudMixer()
	m.SetTune([]games.Sound{{StepMS: 200, Notes: "a4 a5"}})
	for i, step := range []struct {
		plays bool
		want  float64
	}{{true, 440}, {false, 0}, {true, 880}, {true, 440}} {
		m.PlayTune(step.plays)
		if got := hertz(render(m, 200)); math.Abs(got-step.want) > 6 {
			t.Errorf("step %d: %.0f Hz, want %.0f", i, got, step.want)
		}
	}
	m.SetVolumes(100, 0)
	m.Play(games.Sound{StepMS: 200, Notes: "e4"}, start)
	if effect, after := hertz(render(m, 200)), peak(render(m, 200)); math.Abs(effect-330) > 6 || after != 0 {
		t.Errorf("with the music down, heard %.0f Hz and then a peak of %d", effect, after)
	}
}
