package tbp

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
)

// startLine has rows from the top down.
func startLine(hold, queue string, rows ...string) string {
	board := make([][]any, rules.Height)
	for y := range board {
		board[y] = make([]any, rules.Width)
	}
	for i, row := range rows {
		for x, cell := range row {
			if cell == '#' {
				board[len(rows)-1-i][x] = "G"
			}
		}
	}
	text, _ := json.Marshal(board)
	return fmt.Sprintf(`{"type":"start","hold":%s,"queue":%s,"combo":0,"back_to_back":false,"board":%s}`, hold, queue, text)
}

func playLine(kind, facing string, x, y int) string {
	return fmt.Sprintf(`{"type":"play","move":{"location":{"type":%q,"orientation":%q,"x":%d,"y":%d},"spin":"none"}}`, kind, facing, x, y)
}

func converse(lines ...string) (answers []string, err error) {
	var out strings.Builder
	err = Serve(strings.NewReader(strings.Join(lines, "\r\n")), &out, "1.2", time.Second)
	return strings.Split(strings.TrimSpace(out.String()), "\n"), err
}

const suggestLine = `{"type":"suggest"}`

func TestAConversation(t *testing.T) {
	answers, err := converse(
		"\ufeff"+`{"type":"rules","randomizer":"seven_bag"}`, "", `{"type":"chat","move":7}`,
		startLine("null", `["O"]`, "###...##..", "####.###.."),
		playLine("O", "south", 9, 1), suggestLine, `{"type":"new_piece","piece":"T"}`, suggestLine,
		`{"type":"stop"}`, `{"type":"new_piece","piece":"T"}`,
		startLine("null", `["I"]`, strings.Split(strings.Repeat("#########. ", 23), " ")[:23]...), suggestLine,
		`{"type":"quit"}`, "never read",
	)
	want := []string{
		`{"type":"info","name":"runecade","version":"1.2","author":"runecade","features":[]}`,
		`{"type":"ready"}`,
		`{"type":"suggestion","moves":[]}`,
		`{"type":"suggestion","moves":[{"location":{"type":"T","orientation":"south","x":4,"y":1},"spin":"none"},`,
		`{"type":"suggestion","moves":[]}`,
	}
	if err != nil || len(answers) != len(want) {
		t.Fatalf("%v: %q", err, answers)
	}
	for i, answer := range answers {
		if !strings.HasPrefix(answer, want[i]) {
			t.Errorf("got  %s\nwant %s", answer, want[i])
		}
	}
}

func TestBadInputIsNamed(t *testing.T) {
	good := startLine(`"L"`, `["T","I"]`)
	for line, want := range map[string]string{
		"hello\x1b[2J":                                                 `"hello\x1b[2J" is not a JSON object`,
		`{"type":"start","queue":"TI"}`:                                `"queue" has the wrong type`,
		`{"type":"start"}`:                                             "has 0 rows, not 40",
		`{"type":"start","board":[[null]]}`:                            "row 0 of the board has 1 cells",
		`{"type":"new_piece","piece":"G"}`:                             `"G" is not a piece`,
		playLine("T", "up", 4, 0):                                      `"up" is not north`,
		playLine("T", "north", 0, 0):                                   "not a legal move",
		playLine("T", "north", 4, 5):                                   "not a legal move",
		playLine("T", "north", 4, -99):                                 "not a legal move",
		playLine("I", "north", 4, 0):                                   "not a legal move",
		strings.Repeat(" ", maxLine):                                   "longer than 65536 bytes",
		`{"type":"stop"}` + "\n" + suggestLine:                         "suggest must come after start",
		startLine("null", `[`+strings.Repeat(`"O",`, maxQueue)+`"O"]`): "longer than 1000 pieces",
	} {
		answers, err := converse(good, line)
		if err == nil || !strings.HasPrefix(err.Error(), "line ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: %v", line, err)
		}
		if last := answers[len(answers)-1]; !strings.HasPrefix(last, `{"type":"error","reason":"line `) {
			t.Errorf("%.50q was answered with %s", line, last)
		}
	}
}

// In the protocol every piece turns about its centre cell, as the cells of its first facing do.
func TestLocationsAreCentres(t *testing.T) {
	for kind, cells := range map[rules.Kind][4][2]int{
		rules.I: {{-1, 0}, {0, 0}, {1, 0}, {2, 0}},
		rules.O: {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
		rules.T: {{-1, 0}, {0, 0}, {1, 0}, {0, 1}},
		rules.S: {{-1, 0}, {0, 0}, {0, 1}, {1, 1}},
		rules.J: {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}},
	} {
		for facing := range rules.Facing(4) {
			piece := rules.Piece{Kind: kind, Facing: facing, X: 3, Y: 5}
			m := moveOf(search.Placement{Piece: piece})
			var f rules.Field
			f.Place(piece)
			for i, c := range cells {
				if !f.Solid(m.Location.X+c[0], m.Location.Y+c[1]) {
					t.Errorf("%v is not at %v", piece, m)
				}
				cells[i] = [2]int{c[1], -c[0]}
			}
			if back, err := m.placement(); err != nil || back.Piece != piece.Canonical() {
				t.Errorf("%v is read back as %v, %v", piece, back, err)
			}
		}
	}
}
