package hunt

import (
	"slices"
	"strconv"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

// The name of the mode, and of the option that sets the winning score.
const (
	Mode         = "hunt"
	OptionTarget = "target"
)

// MaxSeats is a runner and a full pack of ghosts.
const MaxSeats = 1 + packSize

// Leave is the verb that gives up a match. Those before it steer.
const Leave = core.Verb(mazes.Dirs)

const (
	watchDelay = 10 * core.Second
	// longestSide bounds the work of bots in a maze from a stranger's record.
	longestSide = 48
	// pointsPerMinute turns the target into the time limit.
	pointsPerMinute = 1000
)

// AddTo adds the mode to every version of the maze's rules but the first.
func AddTo(versions core.Rulebook) core.Rulebook {
	for _, ruleset := range versions[1:] {
		ruleset.Verbs = append(ruleset.Verbs, "leave")
		ruleset.Leave = Leave
		core.AddMode(ruleset, len(ruleset.Modes), core.Mode{
			Name: Mode, Ranking: core.NoTable, NoMaps: true,
			MinSeats: 2, MaxSeats: MaxSeats, WatchDelay: watchDelay,
			Options: []core.Option{{Name: OptionTarget, Values: []string{"3000", "5000", "8000"}, Default: "5000"}},
		}, prepare, New)
	}
	return versions
}

// prepare lets the seed choose one of the shipped mazes.
func prepare(setup *core.Setup) {
	shipped := mazes.Shipped()
	setup.Files = []core.File{shipped[setup.Seed%uint64(len(shipped))]}
}

// New starts a match.
func New(setup core.Setup) (*State, error) {
	if len(setup.Files) != 1 {
		return nil, core.Errorf("a run has from 1 to %d mazes, not %d", 1, len(setup.Files))
	}
	file := setup.Files[0]
	maze, err := parse(file.Text)
	if err != nil {
		return nil, core.Errorf("maze %q: %w", file.Name, err)
	}
	target, err := strconv.Atoi(setup.Options[OptionTarget])
	if err != nil {
		return nil, err
	}
	s := &State{
		Seed: setup.Seed, Maze: maze,
		Target: target, TimeLeft: target / pointsPerMinute * 60 * core.Second,
		Players: slices.Repeat([]Player{{Score: headStarts[setup.Seats]}}, setup.Seats),
		Food:    make([]mazes.Food, len(maze.Tiles)),
		fruitIn: fruitGap, roster: core.NewRoster(setup.Seats), random: core.NewRand(setup.Seed, 0),
	}
	first := s.random.Intn(setup.Seats)
	s.Players[first].Score = 0
	s.startRun(first)
	s.Countdown = firstCountdown
	return s, nil
}

func parse(text string) (*mazes.Maze, error) {
	maze, err := mazes.Parse(text)
	if err != nil {
		return nil, err
	}
	ghostOutside := len(maze.Ghosts) > 0 && maze.At(maze.Ghosts[0]).Ground == mazes.Floor
	if !ghostOutside || max(maze.W, maze.H) > longestSide {
		return nil, core.Errorf("a hunt needs a ghost outside the house, and at most %d tiles each way", longestSide)
	}
	return maze, nil
}
