package fumen

import (
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

func decode(t *testing.T, text string) []Page {
	t.Helper()
	pages, err := Decode(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return pages
}

func TestPublishedVectors(t *testing.T) {
	sheet, err := os.ReadFile("../../../shared/rules/fumen-and-bot-protocol.md")
	if err != nil {
		t.Skip("the public vectors are not here:", err)
	}
	want := []string{
		"..........\n",
		"....T.....\n...TTT....\n",
		"page 1\nOO........\nOO........\n\npage 2\nOO........\nOOIIII....\n",
		"G..GG.G...\nG...GGGGGG\nGG.GGGGGGG\n",
		"..........\ncomment: hello\n",
	}
	var got []string
	for _, row := range regexp.MustCompile("(?m)^\\| `(v115@.+?)`").FindAllStringSubmatch(string(sheet), -1) {
		pages := decode(t, row[1])
		got = append(got, Rows(pages))
		if again := Encode(pages); again != row[1] {
			t.Errorf("%s is written as %s", row[1], again)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func randomPages(random *core.Rand) (pages []Page) {
	comments := []string{"", "a + b = 100%", "完美 😀\x1b[2J", "#Q=[](T)IOSZJL;then this", "#Q=[S](Z)", "#Q=[", "%u41"}
	var page Page
	for range 1 + random.Intn(150) {
		if random.Intn(40) == 0 {
			for range random.Intn(300) {
				*page.Field.cell(random.Intn(cellCount)) = Block(blocks[random.Intn(len(blocks))])
			}
			page.Comment = comments[random.Intn(len(comments))]
		}
		piece := Piece{Block(pieceLetters[random.Intn(7)]), random.Intn(4), Point{random.Intn(Width), random.Intn(Height)}}
		if piece.isInField() {
			page.Piece = piece
		}
		page.Lock, page.Rise, page.Mirror = random.Intn(4) > 0, random.Intn(4) == 0, random.Intn(4) == 0
		pages = append(pages, page)
		page = page.sequel()
	}
	return pages
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for seed := range uint64(60) {
		random := core.NewRand(seed, 0)
		pages := randomPages(&random)
		again, err := Parse(Encode(pages))
		if err != nil || !slices.Equal(pages, again) {
			t.Fatalf("seed %d: %v\n%s", seed, err, cmp.Diff(pages, again))
		}
		if typed := decode(t, Rows(pages)); Rows(typed) != Rows(pages) {
			t.Fatalf("seed %d: %s", seed, cmp.Diff(Rows(pages), Rows(typed)))
		}
	}
}

func TestDamageIsRefusedOrReadsBack(t *testing.T) {
	random := core.NewRand(1, 0)
	for range 300 {
		code := []byte(Encode(randomPages(&random)))
		code[len(signature)+random.Intn(len(code)-len(signature))] = digits[random.Intn(base)]
		if pages, err := Decode(string(code)); err == nil && Rows(decode(t, Encode(pages))) != Rows(pages) {
			t.Fatalf("%s changes when it is written again", code)
		}
	}
}

func TestLockingPlacesClearsRisesAndMirrors(t *testing.T) {
	page := decode(t, "L.........\nGGGGGG....\nbelow: .GGGGGGGGG\nhold: I\nqueue: TO")[0]
	page.Piece, page.Rise, page.Mirror = Piece{'I', 0, Point{7, 0}}, true, true
	if got, want := Rows([]Page{page.sequel()}), ".........L\nGGGGGGGGG.\nhold: T\nqueue: O\n"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	page.Lock = false
	if next := page.sequel(); next.Field != page.Field || next.Comment != page.Comment {
		t.Errorf("a page that does not lock led to\n%s", Rows([]Page{next}))
	}
}

func TestAQuizFollowsThePiecesPlayed(t *testing.T) {
	for _, c := range []struct {
		before string
		played Block
		after  string
	}{
		{"#Q=[](T)IO", 'T', "#Q=[](I)O"},
		{"#Q=[](T)IO", 'I', "#Q=[T](O)"},
		{"#Q=[S](T)IO", 'S', "#Q=[T](I)O"},
		{"#Q=[S](T)IO", 'I', "#Q=[S](T)IO"},
		{"#Q=[S](T)", 'T', "#Q=[](S)"},
		{"#Q=[](T);well done", 'T', "well done"},
	} {
		page := Page{Comment: c.before, Lock: true, Piece: Piece{Kind: c.played, At: Point{4, 0}}}
		if got := page.sequel().Comment; got != c.after {
			t.Errorf("%c after %s leaves %s, want %s", c.played, c.before, got, c.after)
		}
	}
}

const typed = "ZZ......O.\nGZZ.GGGGOG\nhold: I\nqueue: TL\ncomment: 你好, a+b/c?\n"

func TestMapsAsPeopleShareThem(t *testing.T) {
	code := Encode(decode(t, typed))
	for name, text := range map[string]string{
		"for a phone":     "m" + code[1:],
		"with breaks":     code[:20] + "?" + code[20:] + "?",
		"wrapped":         code[:20] + "\r\n" + code[20:] + "\r\n",
		"in a link":       "https://example.org/?D" + code[1:] + "#english.js",
		"in a parameter":  "https://example.org/#?d=" + url.QueryEscape(code) + "&lng=en",
		"escaped twice":   "https://example.org/?u=" + url.QueryEscape(url.QueryEscape(code)),
		"in a sentence":   "\ufeffMy opener\n\nTry [this](https://example.org/?" + code + "), it works.\nBye\n",
		"typed loosely":   "\ufeffMy opener\r\n\r\n  z z _ _ _ _ _ _ o _\r\n  x,z,z,.,#,#,#,#,o,#\r\n\r\nHOLD = i\r\nQueue t, l\r\nComment: 你好, a+b/c?",
		"under empty sky": strings.Repeat("..........\n", 38) + typed,
	} {
		if got := Rows(decode(t, text)); got != typed {
			t.Errorf("%s: got\n%s", name, got)
		}
		if Resembles(text) < 90 {
			t.Errorf("%s resembles a map by only %d", name, Resembles(text))
		}
	}
}

func TestMistakesAreNamedWithTheirPlace(t *testing.T) {
	outside := Encode([]Page{{}, {Piece: Piece{'I', 0, Point{9, 0}}}})
	for text, want := range map[string]string{
		"":                                     "found neither a fumen",
		"v115@":                                "line 1: page 1: the fumen is cut off",
		"\n v115@vhAAg":                        "line 2, column 10: page 1: the fumen is cut off",
		"v115@vh!AAgH":                         "line 1, column 8: '!' cannot be part of a fumen",
		"v115@AAAA":                            "line 1, column 6: page 1: the field is damaged",
		"v110@7eAA4G":                          "line 1, column 1: this fumen is of version 110",
		"v115@vhAAgH\nv115@vhAAgH":             "line 2, column 1: a second fumen",
		outside:                                "column 12: page 2: the I lies outside the field",
		Encode(make([]Page, MaxPages+1)):       "more than the limit of 2000 pages",
		strings.Repeat("A", maps.MaxBytes+1):   "larger than the limit of 256 KiB",
		"GGGG.GGGG\nGGGG.GGGGG":                "line 1: this row has 9 cells, not 10",
		"GGGG.GGGGG\nGGGG?GGGGG":               "line 2, column 5: '?' is no cell",
		"hold: TI":                             "line 1, column 8: more pieces than the limit of 1",
		"queue: TQ":                            "line 1, column 9: 'Q' is no piece",
		strings.Repeat("G.........\n", 24):     "line 24: the field is higher than 23 rows",
		"comment: " + strings.Repeat("好", 700): "page 1: the comment is longer",
	} {
		if _, err := Decode(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestOtherGamesMapsTenWideAreNotClaimed(t *testing.T) {
	for _, text := range []string{
		"##########\n#o......G#\n#.######.#\n#...P....#\n##########\n",
		"GGOOSSGGOO\nOOSSGGOOSS\n",
		"RG........\nRGBYRGBYRG\n",
	} {
		if score := Resembles(text); score > 0 {
			t.Errorf("%q resembles a field by %d", text, score)
		}
	}
}

// BenchmarkLongest reads a fumen with the most pages: as a player's map, and then as a game starts.
func BenchmarkLongest(b *testing.B) {
	pages := make([]Page, MaxPages)
	for i := range pages {
		pages[i].Field.Rows[0][i%Width] = Garbage
		pages[i].Comment = strings.Repeat("word ", i%8)
	}
	code := Encode(pages)
	for name, read := range map[string]func(string) ([]Page, error){"map": Decode, "start": Parse} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := read(code); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
