package paint

import (
	"testing"

	"github.com/runecade/runecade/term/cell"
)

func TestASymbolOnTheConsolesBlueIsWhite(t *testing.T) {
	const white, yellow ink = 7, 3
	if _, got := forConsole('♦', pen{fg: black, bg: bright + blue}, false); got != (pen{fg: white, bg: blue, attr: cell.Bold}) {
		t.Errorf("on blue: %+v", got)
	}
	if _, got := forConsole('♦', pen{fg: black, bg: bright + yellow}, false); got != (pen{fg: black, bg: yellow}) {
		t.Errorf("on yellow: %+v", got)
	}
}
