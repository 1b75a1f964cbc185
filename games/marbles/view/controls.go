package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
)

// The controls. Each pair is anticlockwise, then clockwise.
const (
	turnLeft games.Control = iota
	turnRight
	swingLeft
	swingRight
	nudgeLeft
	nudgeRight
	ballLeft
	ballRight
	matchLeft
	matchRight
	fire
	swap
	hop
)

// Controls returns the controls with their default keys.
func Controls() []games.Binding {
	return []games.Binding{
		turnLeft:   {Name: "left", Label: "Turn left", Keys: []string{"left"}},
		turnRight:  {Name: "right", Label: "Turn right", Keys: []string{"right"}},
		swingLeft:  {Name: "swing_left", Label: "Swing left", Keys: []string{"up"}},
		swingRight: {Name: "swing_right", Label: "Swing right", Keys: []string{"down"}},
		nudgeLeft:  {Name: "fine_left", Label: "Nudge left", Keys: []string{"z", ",", "shift+left"}},
		nudgeRight: {Name: "fine_right", Label: "Nudge right", Keys: []string{"x", ".", "shift+right"}},
		ballLeft:   {Name: "ball_left", Label: "Previous ball", Keys: []string{"a"}},
		ballRight:  {Name: "ball_right", Label: "Next ball", Keys: []string{"d"}},
		matchLeft:  {Name: "match_left", Label: "Previous same colour", Keys: []string{"w"}},
		matchRight: {Name: "match_right", Label: "Next same colour", Keys: []string{"s"}},
		fire:       {Name: "fire", Label: "Fire", Keys: []string{"space", "enter"}},
		swap:       {Name: "swap", Label: "Swap balls", Keys: []string{"tab", "c"}},
		hop:        {Name: "hop", Label: "Turn about, hop", Keys: []string{"v", "/"}},
	}
}

// Hints returns the key-hint line. It leaves room for the arcade's own keys in 80 columns.
func Hints() []games.Hint {
	return []games.Hint{
		{Controls: []games.Control{turnLeft, turnRight}, Label: "turn"},
		{Controls: []games.Control{fire}, Label: "fire"},
		{Controls: []games.Control{swingLeft, swingRight}, Label: "swing"},
		{Controls: []games.Control{swap}, Label: "swap"},
		{Controls: []games.Control{hop}, Label: "about/hop", Modes: []string{rules.AdventureMode, rules.ChallengeMode, rules.SurvivalMode, rules.FiveMode, rules.RingMode}},
		{Controls: []games.Control{nudgeLeft, nudgeRight}, Label: "nudge", Modes: []string{rules.DuelMode}},
	}
}

// KeyNote says how to turn quickly on a terminal with or without key releases.
func KeyNote(releases bool) cell.Msg {
	if releases {
		return "Tap to turn by 5 degrees, or hold to spin. A swing is 45, and a nudge 1."
	}
	return "A turn is 5 degrees, a swing 45 and a nudge 1. Swinging is quicker than holding."
}
