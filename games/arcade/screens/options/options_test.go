package options

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

func open(t *testing.T, caps term.Caps) *screentest.Bench {
	b := screentest.New(t, screentest.Options{Caps: &caps})
	b.Push(New(b.Env, []string{string(settings.Watchable)}))
	return b
}

func TestEverySectionFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(_ *testing.T, b *screentest.Bench) {
		b.Push(New(b.Env, nil))
		for range 2 + len(b.Games) {
			b.Press("down")
			b.WantFit()
			b.Press("tab")
		}
	})
}

func TestItSaysWhatThisTerminalCannotUse(t *testing.T) {
	for _, can := range []bool{false, true} {
		b := open(t, term.Caps{Releases: can, Modifiers: can})
		b.WantGone("Others may watch")
		says := map[bool]func(string){false: func(text string) { b.Want(text) }, true: b.WantGone}[can]
		b.Press("tab", "tab", "down")
		says("no effect here")
		b.Click("Hold")
		b.Press("shift")
		b.Handle(input.Event{Kind: input.Release, Key: "shift"})
		says("does not report Shift")
		if keys := settings.Action("blocks.keys.hold").In(b.Settings); !slices.Equal(keys, []string{"shift"}) {
			t.Errorf("hold has the keys %v", keys)
		}
	}
}

func TestAConflictIsNamedUntilItIsSettled(t *testing.T) {
	b := open(t, term.Caps{})
	b.Press("tab", "down", "+", "c")
	b.Want(`Conflict: c is also "Hold" in Blocks.`)
	b.Press("backspace")
	b.WantGone("Conflict")
}

func TestThePreviewFollowsTheGlyphs(t *testing.T) {
	b := open(t, term.Caps{Depth: cell.TrueColor, Charset: cell.Unicode})
	hasMosaic := func() bool { return strings.ContainsFunc(b.Text(), func(r rune) bool { return r >= 0x1fb00 }) }
	before := hasMosaic()
	b.Click("Glyphs")
	if before || !hasMosaic() {
		t.Errorf("there were mosaic glyphs before (%v), or are none now:\n%s", before, b.Text())
	}
}

func TestDeletingEverythingAsksFirst(t *testing.T) {
	b := open(t, term.Caps{})
	b.Press("end", "enter", "enter")
	b.WantWent()
	b.Press("enter", "y")
	b.WantWent("delete all")
}
