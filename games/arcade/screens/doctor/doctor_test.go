package doctor

import (
	"testing"

	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/term/input"
)

func TestItShowsKeysAndTheirPlacesAndFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(t *testing.T, b *screentest.Bench) {
		b.Push(New(b.Shell, func() []Finding { return []Finding{{Label: "Here", Value: "there"}} }))
		b.Handle(input.Event{Kind: input.Press, Key: "ц", Position: "w"})
		b.Want("there", b.Say("{} down", "ц"), b.Say("{} down", "w"))
		b.WantFit()
		b.Handle(input.Event{Kind: input.Press, Key: "й", Position: "q"})
		if !b.Done() {
			t.Error("the key in the place of q does not quit")
		}
	})
}
