package games_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/runecade/runecade"

// gameOf returns the game that a package belongs to, or "".
func gameOf(pkg string) string {
	parts := strings.Split(pkg, "/")
	if len(parts) < 2 || parts[0] != "games" || parts[1] == "arcade" || parts[1] == "gametest" || parts[1] == "core" || parts[1] == "record" {
		return ""
	}
	return parts[1]
}

func within(pkg, folder string) bool { return pkg == folder || strings.HasPrefix(pkg, folder+"/") }

// objection says why one of our packages may not import another, if it may not.
func objection(from, to string) string {
	pure := []string{"games", "games/core", "term/scene", "term/cell", "term/fx", "term/ui"}
	switch {
	case from == module || within(from, "scripts"):
	case within(from, "term") && !within(to, "term"):
		return "the engine knows no game"
	case gameOf(to) != "" && gameOf(to) != gameOf(from):
		return "only main knows a particular game"
	case (gameOf(from) != "" || within(from, "maps") || from == "games") &&
		gameOf(to) == "" && !within(to, "maps") && !slices.Contains(pure, to):
		return "a game knows only the contract, its maps and the drawing packages"
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		names := strings.Fields(line)
		from := strings.TrimPrefix(names[0], module+"/")
		for _, name := range names[1:] {
			to, ours := strings.CutPrefix(name, module+"/")
			why := ""
			switch {
			case ours:
				why = objection(from, to)
			case strings.Contains(to, "/tcell") && from != "term" && from != "term/input":
				why = "only the engine knows tcell"
			case gameOf(from) != "" && strings.HasSuffix(from, "/rules") &&
				slices.Contains([]string{"time", "os", "sync", "math/rand", "math/rand/v2"}, to):
				why = "rules have no clock, file, goroutine or luck but the state's own"
			}
			if why != "" {
				t.Errorf("%s imports %s, but %s", from, to, why)
			}
		}
	}
}
