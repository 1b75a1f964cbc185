package rules

import (
	"cmp"

	"github.com/runecade/runecade/games/core"
)

// SuddenDeathOption names the option that sets the minutes before a battle's garbage comes by the clock.
const SuddenDeathOption = "sudden_death"

// LinesOption names the option that sets the length of a sprint or a dig.
const LinesOption = "lines"

// RivalOption names the option that sets the strength of the bot in seat 1.
const RivalOption = "rival"

// Prepare adds today's tuning for its mode to a set-up.
func Prepare(setup *core.Setup) {
	const (
		curve  = "gravity 1000 793 618 473 355 262 190 135 94 64 43 28 18 11 7 4 3 2 1 0\n"
		flat   = "gravity 1000\n"
		calm   = "countdown 0\nlock 30\nclear 12\n"
		timed  = "countdown 90\nlock 30\nclear 0\n"
		deadly = "rise_rate 6\nrise_growth 24\n"
		match  = "countdown 180\nlock 30\nclear 0\n"
	)
	lines := setup.Options[LinesOption]
	suddenDeath := cmp.Or(setup.Options[SuddenDeathOption], usualSuddenDeath)
	text := map[Mode]string{
		Marathon: curve + calm + "goal 15\n",
		Sprint:   flat + timed + "goal " + cmp.Or(lines, usualSprint) + "\n",
		Ultra:    flat + timed + "goal 120\n",
		Rally:    curve + timed + "goal 240\n",
		Dig:      flat + timed + "goal " + cmp.Or(lines, usualDig) + "\n",
		Relaxed:  "gravity 1000 900 800 700 600 500 400 300 200 100\n" + calm + "goal 1\n",
		Survival: flat + timed + "goal 1\nrise_after 0\nrise_rate 6\nrise_growth 6\n",
		Versus:   curve + match + "goal 2\nrise_after 1\n" + deadly,
		Battle:   curve + match + "goal 1\nrise_after " + suddenDeath + "\n" + deadly,
	}[Mode(setup.Mode)]
	if setup.Rules == 1 && Mode(setup.Mode) == Versus {
		text = curve + timed + "goal 2\n"
	}
	setup.Files = append(setup.Files, core.File{Name: tuningFile, Text: text})
}

// New starts a run.
func New(setup core.Setup) (*State, error) {
	text, err := setup.File(tuningFile)
	if err != nil {
		return nil, err
	}
	s := &State{
		Mode: Mode(setup.Mode), Seed: setup.Seed, Rival: setup.Options[RivalOption],
		isVersion1: setup.Rules == 1, startLevel: setup.Level,
	}
	if s.Tuning, err = parseTuning(text, s.Mode, s.isVersion1); err != nil {
		return nil, err
	}
	seats := 1
	if s.Mode.IsMatch() {
		seats = max(setup.Seats, 2)
	}
	s.players = make([]Player, seats)
	for i := range s.players {
		s.players[i].keys = keys{das: DefaultDAS, arr: DefaultARR, softDropFactor: DefaultSoftDrop}
	}
	s.beginRound()
	return s, nil
}
