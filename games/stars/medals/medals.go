package medals

import (
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/games/stars/rules"
)

func (w *watcher) Medals() []medal.Medal {
	dealt := []string{rules.Classic, rules.Levels, rules.Timed, rules.Shower, rules.SameGame, rules.Race}
	return []medal.Medal{
		{
			Name: "group", Tier: medal.Bronze, Emblem: "10", Title: "Cluster", Modes: dealt,
			Task: "Pop a group of 10.",
			Tip:  "Pop what lies between two groups of one colour, and they fall together.",
			Goal: 10, Measure: func() int { return w.state.Largest },
		},
		{
			Name: "streak", Tier: medal.Bronze, Emblem: "X5", Title: "No small change", Modes: dealt,
			Task: "Pop 5 groups of four or more in a row.",
			Tip:  "Work from the top down, so that the lower groups stay whole.",
			Goal: 5, Measure: func() int { return w.state.Streak },
		},
		{
			Name: "tidy", Tier: medal.Bronze, Emblem: "09", Title: "Tidy sky", Modes: dealt,
			Task: "End a board with fewer than 10 stars left.",
			Tip:  "Find the lone stars early, and bring each a partner.",
			Goal: 1, Measure: medal.When(func() bool { return w.endsWith(9) }),
		},
		{
			Name: "unstuck", Tier: medal.Bronze, Emblem: "GO", Title: "Second wind", Modes: []string{rules.Levels},
			Task: "In Levels, make a new group with a bomb when none is left.",
			Tip:  "Bomb a star that parts two of one colour.",
			Goal: 1, Measure: medal.When(func() bool { return w.unstuck }),
		},
		{
			Name: "levels", Tier: medal.Bronze, Emblem: "L3", Title: "Lift-off", Modes: []string{rules.Levels},
			Task: "Pass 3 levels.",
			Tip:  "Points beyond a target count towards the next one.",
			Goal: 3, Measure: w.boardsPassed,
		},
		{
			Name: "timed", Tier: medal.Bronze, Emblem: "B2", Title: "Quick eyes", Modes: []string{rules.Timed},
			Task: "Finish 2 boards in Timed.",
			Tip:  "The clock stops between boards. Use that time to rest.",
			Goal: 2, Measure: w.boardsPassed,
		},
		{
			Name: "par", Tier: medal.Bronze, Emblem: "P3", Title: "To the letter", Modes: []string{rules.Puzzles},
			Task: "Solve 3 puzzles at par in one run.",
			Tip:  "Count the colours. Each takes at least one pop, and par may allow no more.",
			Goal: 3, Measure: w.puzzlesAtPar,
		},
		{
			Name: "big-group", Tier: medal.Silver, Emblem: "20", Title: "Constellation", Modes: dealt,
			Task: "Pop a group of 20.",
			Tip:  "Choose the commonest colour, and pop only the others.",
			Goal: 20, Measure: func() int { return w.state.Largest },
		},
		{
			Name: "finale", Tier: medal.Silver, Emblem: "FN", Title: "Grand finale", Modes: dealt,
			Task: "Make the last pop of a board a group of 12.",
			Tip:  "A big group loses nothing by waiting, unless you cut it in two.",
			Goal: 12, Measure: w.lastPop,
		},
		{
			Name: "shuffle", Tier: medal.Silver, Emblem: "SH", Title: "Spare deck", Modes: []string{rules.Levels},
			Task: "Earn a shuffle in Levels.",
			Tip:  "End a board with three stars or fewer. Bombs can take the last ones.",
			Goal: 1, Measure: func() int { return w.state.Shuffles },
		},
		{
			Name: "clear", Tier: medal.Silver, Emblem: "00", Title: "Clear sky", Modes: dealt,
			Task: "Clear a whole board.",
			Tip:  "Count each colour near the end, and never leave just one of any.",
			Goal: 1, Measure: medal.When(func() bool { return w.endsWith(0) }),
		},
		{
			Name: "classic", Tier: medal.Silver, Emblem: "CL", Title: "Squared", Modes: []string{rules.Classic},
			Task: "Score 700 in Classic.",
			Tip:  "One group of 20 pays as much as a hundred pairs.",
			Goal: 700, Measure: func() int { return w.state.Score },
		},
		{
			Name: "far-levels", Tier: medal.Silver, Emblem: "L8", Title: "In orbit", Modes: []string{rules.Levels},
			Task: "Pass 8 levels.",
			Tip:  "An empty board pays 2,000, which is often more than the best group.",
			Goal: 8, Measure: w.boardsPassed,
		},
		{
			Name: "samegame", Tier: medal.Silver, Emblem: "SG", Title: "Long game", Modes: []string{rules.SameGame},
			Task: "End a SameGame with 1,200 points.",
			Tip:  "Pairs pay nothing here. Spend them to bring one colour together.",
			Goal: 1200, Measure: w.finalScore,
		},
		{
			Name: "whole-color", Tier: medal.Gold, Emblem: "AL", Title: "Eclipse", Modes: dealt,
			Task: "Pop all that is left of a colour at once, 18 stars or more.",
			Tip:  "Gather the strays at the edges first, while they can still fall.",
			Goal: 18, Measure: w.wholeColorPop,
		},
		{
			Name: "huge-group", Tier: medal.Gold, Emblem: "40", Title: "Galaxy", Modes: []string{rules.SameGame},
			Task: "Pop a group of 40 in SameGame.",
			Tip:  "Empty a column, and the two sides close up.",
			Goal: 40, Measure: func() int { return w.state.Largest },
		},
		{
			Name: "samegame-clear", Tier: medal.Gold, Emblem: "S0", Title: "The void", Modes: []string{rules.SameGame},
			Task: "Clear a SameGame board.",
			Tip:  "Plan the last ten moves before you make the first of them.",
			Goal: 1, Measure: medal.When(func() bool { return w.endsWith(0) }),
		},
		{
			Name: "long-par", Tier: medal.Gold, Emblem: "25", Title: "Star chart", Modes: []string{rules.Puzzles},
			Task: "Solve 25 puzzles at par in one run.",
			Tip:  "Think backwards from the last pop. Undo is free here.",
			Goal: 25, Measure: w.puzzlesAtPar,
		},
	}
}
