package tracks

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	lane   = `[[1, 1], [6, 1], [12, 1], [19, 1]]`
	square = `[[4, 2], [16, 2], [16, 9], [4, 9]]`
	// curl crosses itself between its points 1 and 2, and 6 and 7.
	curl = `[[1, 3], [14, 3], [17, 3], [18.5, 5], [17, 7], [13, 6], [11, 1]]`
)

func file(points, pathKeys, keys string) string {
	return fmt.Sprintf("{\"shooter\": [8, 6]%s,\n\"paths\": [{\"points\": %s%s}]}", keys, points, pathKeys)
}

func parse(t *testing.T, text string) *Track {
	t.Helper()
	if err := Check(text); err != nil {
		t.Fatal(err)
	}
	track, _ := Parse(text)
	return track
}

func TestMistakesNamePlaceAndCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "not valid JSON"},
		{"{\"title\": [\n", "line 1, column 12: not valid JSON: the text ends"},
		{"{\"长\": “a”}", "line 1, column 7: not valid JSON: '“' cannot stand here"},
		{"{} {}", "line 1, column 4: not valid JSON"},
		{strings.Repeat("[", maxBytes), "not valid JSON"},
		{"{\n  \"title\": \"a\",\n}", "line 3, column 1: not valid JSON"},
		{"[]", "line 1, column 1: this must be an object"},
		{"{}", `the key "shooter" is missing`},
		{file(lane, "", `, "sped": 2`), `line 1, column 21: unknown key "sped"`},
		{file(lane, `, "bridge": []`, ""), `line 2, column 58: unknown key "bridge"`},
		{file(lane, "", `, "match": 3, "Match": 4`), `"match" is given twice`},
		{file(lane, "", `, "match": 7`), `"match" needs a whole number from 2 to 6`},
		{file(lane, "", `, "colors": 3.5`), `"colors" needs a whole number`},
		{file(lane, "", `, "speed": 1e99`), `"speed" must be a number from 0.2 to 8`},
		{file(lane, "", `, "speed": "1,5"`), `"speed" must be a number`},
		{file(lane, "", `, "loop": 1`), `"loop" must be true or false`},
		{file(lane, "", `, "title": "`+strings.Repeat("长", 25)+`"`), `"title" must be text of at most 24`},
		{file(lane, "", `, "coins": [[21, 1]]`), "line 1, column 31: this place is off the field"},
		{file(`[[1, 1], [6, 1], [19, 1]]`, "", ""), `"points" has too few: 3, and the least is 4`},
		{file("["+strings.Repeat("[1, 1],", 200)+"[1, 1]]", "", ""), "too many: 201, and the limit is 200"},
		{file(`[[1, 1], [6, 1], [12, 1], [25, 1]]`, "", ""), "line 2, column 48: this place is off the field"},
		{file(`[[1, 1], [6, 1], [6, 1], [19, 1]]`, "", ""), "point 3 is less than 0.25 from the point before"},
		{file(`[[1, 1], [6], [12, 1], [19, 1]]`, "", ""), "line 2, column 31: a place must be two numbers"},
		{file(`[[1, 1], [2, 1], [3, 1], [4, 1]]`, "", ""), "is 3 balls long; the limits are 15 and 200"},
		{file("["+strings.Repeat("[1, 1], [19, 1],", 7)+"[1, 1]]", "", ""), "is 252 balls long"},
		{file(`[[1, 3], [3, 0.5], [17, 0.5], [19, 3]]`, "", ""), "line 2, column 31: after this point, at [3.7, 0.25]"},
		{file(`[[1, 3], [3, 0.5], [17, 0.5], [19, 3]]`, "", ""), "swings off the field"},
		{file(`[[1, 1], [9, 1], [18, 1], [9, 3]]`, "", ""), "too tight a bend"},
		{file(`[[1, 6], [6, 6], [12, 6], [19, 6]]`, "", ""), "within 1.5 of the shooter"},
		{file(curl, "", ""), "overlaps path 1 after point 1"},
		{file(curl, `, "bridges": [[1, 2], [6, 7]]`, ""), "overlaps"},
		{file(curl, `, "bridges": [[6, 9]]`, ""), `"bridges" needs a whole number from 7 to 7`},
		{file(curl, `, "bridges": [6, 7]`, ""), `each of "bridges" must be two point numbers`},
		{file(curl, `, "bridges": [[5, 7]], "tunnels": [[4, 6]]`, ""), "both a bridge and a tunnel"},
		{file(lane, `, "tunnels": [[1, 4]]`, ""), "all of the path is hidden"},
		{file(lane, `}, {"points": `+lane, ""), "must part within 5"},
		{file(square, `}, {"points": `+square, `, "loop": true`), "a loop has one path"},
		{file(lane, "", `, "\u001b[2J": 1`), `unknown key "\x1b[2J"`},
		{strings.Repeat(" ", maxBytes+1), "limit of 64 KiB"},
	} {
		if err := Check(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.200s\ngot %v\nwant %q", c.text, err, c.want)
		}
	}
}

func TestFilesAsPeopleWriteThem(t *testing.T) {
	want := parse(t, file(square, "", `, "loop": true, "colors": 4, "speed": 1.5, "title": "Box"`))
	for _, text := range []string{
		file(square, "", `, "Loop": true, "COLOURS": 4.0, "speed ": 15e-1, "title": " Box "`),
		file(square, `, "tunnels": []`, `, "loop": true, "colors": "4", "speed": "1.50", "title": "Box", "match": null`),
		file(`[[4, 2], [16, 2], [16, 9], [4, 9], [4, 2]]`, "", `, "loop": true, "colors": 4, "speed": 1.5, "title": "Box"`),
	} {
		if diff := cmp.Diff(want, parse(t, text)); diff != "" {
			t.Errorf("%s\n%s", text, diff)
		}
	}
	if want.Speed != Ball*3/2 || want.Colors != 4 || len(want.Paths[0].Points) != 4 {
		t.Errorf("read %+v", want)
	}
}

func TestCrossingsHideTheLowerBall(t *testing.T) {
	for keys, hiddenFirst := range map[string]bool{`, "bridges": [[6, 7]]`: true, `, "tunnels": [[6, 7]]`: false} {
		c := parse(t, file(curl, keys, "")).Curves()[0]
		last := c.Length
		for c.At(last).Y < 3*Ball {
			last -= Step
		}
		first := c.At(last).X - Ball
		if c.Sample(first).Hidden != hiddenFirst || c.Sample(last).Hidden == hiddenFirst || c.Sample(first/2).Hidden {
			t.Errorf("%s: the first pass is %+v and the second %+v", keys, c.Sample(first), c.Sample(last))
		}
	}
}

func TestShippedCurvesAreEvenAndPassThroughTheirPoints(t *testing.T) {
	kinds := map[string]int{}
	for _, f := range Shipped() {
		track := parse(t, f.Text)
		for i, c := range track.Curves() {
			for at := Step; at < c.Length; at += Step {
				if step := c.At(at).Sub(c.At(at - Step)).Length(); step < Step*99/100 || step > Step*101/100 {
					t.Fatalf("%s: a step of %d at %d", f.Name, step, at)
				}
			}
			for _, p := range track.Paths[i].Points {
				if !slices.ContainsFunc(c.Samples, func(s Sample) bool { return s.Near(p, Step+1) }) {
					t.Errorf("%s misses %v", f.Name, p)
				}
			}
			kinds["bridge"] += len(track.Paths[i].Bridges)
			kinds["tunnel"] += len(track.Paths[i].Tunnels)
		}
		kinds[fmt.Sprint(len(track.Paths), track.Loop, track.Fork())]++
		if Resembles(f.Text) != 100 {
			t.Errorf("%s resembles a track by %d", f.Name, Resembles(f.Text))
		}
	}
	for _, kind := range []string{"bridge", "tunnel", "1 false false", "1 true false", "2 false false", "2 false true"} {
		if kinds[kind] == 0 {
			t.Errorf("no track of the kind %q (paths, loop, fork)", kind)
		}
	}
}

func TestLoopsGoRound(t *testing.T) {
	c := parse(t, file(square, "", `, "loop": true`)).Curves()[0]
	if at := Ball / 3; c.At(at) != c.At(at+c.Length) || c.At(-at) != c.At(c.Length-at) || c.At(at) == c.At(-at) {
		t.Error("distances do not wrap")
	}
}

func TestResembles(t *testing.T) {
	if broken, maze := Resembles(` {"title": `), Resembles("#####\n#. .#\n#####"); broken < 50 || maze != 0 {
		t.Errorf("a broken track scores %d, and a maze %d", broken, maze)
	}
}

func TestSqrt(t *testing.T) {
	for root := int64(1); root < 1<<30; root += root/7 + 1 {
		if at, below := Sqrt(root*root), Sqrt(root*root-1); int64(at) != root || int64(below) != root-1 {
			t.Fatalf("around the square of %d, got %d and %d", root, below, at)
		}
	}
}

// FuzzCheck holds the parser to its promise: what it accepts is safe to play.
func FuzzCheck(f *testing.F) {
	for _, shipped := range Shipped() {
		f.Add(shipped.Text)
	}
	f.Add(file(curl, `, "bridges": [[6, 7]]`, `, "speed": 2e0`))
	f.Fuzz(func(t *testing.T, text string) {
		if err := Check(text); err != nil && strings.Contains(err.Error(), "\x1b") {
			t.Fatalf("the fault holds an escape: %q", err)
		}
		track, err := Parse(text)
		if err != nil {
			return
		}
		checkReadsBack(t, track)
		for _, c := range track.Curves() {
			if c.Length < MinLength-Ball || c.Length > 2*MaxLength {
				t.Fatalf("a curve of length %s", decimal(c.Length))
			}
		}
	})
}
