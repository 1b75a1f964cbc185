package editor

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

func TestEveryScreenFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(t *testing.T, sb *screentest.Bench) {
		b := on(t, sb)
		b.Push(NewList(b.env))
		b.keys("n")
		b.WantFit()
		b.keys("esc")
		// Each of these makes a problem.
		for game, keys := range map[string]string{"stars": "9 space", "maze": "right f", "marbles": "tab up up up up up up up"} {
			b.openMap(b.env.Shelf.New(b.Games.Find(game), game+strings.Repeat("w", 24)))
			b.keys(keys)
			b.WantFit()
			for _, key := range []string{"o", "!", "?", "q"} {
				b.keys(key)
				if _, stayed := b.Top().(*screen); stayed {
					t.Fatalf("%s opened nothing:\n%s", key, b.Text())
				}
				b.WantFit()
				b.keys("esc")
			}
			b.Back()
		}
		b.WantFit()
	})
}

func TestEveryLookShowsTheMapAndItsProblems(t *testing.T) {
	b := newBench(t)
	for game, keys := range map[string]string{"maze": "right space left down space", "marbles": "tab up up up up up up up"} {
		s := b.open(game)
		b.keys(keys)
		for _, look := range gametest.Looks() {
			for _, size := range [][2]int{{80, 22}, {200, 64}} {
				var grid cell.Grid
				s.editor.Draw(grid.Begin(size[0], size[1], &look), s.problems, false)
				if text := grid.String(); !strings.Contains(text, "!") || strings.Contains(text, "?") {
					t.Errorf("%s in %+v:\n%s", game, look, text)
				}
			}
		}
	}
}

func TestProblemsComeAndGoAsThePlayerWorks(t *testing.T) {
	b := newBench(t)
	b.open("maze")
	b.Want("playable")
	b.keys("right space left down space down down")
	b.Want("cannot reach")
	b.WantGone("playable")
	b.keys("p")
	b.Want("Energizer at 2,2", "The player cannot reach this dot")
	b.keys("! down enter")
	b.Want("Energizer at 24,2")
	b.keys("u")
	b.Want("playable")
}

func TestOptionsAreCheckedWhileTheyAreOpen(t *testing.T) {
	b := newBench(t)
	b.write("mine.board", "122\n345\n")
	b.open("stars")
	b.keys("o left")
	b.Want("OPTIONS", "The board has no")
	b.keys("enter ctrl+u 3 1 enter")
	b.Want("from 1 to 30")
	b.keys("ctrl+u ３ 0 enter esc")
	b.Want("of 30x2")
}

func TestTheMouseAloneReachesEveryCommand(t *testing.T) {
	b := newBench(t)
	s := b.open("marbles")
	b.Handle(input.Event{Kind: input.RightClick, X: 60, Y: 4})
	b.Click("Tunnel")
	if !strings.Contains(s.text(), `"tunnels": [[3, 4]]`) {
		t.Fatalf("a right click on point 3 made\n%s", s.text())
	}
	b.Click("u undo")
	b.WantGone("tunnels")
	if s.isUnsaved() {
		t.Error("a click on the hint undid nothing")
	}
	b.Back()
	s = b.open("stars")
	b.Click("Green")
	b.Click("Fill")
	if !strings.HasPrefix(s.text(), "4444444444\n") {
		t.Errorf("the panel's buttons made\n%s", s.text())
	}
}

func TestATrialLeavesNothingBehind(t *testing.T) {
	for _, game := range kinds {
		b := newBench(t)
		s := b.open(game)
		if game == "stars" {
			b.keys("f")
		}
		for _, key := range []string{"p", "b"} {
			b.keys(key)
			run := b.Top().(*trial).Run
			if run.Setup.Map.Text != s.text() {
				t.Errorf("%s is tried on\n%s", game, run.Setup.Map.Text)
			}
			b.Advance(core.Second / 4)
			b.keys(key)
			if b.Top() != s {
				t.Fatalf("%s did not come back:\n%s", key, b.Text())
			}
		}
		b.WantWent()
		if stored := b.Stored(); len(stored) > 0 {
			t.Errorf("%s stored %v", game, stored)
		}
	}
}

func TestTheBotReportsItsScore(t *testing.T) {
	b := newBench(t)
	b.write("mine.board", "111\n")
	b.open("stars")
	b.keys("b f")
	for range 60 {
		if _, playing := b.Top().(*trial); playing {
			b.Advance(core.Second / 4)
		}
	}
	b.Want("The bot scored 9 in")
}

func TestNamesAndTitlesStayText(t *testing.T) {
	b := newBench(t)
	track, _ := shelf.Named(shelf.Shipped(b.Games), "knot")
	b.write("{}\x1b[2J.track", strings.Replace(b.openMap(track).text(), "Knot", `\u001b[2J{}`, 1))
	b.Push(NewList(b.env))
	b.Want("{}?[2J")
	b.keys("down enter o")
	b.Want("{}?[2J", "?[2J{}")
}

func TestTheListMakesPlaysAndDeletes(t *testing.T) {
	b := newBench(t)
	b.Push(NewList(b.env))
	b.Want("Shipped maps", "heart")
	b.WantGone("Your maps")
	b.keys("enter")
	b.Click("A maze for Maze")
	text := b.Top().(*screen).text()
	b.keys("s enter space")
	b.wantFile("maze-1.maze", text)
	b.Back()
	b.Want("Your maps", "maze, with unsaved work")
	b.keys("down p")
	b.WantWent("start maze arcade")
	if b.Request.Setup.Map.Text != text {
		t.Errorf("it played\n%s", b.Request.Setup.Map.Text)
	}
	b.keys("x n")
	b.wantFile("maze-1.maze", text)
	b.keys("x y")
	b.wantFile("maze-1.maze", "")
	b.WantGone("Your maps")
	b.keys("end x")
	b.WantGone("DELETE")
}
