package rush

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// The name of the mode, and of the option that chooses its course.
const (
	Mode         = "rush"
	OptionCourse = "course"
)

// Courses returns the names of the courses, gentlest first.
func Courses() []string { return []string{"orchard", "speedway", "cascade", "coil", "dormitory"} }

// AddTo adds the mode to every version of the maze's rules but the first.
func AddTo(versions core.Rulebook) core.Rulebook {
	course := core.Option{Name: OptionCourse, Values: Courses(), Default: Courses()[0], Daily: true}
	for _, ruleset := range versions[1:] {
		core.AddMode(ruleset, 1, core.Mode{Name: Mode, NoMaps: true, Options: []core.Option{course, rules.Pace()}}, prepare, New)
	}
	return versions
}

func prepare(setup *core.Setup) {
	setup.Files = slices.DeleteFunc(mazes.Courses(), func(f core.File) bool { return f.Name != setup.Options[OptionCourse] })
}

// New starts a run.
func New(setup core.Setup) (*State, error) {
	name := setup.Options[OptionCourse]
	text, err := setup.File(name)
	if err != nil {
		return nil, err
	}
	course, err := mazes.ParseCourse(text)
	if err != nil {
		return nil, core.Errorf("maze %q: %w", name, err)
	}
	s := &State{
		Seed: setup.Seed, CourseName: name, Course: course, Lives: startingLives, TimeLeft: Duration,
		easy: setup.Options[rules.OptionPace] == rules.PaceEasy, random: core.NewRand(setup.Seed, 0),
	}
	s.Halves[mazes.RightSide].Layout = len(course) / 2
	s.lay(mazes.LeftSide)
	s.lay(mazes.RightSide)
	s.startLife()
	return s, nil
}
