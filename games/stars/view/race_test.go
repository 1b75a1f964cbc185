package view

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/stars/rules"
)

func sitInRace(t *testing.T, seats int, seed uint64) *table {
	return sit(t, core.Setup{Mode: rules.Race, Seats: seats, Seed: seed})
}

// rivalPops gives a seat a board, and pops at the foot of one of its columns.
func rivalPops(tb *table, seat int, rows string, column int) {
	board, err := rules.ParseBoard(strings.ReplaceAll(rows, " ", "\n")+"\n", true)
	if err != nil {
		tb.t.Fatal(err)
	}
	rules.RunOf(tb.State, seat).Board = board
	tb.Apply(core.Action{Verb: rules.Pop, Seat: uint8(seat), A: int32(column)})
}

func wantAlike(t *testing.T, a, b *table) {
	t.Helper()
	for _, size := range [][2]int{{80, 23}, {18, 9}, {40, 13}, {130, 40}} {
		a.Draw(size[0], size[1])
		b.Draw(size[0], size[1])
		if !slices.Equal(a.Grid.Cells(), b.Grid.Cells()) {
			t.Fatalf("at tick %d the pictures differ:\n%s\n%s", a.Ticks, &a.Grid, &b.Grid)
		}
	}
	if a.View.Idle() != b.View.Idle() || !slices.Equal(a.Heard, b.Heard) {
		t.Fatalf("at tick %d the views sleep for %d and %d, and played %v and %v", a.Ticks, a.View.Idle(), b.View.Idle(), a.Heard, b.Heard)
	}
}

func TestARivalsBoardAndMovesAreHidden(t *testing.T) {
	for _, watching := range []bool{false, true} {
		a, b := sitInRace(t, 3, 1), sitInRace(t, 3, 1)
		for _, tb := range []*table{a, b} {
			tb.IsWatcher = watching
			tb.Show(0)
			tb.Wait(rules.CountdownTicks + core.Second)
		}
		rivalPops(a, 1, "111111122", 0)
		rivalPops(b, 1, "4553333333", 5)
		b.Apply(core.Action{Verb: rules.Aim, Seat: 2, A: 3, B: 3})
		for range 4 {
			wantAlike(t, a, b)
			a.Wait(40)
			b.Wait(40)
		}
		a.wantText("245")
	}
}

func TestTheFirstBoardIsHiddenUntilTheStart(t *testing.T) {
	a, b := sitInRace(t, 2, 1), sitInRace(t, 2, 2)
	for _, tb := range []*table{a, b} {
		tb.Wait(core.Second)
		tb.Press(keyNext, keyPop)
		tb.wantText("GET READY 2")
	}
	wantAlike(t, a, b)
}

func TestTheStandingsTellWhatHappened(t *testing.T) {
	tb := sitInRace(t, 3, 1)
	tb.Wait(rules.CountdownTicks)
	rivalPops(tb, 2, "111111111122", 0)
	tb.wantText("1 three", "+500", "three leads", "▸2 one", "2 two")
	tb.Apply(core.Action{Verb: rules.Leave, Seat: 2})
	tb.wantText("3 three", "three has left", "▸1 one")
	tb.Apply(core.Action{Verb: rules.Leave, Seat: 1})
	tb.wantText("RACE OVER", "one wins")
}

func TestEverySeatIsListedAt80x24InEveryLook(t *testing.T) {
	for seats := 2; seats <= core.MaxSeats; seats++ {
		tb := sitInRace(t, seats, 1)
		tb.Wait(rules.CountdownTicks + core.Second)
		for _, tb.Look = range gametest.Looks() {
			tb.wantText("BOARD 1/3", "2:59", "1 "+tb.Name(seats-1))
			if counts := tb.view.screen.parts.counts; counts.Y+counts.H > tb.h {
				t.Fatalf("the side is too long:\n%s", tb.look())
			}
		}
	}
}
