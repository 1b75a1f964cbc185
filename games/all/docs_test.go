package all_test

import (
	"os"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/all"
)

func TestTheManualListsEveryControl(t *testing.T) {
	manual, err := os.ReadFile("../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range all.Games() {
		var names []string
		for _, control := range game.Controls {
			names = append(names, "`"+control.Name+"`")
		}
		row := "| `[" + game.Name + ".keys]` | " + strings.Join(names, ", ") + " |"
		if !strings.Contains(string(manual), row) {
			t.Errorf("docs/settings.md lacks the row\n%s", row)
		}
	}
}
