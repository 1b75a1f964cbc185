package training

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

func drillOf(text string) (*Drill, error) {
	return NewDrill(core.Setup{Options: map[string]string{DrillOption: "tki"}, Files: []core.File{{Name: "tki", Text: text}}})
}

// drillAsWritten returns a drill of one task, which is not mirrored.
func drillAsWritten(task string) *Drill {
	d := must(drillOf("rounds 1\n" + task))
	d.tasks[0] = must(ParseCourse("rounds 1\n" + task)).Tasks[0]
	d.begin()
	return d
}

func TestVerdicts(t *testing.T) {
	const (
		slot    = "deal TO\ndouble\nGGGG......\nGGGTTTGGGG\nGGGGTGGGGG"
		open    = "deal T\ndouble\nGGGTTTGGGG\nGGGGTGGGGG"
		unready = "deal TO\ndouble\n......OO..\nGGGTTTOOGG\nGGGGTGGGGG"
		box     = "deal OJL\nperfect\nGGGLLLJJJG\nGGGLGGGGJG"
		wide    = "deal OJL\nperfect\nGGGLLLOO.G\nGGGL..OO.G"
		cheese  = "deal IT\ndig\n....I.....\n....I.....\n....I.....\nGGGGIGGGGG"
	)
	drop, cw := rules.Drop, rules.TurnRight
	for name, c := range map[string]struct {
		task string
		keys []core.Verb
		want Verdict
	}{
		"a spin":             {slot, []core.Verb{cw, rules.Floor, cw, drop}, Passed},
		"a piece elsewhere":  {slot, []core.Verb{drop}, Misplaced},
		"a piece too many":   {slot, []core.Verb{rules.Hold, drop}, Unwanted},
		"a plain drop":       {open, []core.Verb{cw, cw, drop}, NotSpun},
		"a T before its row": {unready, []core.Verb{cw, cw, drop}, SpunEarly},
		"too high":           {box, []core.Verb{drop}, TooHigh},
		"a walled gap":       {wide, []core.Verb{drop}, Uneven},
		"another way":        {wide, []core.Verb{rules.Right, rules.Right, rules.Right, drop}, GoesOn},
		"dug another way":    {cheese, []core.Verb{rules.Hold, cw, cw, drop}, Passed},
		"not dug":            {cheese, []core.Verb{drop}, OutOfPieces},
	} {
		d := drillAsWritten(c.task)
		press(d, c.keys...)
		if d.Verdict != c.want {
			t.Errorf("%s: the verdict is %d, not %d:\n%s", name, d.Verdict, c.want, shown(d))
		}
	}
}

// place plays a finesse task with some presses to spare.
func place(d *Drill, spare ...core.Verb) {
	for facing := range rules.Facing(4) {
		for x := -2; x < rules.Width; x++ {
			piece := rules.Piece{Kind: d.Player().Piece.Kind, Facing: facing, X: x}
			if field := &d.Attempt.Stack; field.Fits(piece) && d.Attempt.Picture.Shows(field.Land(piece)) {
				best := rules.BestPresses(piece)
				press(d, append(append(spare, best.Verbs()...), rules.Drop)...)
				return
			}
		}
	}
}

func TestAMissIsTriedAgainAndComesBack(t *testing.T) {
	d := must(drillOf("rounds 8\nfinesse"))
	missed := d.Attempt.Picture
	place(d, rules.Left, rules.Right)
	press(d, rules.Drop) // too soon to have seen it
	if d.Verdict != ExtraPresses {
		t.Fatalf("the verdict is %d", d.Verdict)
	}
	wait(d, missTicks)
	press(d, rules.Drop)
	var order []bool
	for !d.Over() {
		order = append(order, d.Attempt.Picture == missed)
		place(d)
	}
	if len(order) != 9 || !order[0] || !order[1+repeatGap] {
		t.Errorf("the missed task came at %v", order)
	}
	want := core.Cleared{Level: 3, Stars: 2, Ticks: missTicks}
	if o := d.Outcome(0); !o.Won || o.Score != 87 || o.Figure("misses") != 1 || o.Cleared[0] != want {
		t.Errorf("the outcome is %+v", o)
	}
}

func TestFinesseHasEveryPlacement(t *testing.T) {
	if n := len(finesseTasks()); n != 162 {
		t.Errorf("there are %d", n)
	}
}

func TestUnsoundDrillsAreRefused(t *testing.T) {
	const task = "deal O\nbuild\nOO........\nOO........\n"
	for _, text := range []string{
		"", task, "rounds 3\n" + task, "rounds x\n" + task, "rounds 1\ndeal Q\n", "rounds 1\n" + task + "deal O",
		"rounds 1\n" + task + "O.........", "rounds 1\n" + task + "...", "rounds 1\n" + task + "build",
		"rounds 1\n" + task + strings.Repeat("..........\n", PictureRows), "rounds 1\n" + strings.Repeat(task, 2000),
	} {
		if _, err := drillOf(text); err == nil {
			t.Errorf("%.80q was accepted", text)
		}
	}
}
