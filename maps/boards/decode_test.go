package boards

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSpellingsOfOneBoard(t *testing.T) {
	want := Board{{1, 0, 0, 2}, {1, 3, 4, 2}, {5, 3, 4, 4}}
	for name, text := range map[string]string{
		"digits":             "1..2\n1342\n5344\n",
		"letters":            "Y..R\nYBGR\nPBGG",
		"small letters":      "y..r\nybgr\npbgg\n",
		"other letters":      "A..D\nAEFD\nHEFF\n",
		"blanks":             "\n  1..2  \n\n\t1342\u00a0\n5344 \n\n",
		"spaced":             "1 . . 2\n1 3 4 2\n5 3 4 4\n",
		"full width":         "１．．２\n１３４２\n５３４４\n",
		"dashes":             "Y--R\nYBGR\nPBGG\n",
		"underscores":        "1__2\n1342\n5344\n",
		"minus one":          "1 -1 -1  2\n1  3  4  2\n5  3  4  4\n",
		"decimals":           "1.0,,,2.0\n1.0,3.0,4.0,2.0\n5.00e+00,3,4,4\n",
		"fenced":             "```text\n1..2\n1342\n5344\n```\n",
		"row commented out":  "#1,1,2,2\n1,,,2\n1,3,4,2\n5,3,4,4\n",
		"comments":           "# one\n1..2\n # two\n#1111\n1342\n####\n5344\n",
		"title":              "My board 2\nby me\n\n1..2\n1342\n5344\n",
		"title of row width": "Ruin\n1..2\n1342\n5344\n",
		"title over letters": "Evening\nY..R\nYBGR\nPBGG\n",
		"title in capitals":  "HEART\nY..R\nYBGR\nPBGG\n",
		"underlined title":   "Ruin\n----\n1..2\n1342\n5344\n",
		"date":               "1-25\nY..R\nYBGR\nPBGG\n",
		"quoted title":       "The \"best\" one, by me\n1..2\n1342\n5344\n",
		"Chinese title":      "我的棋盘\n1..2\n1342\n5344\n",
		"spreadsheet":        "1,.,.,2\n1,3,4,2\n5,3,4,4\n,,,\n",
		"blank cells":        "1,,,2\n1,3,4,2\n5,3,4,4\n",
		"quoted cells":       `"1","","","2"` + "\n" + `"1", "3", "4", "2"` + "\n5,3,\"4\",4\n",
		"quoted rows":        "\"1..2\"\n\"1342\"\n\"5344\"\n",
		"semicolons":         "sep=;\n1; ; ;2\n1;3;4;2\n5;3;4;4\n",
		"tabs":               "1\t\t\t2\n1\t3\t4\t2\n5\t3\t4\t4\n",
		"full-width commas":  "１，，，２\n１，３，４，２\n５，３，４，４\n",
		"margins":            "My board,,,,,\n,,,,,\n,1,,,2,\n,1,3,4,2,\n,5,3,4,4,\n",
		"one trailing comma": "1,,,2,\n1,3,4,2\n5,3,4,4\n",
		"column names":       "a,b,c,d\n1,,,2\n1,3,4,2\n5,3,4,4\n",
		"rows and columns":   "3 4\n1 . . 2\n1 3 4 2\n5 3 4 4\n",
		"columns and rows":   "Mine\n4x3\n1..2\n1342\n5344\n",
		"size and colours":   "3,4,5\nY..R\nYBGR\nPBGG\n",
		"game ID":            "4x3c5s2:1,0,0,2,1,3,4,2,5,3,4,4\n",
		"wrapped game ID":    "My best\n4x3c5s1r:1,0,0,2,\n1,3,4,2,5,3,4,4\n# hard\n",
		"link":               "https://example.org/samegame.html#4x3c5s2%3A1%2C0,0,2,1,3,4,2,5,3,4,4",
	} {
		got, err := Decode(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
		if score := Resembles(text); score < 90 {
			t.Errorf("%s resembles a board by %d", name, score)
		}
	}
}

func TestCanonical(t *testing.T) {
	for text, want := range map[string]string{
		"012\n":              "312\n",
		"12\n01\n":           "12\n31\n",
		"0.\n11\n":           "2.\n11\n",
		",,3,3\n2,2,,\n":     "..33\n22..\n",
		"1,,2\n1,,2\n":       "1.2\n1.2\n",
		"--YY\nRRGG\nBBRG\n": "..11\n2244\n3324\n",
		"3\n112\n221\n121\n": "112\n221\n121\n",
	} {
		if got, err := Canonical(text); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestMistakesNamePlaceAndCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"\n# nothing\n", "no board here"},
		{"123\n1234\n1234\n", "line 1: a row of 3, but line 3 has 4"},
		{"1234\n1234\n12\n", "line 3: a row of 2, but line 2 has 4"},
		{"12?4\n1234\n", "line 1, column 3: '?' is not a star"},
		{"1234\n12é4\n", "line 2, column 3: 'é' is not a star"},
		{"1234\n12？4\n", "line 2, column 3: '？' is not a star"},
		{"1,2,3\n\"1\",\"?\",3\n", "line 2, column 6: '?' is not a star"},
		{"1,2,3\n\"1,2,3\n1,2,3\n", "line 2: the quotation marks"},
		{"1l34\n1234\n", "line 1, column 2: the letter 'l' stands in a board of digits"},
		{"1,Oops,2,2\n1,1,2,2\n1,1,2,2\n", "line 1, column 3: the letter 'O'"},
		{"1234\n1\x1b34\n", `line 2, column 2: '\x1b' is not a star`},
		{"1 2 3\n10 2 3\n1 2 3\n", "line 2: uneven gaps"},
		{"ABCDE\nFGHIJ\n", "line 2, column 5: 'J' is past the limit of 9 colours"},
		{"121\n212\n", "the board has no move"},
		{strings.Repeat("1", 31), "line 1: a row of 31 is past the limit of 30"},
		{strings.Repeat("12\n", 20000), "line 31: 20000 rows are past the limit of 30"},
		{strings.Repeat("12\n", 90000), "larger than the limit of 256 KiB"},
		{"4 6\n11223\n11223\n", "line 1: this looks like a size, but the board has 2 rows of 5"},
		{"%%%%%\n%P.G%\n%%%%%\n", "this looks like a maze"},
		{"#####\n#...#\n..P.G\n#...#\n#####\n", "this looks like a maze"},

		// Rows that could pass for titles.
		{"  YY\nRRGG\nBBRG\nBRRG\n", "line 1: a row of 2, but line 4 has 4"},
		{"YP\nRRGG\nBBRG\n", "line 1: a row of 2"},
		{"  EF\nAABB\nBBAC\n", "line 1: a row of 2"},
		{"Y?P?\nRRGG\nBBRG\n", "line 1, column 2: '?' is not a star"},
		{"**1*\n1122\n2211\n", "line 1, column 1: '*' is not a star"},
		{",,NaN,3\n2,2,1,1\n", "line 1, column 3: the letter 'N'"},
		{"#N/A,1,2\n3,2,2\n3,1,1\n", "line 1: this could be a note or a row"},
		{"1.5,1,2\n3,2,2\n3,1,1\n", "line 1: uneven gaps"},
		{"★★♥♥\nRRGG\nBBRG\n", "line 1, column 1: '★' is not a star"},

		// Two readings.
		{"Ruin\nRGBY\nRGBY\n", "line 1: this could be a title or a row"},
		{"MINE\nRGBY\nRGBY\n", "line 1: this could be a title or a row"},
		{"2024\nRGBY\nRGBY\n", "line 1: this could be a title or a row"},
		{"00000\n00100\n02120\n32213\n", "line 1, column 1: '0' could be a colour or an empty place"},
		{"4 3 2\n1 1 2\n2 1 2\n2 2 1\n1 1 1\n", "line 1: this could be the board's size or a row"},
		{"  33\n22  \n", "line 2: the blanks beside this row could be empty places"},
		{"#RG#\nRRGG\n", "line 1: this could be a note or a row"},
		{"0,1,2,3\n1,1,2,2\n2,2,1,1\n", "line 1: this could be a row or the numbers of the columns"},
		{"1,1,2\n2,1,2\n3,2,1\n4,1,1\n", "line 1, column 1: this column could be stars or the numbers of the rows"},

		{"2x2c3s2:1,1,2\n", "line 1: the game ID has 3 numbers, but 2x2 needs 4"},
		{"\n2x2c3s2:1,1,2,4\n", `line 2: "4" in the game ID is not a colour from 0 to 3`},
		{"2x1c3s2:1,1\n2x1c3s2:2,2\n", `line 2: "2x1c3s2:2" in the game ID`},
		{"11\n2x1c3s2:1,1\n", "line 1: a file holds rows or a game ID, not both"},
		{"15x10c3s2#871234\n", "line 1: this is a random seed"},
		{"99999999999999999999x2c3s2:1,1\n", "line 1: a board is at most 30x30"},
	} {
		if err := Check(c.text); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestResembles(t *testing.T) {
	if got := Resembles("Ruin\n12?4\n123\n"); got < 70 {
		t.Errorf("a faulty board scores %d", got)
	}
	for _, text := range []string{"", "#####\n#. o#\n#####\n", "#####\n#P..#\n..G..\n#...#\n#####\n", "name spiral\npoint 10 20\npoint 30 40\n"} {
		if got := Resembles(text); got > 20 {
			t.Errorf("%q scores %d", text, got)
		}
	}
}
