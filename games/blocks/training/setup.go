// Package training is the rules of the two modes in which the falling-block game is learnt:
// [Practice], where anything can be arranged and undone, and [Drill], which sets tasks.
//
// Both keep a [Position] of their own, and lend it to a [rules.Solo] for one piece at a time.
package training

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// The names of the modes, and of the option that chooses a drill.
const (
	PracticeMode = "practice"
	DrillMode    = "drill"
	DrillOption  = "drill"
)

// The verbs, which follow those of the other modes.
const (
	Undo core.Verb = rules.SetTactic + 1 + iota // in a drill, it begins the task again
	Redo
	// Paint gives the cell numbered A, from the bottom left, the kind in B. PaintMore does so
	// as part of the stroke before, with which it is undone.
	Paint
	PaintMore
	SetQueue // see [QueueAction]
	SetHold  // to the kind in A
	Mirror
	AddGarbage
	ClearField
	GoToPage   // A counts from 0
	SetGravity // A is an index into [Gravities]
)

// Versions returns every version of the game's rules, with these modes in all but the first.
func Versions() core.Rulebook {
	versions := rules.Versions()
	for _, ruleset := range versions[1:] {
		addModes(ruleset)
	}
	return versions
}

func addModes(ruleset *core.Ruleset) {
	drill := core.Option{Name: DrillOption, Values: Drills(), Default: Drills()[0]}
	ruleset.Modes = append(ruleset.Modes,
		core.Mode{Name: PracticeMode, Ranking: core.NoTable, Training: true},
		core.Mode{Name: DrillMode, Ranking: core.ByTime, Training: true, NoMaps: true, Options: []core.Option{drill}},
	)
	ruleset.Verbs = append(ruleset.Verbs,
		"undo", "redo", "paint", "paint_more", "set_queue", "set_hold", "mirror", "add_garbage", "clear_field", "page", "gravity")

	others := *ruleset
	ruleset.Prepare = func(setup *core.Setup) {
		switch setup.Mode {
		case PracticeMode:
		case DrillMode:
			setup.Files = []core.File{drillFile(setup.Options[DrillOption])}
		default:
			others.Prepare(setup)
		}
	}
	ruleset.New = func(setup core.Setup) (core.State, error) {
		switch setup.Mode {
		case PracticeMode:
			return NewPractice(setup)
		case DrillMode:
			return NewDrill(setup)
		}
		return others.New(setup)
	}
}
