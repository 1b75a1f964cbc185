package local

import (
	"slices"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/screens/doctor"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/arcade/sound"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// speaker plays a session's sounds on this computer's device.
type speaker struct {
	sh    *shell.Shell
	mixer sound.Mixer
	stop  func() // set while sound is on
	tune  []games.Sound

	// tried and failure are what the doctor has found out.
	tried   bool
	failure error
}

// Configure opens the device as soon as sound is on, so that the first effect is not late.
func (s *speaker) Configure(on bool, effectsVolume, musicVolume int) {
	s.mixer.SetVolumes(effectsVolume, musicVolume)
	if !on {
		s.close()
	} else if s.stop == nil {
		s.stop = sound.Play(&s.mixer, s.report)
	}
}

// report is called from another goroutine, when sound fails or comes back.
func (s *speaker) report(err error) {
	if err != nil {
		s.sh.Post(func() { s.sh.Complain(core.Errorf("no sound: %w", err)) })
	}
}

func (s *speaker) close() {
	if s.stop != nil {
		s.stop()
	}
	s.stop = nil
}

func (s *speaker) Play(effect games.Sound) {
	if s.stop != nil {
		s.mixer.Play(effect, time.Now())
	}
}

func (s *speaker) Tune(voices []games.Sound) {
	if s.stop == nil {
		return
	}
	if voices != nil && !slices.Equal(voices, s.tune) {
		s.tune = voices
		s.mixer.SetTune(voices)
	}
	s.mixer.PlayTune(voices != nil)
}

func (*speaker) OnMessage() cell.Msg { return "Sound on" }

// finding tries the device, once.
func (s *speaker) finding() doctor.Finding {
	sh := s.sh
	if !s.tried {
		var stop func()
		stop, s.failure = sound.Open(new(sound.Mixer))
		s.tried = true
		if s.failure == nil {
			stop()
		}
	}
	found := doctor.Finding{Label: sh.Say("Sound"), Value: sh.Say("On")}
	if s.failure != nil {
		found.Value, found.Advice = sh.Say("no"), sh.Explain(core.Errorf("no sound: %w", s.failure))
	} else if !settings.Sound.In(sh.Settings) {
		found.Value = sh.Say("ready; press {} in a game to turn it on", sh.Keys(nil).FirstKey(settings.SoundKey))
	}
	return found
}
