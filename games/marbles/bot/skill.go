package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
)

// limits are what keeps a bot to the play of a person.
type limits struct {
	// restTicks pass between a shot and the choice of the next.
	restTicks int
	// reactTicks pass before it answers a boss's strike.
	reactTicks int
	// turnSpeed is how far it turns in a tick.
	turnSpeed int
	// aimError is the most by which a shot strays from the plan.
	aimError int
	// overlooks is the percentage of possible shots that it fails to notice.
	overlooks int
	// swaps is the percentage of its choices in which it thinks of the other ball.
	swaps int
	// slips is the percentage of shots that go a ball or so wide.
	slips int
	// plans says that it sees combos coming, and threads that it looks for shots through gaps.
	plans, threads bool
}

const degree = rules.Turn / 360

var skills = [...]limits{
	core.Novice: {
		restTicks: 76, reactTicks: 75, turnSpeed: rules.TurnSpeed / 2, aimError: 4 * degree,
		overlooks: 45, swaps: 15, slips: 12,
	},
	core.Average: {
		restTicks: 52, reactTicks: 45, turnSpeed: rules.TurnSpeed * 3 / 4, aimError: 3 * degree,
		overlooks: 25, swaps: 60, slips: 6, plans: true,
	},
	core.Expert: {
		restTicks: 30, reactTicks: 20, turnSpeed: rules.TurnSpeed, aimError: 3 * degree / 2,
		overlooks: 5, swaps: 100, slips: 2, plans: true, threads: true,
	},
}
