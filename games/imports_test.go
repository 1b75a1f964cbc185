package games_test

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/runecade/runecade/"

// layers is the design: what each package may import, beside whatever those may import. The first
// row whose pattern matches a package is the one for it. In a game's rows, GAME is its own name.
var layers = []struct{ pattern, imports string }{
	{"main", "games/all games/arcade/cli"},

	{"term/cell", ""},
	{"term/input", ""},
	{"term/tick", ""},
	{"term/governor", ""},
	{"term/paint", "term/cell"},
	{"term/scene", "term/cell"},
	{"term/fx", "term/scene"},
	{"term/ui", "term/scene term/input"},
	{"term", "term/input term/paint term/tick term/governor"},
	{"term/sshd", "term"},
	{"term/termtest", "term"},

	{"games/core", ""},
	{"games/record", "games/core"},
	{"games/record/recordtest", "games/record"},
	{"maps", "games/core"},
	{"maps/*", "maps"},
	{"games/medal", "games/record term/cell"},
	{"games/medal/medaltest", "games"},
	{"games", "games/medal term/fx term/ui"},
	{"games/tileeditor", "games"},
	{"games/gametest", "games/record games/arcade/locale games/arcade/sound term/paint"},
	{"games/all", "games/blocks games/stars games/maze games/marbles"},

	{"games/arcade/account", "games/core"},
	{"games/arcade/child", "games/core"},
	{"games/arcade/files", "games/core"},
	{"games/arcade/ladder", "games/arcade/account"},
	{"games/arcade/runs", "games/record games/arcade/ladder games/arcade/files"},
	{"games/arcade/match", "games/record"},
	{"games/arcade/room", "games/arcade/match games/arcade/ladder games"},
	{"games/arcade/room/roomtest", "games/arcade/room games/record/recordtest"},
	{"games/arcade/lobby", "games/arcade/room"},
	{"games/arcade/cluster", "games/arcade/lobby games/arcade/redact"},
	{"games/arcade/cluster/testbed", ""},
	{"games/arcade/store", "games/arcade/runs"},
	{"games/arcade/store/sqlite", "games/arcade/store"},
	{"games/arcade/store/postgres", "games/arcade/store games/arcade/redact"},
	{"games/arcade/store/postgres/postgrestest", ""},
	{"games/arcade/store/storetest", "games/arcade/store games/record/recordtest"},
	{"games/arcade/locale", "games"},
	{"games/arcade/sound", "games"},
	{"games/arcade/settings", "games/arcade/locale games/arcade/files"},
	{"games/arcade/shelf", "games games/arcade/files maps"},
	{"games/arcade/shell", "games/arcade/settings term"},
	{"games/arcade/screens", "games/arcade/shell games/arcade/runs"},
	{"games/arcade/screens/stage", "games/arcade/screens"},
	{"games/arcade/screens/online", "games/arcade/screens/stage games/arcade/lobby"},
	{"games/arcade/screens/menu", "games/arcade/screens/stage games/arcade/shelf"},
	{"games/arcade/screens/editor", "games/arcade/screens/stage games/arcade/screens/help games/arcade/shelf"},
	{"games/arcade/screens/screentest", "games/arcade/screens games/arcade/store/sqlite games/all games/record/recordtest"},
	{"games/arcade/screens/*", "games/arcade/screens/stage"},
	{"games/arcade/session", "games/arcade/screens/menu games/arcade/screens/play games/arcade/screens/demo " +
		"games/arcade/screens/daily games/arcade/screens/medals games/arcade/screens/scores games/arcade/screens/replays " +
		"games/arcade/screens/review " +
		"games/arcade/screens/options games/arcade/screens/editor games/arcade/screens/doctor games/arcade/screens/campaign"},
	{"games/arcade/local", "games/arcade/session games/arcade/store/sqlite games/arcade/sound"},
	{"games/arcade/server", "games/arcade/session games/arcade/screens/online games/arcade/screens/keys games/arcade/cluster " +
		"games/arcade/store/sqlite games/arcade/store/postgres games/arcade/sound term/sshd"},
	{"games/arcade/cli", "games/arcade/child games/arcade/local games/arcade/server"},
	{"games/arcade/e2e", ""},
	{"games/arcade/e2e/*", "main term/termtest"},
	{"games/arcade/*", ""},

	{"games/*/rules", "maps/boards maps/mazes maps/tracks"},
	{"games/maze/rush", "games/maze/rules"},
	{"games/blocks/search", "games/blocks/rules"},
	{"games/blocks/bot", "games/blocks/search"},
	{"games/blocks/tbp", "games/blocks/bot games"},
	{"games/maze/hunt", "games/maze/rules"},
	{"games/maze/bot", "games/maze/rush games/maze/hunt"},
	{"games/blocks/review", "games/blocks/view"},
	{"games/blocks/training", "games/blocks/rules maps/fumen"},
	{"games/blocks/coach", "games/blocks/training games/blocks/bot"},
	{"games/blocks/trainer", "games/blocks/coach games/blocks/view"},
	{"games/blocks", "games/blocks/trainer games/blocks/review games/blocks/medals games/blocks/tbp"},
	{"games/*/solver", "games/GAME/rules"},
	{"games/*/exact", "games/GAME/rules"},
	{"games/*/bot", "games/GAME/solver games/GAME/exact"},
	{"games/*/analysis", "games/GAME/bot"},
	{"games/*/view", "games/GAME/analysis games"},
	{"games/*/editor", "games/GAME/view games/tileeditor"},
	{"games/*/medals", "games/GAME/rules games/GAME/rush games/medal"},
	{"games/*", "games/GAME/medals games/GAME/editor"},

	{"scripts/*", "main term/termtest"},
	{"scripts/*/*", "main term/termtest scripts/internal/usage games/arcade/cluster/testbed"},
}

// libraries has the only packages that may import each of some libraries.
var libraries = map[string][]string{
	"github.com/gdamore/tcell":   {"term", "term/input"},
	"modernc.org/sqlite":         {"games/arcade/store/sqlite"},
	"github.com/jackc/pgx":       {"games/arcade/store/postgres", "games/arcade/store/postgres/*"},
	"database/sql":               {"games/arcade/store", "games/arcade/store/*", "scripts/*/*"},
	"github.com/spf13/cobra":     {"games/arcade/cli"},
	"golang.org/x/crypto/ssh":    {"term/sshd", "games/arcade/server", "games/arcade/cli", "games/arcade/e2e/*", "scripts/*/*"},
	"github.com/nats-io":         {"games/arcade/cluster"},
	"github.com/adrg/xdg":        {"games/arcade/files"},
	"github.com/jfreymuth/pulse": {"games/arcade/sound"},
}

// impure is what rules may not import: they have no clock, file, goroutine or luck but the state's own.
var impure = []string{"time", "os", "sync", "math/rand", "math/rand/v2", "crypto/rand"}

func matches(pattern, pkg string) bool {
	ok, _ := path.Match(pattern, pkg) // the patterns are valid
	return ok
}

// allowed adds to a set what a package may import.
func allowed(pkg string, set map[string]bool) map[string]bool {
	game, _, _ := strings.Cut(strings.TrimPrefix(pkg, "games/"), "/")
	for _, layer := range layers {
		if !matches(layer.pattern, pkg) {
			continue
		}
		for name := range strings.FieldsSeq(strings.ReplaceAll(layer.imports, "GAME", game)) {
			if !set[name] {
				set[name] = true
				allowed(name, set)
			}
		}
		break
	}
	return set
}

func mayImport(pkg, name string) bool {
	if ours, ok := strings.CutPrefix(name, module); ok {
		return pkg == "games/all" && matches("games/*", ours) || allowed(pkg, map[string]bool{})[ours]
	}
	for library, users := range libraries {
		if strings.HasPrefix(name, library) {
			return slices.ContainsFunc(users, func(pattern string) bool { return matches(pattern, pkg) })
		}
	}
	isRules := matches("games/*/rules", pkg) || pkg == "games/blocks/training" || pkg == "games/maze/rush" || pkg == "games/maze/hunt"
	return !isRules || !slices.Contains(impure, name)
}

func TestImportsRunOneWay(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		names := strings.Fields(line)
		pkg, ok := strings.CutPrefix(names[0], module)
		if !ok {
			pkg = "main"
		}
		for _, name := range names[1:] {
			if !mayImport(pkg, name) {
				t.Errorf("%s may not import %s", pkg, name)
			}
		}
	}
}

func TestTheTableForbidsWhatTheDesignDoes(t *testing.T) {
	for pkg, name := range map[string]string{
		"games/maze/rules":            module + "term/cell",
		"games/stars/rules":           "time",
		"games/blocks/view":           module + "games/maze/rules",
		"games/arcade/runs":           module + "term/cell",
		"games/arcade/screens/scores": module + "games/arcade/store",
		"games/arcade/screens/menu":   module + "games/arcade/screens/play",
		"games/arcade/session":        module + "games/arcade/lobby",
		"games/arcade/cli":            module + "games/blocks",
		"term/ui":                     module + "games/core",
	} {
		if mayImport(pkg, name) {
			t.Errorf("%s may import %s", pkg, name)
		}
	}
}
