package menu

import (
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// hosting tells a player who is not on a server how to meet friends on one.
type hosting struct{ sh *shell.Shell }

func (h hosting) Handle(e input.Event) bool {
	leaves := h.sh.GoesBack(e) || shell.IsPress(e, "enter", "space", friendsKey)
	if leaves {
		h.sh.Back()
	}
	return leaves
}

func (hosting) Draw(c cell.Canvas) {
	inside := ui.Inset(ui.Dialog(c, 64, 15, c.T("PLAY WITH FRIENDS"), cell.Accent), 1)
	gap := min(inside.H/13, 1) // a small window has no room between the steps
	y := 0
	for _, step := range []struct {
		text    cell.Msg
		command string
	}{
		{"1. One of you starts a server, open to all who can reach it:", "runecade serve --listen :2222"},
		{"2. Everyone connects to it. Friends need only ssh:", "ssh -p 2222 HOST"},
		{"3. There, press f. One of you opens a room, and the others join it by its code.", ""},
	} {
		y = ui.Paragraph(inside, y+gap, c.T(step.text), cell.Style{})
		inside.Text(3, y+gap, step.command, ui.Strong(cell.Accent))
		y += gap + 1
	}
}

func (h hosting) Hints() []ui.Hint { return []ui.Hint{h.sh.BackHint()} }
