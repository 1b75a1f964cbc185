package training

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/fumen"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func practise(text string) *Practice {
	return must(NewPractice(core.Setup{Map: &core.File{Text: must(fumen.Canonical(text))}}))
}

func press(s core.State, verbs ...core.Verb) {
	for _, verb := range verbs {
		s.Apply(core.Action{Verb: verb})
	}
}

func wait(s core.State, ticks int) {
	for range ticks {
		s.Tick()
	}
}

func shown(s core.State) string { return fumen.Rows(must(fumen.Parse(Fumen(s, 0)))) }

func wantShown(t *testing.T, s core.State, start string) {
	t.Helper()
	if got := shown(s); !strings.HasPrefix(got, start) {
		t.Errorf("got\n%s\nwant it to begin\n%s", got, start)
	}
}

func TestVerbsHaveTheirNames(t *testing.T) {
	verbs := AddTo(rules.Versions()).Latest().Verbs
	if verbs[Undo] != "undo" || len(verbs) != int(SetGravity)+1 {
		t.Errorf("the verbs are %v", verbs)
	}
}

func TestWithoutGravityOnlyADropLocks(t *testing.T) {
	p := practise("queue: T")
	start := p.Player().Piece
	wait(p, 600)
	if p.Player().Piece != start || p.Quiet() != core.Never {
		t.Fatalf("the piece moved to %v, or keeps the loop awake", p.Player().Piece)
	}
	press(p, rules.PressDown)
	wait(p, 600)
	press(p, slices.Repeat([]core.Verb{rules.Left, rules.Right}, rules.MaxResets)...)
	if !p.Player().Grounded() || p.Sheet.Pieces != 0 {
		t.Fatalf("after a soft drop the piece is at %v, and %d have locked", p.Player().Piece, p.Sheet.Pieces)
	}
	p.Apply(core.Action{Verb: SetGravity, A: 1})
	wait(p, 30)
	wantShown(t, p, "....T.....\n...TTT....\n")
}

func TestEdits(t *testing.T) {
	p := practise("SS.......J\nhold: L\nqueue: SJIOTZ")
	press(p, Mirror)
	wantShown(t, p, "L.......ZZ\nhold: J\nqueue: ZLIOTS\n")
	p.Apply(QueueAction(must(ParsePieces("llsszzjjiiootttllsszj"))))
	p.Apply(core.Action{Verb: SetHold, A: int32(rules.I)})
	p.Apply(core.Action{Verb: Paint, A: 11, B: int32(rules.Garbage)})
	p.Apply(core.Action{Verb: PaintMore, A: 0})
	wantShown(t, p, ".G........\n........ZZ\nhold: I\nqueue: LLSSZZJJIIOOTTTLLSSZJ\n")
	press(p, Undo)
	wantShown(t, p, "L.......ZZ\nhold: I\n")
	press(p, ClearField, AddGarbage)
	if stack := &p.Sheet.Stack; stack.Top != 1 || stack.GarbageRows() != 1 || p.CanRedo() {
		t.Errorf("got\n%s", shown(p))
	}
}

func TestAnEditKeepsASwapThatWasMade(t *testing.T) {
	p := practise("hold: S\nqueue: LIOTZJ")
	press(p, Mirror, rules.Hold, Mirror)
	wantShown(t, p, "..........\nhold: L\nqueue: SIOTZJ\n")
}

func TestWholeBagsFollowATypedQueue(t *testing.T) {
	p := practise("..........")
	press(p, rules.Drop, rules.Drop)
	p.Apply(QueueAction([]rules.Kind{rules.T}))
	for bag := range 3 {
		seen := map[rules.Kind]bool{}
		for i := range bagSize {
			seen[p.Upcoming(bag*bagSize+i)] = true
		}
		if len(seen) != bagSize {
			t.Errorf("bag %d has only %v", bag, seen)
		}
	}
}

func TestUndoTakesBackAHoldAndATopOut(t *testing.T) {
	p := practise("queue: TIOSZJL")
	press(p, rules.Drop, rules.Hold, Undo)
	wantShown(t, p, "....T.....\n...TTT....\nqueue: IOSZJL\n")
	for p.Player().Stage != rules.Out {
		press(p, rules.Drop)
	}
	press(p, Undo)
	if p.Over() || p.Player().Stage != rules.Falling {
		t.Errorf("play does not go on:\n%s", shown(p))
	}
}

func TestUndoAndRedoRetraceAnyPlay(t *testing.T) {
	verbs := []core.Verb{
		rules.WallLeft, rules.WallRight, rules.Left, rules.TurnRight, rules.Hold, rules.Drop, rules.Drop,
		Paint, SetQueue, SetHold, Mirror, AddGarbage, ClearField, GoToPage,
	}
	for seed := range uint64(10) {
		p, random := practise("page\nGGGGGG....\nGGGGGG....\nqueue: IIOO\npage\nG........."), core.NewRand(seed, 0)
		sheets := []Sheet{p.Sheet}
		for range 1000 {
			before := p.Revision
			p.Apply(core.Action{Verb: verbs[random.Intn(len(verbs))], A: int32(random.Intn(12)), B: int32(random.Intn(9))})
			if p.Revision != before {
				sheets = append(sheets, p.Sheet)
			}
		}
		press(p, Mirror) // so that no hold is left to take back
		end := p.Clone().(*Practice)
		for i, want := range slices.Backward(sheets) {
			press(p, Undo)
			if !reflect.DeepEqual(p.Sheet, want) {
				t.Fatalf("seed %d: undoing to edit %d gives\n%s", seed, i, shown(p))
			}
		}
		for range sheets {
			press(p, Redo)
		}
		if !reflect.DeepEqual(p.Sheet, end.Sheet) || p.CanRedo() || end.CanRedo() {
			t.Fatalf("seed %d: redoing gives\n%s\nand not\n%s", seed, shown(p), shown(end))
		}
	}
}

func TestPlayingAPagesPieceTurnsThePage(t *testing.T) {
	pages := []fumen.Page{
		{Piece: fumen.Piece{Kind: 'O'}, Lock: true, Comment: "first"},
		{Piece: fumen.Piece{Kind: 'I', At: fumen.Point{X: 4}}, Lock: true, Comment: "second"},
	}
	pages[1].Field.Rows[0][9] = fumen.Garbage
	p := practise(fumen.Encode(pages))
	press(p, rules.Drop)
	if p.Sheet.Page != 0 || p.Sheet.OnPage {
		t.Errorf("a piece in the wrong place led to page %d", p.Sheet.Page)
	}
	press(p, Undo, rules.WallLeft, rules.Drop)
	wantShown(t, p, ".........G\nqueue: I")
	if got := p.Pages[p.Sheet.Page].Comment; got != "second" {
		t.Errorf("the comment is %q", got)
	}
}

func TestAnyRunOpensWithWhatItsSeatCanSee(t *testing.T) {
	for _, ruleset := range AddTo(rules.Versions()) {
		state := must(ruleset.New(must(ruleset.Complete(core.Setup{Mode: string(rules.Versus), Seed: 5})))).(*rules.State)
		wait(state, state.Wait)
		for _, verb := range []core.Verb{rules.Hold, rules.Drop} {
			state.Apply(core.Action{Verb: verb, Seat: 1})
		}
		seat := state.Player(1)
		seat.Chained = true
		setup := PracticeAt(state, 1)
		p := must(NewPractice(setup))
		got := p.Player()
		if got.Stack != seat.Stack || got.Piece.Kind != seat.Piece.Kind || got.Next != seat.Next || got.Held != seat.Held || !got.Chained {
			t.Errorf("version %d opens as\n%s", ruleset.Version, shown(p))
		}
		if setup.Seed != 0 || len(p.Sheet.Queue.chosen) != 1+rules.Previews {
			t.Errorf("version %d gives away seed %d and %d pieces", ruleset.Version, setup.Seed, len(p.Sheet.Queue.chosen))
		}
	}
}

func TestAComboSurvivesExport(t *testing.T) {
	p := practise("GGG....GGG\nGGG....GGG\nGGG....GGG\nqueue: II")
	press(p, rules.Drop)
	again := must(NewPractice(PracticeAt(p, 0)))
	press(again, rules.Drop)
	if combo := again.Player().Last.Combo; combo != 1 {
		t.Errorf("the combo is %d", combo)
	}
}

// BenchmarkLongestRecord plays the two costliest kinds of 2,000,000 actions: one for memory, one for time.
func BenchmarkLongestRecord(b *testing.B) {
	tall := strings.Repeat("GGGGGGGGG.\n", 19)
	for name, verbs := range map[string][]core.Verb{"edits": {Mirror}, "undos": {Undo, Redo}} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				p := practise(tall)
				press(p, slices.Repeat([]core.Verb{Mirror}, checkpointEvery-1)...)
				for range 2_000_000 / len(verbs) {
					press(p, verbs...)
				}
			}
		})
	}
}
