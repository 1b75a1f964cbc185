package play

import (
	"regexp"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
)

func TestTheCardAnnouncesAMedalOnceAndSharesOnlyAFirstAttempt(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	request := b.RequestFor("blocks", core.Setup{Mode: "dig"})
	request.Daily = "2027-03-01"
	finish(b, begin(b, request))
	b.Want("New medal", "runecade 2027-03-01 Blocks Dig")
	b.WantFit()

	finish(b, begin(b, request))
	b.Want("later attempt")
	b.WantGone("New medal")
	b.WantGone("runecade 2027")
	line := regexp.MustCompile(`^runecade 2027-03-01 Blocks Dig \d:\d\d\.\d\d [▁-█]{6}$`)
	if lines := strings.Join(b.ExitLines(), "\n"); !line.MatchString(lines) {
		t.Errorf("at exit it prints %q", lines)
	}
}
