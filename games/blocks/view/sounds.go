package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
)

var (
	shiftSound    = games.Sound{Wave: games.Triangle, StepMS: 14, Notes: "d5"}
	turnSound     = games.Sound{Wave: games.Triangle, StepMS: 16, Notes: "f5 a5"}
	holdSound     = games.Sound{Wave: games.Triangle, StepMS: 28, Notes: "a4 d5 a4"}
	lockSound     = games.Sound{Wave: games.Triangle, StepMS: 30, Notes: "a2 d2"}
	dropSound     = games.Sound{Wave: games.Noise, StepMS: 18, Notes: "d5 d4 d3"}
	spinSound     = games.Sound{Wave: games.Square, StepMS: 32, Notes: "a5 f5 d5 f5 a5 d6 f6"}
	perfectSound  = games.Sound{Wave: games.Square, StepMS: 55, Notes: "d5 f#5 a5 d6 a5 d6 f#6 a6 - -"}
	levelSound    = games.Sound{Wave: games.Triangle, StepMS: 70, Notes: "a4 d5 e5 a5 - d6 -"}
	garbageSound  = games.Sound{Wave: games.Noise, StepMS: 40, Notes: "d2 f2 a2 d3"}
	countSound    = games.Sound{Wave: games.Square, StepMS: 80, Notes: "a4"}
	goSound       = games.Sound{Wave: games.Square, StepMS: 80, Notes: "a5 - -"}
	bestSound     = games.Sound{Wave: games.Triangle, StepMS: 60, Notes: "a5 . a5 d6 - f#6 -"}
	knockOutSound = games.Sound{Wave: games.Square, StepMS: 50, Notes: "d4 d5 . a5 d6 -"}
	winSound      = games.Sound{Wave: games.Square, StepMS: 100, Notes: "d5 a4 d5 e5 f#5 - e5 f#5 a5 - - -"}
	loseSound     = games.Sound{Wave: games.Triangle, StepMS: 130, Notes: "a4 g4 f4 - e4 c#4 d4 - d3 - -"}

	// clearSounds is for one to four lines.
	clearSounds = [...]games.Sound{
		{Wave: games.Square, StepMS: 40, Notes: "d5 a5"},
		{Wave: games.Square, StepMS: 40, Notes: "d5 f5 a5"},
		{Wave: games.Square, StepMS: 40, Notes: "d5 f5 a5 c6"},
		{Wave: games.Square, StepMS: 45, Notes: "d5 f5 a5 d6 . a5 d6 f6 -"},
	}
	// comboSounds climb with a combo.
	comboSounds = [...]games.Sound{
		{Wave: games.Triangle, StepMS: 45, Notes: ". . c6 d6"},
		{Wave: games.Triangle, StepMS: 45, Notes: ". . d6 f6"},
		{Wave: games.Triangle, StepMS: 45, Notes: ". . f6 g6"},
		{Wave: games.Triangle, StepMS: 45, Notes: ". . g6 a6"},
	}
)

// Sounds returns every effect that the view plays.
func Sounds() []games.Sound {
	all := []games.Sound{
		shiftSound, turnSound, holdSound, lockSound, dropSound, spinSound, perfectSound,
		levelSound, garbageSound, countSound, goSound, bestSound, knockOutSound, winSound, loseSound,
	}
	return append(append(all, clearSounds[:]...), comboSounds[:]...)
}

// playEvents plays what has just happened to a player.
func (v *view) playEvents(p *rules.Player) {
	for _, cue := range [...]struct {
		event rules.Events
		sound *games.Sound
	}{
		{rules.Shifted, &shiftSound}, {rules.Turned, &turnSound}, {rules.Swapped, &holdSound},
		{rules.Raised, &garbageSound}, {rules.LevelledUp, &levelSound},
	} {
		if p.Events&cue.event != 0 {
			v.host.Play(*cue.sound)
		}
	}
	if p.Events&rules.Locked == 0 {
		return
	}
	v.host.Play(lockSoundFor(p.Last))
	if p.Last.Combo > 0 {
		v.host.Play(comboSounds[min(p.Last.Combo, len(comboSounds))-1])
	}
}

func lockSoundFor(lock rules.Lock) games.Sound {
	switch {
	case lock.Perfect:
		return perfectSound
	case lock.Spin != rules.NoSpin:
		return spinSound
	case lock.Lines > 0:
		return clearSounds[lock.Lines-1]
	case lock.Dropped > 0:
		return dropSound
	}
	return lockSound
}

// Tune returns sixteen bars in D minor: a melody, a walking bass and a soft beat.
func Tune() []games.Sound {
	const (
		stepMS = 190

		call   = "d5 - a4 d5 f5 - e5 d5 | c5 - a4 c5 f5 - . . | g5 - e5 c5 g4 c5 e5 g5 | "
		melody = call + "f5 - d5 a#4 d5 - - . | " + call + "a5 - g5 e5 c#5 - - . | " +
			"d5 f5 a#5 - a5 - f5 - | e5 g5 c6 - a#5 - g5 - | a5 - f5 a5 g5 - e5 g5 | f5 - e5 d5 a4 - - . | " +
			"g4 a#4 d5 g5 - f5 d5 - | f5 - a5 - d5 - f5 - | e5 - c#5 e5 a5 - g5 e5 | d5 - - - . . a4 c5"

		dm, f, c  = "d3 . a3 . d3 d3 a2 . | ", "f2 . c3 . f3 f3 c3 . | ", "c3 . g3 . c3 c3 g2 . | "
		bb, a, gm = "a#2 . f3 . a#2 a#2 f2 . | ", "a2 . e3 . a2 a2 c#3 . | ", "g2 . d3 . g3 g3 d3 . | "
		bass      = dm + f + c + bb + dm + f + c + a + bb + c + f + dm + gm + dm + a + "d3 . a2 . d2 - - ."

		bar    = "c3 . c7 . c5 . c7 . | "
		phrase = bar + bar + bar + "c3 . c7 . c5 . c5 c7 "
		beat   = phrase + "| " + phrase + "| " + phrase + "| " + phrase
	)
	return []games.Sound{
		{Wave: games.Square, StepMS: stepMS, Notes: melody},
		{Wave: games.Triangle, StepMS: stepMS, Notes: bass},
		{Wave: games.Noise, StepMS: stepMS, Notes: beat},
	}
}
