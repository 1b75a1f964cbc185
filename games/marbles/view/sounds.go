package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/marbles/rules"
)

var (
	alarmSound = games.Sound{Wave: games.Triangle, StepMS: 70, Notes: "d3 . a2 -"}
	starSound  = games.Sound{Wave: games.Triangle, StepMS: 50, Notes: "a6 d7 -"}
	bombSound  = games.Sound{Wave: games.Noise, StepMS: 60, Notes: "a4 d4 a3 d3 - a2 - d2"}
	// burstSounds climb with the combo.
	burstSounds = [...]games.Sound{
		{Wave: games.Square, StepMS: 35, Notes: "d5 f5 a5"},
		{Wave: games.Square, StepMS: 35, Notes: "f5 a5 c6"},
		{Wave: games.Square, StepMS: 35, Notes: "g5 c6 d6 f6"},
		{Wave: games.Square, StepMS: 35, Notes: "a5 d6 f6 g6 a6"},
	}
	eventSounds = [...]games.Sound{
		rules.Began:          {Wave: games.Noise, StepMS: 70, Notes: "d3 f3 d3 g3 d3 f3 d3 c3 a2 g2"},
		rules.Fired:          {Wave: games.Triangle, StepMS: 18, Notes: "a5 f5 c5 g4"},
		rules.Swapped:        {Wave: games.Triangle, StepMS: 30, Notes: "g4 d5"},
		rules.Struck:         {Wave: games.Noise, StepMS: 18, Notes: "d7 a5"},
		rules.GapShot:        {Wave: games.Triangle, StepMS: 45, Notes: "d6 a5 d6 g6 -"},
		rules.Joined:         {Wave: games.Noise, StepMS: 25, Notes: "a5 d4"},
		rules.PowerUsed:      {Wave: games.Triangle, StepMS: 40, Notes: "d5 g5 f5 a5 g5 c6 a5 d6"},
		rules.CoinShown:      {Wave: games.Triangle, StepMS: 50, Notes: "a6 . a6"},
		rules.CoinTaken:      {Wave: games.Square, StepMS: 45, Notes: "g6 d6 a6 - -"},
		rules.BarFilled:      {Wave: games.Square, StepMS: 80, Notes: "d4 a4 d5 . c5 d5 - -"},
		rules.LifeEarned:     {Wave: games.Triangle, StepMS: 70, Notes: "f5 a5 c6 a5 c6 f6 - -"},
		rules.LevelLost:      {Wave: games.Triangle, StepMS: 110, Notes: "a4 g#4 g4 f4 d#4 d4 c4 a3 g#3 f3 d3 - -"},
		rules.LevelCleared:   {Wave: games.Square, StepMS: 95, Notes: "d5 f5 g5 a5 . g5 a5 c6 d6 - - -"},
		rules.Surged:         {Wave: games.Noise, StepMS: 90, Notes: "d2 f2 a2 d3 f3 a3 d4 f4 - -"},
		rules.Hopped:         {Wave: games.Triangle, StepMS: 30, Notes: "d4 a4 d5 a5 d5"},
		rules.BossAttacked:   {Wave: games.Square, StepMS: 60, Notes: "d3 c#3 d3 g#2 -"},
		rules.BossHit:        {Wave: games.Square, StepMS: 40, Notes: "a3 d5 a4 d4 a3 d3"},
		rules.Deflected:      {Wave: games.Triangle, StepMS: 25, Notes: "g#6 d6"},
		rules.BossBeaten:     {Wave: games.Noise, StepMS: 90, Notes: "d5 d3 a4 a2 f4 f2 d4 d2 - -"},
		rules.StrikeLanded:   {Wave: games.Noise, StepMS: 45, Notes: "a5 d4 a2 -"},
		rules.ShooterStunned: {Wave: games.Triangle, StepMS: 70, Notes: "a5 g#5 a5 g5 g#5 f#5 g5 f5"},
		rules.TimeUp:         {Wave: games.Square, StepMS: 110, Notes: "a5 . a5 . d6 - - -"},
		rules.Sent:           {Wave: games.Square, StepMS: 28, Notes: "d4 a4 d5 a5 d6 a6"},
		rules.Threatened:     {Wave: games.Square, StepMS: 70, Notes: "g#3 d3 g#3 d3"},
		rules.Blocked:        {Wave: games.Triangle, StepMS: 30, Notes: "a6 e6 a6"},
		rules.Arrived:        {Wave: games.Noise, StepMS: 55, Notes: "d3 a2 d3 a2 f2 d2"},
		rules.SpedUp:         {Wave: games.Triangle, StepMS: 70, Notes: "d4 f4 a4 d5 f5 a5"},
	}
)

func soundOf(e rules.Event) (games.Sound, bool) {
	switch {
	case e.Kind == rules.Matched:
		return burstSounds[min(e.N, len(burstSounds)-1)], true
	case e.Kind == rules.PowerUsed && rules.Power(e.N) == rules.Bomb:
		return bombSound, true
	}
	return eventSounds[e.Kind], eventSounds[e.Kind].Notes != ""
}

// Sounds returns every effect that the view plays.
func Sounds() []games.Sound {
	all := append([]games.Sound{alarmSound, starSound, bombSound}, burstSounds[:]...)
	for _, sound := range eventSounds {
		if sound.Notes != "" {
			all = append(all, sound)
		}
	}
	return all
}

// Tune returns the music of the first world. A view chooses among all the tunes.
func Tune() []games.Sound { return tunes[0] }
