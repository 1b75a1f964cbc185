package view

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

const (
	left games.Control = iota
	right
	down
	drop
	turnRight
	turnLeft
	turnHalf
	hold
	wallLeft
	wallRight
	floor
	goOn
	finish
	target
	tactic
)

var (
	inMarathon = []string{string(rules.Marathon)}
	inBattle   = []string{string(rules.Battle)}
)

// Controls returns the controls with their default keys.
func Controls() []games.Binding {
	return []games.Binding{
		left:      {Name: "left", Label: "Move left", Keys: []string{"left", "a"}},
		right:     {Name: "right", Label: "Move right", Keys: []string{"right", "d"}},
		down:      {Name: "down", Label: "Soft drop", Keys: []string{"down", "s"}},
		drop:      {Name: "drop", Label: "Hard drop", Keys: []string{"space"}},
		turnRight: {Name: "turn_right", Label: "Turn right", Keys: []string{"up", "w", "x"}},
		turnLeft:  {Name: "turn_left", Label: "Turn left", Keys: []string{"z"}},
		turnHalf:  {Name: "turn_half", Label: "Half turn", Keys: []string{"v", "e"}},
		hold:      {Name: "hold", Label: "Hold", Keys: []string{"c"}},
		wallLeft:  {Name: "wall_left", Label: "Left wall", Keys: []string{",", "shift+left", "home"}},
		wallRight: {Name: "wall_right", Label: "Right wall", Keys: []string{".", "shift+right", "end"}},
		floor:     {Name: "floor", Label: "To the floor", Keys: []string{"f", "shift+down"}},
		goOn:      {Name: "go_on", Label: "Go on after 15", Keys: []string{"y", "enter"}, Modes: inMarathon},
		finish:    {Name: "finish", Label: "Stop after 15", Keys: []string{"n"}, Modes: inMarathon},
		target:    {Name: "target", Label: "Next target", Keys: []string{"tab"}, Modes: inBattle},
		tactic:    {Name: "tactic", Label: "Next tactic", Keys: []string{"t"}, Modes: inBattle},
	}
}

// Hints returns the key-hint line.
func Hints() []games.Hint {
	return []games.Hint{
		{Controls: []games.Control{left, right}, Label: "move"},
		{Controls: []games.Control{turnRight, turnLeft}, Label: "turn"},
		{Controls: []games.Control{drop}, Label: "drop"},
		{Controls: []games.Control{hold}, Label: "hold"},
		{Controls: []games.Control{target}, Label: "target", Modes: inBattle},
		{Controls: []games.Control{tactic}, Label: "tactic", Modes: inBattle},
		{Controls: []games.Control{down}, Label: "soft"},
		{Controls: []games.Control{wallLeft, wallRight}, Label: "wall"},
	}
}

// KeyNote says how held keys behave on a terminal with or without key releases.
func KeyNote(releases bool) cell.Msg {
	if releases {
		return "Key releases work here: held moves repeat by DAS and ARR."
	}
	return "No key releases here: a tap is one step. Use the wall keys."
}

// tapVerbs is what a tap of each control does.
var tapVerbs = [...]core.Verb{
	left: rules.Left, right: rules.Right, down: rules.Down, drop: rules.Drop,
	turnRight: rules.TurnRight, turnLeft: rules.TurnLeft, turnHalf: rules.TurnHalf, hold: rules.Hold,
	wallLeft: rules.WallLeft, wallRight: rules.WallRight, floor: rules.Floor,
	goOn: rules.GoOn, finish: rules.Finish,
}

// heldVerbs is what the controls that can be held do, given releases.
var heldVerbs = [...]struct{ press, release core.Verb }{
	left:  {rules.PressLeft, rules.ReleaseLeft},
	right: {rules.PressRight, rules.ReleaseRight},
	down:  {rules.PressDown, rules.ReleaseDown},
}

// Input implements [games.View].
func (v *view) Input(in games.Input) {
	switch {
	case in.Kind == games.Point, in.Kind == games.RightClick:
	case in.Kind == games.Click, in.Control == target, in.Control == tactic:
		v.aim(in)
	case int(in.Control) >= len(tapVerbs):
	case in.Kind == games.Release, v.host.Releases():
		v.pressOrRelease(in)
	default:
		v.tap(in)
	}
}

// pressOrRelease takes a key from a terminal that reports releases, for which the rules do the repeating.
func (v *view) pressOrRelease(in games.Input) {
	p := v.state.Player(v.seat)
	held := [...]bool{left: p.LeftHeld, right: p.RightHeld, down: p.DownHeld}
	switch {
	case int(in.Control) >= len(held):
		if in.Kind == games.Press {
			v.host.Act(core.Action{Verb: tapVerbs[in.Control]})
		}
	case in.Kind == games.Release:
		// In a match on a server, the press may still be on its way to the rules.
		if held[in.Control] || v.pressed[in.Control] {
			v.host.Act(core.Action{Verb: heldVerbs[in.Control].release})
		}
		v.pressed[in.Control] = false
	case in.Kind == games.Press, !v.pressed[in.Control]: // a repeat alone is a key held since before the run
		v.pressed[in.Control] = true
		v.host.Act(core.Action{Verb: heldVerbs[in.Control].press})
	}
}

// tap takes a key from a terminal that repeats held keys itself.
func (v *view) tap(in games.Input) {
	action := core.Action{Verb: tapVerbs[in.Control]}
	if v.repeats.isHeld(in, v.now) {
		switch in.Control {
		case drop: // it would bury the field
			return
		case left, right, down:
			action.A = rules.Repeated
		}
	}
	v.host.Act(action)
}

// ControlOf returns the control that does a verb which steers the piece.
func ControlOf(verb core.Verb) games.Control { return games.Control(slices.Index(tapVerbs[:], verb)) }
