package mazes

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/width"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

const sample = `###########
#o.......F#
#.###-###.#
#.#G G G#.#
#.#######.#
 ...:G^... 
#####.#####
#####P#####
###########
`

func mustParse(t *testing.T, text string) *Maze {
	t.Helper()
	canonical, err := Canonical(text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	m, err := Parse(canonical)
	if err != nil {
		t.Fatalf("%v\n%s", err, canonical)
	}
	return m
}

func TestMarks(t *testing.T) {
	m := mustParse(t, sample)
	if m.W != 11 || m.H != 9 || m.Dots != 22 || m.Hero != (Point{5, 7}) || m.Fruit != (Point{9, 1}) {
		t.Errorf("got %dx%d, %d dots, hero %v, fruit %v", m.W, m.H, m.Dots, m.Hero, m.Fruit)
	}
	if diff := cmp.Diff([]Point{{5, 5}, {5, 3}, {3, 3}, {7, 3}}, m.Ghosts); diff != "" {
		t.Error(diff)
	}
	for p, want := range map[Point]Tile{
		{0, 0}: {}, {5, 2}: {Ground: Door}, {4, 3}: {Ground: House},
		{1, 1}:  {Ground: Floor, Food: Energizer},
		{4, 5}:  {Ground: Floor, Food: Dot, NoUp: true},
		{6, 5}:  {Ground: Floor, NoUp: true},
		{10, 5}: {Ground: Floor, Tunnel: true},
		{9, 5}:  {Ground: Floor, Food: Dot},
	} {
		if got := m.At(p); got != want {
			t.Errorf("%v is %+v, want %+v", p, got, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := mustParse(t, sample)
	for name, text := range map[string]string{
		"trimmed":          strings.ReplaceAll(sample, " \n", "\n"),
		"trailing blanks":  strings.ReplaceAll(sample, "\n", "  \t\n"),
		"no final newline": strings.TrimSpace(sample),
		"lower case":       strings.ToLower(sample),
		"upper case":       strings.ToUpper(sample),
		"title and notes":  "## My maze, v1.2\n-------\n\n" + sample + "\nHave fun.\n",
		"indented":         "    " + strings.ReplaceAll(sample, "\n", "\n    "),
		"double spaced":    strings.ReplaceAll(sample, "\n", "\n\n"),
		"no-break spaces":  strings.ReplaceAll(sample, " ", "\u00a0"),
		"size and score":   "11 9\n" + sample + "Score: 10\n",
		"ruled title":      "My maze\n───────────\n" + sample,
		"percent walls":    "% my maze\n" + strings.ReplaceAll(sample, "#", "%"),
		"X walls":          strings.ReplaceAll(sample, "#", "X"),
		"small w walls":    strings.ReplaceAll(sample, "#", "w"),
		"star walls":       strings.ReplaceAll(sample, "#", "*"),
		"blocks":           strings.NewReplacer("#", "█", ".", "·").Replace(sample),
		"emoji":            strings.ReplaceAll(sample, "#", "⬛\ufe0f"),
		"full width":       width.Widen.String(sample),
		"numbered ghosts":  strings.Replace(sample, "G G G", "1 2 4", 1),
		"numbered agents":  strings.NewReplacer("P", "1", "G G G", "2 3 4").Replace(sample),
		"spaced":           separate(sample, " "),
		"widely spaced":    "Mine\n" + separate(strings.ReplaceAll(sample, "#", "%"), "  "),
		"commas":           "Mine,,\n" + strings.ReplaceAll(separate(sample, ","), " ", ""),
		"quoted cells":     `"` + strings.ReplaceAll(separate(strings.TrimSpace(sample), `";"`), "\n", "\"\n\"") + `"`,
		"tabs":             separate(sample, "\t"),
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(want, mustParse(t, text)); diff != "" {
				t.Error(diff)
			}
			if score := Resembles(text); score != 100 {
				t.Errorf("it resembles a maze by %d", score)
			}
		})
	}
}

// separate puts a separator between the marks of each row.
func separate(text, separator string) string {
	rows := strings.Split(text, "\n")
	for i, row := range rows {
		rows[i] = strings.Join(strings.Split(row, ""), separator)
	}
	return strings.Join(rows, "\n")
}

func TestFrames(t *testing.T) {
	const want = "#######\n#P...G#\n#.###.#\n#.....#\n#######\n"
	for _, text := range []string{
		"+-----+\n#P...G#\n#.###.#\n#.....#\n+-----+\n",
		"-------\n#P...G#\n#.###.#\n#.....#\n=======\n",
		"+-----+\n\n#P...G#\n\n#.###.#\n\n#.....#\n\n+-----+\n",
		"Mine\n----\n+-----+\n|P...G|\n|.+-+.|\n|.....|\n+-----+\n",
		"-------\n|P...G|\n|.---.|\n|.....|\n-------\n",
		"+ - - - - - +\n| P . . . G |\n| . - - - . |\n| . . . . . |\n+ - - - - - +\n",
		"╔═════╗\n║P...G║\n║.┌─┐.|\n║.....║\n╚═════╝\n",
		"┌─────┐\n#P...G#\n#.###.#\n#.....#\n└─────┘\n",
	} {
		if got, err := Canonical(text); got != want {
			t.Errorf("%s\ngot %v\n%s", text, err, got)
		}
	}
}

func TestAnOverhangingWallThickensItsSide(t *testing.T) {
	got, err := Canonical("%%%%%\n%P.G%\n%%%%%%\n")
	if want := "######\n#P.G##\n######\n"; got != want {
		t.Errorf("got %v\n%s", err, got)
	}
}

func TestUnclearMazesAreRefused(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"+-----+\n#P...G#\n#.#-#.#\n#.....#\n+-----+\n", "line 3, column 4: '-' could be a door or a wall"},
		{"+-------+\n#P...G#\n#.###.#\n#.....#\n+-----+\n", "line 1, column 8: this row is 9 marks long"},
		{"~~~~~~~\n#P...G#\n#.###.#\n#.....#\n#######\n", "line 1, column 1: unknown mark '~'"},
		{"-------\n###.###\n#P...G#\n#.....#\n###.###\n", "line 1: this could be a wall or an underline"},
		{"#######\n#P.*.G#\n#######\n", "line 2, column 4: unknown mark '*'"},
		{"# # # # #\n# P ？ G #\n# # # # #\n", "line 2, column 5: unknown mark '？'"},
		{"'#####',\n'#P.G#',\n'#####',\n", `line 1, column 1: unknown mark '\''`},
		{"size 5x4\n#####\n#P.G#\n#####\n", "line 1: the maze below is 5x3"},
		{"size 99999x99999\n", "line 1: the maze is 99999x99999"},
		{"Mine\n1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,0,2,1\n1,1,1,1,1\n", "line 2: this looks like a maze drawn in numbers"},
	} {
		if err := Check(c.text); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s\ngot %v, want %q", c.text, err, c.want)
		}
		if Resembles(c.text) == 0 && !strings.HasPrefix(c.text, "size") {
			t.Errorf("%s\nlooks nothing like a maze", c.text)
		}
	}
}

func TestTrimmingKeepsOddShapes(t *testing.T) {
	for name, text := range map[string]string{
		"diamond":        "  ###  \n ##.## \n##P.G##\n ##.## \n  ###  \n",
		"L":              "###    \n#P#    \n#.#    \n#.#    \n#.#####\n#....G#\n#######\n",
		"empty corridor": "#####\n#P.G#\n#.###\n     \n###.#\n#...#\n#####\n",
	} {
		var trimmed string
		for line := range strings.Lines(text) {
			trimmed += strings.TrimRight(line, " \n") + "\n"
		}
		if diff := cmp.Diff(mustParse(t, text), mustParse(t, trimmed)); diff != "" {
			t.Error(name, diff)
		}
	}
}

func TestARowOfSpacesIsATunnelHoweverManyWereTyped(t *testing.T) {
	for _, spaces := range []int{7, 9, 12} {
		m := mustParse(t, "My maze\n\n######### \n#p.....g#\n#.#####.#\n"+strings.Repeat(" ", spaces)+"\n#.#####.#\n#.......#\n#########\n")
		if m.H != 7 || !m.At(Point{0, 3}).Tunnel {
			t.Errorf("%d spaces give %d rows", spaces, m.H)
		}
	}
}

func TestSparseRowsAtAnOpenEdgeAreKept(t *testing.T) {
	m := mustParse(t, "Fog\n  G\n.....\n.....\n..P..\n.....\n.....\n    .\no\n")
	if m.H != 8 || m.Dots != 26 || m.Ghosts[0] != (Point{2, 0}) {
		t.Errorf("%d rows, %d dots, ghosts %v", m.H, m.Dots, m.Ghosts)
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"P", ".", "line 1: the maze has no P"},
		{"F", "P", "line 8, column 6: one P too many"},
		{"F", "G", "line 6, column 6: one G too many"},
		{"G G#", "G.G#", "line 4, column 7: the player cannot reach this dot"},
		{"#####P", "#.###P", "line 8, column 2: the player cannot reach this dot"},
		{"#o", ".o", "line 2, column 1: this hole in the edge has no opposite: close it, or open line 2, column 11"},
		{"P#####\n######", "P#####\n##### ", "line 9, column 6: this hole in the edge"},
		{"o", "é", "line 2, column 2: unknown mark 'é'"},
		{"o", "\x1b", `line 2, column 2: unknown mark '\x1b'`},
		{"o.", "o", "line 2, column 11: this row is 10 marks long, but the maze is 11 wide"},
		{"o.", "o..", "line 2, column 12: this row is 12 marks long, but the maze is 11 wide"},
		{"###########\n#o", "##########\n#o", "line 1, column 11: this row is 10 marks long"},
		{"-###.#\n#.#G G G", "####.#\n#.#G    ", "line 4, column 4: this ghost is walled in"},
		{"F#\n#.###-###.#\n#.#G ", ".#\n#.###-###.#\n#.#GF", "line 4, column 5: the player cannot reach this fruit"},
		{sample, "#####\n#P.G#\n", "line 1: the maze is 5x2; it must be from 3x3 to 200x200"},
		{sample, strings.Repeat(strings.Repeat("#", 201)+"\n", 5), "line 1: the maze is 201x5"},
		{sample, "hello\n", "there is no maze here"},
		{sample, strings.Repeat("#", maps.MaxBytes+1), "larger than the limit"},
	} {
		err := Check(strings.ReplaceAll(sample, c.old, c.new))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want only %q", err, c.want)
		}
	}
}

func TestMistakesCountTheTitleAndMargin(t *testing.T) {
	err := Check("Title\n\n  " + strings.ReplaceAll(strings.Replace(sample, "o", "x", 1), "\n", "\n  "))
	if fault := (core.Mistake{}); !errors.As(err, &fault) || fault.Line != 4 || fault.Column != 4 {
		t.Errorf("got %v, want a fault at line 4, column 4", err)
	}
}

func TestManyMistakesAreCutShort(t *testing.T) {
	err := Check(strings.Replace(Shipped()[0].Text, ":P :", "#P##", 1))
	if lines := strings.Split(err.Error(), "\n"); len(lines) != maps.MaxMistakes+1 || !strings.HasSuffix(lines[maps.MaxMistakes], " more") {
		t.Error(err)
	}
}

func TestResembles(t *testing.T) {
	if faulty := strings.Replace(sample, "P", "x", 1); Resembles(faulty) < 80 {
		t.Errorf("a faulty maze scores %d", Resembles(faulty))
	}
	if score := Resembles("XXXXX\nX...X\nX.X.X\nX...X\nXXXXX\n"); score != 100 {
		t.Errorf("walls of letters without a start score %d", score)
	}
	for _, other := range []string{"", "....\n....\n....\n.11.\n", "# A board\n1231.\n..231\n", "GPGP.\n.GGPO\nGGGGG\n", `{"name": "#1",` + "\n" + `"points": [[0.5, 1.5]]}`} {
		if score := Resembles(other); score != 0 {
			t.Errorf("%q scores %d", other, score)
		}
	}
}
