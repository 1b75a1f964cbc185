package rules

import (
	"errors"
	"strconv"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/boards"
)

// The names of the modes.
const (
	Classic  = "classic"
	Levels   = "levels"
	Timed    = "timed"
	Shower   = "shower"
	SameGame = "samegame"
	Puzzles  = "puzzle"
	Race     = "race"
)

// The names of the options.
const (
	ColorsOption    = "colors"    // how many
	CloseOption     = "close"     // "on" closes empty columns in Classic
	SizeOption      = "size"      // columns and rows, such as "12x8"
	ClearableOption = "clearable" // "on" deals only boards that can be cleared
)

// The lengths of a Timed run and of a Shower, in ticks.
const (
	TimeLimit       = 120 * core.Second
	ShowerTimeLimit = 240 * core.Second
)

// ShowerBoards is how many boards a Shower deals. With no limit, popping blindly at speed would beat any thought.
const ShowerBoards = 8

// TimedBoards is how many boards a Timed run deals from version 2 on, for the same reason.
const TimedBoards = 6

// LastBoard returns the number of the board that ends a run with a clock, or 0 if only the clock does.
func (s *State) LastBoard() int {
	switch {
	case s.Setup.Mode == Shower:
		return ShowerBoards
	case s.IsRace():
		return RaceBoards
	case s.Setup.Mode == Timed && s.Setup.Rules > 1:
		return TimedBoards
	}
	return 0
}

// HasClock reports whether the run is of a mode that deals boards until its time is up.
func (s *State) HasClock() bool { return s.Setup.Mode == Timed || s.Setup.Mode == Shower || s.IsRace() }

// FullClock returns the ticks that a run starts with.
func (s *State) FullClock() int {
	switch s.Setup.Mode {
	case Shower:
		return ShowerTimeLimit
	case Race:
		return RaceTimeLimit
	}
	return TimeLimit
}

// ErrNoMove refuses a board that would be over before it began.
var ErrNoMove = boards.ErrNoMove

// variant is what tells the modes apart, beside levels and the clock.
type variant struct {
	size    Size
	scoring Scoring
	closing bool
}

func variantOf(setup core.Setup) variant {
	switch setup.Mode {
	case Levels, Shower, Race:
		return variant{dealtSize(setup, Size{10, 10}), Bonus, true}
	case SameGame:
		return variant{dealtSize(setup, Size{15, 15}), Penalty, true}
	}
	return variant{dealtSize(setup, Size{10, 10}), Squares, setup.Options[CloseOption] == "on"}
}

// MapPuzzle returns a set-up's map under its mode's rules. It may have no move.
func MapPuzzle(setup core.Setup) (Puzzle, error) {
	if setup.Map == nil {
		return Puzzle{}, errors.New("no board was given")
	}
	parse := boards.Parse
	if setup.Rules == 1 {
		parse = boards.ParseVersion1
	}
	rows, err := parse(setup.Map.Text)
	if err != nil {
		return Puzzle{}, err
	}
	v := variantOf(setup)
	return Puzzle{settle(rows, v.closing), v.scoring, v.closing}, nil
}

// New starts a run for one seat. A map, if there is one, is its first board.
func New(setup core.Setup) (*State, error) {
	if setup.Mode == Puzzles {
		return newPuzzles(setup)
	}
	colors, err := strconv.Atoi(setup.Options[ColorsOption])
	if err != nil || colors < 2 || colors > MaxColors {
		return nil, core.Errorf("a board has 2 to %d colours", MaxColors)
	}
	s := &State{Setup: setup, variant: variantOf(setup), colors: colors}
	s.Clock = s.FullClock()
	if setup.Mode == Levels {
		if s.Campaign, err = readCampaign(setup); err != nil {
			return nil, err
		}
	}
	s.deal()
	if setup.Map != nil {
		if s.Puzzle, err = MapPuzzle(setup); err != nil {
			return nil, err
		}
		if !s.Board.HasMove() {
			return nil, ErrNoMove
		}
		s.history[0] = s.Position
	}
	return s, nil
}
