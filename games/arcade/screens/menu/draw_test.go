package menu

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/term/cell"
)

func TestACabinetShowsTheBestOfItsChosenMode(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	ultra := b.Store(b.RequestFor("blocks", core.Setup{Mode: "ultra"}), 600, runs.Finished)
	sprint := b.Store(b.RequestFor("blocks", core.Setup{Mode: "sprint"}), 600, runs.Finished)
	open(b)
	b.WantGone("Best")
	b.Press("down", "right")
	b.Want("Sprint", b.Say("Best {T}", sprint.Figure("time")))
	b.Press("right")
	b.Want("Ultra", b.Say("Best {}", ultra.Score))
}

func TestATrackIsListedByItsTitle(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	open(b)
	b.Press("right", "right", "right", "down", "down", "down", "right")
	b.Want("Arena")
}

func TestThePartsFitAndKeepApartInEveryWindow(t *testing.T) {
	labels := []int{4, 12, 11, 4, 6, 8, 4}
	var l layout
	for w := 40; w <= 240; w++ {
		for h := 13; h <= 66; h++ {
			l.arrange(w, h, 4, labels)
			parts := append([]cell.Rect{l.logo, l.options, l.blurb, l.modes, l.player}, l.cabinets...)
			parts = append(parts, l.buttons...)
			for i, part := range parts {
				if !part.Empty() && part.Intersect(cell.Rect{W: w, H: h}) != part {
					t.Fatalf("%dx%d: %v sticks out", w, h, part)
				}
				for _, other := range parts[:i] {
					if !part.Intersect(other).Empty() {
						t.Fatalf("%dx%d: %v overlaps %v", w, h, part, other)
					}
				}
			}
			if screen := l.partsOf(l.cabinets[0]).screen; screen.H < 1 || l.hasPictures && screen.H < 5 {
				t.Fatalf("%dx%d: a cabinet's screen is %v", w, h, screen)
			}
		}
	}
}

func TestEveryLookNamesTheGamesWithGlyphsThatItHas(t *testing.T) {
	m := open(screentest.New(t, screentest.Options{}))
	m.stopPreviews() // they are drawn in the bench's own look
	for _, look := range gametest.Looks() {
		for _, size := range [][2]int{{40, 13}, {80, 23}, {160, 47}} {
			var grid cell.Grid
			m.Draw(grid.Begin(size[0], size[1], &look))
			text := grid.String()
			for _, want := range []string{string(look.Rune(cursor)) + " Blocks", "Stars", "Maze", "Marbles", "Settings"} {
				if !strings.Contains(text, want) {
					t.Fatalf("%+v: no %q in\n%s", look, want, text)
				}
			}
			if i := strings.IndexFunc(text, func(r rune) bool { return r == '?' || !look.Shows(r) }); i >= 0 {
				t.Fatalf("%+v cannot show %.1q in\n%s", look, text[i:], text)
			}
		}
	}
}

func TestTheModeRowShowsEveryModeAndAClickChoosesOne(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(_ *testing.T, b *screentest.Bench) {
		m := open(b)
		for _, game := range b.Games {
			m.PointAt(game, "")
			b.Press("down")
			for _, mode := range game.Rules.Latest().Modes {
				b.Want(b.SayOf(game, game.Modes[mode.Name].Title))
			}
		}
		blocks := b.Games.Find("blocks")
		battle := b.SayOf(blocks, blocks.Modes["battle"].Title)
		m.PointAt(blocks, "")
		b.WantGone(battle)
		b.Press("down")
		b.Click(battle)
		b.Want(b.Say("You against the computer"))
		b.Press("enter")
		b.WantWent("start blocks battle")
	})
}

func TestANarrowStripKeepsTheChosenModeInSight(t *testing.T) {
	widths := []int{8, 6, 5, 3, 7, 8, 5, 6, 6, 8, 5}
	for w := 10; w <= 100; w++ {
		for chosen, width := range widths {
			if areas := lineUp(cell.Rect{W: w, H: 1}, widths, chosen); areas[chosen].W != width {
				t.Fatalf("in %d columns, mode %d is not among %v", w, chosen, areas)
			}
		}
	}
}
