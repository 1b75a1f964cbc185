package training

import (
	"embed"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// Drills returns the names of the drills. A drill's place in the list is the level under which
// its stars are stored, so new ones go at the end.
func Drills() []string {
	return []string{"finesse", "tspin", "tki", "mko", "dt", "pco", "perfect", "dig"}
}

//go:embed drills
var drillFolder embed.FS

func drillFile(name string) core.File {
	text, _ := drillFolder.ReadFile("drills/" + name + ".txt") // every drill has its file
	return core.File{Name: name, Text: string(text)}
}

// Course is the content of a drill.
type Course struct {
	// Rounds is how many tasks a run takes from it.
	Rounds int
	// Tasks has each one and its mirror image.
	Tasks []Task
}

const (
	maxCourseBytes = 32 << 10
	maxRounds      = 200
	maxSteps       = 4
	maxDeals       = 32
)

var goalNames = []string{
	Build: "build", Finesse: "finesse", SpinSingle: "single", SpinDouble: "double", SpinTriple: "triple",
	PerfectClear: "perfect", Dig: "dig",
}

// ParseCourse reads a drill's file. After "rounds N" come the tasks, or "finesse" for every placement
// on an empty floor. A task is "deal" with one or more queues, and then its steps: each is a goal
// and the rows of a picture. The G of the first picture are the field; in later ones they only
// help the reader.
func ParseCourse(text string) (Course, error) {
	if err := maps.CheckSize(text, maxCourseBytes); err != nil {
		return Course{}, err
	}
	var r courseReader
	for i, line := range strings.Split(text, "\n") {
		if words := strings.Fields(line); len(words) > 0 && words[0] != "#" && !r.read(words) {
			return Course{}, core.ErrorAt(i+1, 0, "this is not part of a drill")
		}
	}
	if !r.endTask() || r.Rounds == 0 || r.Rounds > len(r.Tasks) {
		return Course{}, core.Errorf("the drill is unfinished")
	}
	return r.Course, nil
}

// courseReader's methods report whether what they have read is sound.
type courseReader struct {
	Course
	// These are of the task being read.
	deals [][]rules.Kind
	goals []Goal
	rows  [][]string // for each goal, from the floor up
}

func (r *courseReader) read(words []string) bool {
	goal := slices.Index(goalNames, words[0])
	switch {
	case words[0] == "rounds":
		numbers, err := maps.Numbers(words[1:], maps.Range{Least: 1, Most: maxRounds})
		if err == nil {
			r.Rounds = numbers[0]
		}
		return err == nil
	case words[0] == "deal":
		return r.endTask() && r.readDeals(words[1:])
	case goal == int(Finesse):
		r.Tasks = finesseTasks()
	case goal >= 0 && len(r.goals) < maxSteps:
		r.goals, r.rows = append(r.goals, Goal(goal)), append(r.rows, nil)
	case len(r.goals) == 0 || len(words[0]) != rules.Width || strings.Trim(words[0], rules.Letters) != "":
		return false
	default:
		rows := &r.rows[len(r.rows)-1]
		*rows = slices.Insert(*rows, 0, words[0])
		return len(*rows) <= PictureRows
	}
	return true
}

func (r *courseReader) readDeals(queues []string) bool {
	for _, queue := range queues {
		pieces, err := ParsePieces(queue)
		if err != nil {
			return false
		}
		r.deals = append(r.deals, pieces)
	}
	return len(r.deals) <= maxDeals
}

func (r *courseReader) endTask() bool {
	var task Task
	for i, rows := range r.rows {
		step, ok := readStep(r.goals[i], rows)
		if !ok {
			return false
		}
		task.Steps = append(task.Steps, step)
	}
	if len(task.Steps) == 0 {
		return len(r.deals) == 0
	}
	for y, row := range r.rows[0] {
		for x := range row {
			if kindOf(row[x]) == rules.Garbage {
				task.Start.paint(x, y, rules.Garbage)
			}
		}
	}
	for _, deal := range r.deals {
		task.Start.Queue.chosen = deal
		r.Tasks = append(r.Tasks, task, task.mirror())
	}
	r.deals, r.goals, r.rows = nil, nil, nil
	return true
}

func readStep(goal Goal, rows []string) (step Step, ok bool) {
	step = Step{Goal: goal, Rows: len(rows)}
	var cells [rules.Garbage + 1]int // by kind
	for y, row := range rows {
		for x := range row {
			if kind := kindOf(row[x]); kind != rules.None && kind != rules.Garbage {
				step.Picture[y][x] = kind
				cells[kind]++
			}
		}
	}
	for _, count := range cells {
		if count != 0 && count != 4 {
			return step, false
		}
		step.Pieces += count / 4
	}
	return step, step.Pieces > 0
}

// finesseTasks returns a task for each way in which a piece can lie on the floor.
func finesseTasks() (tasks []Task) {
	var floor rules.Field
	for kind := rules.I; kind <= rules.L; kind++ {
		for facing := rules.North; facing <= rules.West; facing++ {
			for x := -2; x < rules.Width; x++ { // a piece's box may overhang the wall
				piece := rules.Piece{Kind: kind, Facing: facing, X: x}
				if piece != piece.Canonical() || !floor.Fits(piece) {
					continue
				}
				step := Step{Goal: Finesse, Pieces: 1}
				for _, c := range floor.Land(piece).Cells() {
					step.Picture[c.Y][c.X] = kind
				}
				tasks = append(tasks, Task{Position{Queue: Queue{chosen: []rules.Kind{kind}}}, []Step{step}})
			}
		}
	}
	return tasks
}
