package sound

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/runecade/runecade/games"
)

const (
	// RepeatGap is how long an effect waits before it can sound again.
	RepeatGap  = 100 * time.Millisecond
	maxEffects = 8
)

// Mixer adds up the effects and the tune that are playing. Its methods return
// at once, whatever the device is doing. The zero value is silent.
type Mixer struct {
	mu                     sync.Mutex
	effects, tune          []voice
	tunePlays              bool
	effectsGain, musicGain float64
	lastPlayed             map[games.Sound]time.Time
	wasRead                atomic.Bool
}

// SetVolumes sets the loudness of effects and of music, in percent.
func (m *Mixer) SetVolumes(effects, music int) {
	gain := func(percent int) float64 { return math.Pow(float64(percent)/100, 1.5) }
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effectsGain = 0.6 * gain(effects)
	m.musicGain = 0.45 * gain(music)
}

// Play starts an effect, unless the same one started less than RepeatGap ago.
func (m *Mixer) Play(effect games.Sound, now time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if now.Sub(m.lastPlayed[effect]) < RepeatGap {
		return
	}
	if m.lastPlayed == nil {
		m.lastPlayed = map[games.Sound]time.Time{}
	}
	m.lastPlayed[effect] = now
	v, _ := newVoice(effect) // tests check every game's notes; a bad one is silent
	m.effects = append(m.effects[max(len(m.effects)-maxEffects+1, 0):], v)
}

// dropEffects forgets those that were started while nothing could play them.
func (m *Mixer) dropEffects() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effects = nil
}

// SetTune replaces the tune, which starts from its beginning.
func (m *Mixer) SetTune(voices []games.Sound) {
	tune := make([]voice, len(voices))
	for i, s := range voices {
		tune[i], _ = newVoice(s)
		tune[i].loops = true
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tune = tune
}

// PlayTune lets the tune run, or holds it where it is.
func (m *Mixer) PlayTune(plays bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tunePlays = plays
}

// Read fills samples with what comes next.
func (m *Mixer) Read(samples []int16) (int, error) {
	m.wasRead.Store(true)
	m.mu.Lock()
	defer m.mu.Unlock()
	sum := func(voices []voice) (total float64) {
		for i := range voices {
			total += voices[i].next()
		}
		return total
	}
	for i := range samples {
		level := m.effectsGain * sum(m.effects)
		if m.tunePlays {
			level += m.musicGain * sum(m.tune)
		}
		samples[i] = int16(math.MaxInt16 * level / math.Sqrt(1+level*level)) // never clips
	}
	m.effects = slices.DeleteFunc(m.effects, func(v voice) bool { return v.done() })
	return len(samples), nil
}
