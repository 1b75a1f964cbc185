//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/termtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func start(game *games.Game, requested core.Setup) *record.Run {
	return must(record.Start(game.Rules.Latest(), must(game.Rules.Latest().Complete(requested)), "Ada 李"))
}

func TestSamplesOnOtherProcessors(t *testing.T) {
	arches := strings.Fields(os.Getenv("RUNECADE_TEST_ARCHES"))
	if len(arches) == 0 {
		t.Skip(`set RUNECADE_TEST_ARCHES="386 arm64" to cross-build, and to run the samples under qemu-user`)
	}
	commands := [][]string{{"scores", "--json"}, {"replay", "--export", "-"}}
	for _, path := range samplesLike("*.replay") {
		commands = append(commands, []string{"verify", path})
	}
	for _, arch := range arches {
		t.Run(arch, func(t *testing.T) {
			program, home := crossBuild(t, arch), homeWith(t, samplesLike("*.db")[0])
			for _, args := range commands {
				want, stderr, status := termtest.Run(t, home, args...)
				foreign := exec.Command(program[0], slices.Concat(program[1:], args)...)
				foreign.Env = termtest.Environment(home)
				got, err := foreign.CombinedOutput()
				if diff := cmp.Diff(want, string(got)); status != 0 || err != nil || diff != "" {
					t.Errorf("%v: %s%v\n%s", args, stderr, err, diff)
				}
			}
		})
	}
}

// crossBuild returns the command that runs a build for another processor.
func crossBuild(t *testing.T, arch string) []string {
	path := filepath.Join(t.TempDir(), "runecade")
	build := exec.Command("go", "build", "-o", path, ".")
	build.Env = append(os.Environ(), "GOARCH="+arch, "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if arch == runtime.GOARCH || exec.Command(path, "--version").Run() == nil {
		return []string{path}
	}
	qemu, err := exec.LookPath("qemu-" + strings.NewReplacer("386", "i386", "amd64", "x86_64", "arm64", "aarch64").Replace(arch))
	check(t, err)
	return []string{qemu, path}
}

// BenchmarkResumeAnHour opens a store and continues a game that was saved every
// three seconds. Where the bot cannot last an hour, its time is scaled up.
func BenchmarkResumeAnHour(b *testing.B) {
	const hour = 3600 * core.Second
	longest := map[string]string{"blocks": "relaxed", "stars": "levels", "maze": "arcade", "marbles": "adventure"}
	for _, game := range all.Games() {
		b.Run(game.Name, func(b *testing.B) {
			whole := start(game, core.Setup{Mode: longest[game.Name], Seed: 1})
			whole.Simulate(botOf(whole.Record), hour)
			path, run := filepath.Join(b.TempDir(), "runecade.db"), must(whole.Rewind())
			inLibrary(b, path, func(library *runs.Library) {
				playing := library.TakeOver(run, "Ada")
				for tick := 0; tick < whole.Ticks; tick += 3 * core.Second {
					run.Follow(whole.Steps, tick)
					playing.Handle.Save(run, runs.Saved, "Ada")
					must(library.Latest(b.Context(), runs.Filter{})) // waits for the save
				}
			})
			for b.Loop() {
				inLibrary(b, path, func(library *runs.Library) {
					must(library.Resume(b.Context(), must(library.Latest(b.Context(), runs.Filter{State: runs.Saved})).ID))
				})
			}
			b.ReportMetric(float64(run.Ticks)/core.Second/60, "minutes-played")
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N)*hour/float64(run.Ticks), "ms/hour")
		})
	}
}

func inLibrary(tb testing.TB, path string, use func(*runs.Library)) {
	db := sqlite.New(path)
	keeper := runs.NewKeeper(runs.Config{Store: store.New(db), Rulebook: all.Games().Rulebook()})
	use(keeper.Library(account.Local))
	check(tb, errors.Join(keeper.Close(), db.Close()))
}

// homeWith returns a folder with a copy of a store, which opening may migrate.
func homeWith(t *testing.T, sample string) string {
	home := t.TempDir()
	check(t, os.WriteFile(filepath.Join(home, "runecade.db"), must(os.ReadFile(sample)), 0o600))
	return home
}

func botOf(r record.Record) core.NewBot { return all.Games().Find(r.Rules.Game).Bot(core.Expert) }
