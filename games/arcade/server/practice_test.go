//go:build unix

package server_test

import (
	"testing"

	"github.com/runecade/runecade/maps/fumen"
)

func TestAVisitorOpensAndSharesFumen(t *testing.T) {
	t.Parallel()
	code := func(comment string) string { return fumen.Encode([]fumen.Page{{Lock: true, Comment: comment}}) }
	game := host(t, nil).play("ann", "blocks", "--map", code("typed as a flag"))
	game.WaitFor("typed as a flag")
	game.Send("\x1b[200~https://example.org/?" + code("#Q=[](T)IOSZJ;pasted") + "\x1b[201~")
	game.WaitFor("pasted")
	game.Press(`\`)
	game.WaitFor(code("#Q=[](T)IOSZJ"))
}
