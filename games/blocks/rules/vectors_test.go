package rules

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// vectors returns the matches of a pattern in the public test data, which is
// kept beside the project. It fails unless there are as many as expected.
func vectors(t *testing.T, pattern string, count int) [][]string {
	t.Helper()
	text, err := os.ReadFile("../../../../shared/rules/blocks-vectors.md")
	if err != nil {
		t.Skipf("the public test vectors are not beside the project: %v", err)
	}
	found := regexp.MustCompile("(?m)"+pattern).FindAllStringSubmatch(string(text), -1)
	if len(found) != count {
		t.Fatalf("found %d vectors, want %d", len(found), count)
	}
	return found
}

func kindOf(letter byte) Kind { return Kind(strings.IndexByte(" IOTSZJL", letter)) }

// centred reads a piece that is placed by its centre, such as "R (1,2)".
func centred(t *testing.T, kind Kind, text string) Piece {
	t.Helper()
	var state rune
	p := Piece{Kind: kind}
	if _, err := fmt.Sscanf(text, "%c (%d,%d)", &state, &p.X, &p.Y); err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	p.Facing = Facing(strings.IndexRune("0R2L", state))
	centre := Point{1, 1}
	if kind == I {
		centre = [...]Point{{1, 2}, {2, 2}, {2, 1}, {1, 1}}[p.Facing]
	}
	return p.Moved(-centre.X, -centre.Y)
}

var spinNames = [...]string{NoSpin: "none", MiniSpin: "mini", FullSpin: "full"}

func TestKickAndSpinVectors(t *testing.T) {
	for _, v := range vectors(t, "^\\| `(.+)` \\| (.) (.+) \\| (c?cw) \\| (.+) \\| (.) \\| (.*) \\|$", 30) {
		board, kind, from, turn, result, kickTest, verdict := v[1], kindOf(v[2][0]), v[3], v[4], v[5], v[6], v[7]
		g := start(t, Marathon)
		g.arrange(board, kind)
		g.p.Piece = centred(t, kind, from)
		want, verb := g.p.Piece, TurnRight
		if result != "fails" {
			want = centred(t, kind, result)
		}
		if turn == "ccw" {
			verb = TurnLeft
		}
		g.do(verb)
		g.want(v[0], g.p.Piece, want)
		g.want(v[0], strconv.Itoa(g.p.kickTest), strings.ReplaceAll(kickTest, "-", "0"))
		if verdict != "" {
			g.p.lock() // right there, as the vectors assume
			got := spinNames[g.p.Last.Spin]
			if g.p.Last.Spin != NoSpin {
				got += fmt.Sprintf(", %d", g.p.Last.Lines)
			}
			g.want(v[0], got, verdict)
		}
	}
}

func TestPublishedSpinVerdicts(t *testing.T) {
	for _, v := range vectors(t, "^- `(.+)`.* T in state (.) at (\\S+) is a (full|mini).* (single|double)", 2) {
		stack, target := stackOf(v[1]), centred(t, T, v[2]+" "+v[3])
		best := NoSpin
		for _, from := range reachable(&stack.Field, T, Clockwise, Anticlockwise, HalfTurn) {
			for by := Clockwise; by <= Anticlockwise; by++ {
				if to, kickTest := stack.Turn(from, by); to == target {
					best = max(best, stack.Spin(to, kickTest))
				}
			}
		}
		if got := spinNames[best] + " " + [...]string{"", "single", "double"}[stack.Place(target)]; got != v[4]+" "+v[5] {
			t.Errorf("%s: got %s", v[0], got)
		}
	}
}

// reachable returns every position that single steps and some turns reach.
func reachable(f *Field, kind Kind, turns ...Rotation) []Piece {
	first := Spawn(kind)
	first.Y = min(first.Y, f.Top+2) // the open air above adds nothing
	var seen [4][Width + 2][Height]bool
	all := make([]Piece, 0, 512)
	visit := func(p Piece) {
		if f.Fits(p) && !seen[p.Facing][p.X+2][p.Y+2] {
			seen[p.Facing][p.X+2][p.Y+2] = true
			all = append(all, p)
		}
	}
	visit(first)
	for done := 0; done < len(all); {
		p := all[done]
		done++
		visit(p.Moved(-1, 0))
		visit(p.Moved(1, 0))
		visit(p.Moved(0, -1))
		for _, by := range turns {
			turned, _ := f.Turn(p, by)
			visit(turned)
		}
	}
	return all
}

func placements(f *Field, kind Kind) map[Piece]bool {
	resting := make(map[Piece]bool, 40)
	for _, p := range reachable(f, kind, Clockwise, Anticlockwise) {
		if !f.Fits(p.Moved(0, -1)) {
			resting[p.Canonical()] = true
		}
	}
	return resting
}

// perft adds the sequences of placements at each depth to counts.
func perft(f Field, queue string, counts []int) {
	found := placements(&f, kindOf(queue[0]))
	counts[0] += len(found)
	if len(counts) == 1 {
		return
	}
	for p := range found {
		after := f
		after.Place(p)
		after.Collapse()
		perft(after, queue[1:], counts[1:])
	}
}

func TestPerftVectors(t *testing.T) {
	for _, v := range vectors(t, `^(?:\| )?([IOTSZJL]{6,7})(?: \||, depths 1-5:) (\d+)\D+(\d+)\D+(\d+)\D+(\d+)`, 4) {
		t.Run(v[1], func(t *testing.T) {
			t.Parallel()
			counts := make([]int, 4)
			perft(Field{}, v[1], counts)
			if fmt.Sprint(counts) != fmt.Sprint(v[2:]) {
				t.Errorf("got %v, want %v", counts, v[2:])
			}
		})
	}
}

func TestFinesseVectors(t *testing.T) {
	for _, v := range vectors(t, `^\| ([IOTSZJL, ]+) \| \d+ \| (\d+ / .+) \|$`, 4) {
		for letter := range strings.SplitSeq(v[1], ", ") {
			var needing [5]int
			for p := range placements(&Field{}, kindOf(letter[0])) {
				needing[FewestPresses(p)]++
			}
			if got, want := fmt.Sprint(needing), "["+strings.ReplaceAll(v[2], " /", "")+"]"; got != want {
				t.Errorf("%s: got %s, want %s", letter, got, want)
			}
		}
	}
}
