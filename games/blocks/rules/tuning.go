package rules

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// Mode is a way to play, by its name in a set-up.
type Mode string

// The modes.
const (
	Marathon Mode = "marathon"
	Sprint   Mode = "sprint"
	Ultra    Mode = "ultra"
	Dig      Mode = "dig"
	Relaxed  Mode = "relaxed"
	Versus   Mode = "versus"
	Rally    Mode = "rally"
)

// Tuning is the numbers of a mode. Each record carries its own, so they can
// change between releases.
type Tuning struct {
	// Gravity is milliseconds a row from level 1 up, and 0 is instant. The last
	// holds for all higher levels.
	Gravity []int
	// The delays, in ticks.
	Countdown, Lock, Clear int
	// Goal is the last level of a marathon, the lines of a sprint, the seconds of
	// an ultra or a rally, the rows of a dig or the rounds that win a match.
	Goal int
}

const (
	tuningFile = "tuning"
	maxGoal    = 3600
	maxLevels  = 100
)

// Prepare adds today's tuning for its mode to a set-up.
func Prepare(setup *core.Setup) {
	const (
		curve = "gravity 1000 793 618 473 355 262 190 135 94 64 43 28 18 11 7 4 3 2 1 0\n"
		flat  = "gravity 1000\n"
		calm  = "countdown 0\nlock 30\nclear 12\n"
		timed = "countdown 90\nlock 30\nclear 0\n"
	)
	text := map[Mode]string{
		Marathon: curve + calm + "goal 15\n",
		Sprint:   flat + timed + "goal 40\n",
		Ultra:    flat + timed + "goal 120\n",
		Rally:    curve + timed + "goal 240\n",
		Dig:      flat + timed + "goal 10\n",
		Relaxed:  "gravity 1000 900 800 700 600 500 400 300 200 100\n" + calm + "goal 1\n",
		Versus:   curve + timed + "goal 2\n",
	}[Mode(setup.Mode)]
	setup.Files = append(setup.Files, core.File{Name: tuningFile, Text: text})
}

func parseTuning(text string, mode Mode) (*Tuning, error) {
	var t Tuning
	highestGoal, longestClear := maxGoal, core.Second
	switch mode {
	case Dig:
		highestGoal = Visible - 2
	case Versus:
		longestClear = 0 // pieces dropped by keys kept during a clear would trade no garbage
	}
	lines := strings.Split(text, "\n")
	var err error
	read := func(name string, count, least, most int) []int {
		values, fault := numbers(lines, name, count, maps.Range{Least: least, Most: most})
		if fault != nil {
			err = fault
			return []int{0}
		}
		return values
	}
	t.Gravity = read("gravity", maxLevels, 0, 10_000)
	t.Countdown = read("countdown", 1, 0, 2*core.Second)[0]
	t.Lock = read("lock", 1, 1, 10*core.Second)[0]
	t.Clear = read("clear", 1, 0, longestClear)[0]
	t.Goal = read("goal", 1, 1, highestGoal)[0]
	return &t, err
}

// numbers returns the numbers, count at most, on the line that starts with name.
func numbers(lines []string, name string, count int, each maps.Range) ([]int, error) {
	i := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, name+" ") })
	if i < 0 {
		return nil, core.Errorf("the tuning has no %q line", name)
	}
	words := strings.Fields(lines[i])[1:]
	if len(words) == 0 || len(words) > count {
		return nil, core.Errorf("the tuning's %s has %d numbers, not 1 to %d", name, len(words), count)
	}
	values, err := maps.Numbers(words, slices.Repeat([]maps.Range{each}, len(words))...)
	if err != nil {
		return nil, core.Errorf("the tuning's %s: %w", name, err)
	}
	return values, nil
}
