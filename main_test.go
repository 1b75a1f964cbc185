//go:build unix

package main

import (
	"encoding/binary"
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
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/store"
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

func start(game *games.Game, wishes core.Setup) *record.Run {
	return must(record.Start(game.Rules.Latest(), must(game.Rules.Latest().Complete(wishes)), "Ada 李"))
}

// sampleRun is some good play by the bot and then some wild play, which reaches the
// actions and the endings that the bot avoids.
func sampleRun(game *games.Game, wishes core.Setup, botSeconds int) *record.Run {
	wishes.Seed = 1
	run, random := start(game, wishes), core.NewRand(1, 0)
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
	if game.Maps != nil {
		setups["map"] = core.Setup{Map: &game.Maps.Shipped()[0]}
	}
	return setups
}

func TestSampleReplays(t *testing.T) {
	for _, game := range allGames() {
		for name, wishes := range sampleSetups(game) {
			seconds := 20
			if name == wishes.Mode {
				seconds = 130
			}
			requireSample(t, game.Name+"-"+name+".replay", func() []byte { return sampleRun(game, wishes, seconds).Text() })
		}
	}
	for _, path := range samplesLike("*.replay") {
		if _, err := must(record.Parse(string(must(os.ReadFile(path))), allGames().Rulebook())).Verify(); err != nil {
			t.Error(err)
		}
	}
}

const sampleDay = "2027-01-01"

// sampleStore holds, for each game, a saved game and then a finished daily board;
// and one score by a visitor. schema is its version.
func sampleStore(t *testing.T, filled bool) (data []byte, schema uint32) {
	path := filepath.Join(t.TempDir(), "runecade.db")
	st := store.New(path)
	check(t, st.Check())
	finish := func(ticket *store.Ticket, run *record.Run) {
		run.Simulate(botOf(run.Record), 10*core.Second)
		snap := store.Snap(run)
		snap.Finished = true
		must(st.Save(ticket, snap))
	}
	if filled {
		for _, game := range allGames() {
			ticket, run := &store.Ticket{Name: "Ada 李", Standing: store.Ranked}, start(game, core.Setup{Seed: 2})
			for seconds := range 3 {
				run.Simulate(botOf(run.Record), 3*seconds*core.Second)
				must(st.Save(ticket, store.Snap(run)))
			}
			finish(&store.Ticket{Name: "Ada 李", Daily: sampleDay, Standing: store.Ranked}, start(game, core.Setup{Seed: 3}))
		}
		must(st.Enrol("SHA256:key", "Bob"))
		finish(&store.Ticket{Player: "SHA256:key", Standing: store.Ranked}, start(allGames()[0], core.Setup{Seed: 4}))
	}
	check(t, st.Close())
	data = must(os.ReadFile(path))
	const userVersionAt = 60 // in SQLite's header
	return data, binary.BigEndian.Uint32(data[userVersionAt:])
}

// homeWith returns a folder with a copy of a store, which opening may migrate.
func homeWith(t *testing.T, sample string) string {
	home := t.TempDir()
	check(t, os.WriteFile(filepath.Join(home, "runecade.db"), must(os.ReadFile(sample)), 0o600))
	return home
}

func TestSampleStores(t *testing.T) {
	_, schema := sampleStore(t, false)
	requireSample(t, fmt.Sprintf("schema-%d.db", schema), func() []byte {
		data, _ := sampleStore(t, true)
		return data
	})
	for _, sample := range samplesLike("*.db") {
		st := store.New(filepath.Join(homeWith(t, sample), "runecade.db"))
		saved, finished := must(st.Recent(store.Local, false, -1)), must(st.Recent(store.Local, true, -1))
		if len(saved) < 4 || len(finished) != len(saved) {
			t.Fatalf("%s has %d saved games and %d finished ones", sample, len(saved), len(finished))
		}
		for _, e := range append(saved, finished...) {
			run := must(st.Load(store.Local, e.ID, allGames()))
			if got := run.Run.Outcome(0); e.Name != "Ada 李" || e.Score != got.Score || e.Figures[0].Value != got.Figure(e.Figures[0].Name) {
				t.Errorf("%s: the entry %+v replays to %+v", sample, e, got)
			}
			if !e.Finished {
				run.Run.Simulate(botOf(run.Run.Record), run.Ticks+core.Second)
				must(st.Save(run.Ticket, store.Snap(run.Run)))
				must(st.Load(store.Local, e.ID, allGames()))
			} else if top := must(st.Top(store.Local, e.Table, -1)); len(top) != 1 || top[0].ID != e.ID || top[0].Daily != sampleDay {
				t.Errorf("%s: the table of %+v is %+v", sample, e, top)
			}
		}
		bob := must(st.FindAccount("bob"))
		top := must(st.Top(bob.Player, store.Table{Game: "blocks", Mode: "marathon"}, -1))
		streak := must(st.Streak(store.Local, must(time.Parse(time.DateOnly, sampleDay))))
		totals := must(st.Totals(store.Local, "blocks", "marathon", 1))
		if len(top) != 1 || top[0].Name != "Bob" || streak != 1 || totals.Ticks != 10*core.Second {
			t.Errorf("%s: visitors' scores %+v, streak %d, totals %+v", sample, top, streak, totals)
		}
		check(t, st.Close())
	}
}

// sampleSettings sets everything, so that no setting can be renamed unnoticed.
func sampleSettings() []byte {
	text := "# Every setting, and none at its default.\n"
	for _, field := range config.Fields(allGames()) {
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
		text = must(config.Edit(text, field.Path, value))
	}
	return []byte(text)
}

func TestSampleSettings(t *testing.T) {
	requireSample(t, "settings.toml", sampleSettings)
	for _, path := range samplesLike("*.toml") {
		settings := config.Defaults(allGames())
		check(t, config.File(path).Load(settings))
		var compare func(path string, value any)
		compare = func(path string, value any) {
			table, isTable := value.(map[string]any)
			for name, inner := range table {
				compare(path+"."+name, inner)
			}
			if !isTable && fmt.Sprint(settings.Value(path[1:])) != fmt.Sprint(value) {
				t.Errorf("%s is %v, not %v", path[1:], settings.Value(path[1:]), value)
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
	for _, game := range allGames() {
		b.Run(game.Name, func(b *testing.B) {
			whole := start(game, core.Setup{Mode: longest[game.Name], Seed: 1})
			whole.Simulate(botOf(whole.Record), hour)
			st, ticket, run := store.New(filepath.Join(b.TempDir(), "runecade.db")), &store.Ticket{}, must(whole.Rewind())
			for tick := 0; tick < whole.Ticks; tick += 3 * core.Second {
				run.Follow(whole.Steps, tick)
				must(st.Save(ticket, store.Snap(run)))
			}
			for b.Loop() {
				check(b, st.Close())
				must(st.Load(store.Local, must(st.Continuable(store.Local, game.Name)).ID, allGames()))
			}
			b.ReportMetric(float64(run.Ticks)/core.Second/60, "minutes-played")
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N)*hour/float64(run.Ticks), "ms/hour")
			check(b, st.Close())
		})
	}
}

func botOf(r record.Record) core.NewBot { return allGames().Find(r.Rules.Game).NewBot }
