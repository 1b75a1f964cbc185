package rules

import "github.com/runecade/runecade/games/core"

// edition is all that differs between versions of the rules.
type edition struct {
	// ladders is the folder of its ladders, whose rows have so many numbers.
	ladders string
	columns int
	// tides says that bursts fill the bar, not points, and that the pace follows it.
	tides bool
	// quickCombos says that a burst soon after another adds to the combo. Otherwise only
	// gaps that pull shut do.
	quickCombos bool
	// pairsKeepStreak says that a shot which only lengthens a run does not end a streak.
	pairsKeepStreak bool
	// aimsFreely says that finding a ball for the player is no assist.
	aimsFreely bool

	comboPoints int
	// A streak pays from its firstStreak shot, streakPoints more for each up to longestStreak.
	firstStreak, longestStreak, streakPoints int
	lifePoints                               int // earn a life
	// The bonuses are for each life left at the end, each spare shot, and each step of
	// spare track. That for time is 100 for each of parSteps parts of par that are left.
	lifeBonus, shotBonus, trackBonus, parSteps int
	clearedTicks                               int
}

var (
	firstEdition = edition{
		ladders: "ladders/1/", columns: 8, quickCombos: true, aimsFreely: true,
		comboPoints: 100, lifePoints: 50_000,
		firstStreak: 5, longestStreak: 50, streakPoints: 10,
		lifeBonus: 50_000, shotBonus: 500, trackBonus: 100, parSteps: 250,
		clearedTicks: 3 * core.Second,
	}
	secondEdition = edition{
		ladders: "ladders/2/", columns: 11, tides: true, pairsKeepStreak: true,
		comboPoints: 300, lifePoints: 100_000,
		firstStreak: 3, longestStreak: 12, streakPoints: 15,
		lifeBonus: 2000, shotBonus: 50, trackBonus: 10, parSteps: 10,
		clearedTicks: 5 * core.Second,
	}
)

func editionOf(setup core.Setup) *edition {
	if setup.Rules == 1 {
		return &firstEdition
	}
	return &secondEdition
}

// AimsFreely reports whether the run keeps its rank when a key finds a ball for the player.
func (s *State) AimsFreely() bool { return s.edition.aimsFreely }
