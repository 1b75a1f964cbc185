package view

import (
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/marbles/rules"
)

// tunes has that of each world, then that of the bosses and that of the ending.
var tunes = [...][]games.Sound{jungleTune(), reefTune(), volcanoTune(), caveTune(), bossTune(), endingTune()}

// Tune implements [games.Musician].
func (v *view) Tune() []games.Sound {
	switch {
	case v.inEnding():
		return tunes[len(worlds)+1]
	case v.state.Boss.Kind != rules.NoBoss && !v.state.Beaten():
		return tunes[len(worlds)]
	}
	return tunes[worldOf(v.state)]
}

// band plays a melody in some timbre over a bass, with drums that repeat for as long.
func band(step int, lead games.Wave, melody, bass, drums string) []games.Sound {
	bars := func(notes string) int { return strings.Count(notes, "|") }
	return []games.Sound{
		{Wave: lead, StepMS: step, Notes: melody},
		{Wave: games.Triangle, StepMS: step, Notes: strings.Repeat(bass, bars(melody)/bars(bass))},
		{Wave: games.Noise, StepMS: step, Notes: strings.Repeat(drums, bars(melody)/bars(drums))},
	}
}

// jungleTune is in D dorian, over a bass that rolls in threes and twos.
func jungleTune() []games.Sound {
	const (
		onD  = "d3 - . a3 - . d3 c3 | "
		onC  = "c3 - . g3 - . c3 e3 | "
		onF  = "f3 - . c4 - . f3 e3 | "
		onG  = "g2 - . d3 - . g3 b2 | "
		onA  = "a2 - . e3 - . a2 c3 | "
		beat = "d3 . . a6 . . a6 . | "
	)
	return band(170, games.Triangle, ""+
		"d5 . f5 a5 - g5 f5 . | e5 f5 d5 - - . a4 c5 | e5 . g5 e5 - d5 c5 . | d5 - - - . . . . | "+
		"d5 . f5 a5 - c6 a5 . | c6 - a5 f5 - g5 a5 . | b5 - g5 d5 - e5 g5 . | a5 - - - . . e5 g5 | "+
		"a5 . a5 c6 - a5 f5 . | g5 . g5 b5 - g5 d5 . | f5 e5 d5 a5 - . f5 . | e5 - c5 g4 - . c5 e5 | "+
		"f5 - a5 c6 - d6 c6 . | b5 - g5 d5 - . b4 d5 | e5 - c5 a4 - c5 e5 . | d5 - - - . . . . | ",
		onD+onD+onC+onD+onD+onF+onG+onA+onF+onG+onD+onC+onF+onG+onA+onD,
		beat+beat+beat+"d3 . . a6 . d3 a6 a6 | ")
}

// reefTune sways in six-eight time, in F lydian.
func reefTune() []games.Sound {
	const (
		onF = "f2 - c3 a3 - c3 | "
		onG = "g2 - d3 b3 - d3 | "
		onA = "a2 - e3 c4 - e3 | "
		onC = "c3 - g3 e4 - g3 | "
	)
	return band(195, games.Triangle, ""+
		"a5 - c6 e6 - c6 | b5 - - g5 - d5 | f5 - a5 c6 - a5 | b5 - - - . . | "+
		"c6 - b5 a5 - e5 | g5 - e5 c5 - e5 | d5 - g5 b5 a5 g5 | a5 - - - . . | "+
		"e6 - - c6 - a5 | d6 - - b5 - g5 | c6 b5 a5 e5 - a5 | g5 - - - . e5 | "+
		"f5 a5 c6 e6 - f6 | d6 - b5 g5 - b5 | c6 - g5 e5 - g5 | f5 - - - . . | ",
		onF+onG+onF+onG+onA+onC+onG+onF+onF+onG+onA+onC+onF+onG+onC+onF,
		"c3 . . g6 . g6 | . . . g6 . . | ")
}

// volcanoTune drives hard in E phrygian.
func volcanoTune() []games.Sound {
	const (
		onE = "e2 e2 e3 e2 . e2 d3 e3 | "
		onF = "f2 f2 f3 f2 . f2 e3 f3 | "
		onD = "d2 d2 d3 d2 . d2 c3 d3 | "
		onA = "a2 a2 a3 a2 . a2 g3 a3 | "
	)
	return band(140, games.Square, ""+
		"e4 - . e4 g4 . b4 - | c5 - a4 - f4 - . . | e4 - . e4 g4 . b4 e5 | d5 - - a4 - - . . | "+
		"e5 - d5 b4 . g4 b4 - | c5 - a4 f4 . a4 c5 - | d5 c5 a4 f4 a4 - f4 - | e4 - - - . . . . | "+
		"a4 . a4 c5 e5 - c5 . | f5 - e5 c5 a4 - . . | g4 . g4 b4 e5 - g5 . | f5 - - d5 - - . . | "+
		"e5 . c5 a4 c5 e5 a5 - | f5 . c5 a4 c5 f5 a5 - | f5 e5 d5 c5 d5 - f4 - | e4 - - - . . . . | ",
		onE+onF+onE+onD+onE+onF+onD+onE+onA+onF+onE+onD+onA+onF+onD+onE,
		"c3 . a6 c3 d5 . a6 . | c3 . a6 c3 d5 . d5 d5 | ")
}

// caveTune drips in bars of seven, in B minor.
func caveTune() []games.Sound {
	const (
		onB = "b2 - - - f#3 - - | "
		onG = "g2 - - - d3 - - | "
		onE = "e2 - - - b2 - - | "
		onF = "f#2 - - - c#3 - - | "
	)
	return band(185, games.Triangle, ""+
		"b5 . f#6 . d6 . c#6 | b5 . f#5 . . . . | g5 . d6 . b5 . f#6 | d6 - - . . . . | "+
		"e6 . b5 . g5 . b5 | f#6 . e6 . d6 . b5 | c#6 . a#5 . f#5 . e6 | c#6 - - . . . . | "+
		"d6 f#6 b6 . f#6 . d6 | c#6 d6 f#6 . . . . | b5 d6 g6 . f#6 . d6 | b5 - - . . . . | "+
		"g5 b5 e6 . g6 . e6 | f#6 . e6 . b5 . g5 | f#5 a#5 c#6 . e6 . a#5 | c#6 - - . . . . | ",
		onB+onB+onG+onG+onE+onE+onF+onF,
		". . . . c7 . . | c3 . . . c7 . c7 | ")
}

// bossTune stalks upwards in C minor.
func bossTune() []games.Sound {
	return band(125, games.Square, ""+
		"c5 . c5 . d#5 . f#5 g5 | - . f#5 g5 d#5 . c5 . | c5 . c5 . d#5 . g5 g#5 | - . g5 g#5 d#5 . c5 . | "+
		"f5 . f5 . g#5 . b5 c6 | - . b5 c6 g#5 . f5 . | g5 . b5 . d6 . b5 g5 | f5 d#5 d5 b4 g4 - . . | ",
		"c2 c3 c2 c3 c2 c3 a#2 b2 | c2 c3 c2 c3 c2 c3 a#2 g2 | g#2 g#3 g#2 g#3 g#2 g#3 g2 g3 | g#2 g#3 g#2 g#3 g#2 g#3 g2 f#2 | "+
			"f2 f3 f2 f3 f2 f3 d#2 e2 | f2 f3 f2 f3 f2 f3 f2 f#2 | g2 g3 g2 g3 g2 g3 g2 g3 | g2 . g2 . g2 a2 a#2 b2 | ",
		"c3 a6 d5 a6 c3 c3 d5 a6 | ")
}

// endingTune is the jungle's opening, turned to D major.
func endingTune() []games.Sound {
	const (
		onD = "d3 - a3 - d4 - a3 - | "
		onG = "g2 - d3 - g3 - d3 - | "
		onA = "a2 - e3 - a3 - e3 - | "
	)
	return band(190, games.Triangle, ""+
		"d5 - f#5 a5 - g5 f#5 - | e5 f#5 d5 - - . a4 c#5 | e5 - g5 e5 - d5 c#5 - | d5 - - - . . f#5 g5 | "+
		"a5 - a5 d6 - a5 f#5 - | g5 - b5 d6 - b5 g5 - | a5 - c#6 e6 - d6 c#6 - | d6 - - - . . a5 d6 | "+
		"b5 - d6 g6 - f#6 e6 - | f#6 - d6 a5 - b5 d6 - | e6 - - - c#6 - e6 - | d6 - - - - - . . | ",
		onD+onD+onA+onD+onD+onG+onA+onD+onG+onD+onA+onD,
		"d3 . a6 . d5 . a6 a6 | ")
}
