package rush

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// courseOf returns a course with a layout for each pair of rows. They are its two lowest
// corridors, which a corridor along the outer edge joins.
func courseOf(pairs ...[2]string) string {
	var text strings.Builder
	for y := range mazes.CourseH {
		for _, pair := range pairs {
			row := strings.Repeat("#", mazes.CourseMiddle) + " "
			switch y {
			case 0, mazes.CourseH - 1:
				row = strings.Repeat("#", mazes.CourseMiddle+1)
			case start.Y - 3:
				row = pair[0]
			case start.Y - 2, start.Y - 1:
				row = "# " + row[2:]
			case start.Y:
				row = pair[1]
			}
			text.WriteString("|" + row)
		}
		text.WriteString("|\n")
	}
	return text.String()
}

func setupOf(text, pace string) core.Setup {
	return core.Setup{
		Options: map[string]string{OptionCourse: "test", rules.OptionPace: pace},
		Files:   []core.File{{Name: "test", Text: text}},
	}
}

// begin returns a run in play, with no hunters.
func begin(t *testing.T, pairs ...[2]string) *State {
	t.Helper()
	s, err := New(setupOf(courseOf(pairs...), "normal"))
	if err != nil {
		t.Fatal(err)
	}
	s.wait(ReadyTicks)
	for i := range s.Hunters {
		s.Hunters[i].sendAway(2 * Duration)
	}
	return s
}

func (s *State) wait(ticks int) {
	for range ticks {
		s.Tick()
	}
}

// until plays on to an event, and returns it.
func (s *State) until(t *testing.T, kind EventKind) Event {
	t.Helper()
	for range 20 * core.Second {
		s.Tick()
		if i := slices.IndexFunc(s.Events, func(e Event) bool { return e.Kind == kind }); i >= 0 {
			return s.Events[i]
		}
	}
	t.Fatalf("event %d never came", kind)
	return Event{}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
