package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/input"
)

// editAtRandom does one thing that a player might, within the editor.
func editAtRandom(b *bench, s *screen, random *rand.Rand) {
	by := 2*random.IntN(2) - 1
	somewhere := func() [2]int { return [2]int{random.IntN(60), 1 + random.IntN(22)} }
	switch random.IntN(8) {
	case 0, 1:
		commands := s.editor.Commands()
		b.Handle(input.Event{Key: commands[random.IntN(len(commands))].Keys[0]})
	case 2, 3:
		key := []string{"left", "right", "up", "down", "shift+left", "shift+down"}[random.IntN(6)]
		for range 1 + random.IntN(6) {
			b.Handle(input.Event{Key: key})
		}
	case 4, 5:
		b.drag(somewhere(), somewhere(), somewhere())
	case 6:
		properties := s.editor.Properties(b.Look(nil))
		if step := properties[random.IntN(len(properties))].Step; step != nil {
			s.run(func() error { return step(by) })
		}
	default:
		b.Handle(input.Event{Key: []string{"u", "y"}[random.IntN(2)]})
	}
}

func TestUndoAndRedoRestoreAnySequenceOfEdits(t *testing.T) {
	for _, game := range kinds {
		for seed := range uint64(4) {
			t.Run(fmt.Sprint(game, seed), func(t *testing.T) {
				t.Parallel()
				b, random := newBench(t), rand.New(rand.NewPCG(seed, 1))
				s := b.open(game)
				// texts has what the map was at each depth, as noted when it was there.
				texts := []string{s.text()}
				for range 120 {
					editAtRandom(b, s, random)
					text, depth := s.text(), s.history.at
					if depth > len(texts) {
						t.Fatal("one gesture made several steps")
					}
					if depth == len(s.history.drafts)-1 && s.history.open {
						texts = append(texts[:depth], text)
					} else if text != texts[depth] {
						t.Fatalf("step %d was\n%s\nand came back as\n%s", depth, texts[depth], text)
					}
					wantSound(t, s.game, s.editor.Draft())
				}
				if len(texts) < 10 {
					t.Fatalf("only %d edits were made", len(texts))
				}
				walk := func(key string) {
					for _, want := range texts {
						if s.text() != want {
							t.Fatalf("%s gave\n%s\nwant\n%s", key, s.text(), want)
						}
						b.Handle(input.Event{Key: key})
					}
					slices.Reverse(texts)
				}
				for range texts {
					b.Handle(input.Event{Key: "u"})
				}
				walk("y")
				walk("u")
			})
		}
	}
}

// wantSound fails unless a draft opens again as it is, and has problems just if it cannot be played.
func wantSound(t *testing.T, game *games.Game, draft games.Draft) {
	t.Helper()
	text := draft.Text()
	again, err := game.Maps.Edit(text)
	if err != nil || again.Draft().Text() != text {
		t.Fatalf("this does not open as it is (%v):\n%s", err, text)
	}
	err = game.Maps.Check(text)
	if problems := draft.Problems(); (err == nil) != (len(problems) == 0) {
		t.Fatalf("the problems are %v, but the check says %v of\n%s", problems, err, text)
	}
	if canonical, _ := game.Maps.Canonical(text); err == nil && canonical != text {
		t.Fatalf("this is not canonical:\n%s", text)
	}
}

// megabyte is a draft of that size.
type megabyte struct {
	games.Draft
	number int
}

func (megabyte) Bytes() int { return 1 << 20 }

func TestAHistoryForgetsItsOldestSteps(t *testing.T) {
	h := history{drafts: []games.Draft{megabyte{}}}
	for n := 1; n <= 20; n++ {
		h.record(megabyte{number: n}, n)
	}
	for h.step(-1) {
		continue
	}
	if oldest := h.present().(megabyte).number; oldest != 17 {
		t.Errorf("it goes back to step %d", oldest)
	}
}
