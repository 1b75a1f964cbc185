package replay_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/replay"
	tally "github.com/runecade/runecade/games/arcade/replay/replaytest"
)

// example has every kind of line. It is version 1 of the format, for good.
const example = `runecade replay 1
game tally
rules 1
mode duel
seed 18446744073709551615
level 1
option size large
player "Ada"
player "李\x1b[2J"
taken-over
map "my \"map\"" "ab\ncd\n"
file "table" "1 2\n3 4\n"
0 add 5
10 1:add 0 2
10 add -1
30 win
result score 24
result level 1
result ticks 30
result over true
result won true
result assisted true
result time 30
end
`

func verify(text string) (*replay.Run, error) {
	claim, err := replay.Parse(text, games.List{tally.Game()})
	if err != nil {
		return nil, err
	}
	return claim.Verify()
}

func mustVerify(t *testing.T, text string) *replay.Run {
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

func TestExampleIsReadAndWrittenExactly(t *testing.T) {
	run := mustVerify(t, example)
	if diff := cmp.Diff(example, string(run.Text())); diff != "" {
		t.Error(diff)
	}
	const want = `{"game":"tally","mode":"duel","seed":18446744073709551615,"score":24,"level":1,"ticks":30,` +
		`"over":true,"won":true,"assisted":true,"time":30}`
	if got, err := json.Marshal(run.Result()); err != nil || string(got) != want {
		t.Errorf("the result is %s, %v", got, err)
	}
}

func TestFaultsNameLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, changed, cause string }{
		{"score 24", "score 25", `line 17: the replay claims score "25", but its actions give 24`},
		{"0 add 5", "0 add 6", `claims score "24", but its actions give 25`},
		{"ticks 30", "ticks 31", `line 19: the replay claims ticks "31"`},
		{"taken-over\n", "", `claims assisted "true"`},
		{"time 30", "luck 30", `line 23: tally has no result "luck"`},
		{"30 win\n", "30 win\n30 add 9\n", "the game ends at tick 30, but actions follow"},
		{"30 win", "30 crash", "it crashes the rules of tally"},
		{"replay 1", "replay 2", "line 1: unknown replay format version 2"},
		{"runecade replay", "another replay", "not a replay"},
		{"rules 1", "rules 2", `line 3: unknown tally rules version "2"`},
		{"game tally", "game chess", `line 2: unknown game "chess"`},
		{"game tally\n", "", `line 2: the "game" line must come first`},
		{"mode duel", "mode solo", `tally has no mode "solo"`},
		{"mode duel", "mode race", `line 14: tally has no action "1:add"`},
		{"615\n", "616\n", "line 5: the seed"},
		{"level 1\no", "o", `no "level" line`},
		{"level 1\no", "level 1\nlevel 1\no", `line 7: a second "level" line`},
		{"size large", "size huge", `option size cannot be "huge"`},
		{"size large", "size large\noption size small", "line 8: a second value"},
		{"taken-over", "taken-over false", "line 10: \"taken-over\" takes no value"},
		{"taken-over", `player "Eve"`, "line 10: a replay has at most two players"},
		{"taken-over", `file "table" ""`, "line 12: a second file"},
		{"taken-over", "cheats on", `line 10: unknown word "cheats"`},
		{`"ab\ncd\n"`, "ab", "line 11: expected a quoted name and a quoted text"},
		{"10 add -1", "9 add -1", `line 15: the tick "9" is not a number from 10`},
		{"add -1", "add 2147483648", `line 15: the value "2147483648"`},
		{"add -1", "add 1 2 3", "line 15: an action has at most two numbers"},
		{"10 add -1", "seed 3", `line 15: "seed" is out of place`},
		{"result level 1", "30 add", "line 18: an action after the result"},
		{"result score 24\n", "", `no "result score" line`},
		{"end\n", "end\nmore\n", `line 25: text after the "end" line`},

		{"30 win", fmt.Sprint(replay.MaxTicks+1, " win"), "to 5184000"},
		{"ticks 30", fmt.Sprint("ticks ", replay.MaxTicks+1), "to 5184000"},
		{"Ada", strings.Repeat("a", 257), "at most 256 bytes"},
		{"ab", strings.Repeat("a", 1<<20), "line 11: an embedded file is past the size limit"},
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
		"Windows":      "\ufeff" + strings.ReplaceAll(example, "\n", "\r\n"),
		"loose":        strings.ReplaceAll(example, "\n", " \n\n\t"),
		"titled":       "My best run\n\n" + example + "# posted by Ada\n",
		"capitals":     strings.NewReplacer("game tally", "GAME Tally", "win", "WIN", "true", "True").Replace(example),
		"from a page":  strings.Replace(example, "0 add 5", "0\u00a0add\u00a05", 1),
		"no last line": strings.TrimSuffix(example, "\n"),
	} {
		path := filepath.Join(t.TempDir(), "run")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if run, err := replay.Load(path, games.List{tally.Game()}); err != nil || string(run.Text()) != example {
			t.Errorf("%s: read otherwise (error: %v)", name, err)
		}
	}
}

func TestOversizedFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, replay.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	_, err := replay.Load(path, nil)
	wantError(t, err, "huge: larger than the limit")
}

func TestLiveRunEndsAtTheLimits(t *testing.T) {
	long := tally.Start(t, games.Setup{})
	long.Ticks = replay.MaxTicks - 1
	tally.Play(long, 1, 5, tally.Climb)
	if _, err := replay.Parse(string(long.Text()), games.List{long.Game}); err != nil || !long.Over() || len(long.Steps) != 1 {
		t.Errorf("it ends with %v, and is read with error %v", long.Result(), err)
	}
	busy := tally.Start(t, games.Setup{})
	busy.Steps = make([]games.Step, replay.MaxSteps-1, replay.MaxSteps+1)
	if tally.Play(busy, 1, 0, tally.Climb); !busy.Over() || len(busy.Steps) != replay.MaxSteps {
		t.Errorf("it has %d actions", len(busy.Steps))
	}
}

func TestAlteredTablesAreNoticed(t *testing.T) {
	if mustVerify(t, example).Altered() || !mustVerify(t, strings.Replace(example, "3 4", "3 9", 1)).Altered() {
		t.Error("Altered does not tell the game's own table from a changed one")
	}
}

func randomRun(t *testing.T, random *games.Rand) *replay.Run {
	run := tally.Start(t, games.Setup{Mode: "duel", Seed: uint64(random.Intn(1 << 30))})
	name := make([]byte, random.Intn(20))
	for i := range name {
		name[i] = byte(random.Intn(256))
	}
	run.Players, run.Setup.Map = []string{string(name)}, &games.File{Name: string(name), Text: string(name)}
	for range random.Intn(400) {
		run.Apply(games.Action{Seat: uint8(random.Intn(2)), A: int32(random.Intn(9) - 4), B: int32(random.Intn(3))})
		for range random.Intn(2) * random.Intn(200) {
			run.Tick()
		}
	}
	if random.Intn(2) == 0 {
		run.Apply(games.Action{Verb: tally.Lose})
	}
	return run
}

func TestAnyRunSurvivesItsText(t *testing.T) {
	random := games.NewRand(1, 0)
	for range 40 {
		run := randomRun(t, &random)
		again := mustVerify(t, string(run.Text()))
		if !cmp.Equal(run.Setup, again.Setup) || !cmp.Equal(run.Players, again.Players) || string(run.Text()) != string(again.Text()) {
			t.Fatalf("read otherwise:\n%s", run.Text())
		}
	}
}

func TestSeekingIsPlayingFromTheStart(t *testing.T) {
	random := games.NewRand(2, 0)
	for range 8 {
		whole := randomRun(t, &random)
		text := string(whole.Text())
		tape, err := replay.NewTape(whole.Record)
		if err != nil {
			t.Fatal(err)
		}
		for range 20 {
			tick := random.Intn(whole.Ticks+200) - 100
			want, _ := whole.Rewind() // as it did for the tape
			want.Follow(whole.Steps, max(min(tick, whole.Ticks), 0))
			got := tape.Seek(tick)
			if string(got.Text()) != string(want.Text()) {
				t.Fatalf("at tick %d: got %v, want %v", tick, got.Result(), want.Result())
			}
			tally.Play(got, 1000, 3) // taking over must leave the tape alone
		}
		if string(whole.Text()) != text {
			t.Fatal("the record was changed")
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(example)
	f.Add(string(tally.Play(tally.Start(f, games.Setup{Mode: "race"}), 7, 90, tally.Cheat).Text()))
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
