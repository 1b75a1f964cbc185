//go:build unix

package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/termtest"
)

// The samples stand for the files that players have. One that stops opening is a
// fault in the change, never in the sample.
const samples = "games/arcade/e2e/testdata"

var writeSamples = flag.Bool("write-samples", false, "write the samples that are missing")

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

// requireSample fails if a sample is missing, unless it may be written.
func requireSample(t *testing.T, name string, content func() []byte) {
	t.Helper()
	path := filepath.Join(samples, name)
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return
	}
	if !*writeSamples {
		t.Errorf("%s is missing; write it with: go test . -write-samples", path)
		return
	}
	check(t, os.MkdirAll(samples, 0o755))
	check(t, os.WriteFile(path, content(), 0o644))
}

func samplesLike(pattern string) []string {
	return must(filepath.Glob(filepath.Join(samples, pattern)))
}

func start(game *games.Game, requested core.Setup) *record.Run {
	return must(record.Start(game.Rules.Latest(), must(game.Rules.Latest().Complete(requested)), "Ada 李"))
}

// sampleRun is some good play by the bot and then some wild play, which reaches the
// actions and the endings that the bot avoids.
func sampleRun(game *games.Game, requested core.Setup, botSeconds int) *record.Run {
	requested.Seed = 1
	run, random := start(game, requested), core.NewRand(1, 0)
	run.Simulate(botOf(run.Record), botSeconds*core.Second)
	for range 300 {
		verb := core.Verb(random.Intn(len(run.Rules.Verbs)))
		if run.Setup.Seats == 1 || verb != run.Rules.Leave {
			run.Apply(core.Action{Verb: verb, A: int32(random.Intn(10)), B: int32(random.Intn(3))})
		}
		for range random.Intn(30) {
			run.Tick()
		}
	}
	return run
}

// sampleSetups returns a set-up for each mode, each other value of an option, and a
// chosen map.
func sampleSetups(game *games.Game) map[string]core.Setup {
	setups := map[string]core.Setup{}
	for _, mode := range game.Rules.Latest().Modes {
		setups[mode.Name] = core.Setup{Mode: mode.Name}
	}
	for _, mode := range slices.Backward(game.Rules.Latest().Modes) {
		for _, o := range mode.Options {
			for _, value := range o.Values {
				if value != o.Default {
					setups[o.Name+"-"+value] = core.Setup{Mode: mode.Name, Options: map[string]string{o.Name: value}}
				}
			}
		}
	}
	if game.Maps != nil && len(game.Maps.Shipped()) > 0 {
		setups["map"] = core.Setup{Map: &game.Maps.Shipped()[0]}
	}
	return setups
}

func TestSampleReplays(t *testing.T) {
	for _, game := range all.Games() {
		for name, requested := range sampleSetups(game) {
			seconds := 20
			if name == requested.Mode {
				seconds = 130
			}
			requireSample(t, game.Name+"-"+name+".replay", func() []byte { return sampleRun(game, requested, seconds).Text() })
		}
	}
	for _, path := range samplesLike("*.replay") {
		if _, err := must(record.Parse(string(must(os.ReadFile(path))), all.Games().Rulebook())).Verify(); err != nil {
			t.Error(err)
		}
	}
}

// sampleSettings sets everything, so that no setting can be renamed unnoticed.
func sampleSettings() []byte {
	text := "# Every setting, and none at its default.\n"
	for _, field := range settings.NewSchema(all.Games()).Fields {
		var value any = "Ada 李"
		switch standard := field.Default.(type) {
		case bool:
			value = !standard
		case int:
			if value = field.Max; standard == field.Max {
				value = field.Min
			}
		case []string:
			value = append([]string{"f12"}, standard...)
		}
		if field.Choices != nil {
			value = field.Choices[len(field.Choices)-1].Value
		}
		text = must(settings.Edit(text, field.Path, value))
	}
	return []byte(text)
}

func TestSampleSettings(t *testing.T) {
	requireSample(t, "settings.toml", sampleSettings)
	for _, path := range samplesLike("*.toml") {
		values := settings.NewSchema(all.Games()).Defaults()
		check(t, settings.File(path).Load(values))
		var compare func(path string, value any)
		compare = func(path string, value any) {
			table, isTable := value.(map[string]any)
			for name, inner := range table {
				compare(path+"."+name, inner)
			}
			if !isTable && fmt.Sprint(values.Value(path[1:])) != fmt.Sprint(value) {
				t.Errorf("%s is %v, not %v", path[1:], values.Value(path[1:]), value)
			}
		}
		var written map[string]any
		check(t, toml.Unmarshal(must(os.ReadFile(path)), &written))
		compare("", written)
	}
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
