package record_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

// example has every kind of line.
const example = `runecade replay 2
game tally
rules 1
mode duel
seed 18446744073709551615
level 1
seats 3
option size large
player "Ada"
player "李\x1b[2J"
taken-over
map "my \"map\"" "ab\ncd\n"
file "table" "1 2\n3 4\n"
0 add 5
10 2:add 0 2
10 add -1
30 win
result score 4
result level 1
result ticks 30
result over true
result won true
result assisted true
result time 30
result place 1
result 2:score 20
end
`

func verify(text string) (*record.Run, error) {
	claim, err := record.Parse(text, tally.Rulebook())
	if err != nil {
		return nil, err
	}
	return claim.Verify()
}

func mustVerify(t *testing.T, text string) *record.Run {
	t.Helper()
	run, err := verify(text)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got error %v, want one with %q", err, cause)
	}
}

func TestExampleIsReadAndWritten(t *testing.T) {
	run := mustVerify(t, example)
	head, _, _ := strings.Cut(example, "result 2:")
	if got := string(run.Text()); !strings.HasPrefix(got, head) || !strings.Contains(got, "\nresult 2:score 20\n") {
		t.Error(cmp.Diff(example, got))
	}
	const rest = `"level":1,"ticks":30,"over":true,"won":true,"assisted":true,"time":30,"place":1`
	const want = `{"game":"tally","mode":"duel","seed":18446744073709551615,"score":4,` + rest +
		`,"seats":[{"score":4,` + rest + `},{"score":0,` + rest + `},{"score":20,` + rest + `}]}`
	if got, err := json.Marshal(run.Result()); err != nil || string(got) != want {
		t.Errorf("the result is %s, %v", got, err)
	}
}

func TestFormat1HasTheFewestSeatsOfItsMode(t *testing.T) {
	old := strings.NewReplacer("replay 2", "replay 1", "seats 3\n", "", "2:add", "1:add", "result 2:score 20\n", "").Replace(example)
	if run := mustVerify(t, old); run.Setup.Seats != 2 || run.Outcome(1).Score != 20 {
		t.Errorf("it gives %v", run.Result())
	}
}

func TestARecordKeepsItsVersionOfTheRules(t *testing.T) {
	second := tally.Rules()
	second.Version, second.Verbs = 2, []string{"gain"}
	second.Modes[2].Options = append(second.Modes[2].Options, core.Option{Name: "fruit", Values: []string{"on"}, Default: "on"})
	claim, err := record.Parse(example, core.Rulebook{tally.Rules(), second})
	if err != nil {
		t.Fatal(err)
	}
	run, err := claim.Verify()
	if err != nil || !strings.Contains(string(run.Text()), "\nrules 1\n") {
		t.Errorf("beside a version with other verbs and options: %v", err)
	}
}

func TestARecordThatIsTooSlowIsRefused(t *testing.T) {
	claim, err := record.Parse(example, tally.Rulebook())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := claim.VerifyInTime(func() time.Duration { return 4 * time.Second }); err != nil {
		t.Error(err)
	}
	_, err = claim.VerifyInTime(func() time.Duration { return 6 * time.Second })
	wantError(t, err, "past the time limit at tick 30")
}

func TestLimitOfActions(t *testing.T) {
	_, err := verify(strings.Replace(example, "0 add 5\n", strings.Repeat("0 add\n", record.MaxSteps), 1))
	wantError(t, err, "past the limit of 2000000 actions")
}

func TestFaultsNameLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, changed, cause string }{
		{"score 4", "score 25", `line 18: the replay claims score "25", but its actions give 4`},
		{"0 add 5", "0 add 6", `claims score "4", but its actions give 5`},
		{"ticks 30", "ticks 31", `line 20: the replay claims ticks "31"`},
		{"taken-over\n", "", `claims assisted "true"`},
		{"time 30", "luck 30", `line 24: tally has no result "luck"`},
		{"30 win\n", "30 win\n30 add 9\n", "the game ends at tick 30, but actions follow"},
		{"30 win", "30 crash", "it crashes the rules of tally"},
		{"replay 2", "replay 3", "line 1: unknown replay format version 3"},
		{"runecade replay", "another replay", "not a replay"},
		{"rules 1", "rules 2", `line 3: unknown tally rules version 2`},
		{"game tally", "game chess", `line 2: unknown game "chess"`},
		{"game tally\n", "", `line 2: the "game" line must come first`},
		{"mode duel", "mode solo", `tally has no mode "solo"`},
		{"mode duel", "mode race", "tally race is for one player, not 3"},
		{"seats 3", "seats 3\nskill good", `the skill "good" is not novice, average or expert`},
		{"seats 3", "seats 2", `line 15: tally has no action "2:add"`},
		{"seats 3", "seats 9", `line 7: seats "9" is not a number from 1 to 8`},
		{"2:score 20", "2:score 21", `claims 2:score "21"`},
		{"615\n", "616\n", "line 5: the seed"},
		{"level 1\nse", "se", `no "level" line`},
		{"level 1\nse", "level 1\nlevel 1\nse", `line 7: a second "level" line`},
		{"size large", "size huge", `option size cannot be "huge"`},
		{"size large", "size large\noption size small", "line 9: a second value"},
		{"taken-over", "taken-over false", "line 11: \"taken-over\" takes no value"},
		{"taken-over", strings.Repeat("player \"Eve\"\n", 7), "line 17: a replay has at most 8 players"},
		{"taken-over", `file "table" ""`, "line 13: a second file"},
		{"taken-over", "cheats on", `line 11: unknown word "cheats"`},
		{`"ab\ncd\n"`, "ab", "line 12: expected a quoted name and a quoted text"},
		{"10 add -1", "9 add -1", `line 16: tick "9" is not a number from 10`},
		{"add -1", "add 2147483648", `line 16: value "2147483648"`},
		{"add -1", "add 1 2 3", "line 16: an action has at most two numbers"},
		{"10 add -1", "seed 3", `line 16: "seed" is out of place`},
		{"result level 1", "30 add", "line 19: an action after the result"},
		{"result score 4\n", "", `no "result score" line`},
		{"end\n", "end\nmore\n", `line 28: text after the "end" line`},

		{"30 win", fmt.Sprint(record.MaxTicks+1, " win"), "to 5184000"},
		{"ticks 30", fmt.Sprint("ticks ", record.MaxTicks+1), "to 5184000"},
		{"Ada", strings.Repeat("a", 257), "at most 256 bytes"},
		{"ab", strings.Repeat("a", 1<<20), "line 12: an embedded file is past the size limit"},
		{"ab", strings.Repeat("a", 4<<20), "past the limit of 256 lines or 4 MiB"},
		{"result level 1\n", strings.Repeat("result level 1\n", 300), "past the limit of 256 lines"},
	} {
		if !strings.Contains(example, c.old) {
			t.Fatalf("the example has no %q", c.old)
		}
		_, err := verify(strings.Replace(example, c.old, c.changed, 1))
		wantError(t, err, c.cause)
	}
}

func TestCutOffAtAnyByte(t *testing.T) {
	signature := strings.Index(example, "\n")
	for length := range len(example) - len("\n") {
		cause := "cut off"
		if length < signature {
			cause = "not a replay"
		}
		_, err := verify(example[:length])
		wantError(t, err, cause)
	}
}

func TestAsPeopleSaveIt(t *testing.T) {
	for name, text := range map[string]string{
		"Windows":      strings.ReplaceAll(example, "\n", "\r\n"),
		"loose":        strings.ReplaceAll(example, "\n", " \n\n\t"),
		"titled":       "My best run\n\n" + example + "# posted by Ada\n",
		"capitals":     strings.NewReplacer("game tally", "GAME Tally", "win", "WIN", "true", "True").Replace(example),
		"from a page":  strings.Replace(example, "0 add 5", "0\u00a0add\u00a05", 1),
		"no last line": strings.TrimSuffix(example, "\n"),
	} {
		if run, err := verify(text); err != nil || !bytes.Equal(run.Text(), mustVerify(t, example).Text()) {
			t.Errorf("%s: read otherwise (error: %v)", name, err)
		}
	}
}

func TestAlteredTablesAreNoticedAndReleasedOnesAreNot(t *testing.T) {
	rules, today := tally.Rules(), mustVerify(t, example).Setup
	other := mustVerify(t, strings.Replace(example, "3 4", "3 9", 1)).Setup
	if !rules.IsShipped(today) || rules.IsShipped(other) {
		t.Error("the game's own table is not told from a changed one")
	}
	rules.Content = []core.Hash{other.ContentHash()}
	if !rules.IsShipped(other) {
		t.Error("the table of an earlier release counts as altered")
	}
}

func FuzzParse(f *testing.F) {
	f.Add(example)
	f.Add(string(tally.Play(tally.Start(f, core.Setup{Mode: "race"}), 7, 90, tally.Cheat).Text()))
	f.Fuzz(func(t *testing.T, text string) {
		run, err := verify(text)
		if err != nil {
			if len(err.Error()) > 1500 || strings.ContainsAny(err.Error(), "\x1b\a\n") {
				t.Fatalf("the error is unfit to print: %q", err)
			}
			return
		}
		written := string(run.Text())
		if again := string(mustVerify(t, written).Text()); again != written {
			t.Fatal(cmp.Diff(written, again))
		}
	})
}
