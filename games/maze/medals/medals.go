package medals

import (
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/games/medal"
)

func (w *watcher) Medals() []medal.Medal {
	chase := []string{rules.ModeArcade, rules.ModeRandom}
	return []medal.Medal{
		{
			Name: "clear", Tier: medal.Bronze, Emblem: "L1", Title: "Clean plate", Modes: chase,
			Task: "Clear a maze.",
			Tip:  "Eat the bottom rows first, while the ghosts are still coming out.",
			Goal: 1, Measure: func() int { return w.cleared },
		},
		{
			Name: "two-ghosts", Tier: medal.Bronze, Emblem: "G2", Title: "Turning tables", Modes: chase,
			Task: "Eat 2 ghosts on one big dot.",
			Tip:  "Wait beside a big dot until they are close.",
			Goal: 2, Measure: func() int { return w.meal },
		},
		{
			Name: "fruit", Tier: medal.Bronze, Emblem: "F1", Title: "Ripe", Modes: chase,
			Task: "Eat a fruit.",
			Tip:  "It comes under the ghosts' house, and stays for about nine seconds.",
			Goal: 1, Measure: func() int { return w.thisMaze.fruit },
		},
		{
			Name: "tunnel", Tier: medal.Bronze, Emblem: "TN", Title: "Side door", Modes: chase,
			Task: "Go through a tunnel with a ghost close behind.",
			Tip:  "Ghosts crawl in tunnels, and you do not.",
			Goal: 1, Measure: medal.When(func() bool { return w.escaped }),
		},
		{
			Name: "extra-life", Tier: medal.Bronze, Emblem: "UP", Title: "One more life", Modes: chase,
			Task: "Score 10,000.",
			Tip:  "Four ghosts on one big dot pay more than all the dots of a maze.",
			Goal: 10000, Measure: func() int { return w.state.Score },
		},
		{
			Name: "rush", Tier: medal.Bronze, Emblem: "5T", Title: "Full time", Modes: []string{rush.Mode},
			Task: "Last the five minutes of Rush.",
			Tip:  "Time slows when a ghost is just ahead. Use that moment to turn.",
			Goal: 1, Measure: medal.When(func() bool { return w.rush.TimeLeft == 0 && w.rush.Lives > 0 }),
		},
		{
			Name: "flawless", Tier: medal.Silver, Emblem: "OK", Title: "Untouched", Modes: chase,
			Task: "Clear a maze without losing a life.",
			Tip:  "Press each turn early. Cutting corners is how you gain ground.",
			Goal: 1, Measure: func() int { return w.flawless },
		},
		{
			Name: "four-ghosts", Tier: medal.Silver, Emblem: "G4", Title: "Full house", Modes: chase,
			Task: "Eat all 4 ghosts on one big dot.",
			Tip:  "Lead them round until they bunch up. Tuck comes last.",
			Goal: 4, Measure: func() int { return w.meal },
		},
		{
			Name: "both-fruit", Tier: medal.Silver, Emblem: "F2", Title: "Second helping", Modes: chase,
			Task: "Eat both fruits of one maze.",
			Tip:  "They come after about a third and two thirds of the dots.",
			Goal: 2, Measure: func() int { return w.thisMaze.fruit },
		},
		{
			Name: "late-bite", Tier: medal.Silver, Emblem: "LB", Title: "Nick of time", Modes: chase,
			Task: "Eat a ghost in the last half second of its fright.",
			Tip:  "Count the flashes. The last one is still safe.",
			Goal: 1, Measure: medal.When(func() bool { return w.ateLate }),
		},
		{
			Name: "random", Tier: medal.Silver, Emblem: "R3", Title: "Pathfinder", Modes: []string{rules.ModeRandom},
			Task: "Clear 3 mazes in one run of Random.",
			Tip:  "Find the tunnels and big dots before you move.",
			Goal: 3, Measure: func() int { return w.cleared },
		},
		{
			Name: "rich-dots", Tier: medal.Silver, Emblem: "50", Title: "Rich pickings", Modes: []string{rush.Mode},
			Task: "Make the dots worth 50 in Rush.",
			Tip:  "Their worth grows as you eat, and a lost life takes it all back.",
			Goal: 50, Measure: func() int { return w.rush.DotWorth() },
		},
		{
			Name: "train", Tier: medal.Silver, Emblem: "15", Title: "All aboard", Modes: []string{rush.Mode},
			Task: "Eat 15 ghosts in one fright in Rush.",
			Tip:  "Pass the big dots by until the train is long, then turn round.",
			Goal: 15, Measure: func() int { return w.rush.Chain },
		},
		{
			Name: "banquet", Tier: medal.Gold, Emblem: "12", Title: "Banquet", Modes: chase,
			Task: "Eat 12 ghosts in one maze.",
			Tip:  "Frights are longest in the first maze. Waste no big dot.",
			Goal: 12, Measure: func() int { return w.thisMaze.ghosts },
		},
		{
			Name: "long-flawless", Tier: medal.Gold, Emblem: "X3", Title: "Unhaunted", Modes: chase,
			Task: "Clear 3 mazes in a row without losing a life.",
			Tip:  "Play Study to learn where each ghost is heading.",
			Goal: 3, Measure: func() int { return w.flawless },
		},
		{
			Name: "tour", Tier: medal.Gold, Emblem: "L6", Title: "Grand tour", Modes: []string{rules.ModeArcade},
			Task: "Clear 6 mazes in one run of Arcade.",
			Tip:  "Ember speeds up as the dots run out, so keep a big dot for the end.",
			Goal: 6, Measure: func() int { return w.cleared },
		},
		{
			Name: "long-train", Tier: medal.Gold, Emblem: "40", Title: "Night express", Modes: []string{rush.Mode},
			Task: "Eat 40 ghosts in one fright in Rush.",
			Tip:  "Carry one train through several refills. Never cross your own trail.",
			Goal: 40, Measure: func() int { return w.rush.Chain },
		},
		{
			Name: "top-speed", Tier: medal.Gold, Emblem: "10", Title: "Flat out", Modes: []string{rush.Mode},
			Task: "Reach speed 10 in Rush.",
			Tip:  "Points bring speed, and each lost life takes some of it away.",
			Goal: 10, Measure: func() int { return w.rush.Speed() },
		},
	}
}
