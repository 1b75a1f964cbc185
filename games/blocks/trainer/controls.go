// Package trainer is the picture and the controls of practice and of drills. Both stand on a
// [view.Bench], which draws the well and steers the piece.
package trainer

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/term/cell"
)

// tool is a control of these modes.
type tool int

const (
	undo tool = iota
	redo
	botMove
	perfectClear
	paint
	typeQueue
	typeHold
	mirror
	addGarbage
	clearField
	slower
	faster
	pageBack
	pageOn
	importFumen
	exportFumen
)

var tools = [...]struct {
	name         string
	label, brief cell.Msg
	keys         []string
}{
	undo:         {"undo", "Undo, or try again", "undo", []string{"u", "backspace"}},
	redo:         {"redo", "Redo", "redo", []string{"i"}},
	botMove:      {"bot_move", "The bot's move", "bot's move", []string{"b"}},
	perfectClear: {"perfect_clear", "Find a perfect clear", "all clear", []string{"o"}},
	paint:        {"paint", "Paint by keys", "paint", []string{"k"}},
	typeQueue:    {"set_queue", "Type the queue", "set queue", []string{"j"}},
	typeHold:     {"set_hold", "Type the hold", "set hold", []string{"h"}},
	mirror:       {"mirror", "Mirror", "mirror", []string{"l"}},
	addGarbage:   {"garbage", "Add garbage", "garbage", []string{"g"}},
	clearField:   {"clear", "Empty the field", "empty", []string{"0"}},
	slower:       {"slower", "Less gravity", "slower", []string{"-"}},
	faster:       {"faster", "More gravity", "faster", []string{"=", "+"}},
	pageBack:     {"page_back", "Previous page", "page back", []string{"[", "pgup"}},
	pageOn:       {"page_on", "Next page", "next page", []string{"]", "pgdn"}},
	importFumen:  {"import", "Open a fumen", "open fumen", []string{"/"}},
	exportFumen:  {"export", "Copy as a fumen", "copy fumen", []string{`\`}},
}

// firstTool is the control of the first tool. Those before it are the game's own.
var firstTool = games.Control(len(view.Controls()))

func (t tool) control() games.Control { return firstTool + games.Control(t) }

// Controls returns those of every mode of the game.
func Controls() []games.Binding {
	controls := view.Controls()
	for i, t := range tools {
		modes := []string{training.PracticeMode}
		if tool(i) == undo {
			modes = append(modes, training.DrillMode)
		}
		controls = append(controls, games.Binding{Name: t.name, Label: t.label, Keys: t.keys, Modes: modes, ListedByView: true})
	}
	return controls
}

// toolOf reports whether an input is one of a tool's key.
func toolOf(in games.Input) (t tool, ok bool) {
	return tool(in.Control) - tool(firstTool), in.Kind <= games.Release && in.Control >= firstTool
}
