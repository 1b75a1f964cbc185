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

// Versions returns every version of the maze's rules, with this mode in all but the first.
func Versions() core.Rulebook {
	versions := rules.Versions()
	for _, ruleset := range versions[1:] {
		addMode(ruleset)
	}
	return versions
}

func addMode(ruleset *core.Ruleset) {
	course := core.Option{Name: OptionCourse, Values: Courses(), Default: Courses()[0], Daily: true}
	mode := core.Mode{Name: Mode, NoMaps: true, Options: []core.Option{course, rules.Pace()}}
	rules.AddMode(ruleset, 1, mode, prepare, func(setup core.Setup) (core.State, error) { return New(setup) })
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
