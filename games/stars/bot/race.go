package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/games/stars/solver"
)

// racePaceOf is about a person's, so that the standings mean something all along the race, and
// even a novice gets through its boards.
var racePaceOf = [...]pace{
	core.Novice:  {aim: 35, rest: 75},
	core.Average: {aim: 35, rest: 70},
	core.Expert:  {aim: 30, rest: 60},
}

// raceTickWork is small because a server has many racers, who all meet a new board at once.
const raceTickWork = 500

// pause returns how long the bot takes, this time, over something that usually takes some ticks.
func (b *Bot) pause(ticks int) int {
	if b.state.IsRace() {
		return ticks/2 + b.whim.Intn(ticks+1)
	}
	return b.human.Pace(ticks)
}

// startRaceSearch varies the colour to save and the effort, or equal bots on equal boards would
// play alike and always tie.
func (b *Bot) startRaceSearch(puzzle *rules.Puzzle) {
	colors, work := solver.Commonest(puzzle), workOf[b.skill]
	work = work/10 + b.whim.Intn(work/5+1)
	b.beam.Start(puzzle, colors[b.whim.Intn(min(len(colors), 2))], solver.WidthFor(puzzle, work))
}
