package boards

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSpellingsOfOneBoard(t *testing.T) {
	want := [][]uint8{{1, 0, 0, 2}, {1, 3, 4, 2}, {5, 3, 4, 4}}
	for name, text := range map[string]string{
		"digits":             "1..2\n1342\n5344\n",
		"letters":            "Y..R\nYBGR\nPBGG",
		"small letters":      "y..r\nybgr\npbgg\n",
		"other letters":      "A..D\nAEFD\nHEFF\n",
		"blanks":             "\n  1..2  \n\n\t1342\u00a0\n5344 \n\n",
		"spaced":             "1 . . 2\n1 3 4 2\n5 3 4 4\n",
		"spreadsheet":        "1,.,.,2\n1,3,4,2\n5,3,4,4\n,,,\n",
		"full width":         "１．．２\n１３４２\n５３４４\n",
		"comments":           "# one\n1..2\n # two\n1342\n5344\n",
		"title":              "My board 2\nby me\n\n1..2\n1342\n5344\n",
		"title of row width": "Ruin\n1..2\n1342\n5344\n",
		"title over letters": "Evening\nY..R\nYBGR\nPBGG\n",
		"Chinese title":      "我的棋盘\n1..2\n1342\n5344\n",
	} {
		got, err := Parse(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestZeroIsAColour(t *testing.T) {
	got, err := Parse("012\n")
	if diff := cmp.Diff([][]uint8{{3, 1, 2}}, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestFaultsNamePlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"\n# nothing\n":               "no board here",
		"123\n1234\n1234\n":           "line 1: a row of 3, but line 3 has 4",
		"1234\n1234\n12\n":            "line 3: a row of 2, but line 2 has 4",
		"12?4\n1234\n":                "line 1, column 3: '?' is not a star",
		"1l34\n1234\n":                "line 1, column 2: the letter L in a board of digits",
		"1234\n1\x1b34\n":             `line 2, column 2: '\x1b' is not a star`,
		"1 2 3\n10 2 3\n1 2 3\n":      "line 2: uneven gaps",
		"Ruin\nRGBY\nRGBY\n":          "line 1: this could be a title or a row",
		"ABCDE\nFGHIJ\n":              "line 2, column 5: J is past the limit of 9 colours",
		strings.Repeat("1", 31):       "line 1: a row of 31 is past the limit of 30",
		strings.Repeat("12\n", 20000): "line 31: 20000 rows are past the limit of 30",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func TestResembles(t *testing.T) {
	for _, file := range Shipped() {
		if got := Resembles(file.Text); got != 100 {
			t.Errorf("%s scores %d", file.Name, got)
		}
	}
	if got := Resembles("Ruin\n12?4\n123\n"); got < 80 {
		t.Errorf("a faulty board scores %d", got)
	}
	for _, text := range []string{"", "#####\n#. o#\n#####\n", "#####\n#P..#\n..G..\n#...#\n#####\n", "name spiral\npoint 10 20\npoint 30 40\n"} {
		if got := Resembles(text); got > 20 {
			t.Errorf("%q scores %d", text, got)
		}
	}
}
