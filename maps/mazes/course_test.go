package mazes

import "testing"

// A dead end would be certain death with a train behind.
func TestAnyTwoLayoutsOfACourseMakeAMazeWithNoDeadEnd(t *testing.T) {
	for _, file := range Courses() {
		course, err := ParseCourse(file.Text)
		if err != nil {
			t.Fatalf("%s: %v", file.Name, err)
		}
		for pair := range len(course) * len(course) {
			m := course.Maze(pair/len(course), pair%len(course))
			steps := m.Distances(Point{CourseMiddle, 1})
			for _, p := range m.Find(Floor) {
				exits := 0
				for d := range Dirs {
					if m.Open(p, d) {
						exits++
					}
				}
				if exits < 2 || steps[m.Index(p)] == Far {
					t.Fatalf("%s, pair %d: %v has %d exits and is %d steps away", file.Name, pair, p, exits, steps[m.Index(p)])
				}
			}
		}
	}
}
