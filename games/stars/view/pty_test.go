//go:build unix

package view

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/termtest"
)

// The real program plays a whole board beside a table that says what it should
// be showing.
func TestWholeBoardInATerminal(t *testing.T) {
	const rows = "3112344213 1122345513 2113244551 3312155422"
	board := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(board, []byte(strings.ReplaceAll(rows, " ", "\r\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, move := range map[string]func(*termtest.Terminal, *table){
		"keys": func(terminal *termtest.Terminal, tb *table) {
			tb.Press(keyNext)
			terminal.Press("tab")
			tb.await(terminal)
			terminal.Press("space")
		},
		"mouse": func(terminal *termtest.Terminal, tb *table) {
			p, _ := tb.state.Board.FirstMove()
			tb.mouse(games.Point, p.X, p.Y)
			terminal.Point(tb.cellOf(p.X, p.Y))
			tb.await(terminal)
			terminal.Click(tb.cellOf(p.X, p.Y))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			terminal, tb := termtest.Start(t, "stars", "--map", board), sit(t, onBoard(rules.Classic, rows))
			tb.Look.Mosaic = false // as in the terminal, so that the stars are in the same cells
			tb.look()
			terminal.WaitFor("Stars left")
			for tb.state.Phase == rules.Playing {
				move(terminal, tb)
				tb.Press(keyPop)
				tb.rest()
			}
			screen := terminal.WaitFor("Best found")
			if !strings.Contains(screen, strconv.Itoa(tb.state.Score)) {
				t.Errorf("no score of %d in\n%s", tb.state.Score, screen)
			}
			terminal.Quit()
		})
	}
}

// await waits until the terminal shows the table's score and selected group.
func (tb *table) await(terminal *termtest.Terminal) {
	tb.t.Helper()
	figures := regexp.MustCompile(`Score +\d+|Stars left +\d+|. \d+ stars +\+\d+`)
	want := figures.FindAllString(tb.look(), -1)
	if len(want) != 3 {
		tb.t.Fatalf("no group is selected in\n%s", &tb.Grid)
	}
	terminal.WaitUntil(strings.Join(want, ", "), func(screen string) bool {
		return slices.Equal(figures.FindAllString(screen, -1), want)
	})
}
