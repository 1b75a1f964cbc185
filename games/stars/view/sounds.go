package view

import "github.com/runecade/runecade/games"

var (
	// A pop's run of notes is longer for a larger group.
	soundPair  = games.Sound{Wave: games.Triangle, StepMS: 35, Notes: "g5 c6"}
	soundGroup = games.Sound{Wave: games.Triangle, StepMS: 35, Notes: "g5 c6 e6 g6"}
	soundHuge  = games.Sound{Wave: games.Square, StepMS: 40, Notes: "c5 g5 c6 e6 g6 a6 c7 -"}

	soundRefuse    = games.Sound{Wave: games.Triangle, StepMS: 45, Notes: "d3 c3"}
	soundBomb      = games.Sound{Wave: games.Noise, StepMS: 45, Notes: "c5 g4 c4 g3 c3"}
	soundShuffle   = games.Sound{Wave: games.Triangle, StepMS: 30, Notes: "c5 a5 e5 c6 g5 e6 a5 g6"}
	soundRewind    = games.Sound{Wave: games.Triangle, StepMS: 35, Notes: "c6 g5 e5"}
	soundHint      = games.Sound{Wave: games.Triangle, StepMS: 60, Notes: "e6 . a6 -"}
	soundDeal      = games.Sound{Wave: games.Triangle, StepMS: 45, Notes: "c4 e4 g4 a4 c5 e5"}
	soundBurst     = games.Sound{Wave: games.Noise, StepMS: 20, Notes: "c7 g6"}
	soundSecond    = games.Sound{Wave: games.Square, StepMS: 30, Notes: "a5"}
	soundGoal      = games.Sound{Wave: games.Square, StepMS: 70, Notes: "e6 g6 e6 c7 -"}
	soundOvertaken = games.Sound{Wave: games.Triangle, StepMS: 70, Notes: "g5 e5 c5 -"}
	soundWin       = games.Sound{Wave: games.Square, StepMS: 90, Notes: "g5 a5 c6 . a5 c6 e6 - g6 - -"}
	soundEnd       = games.Sound{Wave: games.Triangle, StepMS: 130, Notes: "a5 g5 e5 d5 c5 - -"}
)

// Sounds returns every effect that the view plays.
func Sounds() []games.Sound {
	return []games.Sound{
		soundPair, soundGroup, soundHuge, soundRefuse, soundBomb, soundShuffle, soundRewind,
		soundHint, soundDeal, soundBurst, soundSecond, soundGoal, soundOvertaken, soundWin, soundEnd,
	}
}

// Tune is a slow waltz for thinking to: sixteen bars of six steps, 24 seconds.
func Tune() []games.Sound {
	const stepMS = 250
	return []games.Sound{
		{Wave: games.Triangle, StepMS: stepMS, Notes: "" +
			"e5 - g5 a5 g5 - | e5 - - d5 c5 - | a4 - c5 d5 f5 - | d5 - - - . . | " +
			"e5 - g5 a5 c6 - | b5 - g5 - e5 - | a5 - f5 e5 d5 - | g5 - - - . . | " +
			"a5 - c6 b5 a5 - | g5 - e5 - c5 - | f5 - a5 g5 f5 - | e5 - - - . . | " +
			"d5 - f5 e5 d5 - | c5 - e5 - g5 - | f5 e5 d5 - b4 - | c5 - - - . ."},
		{Wave: games.Triangle, StepMS: stepMS, Notes: "" +
			"c3 - g3 . e4 . | a2 - e3 . c4 . | f2 - c3 . a3 . | g2 - d3 . b3 . | " +
			"c3 - g3 . e4 . | e3 - b3 . g3 . | d3 - a3 . f3 . | g2 - d3 . b3 . | " +
			"f2 - c3 . a3 . | c3 - g3 . e4 . | d3 - a3 . f3 . | a2 - e3 . c4 . | " +
			"f2 - d3 . a3 . | g2 - e3 . c4 . | g2 - d3 . f3 . | c3 - g3 . c4 ."},
	}
}
