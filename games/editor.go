package games

import (
	"github.com/runecade/runecade/term/cell"
)

// Editor is a game's part of the map editor: the picture of a map, and what changes it.
// The host does the rest: undo, the list of problems, trial runs, saving and help.
type Editor interface {
	// Draft returns the map as it is now. That is the same value until the map changes.
	Draft() Draft
	// Restore goes back to a draft, which any editor of the same game may have made.
	Restore(Draft)
	// Gesture numbers what the player is doing. Changes that are made under one number,
	// such as those of a drag, are undone together.
	Gesture() int

	// Move is an arrow key, with or without Shift.
	Move(dx, dy int, shift bool)
	// Point reports whether the editor had a use for the pointer.
	Point(Pointer) bool
	// Commands returns what else can be done now, most useful first.
	Commands() []Command
	// Properties returns what can be set about the whole map.
	Properties(*cell.Look) []Property
	// Visit puts the cursor on a problem that has a place.
	Visit(Problem)

	// Draw draws the map on a blank canvas of any size, and marks the problems in it. While
	// the map is changing, a plainer picture that is quick to make will do.
	Draw(c cell.Canvas, problems []Problem, changing bool)
	// MinWidth returns the columns that the picture keeps before a panel may have the rest.
	MinWidth() int
	// Status says what the cursor is on.
	Status(cell.Canvas) string
	// Help returns short paragraphs.
	Help() []cell.Msg
}

// Draft is one state of a map, which need not be playable. It is a pointer to something that
// never changes, so any goroutine may call its methods. They may be slow.
type Draft interface {
	// Text returns the canonical text, which [MapKind.Edit] opens again.
	Text() string
	// Problems returns why the map cannot be played.
	Problems() []Problem
	// Bytes returns roughly how much memory the draft takes.
	Bytes() int
}

// Problem is a reason that a map cannot be played.
type Problem struct {
	Cause error
	// X and Y are in the editor's own units, and count only if Placed.
	X, Y   int
	Placed bool
}

// Command is something that a key, or a click on its label, does in an editor.
type Command struct {
	// Keys are named as in a [Binding]. The host keeps the arrows, h, j, k, l, u, y, s, p, b,
	// n, o, q, ! and ?.
	Keys  []string
	Label cell.Msg
	Mark  Mark // optional
	// On says that it is the chosen one of several, or a switch that is on.
	On bool
	// Hint, if set, puts the command in the hint line under this label.
	Hint cell.Msg
	// Do returns why it did nothing, if the player should be told.
	Do func() error
}

// Property is a value that is stepped through, typed, or both.
type Property struct {
	Label cell.Msg
	Value string
	Step  func(by int) error
	Type  func(text string) error
}

// PointerKind says what the pointer did in an editor.
type PointerKind uint8

// The kinds of pointer input.
const (
	Hover      PointerKind = iota // it moved with no button down, or a button was let go
	Grab                          // the main button went down
	GrabSecond                    // the second button went down
	Drag                          // it moved with a button down
	ScrollUp                      // the wheel
	ScrollDown
)

// Pointer is what the pointer did, at a cell of the screen; see [cell.Canvas.Bounds].
type Pointer struct {
	Kind PointerKind
	X, Y int
}
