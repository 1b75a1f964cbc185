package editor

import (
	"os"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/term/input"
)

// openBoard opens a board of two by two, with the cursor on its last star and the first brush chosen.
func openBoard(b *bench) {
	b.write("mine.board", "# mine\r\nRR\r\nGB\r\n")
	b.open("stars")
}

const (
	boardBefore = "22\n43\n"
	boardAfter  = "22\n41\n"
)

func TestASaveIsCanonicalAndRemovesTheDraft(t *testing.T) {
	b := newBench(t)
	openBoard(b)
	b.keys("space")
	b.Want("mine*")
	if drafts := b.drafts(); len(drafts) != 1 || drafts[0].Text != boardAfter {
		t.Fatalf("the drafts are %v", drafts)
	}
	b.keys("s")
	b.wantFile("mine.board", boardAfter)
	b.WantGone("mine*")
	if drafts := b.drafts(); len(drafts) != 0 {
		t.Fatalf("after a save the drafts are %v", drafts)
	}
	b.keys("u")
	if drafts := b.drafts(); len(drafts) != 1 || drafts[0].Text != boardBefore {
		t.Fatalf("after undoing what was saved the drafts are %v", drafts)
	}
}

func TestLeavingRightAfterASaveAsksNothing(t *testing.T) {
	b := newBench(t)
	openBoard(b)
	for _, key := range []string{"space", "s", "q"} {
		b.Handle(input.Event{Key: key})
	}
	b.Want("(home)")
	b.wantFile("mine.board", boardAfter)
}

func TestLeavingAsksAboutUnsavedWork(t *testing.T) {
	for answer, want := range map[string]string{"Save and leave": boardAfter, "Discard the changes": "# mine\r\nRR\r\nGB\r\n"} {
		b := newBench(t)
		openBoard(b)
		b.keys("space q")
		b.Click("Keep editing")
		b.Want("mine*")
		b.keys("esc")
		b.Click(answer)
		b.Want("(home)")
		b.wantFile("mine.board", want)
		if drafts := b.drafts(); len(drafts) != 0 {
			t.Errorf("%s left %v", answer, drafts)
		}
	}
}

func TestWorkThatIsCutOffIsOfferedBack(t *testing.T) {
	b := newBench(t)
	openBoard(b)
	b.Handle(input.Event{Key: "space"})
	b.Home()
	b.drafts()
	b.Want("not saved, and wait for you")
	OfferDraft(b.env)
	b.Want("UNSAVED WORK", "mine")
	b.keys("y")
	s := b.Top().(*screen)
	if s.text() != boardAfter {
		t.Fatalf("it came back as %q", s.text())
	}
	b.keys("u")
	if s.text() != boardBefore || len(b.drafts()) != 0 {
		t.Fatalf("undo gave %q, and left %v", s.text(), b.drafts())
	}
}

func TestWhatThePlayerHasNotSeenIsNeverOverwritten(t *testing.T) {
	const notes = "Dear diary, today: nothing!\n"
	for _, reopened := range []bool{false, true} {
		b := newBench(t)
		openBoard(b)
		b.keys("space")
		b.write("mine.board", notes)
		if reopened {
			b.Home()
			b.openMap(b.drafts()[0])
		}
		b.keys("s")
		b.Want("changed elsewhere", "NAME OF THE MAP")
		b.keys("b enter")
		b.wantFile("mine.board", notes)
		b.wantFile("b.board", boardAfter)
		if drafts := b.drafts(); len(drafts) != 0 {
			t.Errorf("the old name still has %v", drafts)
		}
	}
}

func TestAShippedMapIsSavedAsACopyUnderAFreeName(t *testing.T) {
	b := newBench(t)
	heart, _ := shelf.Named(shelf.Shipped(b.Games), "heart")
	s := b.openMap(heart)
	b.Want("heart-1*", "this is a copy")
	b.keys("s ctrl+u T r e e enter")
	b.Want("already a map called tree")
	b.keys("ctrl+u . . / x enter")
	b.Want("A map's name has")
	b.keys("ctrl+u 心 enter")
	b.wantFile("心.board", s.text())
	b.keys("9 space s")
	b.wantFile("心.board", s.text())
}

func TestAFailedSaveLosesNothing(t *testing.T) {
	b := newBench(t)
	b.open("stars")
	b.Check(os.Remove(b.paths.Maps))
	b.Check(os.WriteFile(b.paths.Maps, nil, 0o600))
	b.keys("space q enter")
	b.Want("Not saved", "mine*")
	if drafts := b.drafts(); len(drafts) != 1 || !strings.Contains(drafts[0].Text, "1") {
		t.Errorf("the drafts are %v", drafts)
	}
}

func TestADraftThatCannotBeWrittenIsReported(t *testing.T) {
	b := newBench(t)
	openBoard(b)
	b.Check(os.WriteFile(b.paths.Drafts, nil, 0o600))
	b.keys("space")
	b.drafts()
	b.Want("NOT SAVING", "not being kept")
	b.Home()
	b.drafts()
	b.Want("changes to mine are lost")
}

func TestAGuestIsToldThatNothingIsKept(t *testing.T) {
	b := on(t, screentest.New(t, screentest.Options{Player: account.NewGuest().ID}))
	b.open("maze")
	b.Want("nothing is kept")
	b.keys("s")
	b.Want("until you leave")
}
