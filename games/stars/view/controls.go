package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/rules"
)

const (
	keyLeft games.Control = iota
	keyRight
	keyUp
	keyDown
	keyPop
	keyNext
	keyPrevious
	keyHint
	keyUndo
	keyRedo
	keyRetry
	keyBomb
	keyShuffle
	keyEnd
)

var (
	withItems   = []string{rules.Levels}
	withAssists = []string{rules.Classic, rules.Levels, rules.Timed, rules.Shower, rules.SameGame, rules.Puzzles}
)

// Controls returns the controls, with their default keys.
func Controls() []games.Binding {
	return []games.Binding{
		keyLeft:     {Name: "left", Label: "Left", Keys: []string{"left", "a"}},
		keyRight:    {Name: "right", Label: "Right", Keys: []string{"right", "d"}},
		keyUp:       {Name: "up", Label: "Up", Keys: []string{"up", "w"}},
		keyDown:     {Name: "down", Label: "Down", Keys: []string{"down", "s"}},
		keyPop:      {Name: "pop", Label: "Pop", Keys: []string{"space", "enter"}},
		keyNext:     {Name: "next", Label: "Next group", Keys: []string{"tab", "n"}},
		keyPrevious: {Name: "previous", Label: "Previous group", Keys: []string{"shift+tab", "v"}},
		keyHint:     {Name: "hint", Label: "Hint", Keys: []string{"h"}, Modes: withAssists},
		keyUndo:     {Name: "undo", Label: "Undo", Keys: []string{"u", "z", "backspace"}, Modes: withAssists},
		keyRedo:     {Name: "redo", Label: "Redo", Keys: []string{"y"}, Modes: withAssists},
		keyRetry:    {Name: "retry", Label: "Retry board", Keys: []string{"t"}, Modes: withAssists},
		keyBomb:     {Name: "bomb", Label: "Bomb", Keys: []string{"b"}, Modes: withItems},
		keyShuffle:  {Name: "shuffle", Label: "Shuffle", Keys: []string{"x"}, Modes: withItems},
		keyEnd:      {Name: "end", Label: "End board", Keys: []string{"e"}, Modes: withAssists},
	}
}

// Hints returns the key-hint line.
func Hints() []games.Hint {
	return []games.Hint{
		{Controls: []games.Control{keyLeft, keyUp, keyDown, keyRight}, Label: "pick"},
		{Controls: []games.Control{keyPop}, Label: "pop"},
		{Controls: []games.Control{keyNext}, Label: "next group"},
		{Controls: []games.Control{keyBomb}, Label: "bomb", Modes: withItems},
		{Controls: []games.Control{keyEnd}, Label: "end", Modes: withItems},
		{Controls: []games.Control{keyRetry}, Label: "retry", Modes: []string{rules.Puzzles}},
		{Controls: []games.Control{keyUndo}, Label: "undo", Modes: withAssists},
		{Controls: []games.Control{keyHint}, Label: "hint", Modes: withAssists},
	}
}
