//go:build unix

package term_test

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

func TestPlaysWithNoControllingTerminal(t *testing.T) {
	p := termtest.Options{Detached: true}.Start(t, "blocks")
	p.WaitFor("p pause")
	p.Press("p")
	p.WaitGone("p pause")
	p.Quit()
}

// xterm would go on sending Ctrl+C as a sequence after a link had died.
func TestXtermIsNotAskedToChangeItsKeys(t *testing.T) {
	p := termtest.Start(t, "blocks")
	p.WaitFor("p pause")
	p.Quit()
	if strings.Contains(p.Output(), "\x1b[>4;2m") {
		t.Error("modifyOtherKeys was turned on")
	}
}
