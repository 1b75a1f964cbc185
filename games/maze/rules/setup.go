package rules

import (
	"fmt"
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

// The modes.
const (
	ModeArcade = "arcade"
	ModeRandom = "random"
	ModeStudy  = "study"
)

// OptionQuirk is "on" to keep the facing-up quirk; see [State.Target].
const OptionQuirk = "quirk"

// OptionPace is [PaceEasy] for a slower game.
const (
	OptionPace = "pace"
	PaceEasy   = "easy"
)

const maxMazes = 32

// The streams of a run's seed. Each level has one of each.
const (
	frightStream = iota
	fruitStream
	mazeStream
	streams
)

// Prepare adds the tuning tables and, if the run needs them, the shipped mazes.
func Prepare(setup *core.Setup) {
	setup.Files = []core.File{{Name: levelsFile, Text: levelsText}, {Name: wavesFile, Text: wavesText}}
	if setup.Map == nil && setup.Mode != ModeRandom {
		setup.Files = append(setup.Files, mazes.Shipped()...)
	}
}

// New starts a run.
func New(setup core.Setup) (*State, error) {
	tables, err := readTables(setup)
	if err != nil {
		return nil, err
	}
	s := &State{
		Mode: setup.Mode, Level: setup.Level, Lives: startingLives,
		Seed: setup.Seed, quirk: setup.Options[OptionQuirk] == "on", tables: tables,
		easy: setup.Options[OptionPace] == PaceEasy, intermissions: setup.Rules > 1 && setup.Mode != ModeStudy,
	}
	if setup.Mode != ModeRandom {
		if s.rotation, err = readRotation(setup); err != nil {
			return nil, err
		}
	}
	s.startLevel()
	return s, nil
}

// namedMaze is a maze that a run will play. It is parsed when its level starts.
type namedMaze struct {
	core.File
	rules int // the version
}

func (m namedMaze) parse() (*mazes.Maze, error) {
	if m.rules == 1 {
		return mazes.ParseVersion1(m.Text)
	}
	return mazes.Parse(m.Text)
}

// readRotation returns the player's map, or else every file that is not a table.
func readRotation(setup core.Setup) ([]namedMaze, error) {
	var files []core.File
	for _, file := range setup.Files {
		if file.Name != levelsFile && file.Name != wavesFile {
			files = append(files, file)
		}
	}
	if setup.Map != nil {
		files = []core.File{*setup.Map}
	}
	if len(files) == 0 || len(files) > maxMazes {
		return nil, core.Errorf("a run has from 1 to %d mazes, not %d", maxMazes, len(files))
	}
	shipped := mazes.Shipped()
	rotation := make([]namedMaze, len(files))
	for i, file := range files {
		rotation[i] = namedMaze{file, setup.Rules}
		if slices.Contains(shipped, file) {
			continue // tests have checked it
		}
		if _, err := rotation[i].parse(); err != nil {
			return nil, core.Errorf("maze %q: %w", file.Name, err)
		}
	}
	return rotation, nil
}

func (s *State) boardOfLevel() *Board {
	var next namedMaze
	if s.Mode == ModeRandom {
		random := s.stream(mazeStream)
		next.Text = mazes.Generate(&random)
	} else {
		next = s.rotation[(s.Level-1)%len(s.rotation)]
	}
	maze, err := next.parse()
	if err != nil {
		panic(fmt.Sprintf("seed %d, level %d: one of our own mazes is faulty: %v", s.Seed, s.Level, err))
	}
	return newBoard(next.Name, maze)
}

func (s *State) stream(kind uint64) core.Rand {
	return core.NewRand(s.Seed, uint64(s.Level)*streams+kind)
}
