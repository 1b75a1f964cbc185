package medals

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/medal"
)

func (w *watcher) Medals() []medal.Medal {
	return []medal.Medal{
		{
			Name: "four", Tier: medal.Bronze, Emblem: "4L", Title: "Four at once",
			Task: "Clear four lines with one piece.",
			Tip:  "Stack flat, and keep one edge column open for the long piece.",
			Goal: 1, Measure: medal.When(func() bool { return w.clear.Lines == 4 }),
		},
		{
			Name: "held-four", Tier: medal.Bronze, Emblem: "H4", Title: "Kept in hand",
			Task: "Clear four lines with a piece from the hold.",
			Tip:  "Hold a long piece that comes too soon.",
			Goal: 1, Measure: medal.When(func() bool { return w.clear.Lines == 4 && w.fromHold }),
		},
		{
			Name: "spin", Tier: medal.Bronze, Emblem: "T1", Title: "First twist",
			Task: "Clear a line with a T-spin.",
			Tip:  "Let a T land beside a slot, then turn it in as its last move.",
			Goal: 1, Measure: medal.When(func() bool { return w.spun(1) }),
		},
		{
			Name: "combo", Tier: medal.Bronze, Emblem: "X4", Title: "On a roll",
			Task: "Clear lines with 4 pieces in a row.",
			Tip:  "A gap two or three wide lets almost any piece clear a line.",
			Goal: 4, Measure: w.combo,
		},
		{
			Name: "sprint", Tier: medal.Bronze, Emblem: "40", Title: "Forty lines", Modes: []string{string(rules.Sprint)},
			Task: "Clear 40 lines in a Sprint.",
			Tip:  "Single lines count as much as fours here, so keep the stack low.",
			Goal: 40, Measure: func() int { return w.player.Lines },
		},
		{
			Name: "dig", Tier: medal.Bronze, Emblem: "DG", Title: "Bedrock", Modes: []string{string(rules.Dig)},
			Task: "Finish a Dig.",
			Tip:  "Never put a piece above the next hole.",
			Goal: 1, Measure: medal.When(w.won),
		},
		{
			Name: "spin-double", Tier: medal.Silver, Emblem: "T2", Title: "Double twist",
			Task: "Clear two lines with a T-spin.",
			Tip:  "Build a T-shaped slot, and roof one of its corners.",
			Goal: 1, Measure: medal.When(func() bool { return w.spun(2) }),
		},
		{
			Name: "back-to-back", Tier: medal.Silver, Emblem: "BB", Title: "Back to back",
			Task: "Make 4 fours or T-spin clears with no lesser clear between.",
			Tip:  "Each one after the first pays half as much again.",
			Goal: 4, Measure: func() int { return w.hardClears },
		},
		{
			Name: "finesse", Tier: medal.Silver, Emblem: "FN", Title: "Light fingers",
			Task: "Place 50 pieces in a row with no finesse fault.",
			Tip:  "Turn both ways, and reach far columns from the wall.",
			Goal: 50, Measure: func() int { return w.cleanPieces },
		},
		{
			Name: "rescue", Tier: medal.Silver, Emblem: "UP", Title: "On the brink",
			Task: "Bring a stack of 16 rows down to 4.",
			Tip:  "Give up on fours. Take any line that uncovers a hole.",
			Goal: 1, Measure: medal.When(func() bool { return w.inDanger && w.player.Stack.Top <= safeRows }),
		},
		{
			Name: "quick-sprint", Tier: medal.Silver, Emblem: "02", Title: "Brisk", Modes: []string{string(rules.Sprint)},
			Task: "Finish a 40-line Sprint in under two minutes.",
			Tip:  "Look at the next piece while you drop this one.",
			Goal: 1, Measure: medal.When(func() bool { return w.sprintedWithin(120) }),
		},
		{
			Name: "ultra", Tier: medal.Silver, Emblem: "UL", Title: "Lines that pay", Modes: []string{string(rules.Ultra)},
			Task: "Score 12,000 in Ultra.",
			Tip:  "A four pays twice as much as four single lines.",
			Goal: 12000, Measure: func() int { return w.player.Score },
		},
		{
			Name: "versus", Tier: medal.Silver, Emblem: "VS", Title: "Last standing", Modes: []string{string(rules.Versus)},
			Task: "Win a Versus match that is played to its end.",
			Tip:  "A clear cancels garbage that has not risen yet.",
			Goal: 1, Measure: medal.When(w.won),
		},
		{
			Name: "long-combo", Tier: medal.Gold, Emblem: "X8", Title: "Landslide",
			Task: "Clear lines with 8 pieces in a row.",
			Tip:  "Build a tall stack beside a well three or four wide, then feed the well.",
			Goal: 8, Measure: w.combo,
		},
		{
			Name: "spin-triple", Tier: medal.Gold, Emblem: "T3", Title: "Corkscrew",
			Task: "Clear three lines with a T-spin.",
			Tip:  "Under an overhang, a turn can kick a T two rows down.",
			Goal: 1, Measure: medal.When(func() bool { return w.spun(3) }),
		},
		{
			Name: "perfect", Tier: medal.Gold, Emblem: "PC", Title: "Clean slate",
			Task: "Leave the field empty with a clear.",
			Tip:  "The first ten pieces can fill four rows exactly. Use the hold.",
			Goal: 1, Measure: medal.When(func() bool { return w.clear.Perfect }),
		},
		{
			Name: "fast-sprint", Tier: medal.Gold, Emblem: "01", Title: "Mile a minute", Modes: []string{string(rules.Sprint)},
			Task: "Finish a 40-line Sprint in under a minute.",
			Tip:  "That is five pieces in three seconds. Always hard drop.",
			Goal: 1, Measure: medal.When(func() bool { return w.sprintedWithin(60) }),
		},
		{
			Name: "marathon", Tier: medal.Gold, Emblem: "15", Title: "The distance", Modes: []string{string(rules.Marathon)},
			Task: "Clear 150 lines in a Marathon.",
			Tip:  "At speed, keep the middle high, so that pieces can slide to both sides.",
			Goal: 150, Measure: func() int { return w.player.Lines },
		},
	}
}
