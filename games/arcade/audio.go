package arcade

import (
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/sound"
	"github.com/runecade/runecade/term/cell"
)

// audio is a session's sound: the local device or, over SSH, the terminal's bell.
type audio struct {
	on       bool
	mixer    sound.Mixer
	stop     func() // set while the device is open
	opening  bool
	tuneOf   *games.Game
	lastBell time.Time
}

func (a *audio) close() {
	if a.stop != nil {
		go a.stop()
	}
	a.stop = nil
}

func (s *Session) toggleSound() {
	s.set(config.Sound, !s.audio.on)
	switch {
	case !s.audio.on:
		s.line.tell(cell.Text, "Sound off", nil)
	case s.Paths == nil:
		s.line.tell(cell.Text, "Sound on: over SSH, that is the terminal's bell", nil)
	default:
		s.line.tell(cell.Text, "Sound on", nil)
	}
}

// settleSound follows the settings. The device is opened as soon as sound is on,
// so that the first effect is not late.
func (s *Session) settleSound() {
	a, wasOn := &s.audio, s.audio.on
	a.on = s.settings.Flag(config.Sound)
	a.mixer.SetVolumes(s.settings.Number(config.EffectsVolume), s.settings.Number(config.MusicVolume))
	if !a.on {
		a.close()
	}
	if !a.on || wasOn || a.opening || s.Paths == nil {
		return
	}
	a.opening = true
	go s.worker.guard(func() {
		stop, err := sound.Open(&a.mixer)
		s.Post(func() {
			a.stop, a.opening = stop, false
			if err != nil {
				s.line.tell(cell.Red, "No sound: {}", s.brief(err))
			} else if !a.on {
				a.close()
			}
		})
	})
}

// settleTune plays a game's tune for as long as it is being played.
func (s *Session) settleTune() {
	if s.audio.stop == nil {
		return
	}
	p, playing := s.top().(player)
	if playing && p.game() != s.audio.tuneOf {
		s.audio.tuneOf = p.game()
		s.audio.mixer.SetTune(p.game().Tune)
	}
	s.audio.mixer.PlayTune(playing && !p.over())
}

func (s *Session) playSound(effect games.Sound) {
	a := &s.audio
	if a.stop != nil {
		a.mixer.Play(effect, time.Now())
	} else if a.on && s.Paths == nil && time.Since(a.lastBell) > time.Second {
		// A bell for every dot would be unbearable. Big events have long effects.
		const bigEventMS = 200
		if ms, _ := sound.Check(effect); ms >= bigEventMS {
			a.lastBell = time.Now()
			s.terminal.Bell()
		}
	}
}
