package rush

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

// randomCourse has dead ends, closed rooms and tunnels that lead into walls. Each layout has
// its one dot and its prize beside the start, so that the halves are refilled often.
func randomCourse(random *core.Rand) string {
	marks := strings.Repeat("#", random.Intn(12)) + "    zo"
	var text strings.Builder
	for y := range mazes.CourseH {
		for range 3 {
			row := []byte(strings.Repeat("#", mazes.CourseMiddle+1))
			if y > 0 && y < mazes.CourseH-1 {
				for x := range row {
					row[x] = marks[random.Intn(len(marks))]
				}
				row[mazes.CourseMiddle] = ' '
			}
			if y == start.Y {
				copy(row[mazes.CourseMiddle-2:], "F.")
			}
			text.WriteString("|" + string(row))
		}
		text.WriteString("|\n")
	}
	return text.String()
}

// A replay brings its own course, which may be anything that can be read.
func TestAnyCourseEndsInTimeWithTheHeroOutOfTheWalls(t *testing.T) {
	for seed := range uint64(60) {
		random := core.NewRand(seed, 1)
		files := []core.File{{Name: "any", Text: randomCourse(&random)}}
		s, err := New(core.Setup{Seed: seed, Options: map[string]string{OptionCourse: "any"}, Files: files})
		if err != nil {
			t.Fatal(err)
		}
		for tick := 0; !s.Over(); tick++ {
			if random.Intn(10) == 0 {
				s.Apply(core.Action{Verb: core.Verb(random.Intn(int(mazes.Dirs)))})
			}
			s.Tick()
			if tick > ReadyTicks+Duration || s.Maze.At(s.Hero.Tile()).Ground == mazes.Wall {
				t.Fatalf("seed %d: at tick %d the hero is at %v, with %d ticks left", seed, tick, s.Hero.Pos, s.TimeLeft)
			}
		}
	}
}
