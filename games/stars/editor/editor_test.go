package editor

import (
	"errors"
	"testing"

	"github.com/runecade/runecade/maps/boards"
)

func TestShippedBoardsOpenAsTheyAre(t *testing.T) {
	for _, file := range boards.Shipped() {
		e, err := Open(file.Text)
		if err != nil {
			t.Fatal(err)
		}
		if canonical, _ := boards.Canonical(file.Text); e.Draft().Text() != canonical || e.Draft().Problems() != nil {
			t.Errorf("%s has %v, and became\n%s", file.Name, e.Draft().Problems(), e.Draft().Text())
		}
	}
}

func TestEachDigitPaintsItsOwnColour(t *testing.T) {
	e, err := Open("..........\n")
	if err != nil {
		t.Fatal(err)
	}
	e.Move(-1, 0, true)
	commands := e.Commands()
	for _, brush := range commands[:10] {
		err = errors.Join(err, brush.Do(), commands[10].Do())
		e.Move(1, 0, false)
	}
	if text := e.Draft().Text(); text != "123456789.\n" || err != nil {
		t.Errorf("they painted %q (%v)", text, err)
	}
	if problems := e.Draft().Problems(); len(problems) != 1 || !errors.Is(problems[0].Cause, boards.ErrNoMove) {
		t.Errorf("the problems are %v", problems)
	}
}
