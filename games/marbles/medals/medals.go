package medals

import (
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/games/medal"
)

func (w *watcher) Medals() []medal.Medal {
	return []medal.Medal{
		{
			Name: "clear", Tier: medal.Bronze, Emblem: "L1", Title: "Swept clean",
			Task: "Clear a level.",
			Tip:  "Shoot at the front of the chain first, and swap when the next ball fits better.",
			Goal: 1, Measure: func() int { return w.cleared },
		},
		{
			Name: "combo", Tier: medal.Bronze, Emblem: "X2", Title: "Knock-on",
			Task: "Make a combo of 2.",
			Tip:  "Burst a run that has the same colour on both sides.",
			Goal: 2, Measure: func() int { return w.combo },
		},
		{
			Name: "gap", Tier: medal.Bronze, Emblem: "G1", Title: "Through the gap",
			Task: "Burst a run with a shot through a gap.",
			Tip:  "Open a hole in the near chain, and shoot through it before it closes.",
			Goal: 1, Measure: func() int { return w.gaps },
		},
		{
			Name: "coin", Tier: medal.Bronze, Emblem: "C1", Title: "Pocket money",
			Task: "Hit a coin.",
			Tip:  "A ball that fits nowhere is a free shot at a coin.",
			Goal: 1, Measure: func() int { return w.coins },
		},
		{
			Name: "streak", Tier: medal.Bronze, Emblem: "S5", Title: "Steady hand",
			Task: "Make a streak of 5.",
			Tip:  "Throw a useless ball away. A miss does not end a streak.",
			Goal: 5, Measure: func() int { return w.state.Streak },
		},
		{
			Name: "ring", Tier: medal.Bronze, Emblem: "RG", Title: "Full circle", Modes: []string{rules.RingMode},
			Task: "Clear a level of Ring.",
			Tip:  "There is no clock here. Wait for the right run to come round.",
			Goal: 1, Measure: func() int { return w.cleared },
		},
		{
			Name: "powers", Tier: medal.Silver, Emblem: "P4", Title: "Full kit",
			Task: "Use a bomb, slow, reverse and accuracy in one run.",
			Tip:  "A mark fades after a while, so burst marked balls first.",
			Goal: 4, Measure: w.kindsOfPower,
		},
		{
			Name: "long-combo", Tier: medal.Silver, Emblem: "X4", Title: "Chain reaction",
			Task: "Make a combo of 4.",
			Tip:  "Look for colours that mirror each other around one run.",
			Goal: 4, Measure: func() int { return w.combo },
		},
		{
			Name: "par", Tier: medal.Silver, Emblem: "P3", Title: "Ahead of time",
			Task: "Clear 3 levels within par in one run.",
			Tip:  "Shoot where the balls come out, and the bar fills sooner.",
			Goal: 3, Measure: func() int { return w.inPar },
		},
		{
			Name: "recovery", Tier: medal.Silver, Emblem: "UP", Title: "Close shave",
			Task: "Clear a level after the chain has come within a tenth of the hole.",
			Tip:  "A gap with matching ends pulls the front of the chain back.",
			Goal: 1, Measure: medal.When(w.recovered),
		},
		{
			Name: "five", Tier: medal.Silver, Emblem: "V3", Title: "High five", Modes: []string{rules.FiveMode},
			Task: "Clear 3 levels in one run of Five.",
			Tip:  "Grow several runs to four, then burst them one after another.",
			Goal: 3, Measure: func() int { return w.cleared },
		},
		{
			Name: "survival", Tier: medal.Silver, Emblem: "SV", Title: "Holding out", Modes: []string{rules.SurvivalMode},
			Task: "Reach level 5 in Survival.",
			Tip:  "Keep the chain short. A long one leaves no time to aim.",
			Goal: 5, Measure: func() int { return w.state.Number },
		},
		{
			Name: "stars", Tier: medal.Silver, Emblem: "3S", Title: "Top marks",
			Task: "Earn 3 stars on a level.",
			Tip:  "Par needs speed and the points need combos, so set up one while another bursts.",
			Goal: 3, Measure: func() int { return w.stars },
		},
		{
			Name: "boss", Tier: medal.Silver, Emblem: "B1", Title: "Giant killer", Modes: []string{rules.AdventureMode},
			Task: "Beat a boss.",
			Tip:  "Open a gap in the chain where the boss is about to be.",
			Goal: 1, Measure: medal.When(func() bool { return w.state.Beaten() }),
		},
		{
			Name: "two-gaps", Tier: medal.Gold, Emblem: "G2", Title: "Needle's eye",
			Task: "Burst a run with a shot through 2 gaps.",
			Tip:  "Choose a track that winds three times round the shooter.",
			Goal: 2, Measure: func() int { return w.gaps },
		},
		{
			Name: "long-streak", Tier: medal.Gold, Emblem: "15", Title: "Dead eye",
			Task: "Make a streak of 15.",
			Tip:  "Look at both of your balls before each shot.",
			Goal: 15, Measure: func() int { return w.state.Streak },
		},
		{
			Name: "multiplier", Tier: medal.Gold, Emblem: "X9", Title: "Ninefold", Modes: []string{rules.ChallengeMode},
			Task: "Raise the multiplier to 9 in Challenge.",
			Tip:  "A multiplier is worth more the sooner you burst it.",
			Goal: 9, Measure: func() int { return w.state.Multiplier },
		},
		{
			Name: "last-boss", Tier: medal.Gold, Emblem: "B4", Title: "Journey's end", Modes: []string{rules.AdventureMode},
			Task: "Beat the last boss.",
			Tip:  "Stay clear of its strikes first, and attack second.",
			Goal: 1, Measure: medal.When(func() bool { return w.state.Beaten() && w.state.HasEnding() }),
		},
	}
}
