package help

import (
	"testing"

	"github.com/runecade/runecade/games/arcade/screens/screentest"
)

func TestEveryModesHelpFitsWithoutScrolling(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(t *testing.T, b *screentest.Bench) {
		for _, game := range b.Games {
			for mode := range game.Modes {
				screen := New(b.Shell, game, mode, nil)
				b.Push(screen)
				if text := b.Text(); screen.more {
					t.Errorf("it needs scrolling:\n%s", text)
				}
				b.WantFit()
			}
		}
	})
}

func TestItShowsKeysAsTheyAreBound(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.Set("blocks.keys.hold", []string{"f9"})
	b.Push(New(b.Shell, b.Games.Find("blocks"), "sprint", nil))
	b.Want("f9", "Clear the lines")
	b.Press("?")
	b.Want("(home)")
}
