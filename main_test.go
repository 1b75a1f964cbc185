//go:build unix

package main

import (
	"errors"
	"flag"
	"fmt"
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
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shelf"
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

// The samples stand for the files that players have. One that stops opening is a
// fault in the change, never in the sample.
const samples = "games/arcade/e2e/testdata"

// release numbers the folder of today's settings and maps. Replays go by the version of their rules.
const release = 2

var (
	writeSamples = flag.Bool("write-samples", false, "write the samples that are missing")
	rewrite      = flag.Int("rewrite", 0, "write the samples of this unreleased version again")
)

func folderOf(version int) string {
	if version == 1 {
		return samples
	}
	return fmt.Sprint(samples, "/v", version)
}

// requireSample fails if a sample is missing, unless it may be written.
func requireSample(t *testing.T, version int, name string, content func() []byte) {
	t.Helper()
	path := filepath.Join(folderOf(version), name)
	isMissing := !files.Exists(path)
	switch {
	case version == *rewrite, isMissing && *writeSamples:
		check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		check(t, os.WriteFile(path, content(), 0o644))
	case isMissing:
		t.Errorf("%s is missing; write it with: go test . -write-samples", path)
	}
}

// samplesLike looks among the samples of every version.
func samplesLike(pattern string) []string {
	return slices.Concat(must(filepath.Glob(filepath.Join(samples, pattern))), must(filepath.Glob(filepath.Join(samples, "v*", pattern))))
}

// recipe says how a sample replay is played.
type recipe struct {
	core.Setup
	skill      core.Skill
	botSeconds int
	// leaving has the seats give up, one after another.
	leaving bool
}

// play gives some good play by the bot and then some wild play, which reaches the
// actions and the endings that the bot avoids.
func (r recipe) play(game *games.Game) []byte {
	r.Seed = 1
	run := start(game, r.Setup)
	if run.Mode().IsMatch() {
		run.Skill = r.skill
	}
	run.Simulate(game.Bot(r.skill), r.botSeconds*core.Second)
	for seat := run.Setup.Seats - 1; r.leaving && seat > 0; seat-- {
		run.Apply(core.Action{Verb: run.Rules.Leave, Seat: uint8(seat)})
		run.Simulate(game.Bot(r.skill), run.Ticks+3*core.Second)
	}
	random := core.NewRand(1, 0)
	for range 300 {
		verb := core.Verb(random.Intn(len(run.Rules.Verbs)))
		if run.Setup.Seats == 1 || verb != run.Rules.Leave {
			run.Apply(core.Action{Verb: verb, A: int32(random.Intn(10)), B: int32(random.Intn(3))})
		}
		for range random.Intn(30) {
			run.Tick()
		}
	}
	return run.Text()
}

// recipes has one for each mode, each other value of an option, and a chosen map. A match
// also has one for three seats, and one in which a full table leaves.
func recipes(game *games.Game) map[string]recipe {
	const long, short = 130, 20
	byName := map[string]recipe{}
	for _, mode := range slices.Backward(game.Rules.Latest().Modes) {
		byName[mode.Name] = recipe{Setup: core.Setup{Mode: mode.Name}, skill: core.Expert, botSeconds: long}
		for _, option := range mode.Options {
			for _, value := range option.Values {
				if value != option.Default {
					setup := core.Setup{Mode: mode.Name, Options: map[string]string{option.Name: value}}
					byName[option.Name+"-"+value] = recipe{Setup: setup, skill: core.Expert, botSeconds: short}
				}
			}
		}
		if mode.MinSeats < 3 && mode.MaxSeats >= 3 {
			byName[mode.Name+"-3-seats"] = recipe{Setup: core.Setup{Mode: mode.Name, Seats: 3}, skill: core.Novice, botSeconds: long}
		}
		if mode.IsMatch() {
			full := core.Setup{Mode: mode.Name, Seats: mode.MaxSeats}
			byName[mode.Name+"-leaving"] = recipe{Setup: full, skill: core.Average, botSeconds: short, leaving: true}
		}
	}
	if game.Maps != nil && len(game.Maps.Shipped()) > 0 {
		chosen := game.Maps.Shipped()[0]
		chosen.Text = must(game.Maps.Canonical(chosen.Text))
		byName["map"] = recipe{Setup: core.Setup{Map: &chosen}, skill: core.Expert, botSeconds: short}
	}
	return byName
}

func TestSampleReplays(t *testing.T) {
	for _, game := range all.Games() {
		for name, recipe := range recipes(game) {
			requireSample(t, game.Rules.Latest().Version, game.Name+"-"+name+".replay", func() []byte { return recipe.play(game) })
		}
	}
	if *rewrite != 0 {
		return // package frozen has yet to play again the samples that have no recipe
	}
	for _, path := range samplesLike("*.replay") {
		if _, err := must(record.Parse(string(must(os.ReadFile(path))), all.Games().Rulebook())).Verify(); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

// A sample map's name begins with its game's, and a file beside it has its canonical form.
func TestSampleMaps(t *testing.T) {
	const canonical = ".canonical"
	isSampled := map[string]bool{}
	for _, path := range samplesLike("maps/*") {
		if strings.HasSuffix(path, canonical) {
			continue
		}
		m := must(shelf.ReadFile(all.Games(), path))
		if m.Game == nil || !strings.HasPrefix(filepath.Base(path), m.Game.Name+"-") {
			t.Errorf("%s is not taken for a map of its game", path)
			continue
		}
		got, err := m.Game.Maps.Canonical(m.Text)
		check(t, errors.Join(err, m.Game.Maps.Check(m.Text)))
		if strings.HasPrefix(path, folderOf(release)) {
			requireSample(t, release, "maps/"+filepath.Base(path)+canonical, func() []byte { return []byte(got) })
			isSampled[m.Game.Name] = true
		}
		if want := must(m.Game.Maps.Canonical(string(must(os.ReadFile(path + canonical))))); got != want {
			t.Errorf("%s is read as\n%s\nand not as\n%s", path, got, want)
		}
	}
	for _, game := range all.Games() {
		if game.Maps != nil && !isSampled[game.Name] {
			t.Errorf("%s/maps has no map whose name begins with %s-", folderOf(release), game.Name)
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
	requireSample(t, release, "settings.toml", sampleSettings)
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
