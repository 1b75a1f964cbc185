package view

import "github.com/runecade/runecade/games"

// The controls. Each pair is anticlockwise, then clockwise.
const (
	turnLeft games.Control = iota
	turnRight
	nudgeLeft
	nudgeRight
	ballLeft
	ballRight
	matchLeft
	matchRight
	fire
	swap
)

// Controls returns the controls with their default keys.
func Controls() []games.Binding {
	return []games.Binding{
		turnLeft:   {Name: "left", Label: "Turn left", Keys: []string{"left"}},
		turnRight:  {Name: "right", Label: "Turn right", Keys: []string{"right"}},
		nudgeLeft:  {Name: "fine_left", Label: "Nudge left", Keys: []string{"z", ",", "shift+left"}},
		nudgeRight: {Name: "fine_right", Label: "Nudge right", Keys: []string{"x", ".", "shift+right"}},
		ballLeft:   {Name: "ball_left", Label: "Previous ball", Keys: []string{"a"}},
		ballRight:  {Name: "ball_right", Label: "Next ball", Keys: []string{"d"}},
		matchLeft:  {Name: "match_left", Label: "Previous match", Keys: []string{"up", "w"}},
		matchRight: {Name: "match_right", Label: "Next match", Keys: []string{"down", "s"}},
		fire:       {Name: "fire", Label: "Fire", Keys: []string{"space", "enter"}},
		swap:       {Name: "swap", Label: "Swap balls", Keys: []string{"tab", "c"}},
	}
}

// Hints returns the key-hint line.
func Hints() []games.Hint {
	return []games.Hint{
		{Controls: []games.Control{turnLeft, turnRight}, Label: "turn"},
		{Controls: []games.Control{fire}, Label: "fire"},
		{Controls: []games.Control{matchLeft, matchRight}, Label: "match"},
		{Controls: []games.Control{swap}, Label: "swap"},
		{Controls: []games.Control{ballLeft, ballRight}, Label: "ball"},
		{Controls: []games.Control{nudgeLeft, nudgeRight}, Label: "nudge"},
	}
}
