package editor

import (
	"fmt"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
)

func open(tb testing.TB, text string) games.Editor {
	e, err := Open(text)
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

func TestShippedAndNewMazesOpenPlayable(t *testing.T) {
	for _, file := range mazes.Shipped() {
		if draft := open(t, file.Text).Draft(); draft.Text() != file.Text || draft.Problems() != nil {
			t.Errorf("%s has %v, and became\n%s", file.Name, draft.Problems(), draft.Text())
		}
	}
	if problems := open(t, "").Draft().Problems(); problems != nil {
		t.Errorf("a new maze has %v", problems)
	}
}

func TestProblemsAreOnTheirTilesWhateverTheFileHadAround(t *testing.T) {
	problems := open(t, "My maze\n\n   ######\n   #P.#.#\n   ######\n").Draft().Problems()
	if len(problems) != 1 || problems[0].X != 4 || problems[0].Y != 1 || !problems[0].Placed {
		t.Errorf("the problems are %v", problems)
	}
}

func TestEveryMarkLooksDifferentInEveryLook(t *testing.T) {
	for _, look := range gametest.Looks() {
		for _, size := range [][2]int{{8, 5}, {26, 14}} {
			seen := map[string]rune{}
			for _, mark := range "# .oPGF-^:" {
				var grid cell.Grid
				open(t, fmt.Sprintf("size 3x3\n#%c#\n###\n###\n", mark)).Draw(grid.Begin(size[0], size[1], &look), nil, false)
				picture := fmt.Sprint(grid.Cells())
				if other, found := seen[picture]; found {
					t.Errorf("%q looks like %q in %+v", mark, other, look)
				}
				seen[picture] = mark
			}
		}
	}
}

// BenchmarkKey fills the largest maze, and draws it in a large window.
func BenchmarkKey(b *testing.B) {
	e, look := open(b, "size 200x200\n"+strings.Repeat(strings.Repeat(".", 200)+"\n", 200)), gametest.Looks()[0]
	commands := map[string]games.Command{}
	for _, command := range e.Commands() {
		commands[command.Keys[0]] = command
	}
	var grid cell.Grid
	for i := 0; b.Loop(); i++ {
		_, _ = commands[fmt.Sprint(1+i%2)].Do(), commands["f"].Do()
		e.Draw(grid.Begin(208, 65, &look), nil, true)
	}
}
