package settings

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
)

var testGame = &games.Game{
	Name:     "toy",
	Handling: []games.Handling{{Name: "das", Default: 167, Max: 500}, {Name: "arr", Default: 33, Max: 100}},
	Controls: []games.Binding{{Name: "left", Keys: []string{"left", "a"}}, {Name: "drop", Keys: []string{"space"}}},
}

func read(text string) (*Settings, error) {
	s := NewSchema(games.List{testGame}).Defaults()
	return s, s.Read(text)
}

// spellings all say the same, in each way that TOML has.
var spellings = map[string]string{
	"headers":   "# one\ntheme = \"light\" # two\n\n[toy] # three\ndas = 100\n\n[toy.keys]\nleft = [\"j\"]\n# four\n",
	"backwards": "theme='light'\n[toy.keys]\nleft='j'\n[toy]\ndas=100 # no line end",
	"dotted":    "toy.das = 100 # one\ntoy . keys . left = [ 'j' ]\ntheme = 'light'\n",
	"mixed":     "theme = 'light'\n[toy]\n  keys.left = ['j'] # one\n  das = +1_00\n[keys]",
	"inline":    "theme = 'light'\ntoy = { das = 0x64, keys = { left = ['j'] } } # one\nkeys = {}\n",
	"half":      "theme = '''light'''\n[toy]\nkeys = {left = \"\\u006A\"}\ndas = 100\n",
	"quoted":    "\"theme\" = \"\"\"\nlight\"\"\" # one\n['toy']\n'das'\t=\t100\n[ \"toy\" . keys ]\nleft = [\n  'j',\n] # two\n",
	"capitals":  "Theme = 'Light'\n[TOY]\nDAS = 100\n[TOY.Keys]\nLeft = ['J']\n",
	"lookalike": "# theme = 'dark' [toy]\ntheme = 'light' # das = 5\n[toy] # [keys]\ndas = 100\nkeys.left = ['j'] # ] }\n",
}

func comments(text string) (found []string) {
	for line := range strings.Lines(text) {
		if _, comment, ok := strings.Cut(line, "# "); ok {
			found = append(found, strings.TrimSpace(comment))
		}
	}
	return found
}

func randomValue(f Field, random *core.Rand) any {
	pick := func(from ...string) string { return from[random.Intn(len(from))] }
	switch f.Default.(type) {
	case bool:
		return random.Intn(2) == 0
	case int:
		return random.Intn(f.Max + 1)
	case []string:
		return []string{pick("'", `"`, `\`, "#", "]"), pick("f2", "shift+tab", "é")}[:random.Intn(3)]
	}
	if f.Choices == nil {
		return pick("Ada", "李小龙", `it's "me"`, `a\b = {`, "")
	}
	return f.Choices[random.Intn(len(f.Choices))].Value
}

func TestEditsChangeOneValueAndNothingElse(t *testing.T) {
	random := core.NewRand(1, 0)
	for _, name := range slices.Sorted(maps.Keys(spellings)) {
		for range 10 {
			text := spellings[name]
			want := map[string]any{"theme": "light", "toy.das": 100, "toy.keys.left": []string{"j"}}
			for range 15 {
				s, err := read(text)
				if diff := cmp.Diff(want, s.set) + cmp.Diff(comments(spellings[name]), comments(text)); err != nil || diff != "" {
					t.Fatalf("%s: %v\n%s\n%s", name, err, diff, text)
				}
				field := s.Fields[random.Intn(len(s.Fields))]
				want[field.Path] = randomValue(field, &random)
				edited, err := Edit(text, field.Path, want[field.Path])
				if err != nil {
					t.Fatalf("%s: %v\n%s", name, err, text)
				}
				text = edited
			}
		}
	}
}

func TestEditsAreTidy(t *testing.T) {
	for _, c := range []struct{ before, path, after string }{
		{"", "toy.das", "[toy]\ndas = 5\n"},
		{"# mine\n", "music_volume", "# mine\nmusic_volume = 5\n"},
		{"[toy]\narr = 1 # x\n\n[keys]\n", "toy.das", "[toy]\narr = 1 # x\ndas = 5\n\n[keys]\n"},
		{"[toy]\ndas   =  'wrong' # x\n", "toy.das", "[toy]\ndas   =  5 # x\n"},
		{"future = [1, 2]\ntheme = 3", "toy.das", "future = [1, 2]\ntheme = 3\n\n[toy]\ndas = 5\n"},
	} {
		if got, err := Edit(c.before, c.path, 5); got != c.after {
			t.Errorf("%q became %q, %v", c.before, got, err)
		}
	}
}

func TestFaultsNameLineAndCause(t *testing.T) {
	for text, cause := range map[string]string{
		"theme = light":                   "line 2, column 9: ",
		"name = “Ada”":                    `line 2, column 8: '“' is not a straight quote`,
		"name = '李' ，":                    `line 2, column 12: '，' cannot stand here`,
		"keys.menu = 'Ärger'":             `line 2: keys.menu has "Ärger", which`,
		"theme = 'dusk'":                  "line 2: theme must be one of ",
		"them = 'light'":                  `line 2: unknown setting "them"`,
		"sound = 'yes'":                   "line 2: sound must be true or false",
		"\n[toy]\ndas = 501":              "line 4: toy.das must be a whole number from 0 to 500",
		"toy.das = 1.5":                   "line 2: toy.das must be a whole number",
		"[[toy]]\ndas = 1":                "line 3: toy.das must be a whole number",
		"keys.menu = ['ctrl+c']":          `line 2: keys.menu has "ctrl+c", which is not a character or a key name`,
		"keys.menu = [1,2,3,4,5,6,7]":     "line 2: keys.menu takes at most 6 keys",
		"name = 7":                        "line 2: name must be text in quotes",
		`name = "a\u001b[2J"`:             "line 2: name must be printable",
		"name = '一二三四五六七八九'":              "line 2: name must be at most 16 columns",
		"sound = true\nSound = true":      "line 3: sound is set twice",
		"sound = true\nsound = true":      "line 3",
		"a = " + strings.Repeat("[", 2e3): "past the limit of 1000 brackets",
	} {
		if _, err := read("# first\n" + text); err == nil || !strings.HasPrefix(err.Error(), cause) {
			t.Errorf("%.40q: got error %v, want %q", text, err, cause)
		}
	}
}

func TestUsualNamesAndWhatTheScreensPrintAreAccepted(t *testing.T) {
	s, err := read(`theme = "High contrast"
color = "24-bit"
glyphs = "自动"
sound = "On"
keys.pause = ["Escape", "Return", "PageUp", "Shift"]
toy.keys.left = ["←", "ArrowLeft", "shift+←"]`)
	want := map[string]any{
		"theme": "contrast", "color": "truecolor", "glyphs": Auto, "sound": true,
		"keys.pause": []string{"esc", "enter", "pgup", "shift"}, "toy.keys.left": []string{"left", "left", "shift+left"},
	}
	if diff := cmp.Diff(want, s.set); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestTheRestAppliesBesideAFault(t *testing.T) {
	s, err := read("sound = 3\ntheme = 'light'\ntoy.das = -1\n")
	if err == nil || strings.Count(err.Error(), "line ") != 2 || Theme.In(s) != "light" || Key[int]("toy.das").In(s) != 167 {
		t.Errorf("got %v and error %v", s.set, err)
	}
}

func TestChosenKeyBeatsADefault(t *testing.T) {
	s, err := read("toy.keys.drop = ['space', 'p', 'a']")
	claims := s.Claims(testGame)
	got := [][]Action{claims["p"], claims["a"], claims["space"], s.Claims(nil)["p"]}
	want := [][]Action{{"toy.keys.drop", PauseKey}, {"toy.keys.drop", "toy.keys.left"}, {"toy.keys.drop"}, {PauseKey}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

// saveInto saves a value into a file that holds a text, and returns the new text.
func saveInto(t *testing.T, text string) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	saveErr := File(path).Save("toy.das", 5)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data), saveErr
}

func TestUnreadableFileIsNeverOverwritten(t *testing.T) {
	for text, cause := range map[string]string{
		"theme = 'light\n":              "line 1",
		"\n# caf\xe9\n":                 "line 2: not UTF-8",
		"toy = 3\n":                     "no place for toy.das",
		"[[toy]]\n":                     "no place for toy.das",
		strings.Repeat("#", MaxBytes):   "would grow past the limit",
		strings.Repeat("#", MaxBytes+1): "larger than the limit",
	} {
		after, err := saveInto(t, text)
		if after != text || err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "settings.toml") {
			t.Errorf("%.30q became %.30q, with error %v", text, after, err)
		}
	}
}

func TestWindowsLineEndsAreKept(t *testing.T) {
	if got, err := saveInto(t, "\ufeff[toy]\r\narr = 1\r\n"); got != "[toy]\r\narr = 1\r\ndas = 5\r\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestSavesAtOnceAreAllKept(t *testing.T) {
	file, s := File(filepath.Join(t.TempDir(), "new", "settings.toml")), NewSchema(games.List{testGame}).Defaults()
	var group sync.WaitGroup
	for _, field := range s.Fields {
		group.Go(func() {
			if err := file.Save(field.Path, field.Default); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if err := file.Load(s); err != nil || len(s.set) != len(s.Fields) {
		t.Errorf("%d of %d were kept (error: %v)", len(s.set), len(s.Fields), err)
	}
}

func FuzzEdit(f *testing.F) {
	for _, text := range spellings {
		f.Add(text, uint8(len(text)))
	}
	f.Fuzz(func(t *testing.T, text string, n uint8) {
		before, _ := read(text) // faults are expected
		random := core.NewRand(uint64(n), 0)
		field := before.Fields[int(n)%len(before.Fields)]
		value := randomValue(field, &random)
		edited, err := Edit(text, field.Path, value)
		if err != nil {
			return
		}
		after, _ := read(edited)
		if before.Set(field.Path, value); fmt.Sprint(before.set) != fmt.Sprint(after.set) {
			t.Fatalf("%q became %q:\n%s", text, edited, cmp.Diff(before.set, after.set))
		}
	})
}
