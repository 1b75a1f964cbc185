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

// AddTo adds these modes to every version of the game's rules but the first.
func AddTo(versions core.Rulebook) core.Rulebook {
	practice := core.Mode{Name: PracticeMode, Ranking: core.NoTable, Training: true}
	drill := core.Mode{
		Name: DrillMode, Ranking: core.ByTime, Training: true, NoMaps: true,
		Options: []core.Option{{Name: DrillOption, Values: Drills(), Default: Drills()[0]}},
	}
	for _, ruleset := range versions[1:] {
		ruleset.Verbs = append(ruleset.Verbs,
			"undo", "redo", "paint", "paint_more", "set_queue", "set_hold", "mirror", "add_garbage", "clear_field", "page", "gravity")
		core.AddMode(ruleset, len(ruleset.Modes), practice, nil, NewPractice)
		core.AddMode(ruleset, len(ruleset.Modes), drill, prepareDrill, NewDrill)
	}
	return versions
}

func prepareDrill(setup *core.Setup) {
	setup.Files = []core.File{drillFile(setup.Options[DrillOption])}
}
