package rules

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// Prepare adds a mode's ladder, and the tracks that it names, to a set-up. A
// player's own loop is played as a ring in any mode.
func Prepare(setup *core.Setup) {
	mode := setup.Mode
	if setup.Map != nil {
		if track, err := tracks.Parse(setup.Map.Text); err == nil && track.Loop {
			mode = RingMode
		}
	}
	rows := editionOf(*setup).rows(mode)
	setup.Files = append(setup.Files, core.File{Name: ladderFile, Text: strings.Join(rows, "\n")})
	if setup.Map != nil {
		return
	}
	for _, file := range tracks.Compacted() {
		if slices.ContainsFunc(rows, func(row string) bool { return strings.HasPrefix(row, file.Name+" ") }) {
			setup.Files = append(setup.Files, file)
		}
	}
}

// New starts a run from the files that [Prepare] added.
func New(setup core.Setup) (*State, error) {
	ladder, err := readLadder(setup)
	if err != nil {
		return nil, err
	}
	s := newState(setup, ladder)
	if (setup.Mode == SurvivalMode || setup.Mode == ChallengeMode) && !ladder[0].level().Track.Loop {
		s.Endless, s.Timed, s.Lives = setup.Mode == SurvivalMode, setup.Mode == ChallengeMode, 1
	}
	s.Teaches = setup.Mode == AdventureMode && setup.Map == nil && s.edition.tides
	s.begin()
	return s, nil
}

func newState(setup core.Setup, ladder []ladderRow) *State {
	s := &State{
		Number:     min(max(setup.Level, 1), len(ladder)),
		Lives:      startLives,
		Angle:      Turn * 3 / 4,
		Multiplier: 1,
		edition:    editionOf(setup),
		ladder:     ladder,
	}
	for kind := range s.random {
		s.random[kind] = core.NewRand(setup.Seed, uint64(kind))
	}
	return s
}
