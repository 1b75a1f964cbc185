package view

import (
	"slices"

	"github.com/runecade/runecade/games"
)

var (
	// Bites alternate, so that a row of dots makes a rhythm.
	biteSounds = [2]games.Sound{
		{Wave: games.Triangle, StepMS: 25, Notes: "a4 e5"},
		{Wave: games.Triangle, StepMS: 25, Notes: "g4 d5"},
	}
	readySound     = games.Sound{Wave: games.Square, StepMS: 110, Notes: "d4 . f4 a4 d5 - c5 a4 c5 - d5 - -"}
	energizerSound = games.Sound{Wave: games.Square, StepMS: 35, Notes: "d3 a3 d4 f3 c4 f4 a3 e4 a4"}
	ghostSound     = games.Sound{Wave: games.Square, StepMS: 30, Notes: "d4 f4 a4 d5 f5 a5 d6 -"}
	fruitSound     = games.Sound{Wave: games.Triangle, StepMS: 55, Notes: "a5 f5 c6 -"}
	lifeSound      = games.Sound{Wave: games.Triangle, StepMS: 80, Notes: "f5 a5 c6 f6 . c6 f6 -"}
	caughtSound    = games.Sound{Wave: games.Square, StepMS: 95, Notes: "a#4 . . . a4 f4 g4 e4 f4 d4 e4 c#4 d4 - a3 d3"}
	clearedSound   = games.Sound{Wave: games.Square, StepMS: 85, Notes: "d5 f#5 a5 f#5 g5 b5 d6 b5 a5 - d6 - -"}

	intermissionSound = games.Sound{Wave: games.Triangle, StepMS: 120, Notes: "f4 . a4 c5 . a4 d5 . c5 . a#4 g4 a4 . f4 -"}
	wakeSound         = games.Sound{Wave: games.Square, StepMS: 20, Notes: "e5 b5"}
	fasterSound       = games.Sound{Wave: games.Square, StepMS: 40, Notes: "d5 e5 f#5 a5 d6"}
	splashSound       = games.Sound{Wave: games.Triangle, StepMS: 45, Notes: "d6 a5 . d6"}
	secondSound       = games.Sound{Wave: games.Square, StepMS: 50, Notes: "a5"}
	// The ghosts of a train are eaten to a rising scale.
	chainSounds = [...]games.Sound{
		{Wave: games.Square, StepMS: 25, Notes: "d4 a4"},
		{Wave: games.Square, StepMS: 25, Notes: "f4 c5"},
		{Wave: games.Square, StepMS: 25, Notes: "g4 d5"},
		{Wave: games.Square, StepMS: 25, Notes: "a4 e5"},
		{Wave: games.Square, StepMS: 25, Notes: "c5 g5"},
		{Wave: games.Square, StepMS: 25, Notes: "d5 a5"},
		{Wave: games.Square, StepMS: 25, Notes: "f5 c6"},
		{Wave: games.Square, StepMS: 25, Notes: "g5 d6"},
	}
)

// Sounds lists all that the view plays.
func Sounds() []games.Sound {
	return slices.Concat(biteSounds[:], chainSounds[:], []games.Sound{
		readySound, energizerSound, ghostSound, fruitSound, lifeSound, caughtSound, clearedSound,
		intermissionSound, wakeSound, fasterSound, secondSound, splashSound,
	})
}

// Tune is a tiptoeing air in D minor: sixteen bars of eight steps.
func Tune() []games.Sound {
	const stepMS = 160
	return []games.Sound{
		{Wave: games.Square, StepMS: stepMS, Notes: "" +
			"d5 . a4 . d5 e5 f5 . | e5 . c5 . g4 - . . | a#4 . d5 . f5 e5 d5 . | c#5 . e5 . a4 - . . |" +
			" d5 . a4 . d5 e5 f5 . | g5 . e5 . c5 d5 e5 . | f5 . d5 a#4 e5 . c#5 a4 | d5 - - . . . a4 c5 |" +
			" f5 - . a5 g5 . f5 . | e5 - . g5 f5 . e5 . | d5 - . f5 e5 . d5 . | e5 . a4 . c#5 . e5 . |" +
			" g5 . a#5 . a5 g5 f5 e5 | f5 . a5 . g5 f5 e5 d5 | a#4 d5 f5 . a4 c#5 e5 . | d5 - - . . . . ."},
		{Wave: games.Triangle, StepMS: stepMS, Notes: "" +
			"d3 . a3 . d3 . a3 . | c3 . g3 . c3 . g3 . | a#2 . f3 . a#2 . f3 . | a2 . e3 . a2 b2 c#3 . |" +
			" d3 . a3 . d3 . a3 . | c3 . g3 . c3 . g3 . | a#2 . f3 . a2 . e3 . | d3 . a2 . d3 . e3 . |" +
			" f3 . c4 . f3 . c4 . | c3 . g3 . c3 . g3 . | a#2 . f3 . a#2 . f3 . | a2 . e3 . a2 . e3 . |" +
			" g2 . d3 . g2 . d3 . | d3 . a3 . d3 . a3 . | a#2 . f3 . a2 . e3 . | d3 . a2 . d3 . . ."},
	}
}
