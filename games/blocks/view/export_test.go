package view

// The tests host the whole game, which imports this package, so they stand outside it.
const (
	Left        = left
	Right       = right
	Down        = down
	Drop        = drop
	TurnRight   = turnRight
	WallRight   = wallRight
	GoOn        = goOn
	Finish      = finish
	Target      = target
	Tactic      = tactic
	MinWidth    = minWidth
	MinHeight   = minHeight
	BannerTicks = bannerTicks
	EndingTicks = endingTicks
)

var PerfectSound, LevelSound = perfectSound, levelSound
