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
	Survival Mode = "survival"
	Battle   Mode = "battle"
)

// IsMatch reports whether the mode is for several players.
func (m Mode) IsMatch() bool { return m == Versus || m == Battle }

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
	Rise Rise

	dropGuard int
	// floats says that a piece falls only by soft drop, and locks only by hard drop.
	floats bool
}

const (
	tuningFile     = "tuning"
	maxGoal        = 3600
	maxLevels      = 100
	maxRiseMinutes = 10
	maxRiseRate    = 600
)

func parseTuning(text string, mode Mode, isVersion1 bool) (*Tuning, error) {
	t := Tuning{dropGuard: dropGuardTicks}
	highestGoal, longestCountdown, longestClear := maxGoal, 3*core.Second, core.Second
	rises := !isVersion1 && (mode.IsMatch() || mode == Survival)
	if isVersion1 {
		t.dropGuard, longestCountdown = 0, 2*core.Second
	}
	switch {
	case mode == Dig && isVersion1:
		highestGoal = tallestDig
	case mode.IsMatch(), !isVersion1 && (rises || mode.IsRace()):
		longestClear = 0 // pieces dropped by keys kept during a clear would neither trade nor bring garbage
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
	t.Countdown = read("countdown", 1, 0, longestCountdown)[0]
	t.Lock = read("lock", 1, 1, 10*core.Second)[0]
	t.Clear = read("clear", 1, 0, longestClear)[0]
	t.Goal = read("goal", 1, 1, highestGoal)[0]
	if rises {
		t.Rise.After = read("rise_after", 1, 0, maxRiseMinutes)[0] * 60
		t.Rise.Rate = read("rise_rate", 1, 1, maxRiseRate)[0]
		t.Rise.Growth = read("rise_growth", 1, 1, maxRiseRate)[0]
	}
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
