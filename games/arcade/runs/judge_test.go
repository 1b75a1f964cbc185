package runs

import (
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

var noon = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)

// finished returns the checkpoint of a visitor's ranked run that has just ended with 100 points.
func finished(t *testing.T, mode string, verbs ...core.Verb) Checkpoint {
	run := tally.Play(tally.Start(t, core.Setup{Mode: mode}), 100, 30, verbs...)
	return Checkpoint{Player: "key", Standing: Ranked, State: Finished, At: noon, Record: run.Record, Outcome: run.Outcome(0)}
}

func TestWhatRanks(t *testing.T) {
	daily := func(at time.Duration, state State) func(*Checkpoint, *Facts) {
		return func(c *Checkpoint, _ *Facts) { c.Daily, c.At, c.State = "2027-03-01", noon.Add(at), state }
	}
	for name, c := range map[string]struct {
		change func(*Checkpoint, *Facts)
		want   Standing
	}{
		"an ordinary run":          {func(*Checkpoint, *Facts) {}, Ranked},
		"a chosen seed":            {func(c *Checkpoint, _ *Facts) { c.Standing = ChosenSeed }, ChosenSeed},
		"a hint":                   {func(c *Checkpoint, _ *Facts) { c.Outcome.Assisted = true }, Assisted},
		"a hint, before the end":   {func(c *Checkpoint, _ *Facts) { c.Outcome.Assisted, c.State = true, Saved }, Assisted},
		"seen from another window": {func(_ *Checkpoint, f *Facts) { f.Standing = Previewed }, Previewed},
		"taken over meanwhile":     {func(_ *Checkpoint, f *Facts) { f.LeaseLost = true }, SecondEnding},
		"a later attempt":          {func(_ *Checkpoint, f *Facts) { f.LaterAttempt = true }, LaterAttempt},
		"a restarted run":          {func(c *Checkpoint, _ *Facts) { c.State = Restarted }, Ranked},
		"a restarted daily":        {daily(0, Restarted), Previewed},
		"a daily at 00:59":         {daily(13*time.Hour-time.Minute, Finished), Ranked},
		"a daily at 01:00":         {daily(13*time.Hour, Finished), DailyClosed},
	} {
		checkpoint, facts := finished(t, "points", tally.Lose), Facts{}
		c.change(&checkpoint, &facts)
		verdict := Quota{}.Judge(checkpoint, facts)
		if verdict.Standing != c.want || verdict.Best != (c.want == Ranked && checkpoint.State == Finished) {
			t.Errorf("%s: %+v, want %s", name, verdict, c.want)
		}
	}
}

func TestARaceRanksByTimeAndOnlyIfWon(t *testing.T) {
	won, lost := Quota{}.Judge(finished(t, "race", tally.Win), Facts{}), Quota{}.Judge(finished(t, "race", tally.Lose), Facts{})
	if won.Standing != Ranked || *won.Merit != -30 || lost.Standing != GoalMissed || lost.Merit != nil || lost.Add.Runs != 1 {
		t.Errorf("won %+v, lost %+v", won, lost)
	}
}

func TestOnlyABetterResultIsABest(t *testing.T) {
	for best, want := range map[int]bool{99: true, 100: false, 101: false} {
		c := finished(t, "points", tally.Lose)
		shared := Quota{}.Judge(c, Facts{Best: &best})
		c.Player = account.Local
		own := Quota{}.Judge(c, Facts{Best: &best})
		if shared.NewBest != want || shared.Listed != want || own.NewBest != want || !own.Listed {
			t.Errorf("100 after %d: on a server %+v, locally %+v", best, shared, own)
		}
	}
}

func TestAQuotaNeverCostsAScore(t *testing.T) {
	quota, higher := Quota{PerPlayer: 10, Total: 100}, 500
	for _, full := range []Facts{{PlayerBytes: 10}, {TotalBytes: 100}} {
		c := finished(t, "points", tally.Lose)
		if v := quota.Judge(c, full); v.Refusal != nil || !v.Best || v.NoReplay {
			t.Errorf("a best keeps its replay, but got %+v", v)
		}
		full.Best = &higher
		if v := quota.Judge(c, full); v.Refusal != nil || v.Merit == nil || !v.NoReplay {
			t.Errorf("another result keeps only its score, but got %+v", v)
		}
		c.State = Saved
		if v := quota.Judge(c, full); !errors.Is(v.Refusal, ErrFull) {
			t.Errorf("a new saved game is refused, but got %+v", v)
		}
		stored := full
		stored.Standing = Ranked
		if v := quota.Judge(c, stored); v.Refusal != nil {
			t.Errorf("a stored game goes on being saved, but got %+v", v)
		}
		c.Player = account.Local
		if v := quota.Judge(c, full); v.Refusal != nil {
			t.Errorf("the local player has no quota, but got %+v", v)
		}
	}
}

func TestTotalsCountOwnPlay(t *testing.T) {
	c := finished(t, "points", tally.Climb, tally.Lose)
	if got := (Quota{}).Judge(c, Facts{}).Add; got != (Totals{Runs: 1, Ticks: 30, Score: 100, Level: 2}) {
		t.Errorf("got %+v", got)
	}
	c.Record.TakenOver = true
	if got := (Quota{}).Judge(c, Facts{}).Add; got != (Totals{}) {
		t.Errorf("a run that was taken over adds %+v", got)
	}
}

func TestWhoMaySeeARun(t *testing.T) {
	for _, c := range []struct {
		entry Entry
		want  bool
	}{
		{Entry{Player: "bob", State: Finished, Standing: Ranked}, true},
		{Entry{Player: "bob", State: Saved, Standing: Ranked}, false},
		{Entry{Player: "bob", State: Finished, Standing: Assisted}, false},
		{Entry{Player: account.Local, State: Finished, Standing: Ranked}, false},
		{Entry{Player: "ann", State: Saved, Standing: Assisted}, true},
	} {
		if c.entry.VisibleTo("ann") != c.want || !c.entry.VisibleTo(account.Local) {
			t.Errorf("%+v: ann should see it: %v", c.entry, c.want)
		}
	}
}

func TestTheLatestAndTheLongestRestartStay(t *testing.T) {
	restarted := []Entry{{ID: 5, Ticks: 1}, {ID: 4, Ticks: 2}, {ID: 3, Ticks: 900}, {ID: 2, Ticks: 800}}
	if diff := cmp.Diff([]int64{4, 2}, SurplusRestarts(restarted)); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyComparableRunsShareATable(t *testing.T) {
	rules, later := tally.Rules(), tally.Rules()
	later.Modes[0].Epoch = 1
	tables := map[Table]bool{
		TableOf(rules, core.Setup{}, ""):                                            true,
		TableOf(rules, core.Setup{Level: 2}, ""):                                    true,
		TableOf(rules, core.Setup{Mode: "race"}, ""):                                true,
		TableOf(rules, core.Setup{Options: map[string]string{"size": "large"}}, ""): true,
		TableOf(rules, core.Setup{}, "2027-03-01"):                                  true,
		TableOf(later, core.Setup{}, ""):                                            true,
	}
	if len(tables) != 6 || !tables[TableOf(rules, core.Setup{Level: 1, Seed: 9, Options: map[string]string{"size": "small"}}, "")] {
		t.Errorf("the tables are %v", tables)
	}
}

func TestPublicDailySeedsNeverChange(t *testing.T) {
	if got := (Seeds{}).Of("2027-01-01", "blocks", "marathon"); got != 751129590960 {
		t.Errorf("got %d", got)
	}
}

func TestASecretSeedIsHiddenUntilItsDayCloses(t *testing.T) {
	seeds := Seeds{Secret: "one", PublicUntil: "2027-02-28"}
	seed := seeds.Of("2027-03-01", "g", "m")
	if seed == (Seeds{}).Of("2027-03-01", "g", "m") || seed == (Seeds{Secret: "two"}).Of("2027-03-01", "g", "m") {
		t.Error("the seed does not depend on the secret")
	}
	if seeds.Of("2027-02-28", "g", "m") != (Seeds{}).Of("2027-02-28", "g", "m") {
		t.Error("a board that was dealt before the secret has changed")
	}
	for after, want := range map[time.Duration]bool{0: true, 13*time.Hour - time.Second: true, 13 * time.Hour: false} {
		if seeds.Hides("g", "m", seed, noon.Add(after)) != want {
			t.Errorf("%v after noon it should be hidden: %v", after, want)
		}
	}
	if seeds.Hides("g", "m", 7, noon) || !(Seeds{Err: ErrLocked}).Hides("g", "m", seed, noon) {
		t.Error("another seed is hidden, or this one shows when the secret cannot be read")
	}
}

func TestStreakCountsUTCDays(t *testing.T) {
	for want, days := range map[int][]string{
		0: {"2027-02-27"},
		2: {"2027-02-28", "2027-02-27", "2027-02-25"},
		3: {"2027-02-27", "2027-03-01", "2027-02-28"},
	} {
		if got := Streak(days, noon.In(time.FixedZone("", 14*3600))); got != want {
			t.Errorf("%v is a streak of %d, not %d", days, want, got)
		}
	}
}

func TestOnlyARunThatCanRankEarnsStars(t *testing.T) {
	for name, c := range map[string]struct {
		change       func(*Checkpoint, *Facts)
		earns, opens bool
	}{
		"an unfinished run": {func(*Checkpoint, *Facts) {}, true, true},
		"a finished one":    {func(c *Checkpoint, _ *Facts) { c.State = Finished }, true, true},
		"a chosen seed":     {func(c *Checkpoint, _ *Facts) { c.Standing = ChosenSeed }, false, true},
		"an assist":         {func(c *Checkpoint, _ *Facts) { c.Outcome.Assisted = true }, false, true},
		"a preview":         {func(_ *Checkpoint, f *Facts) { f.Standing = Previewed }, false, true},
		"a chosen map":      {func(c *Checkpoint, _ *Facts) { c.Record.Setup.Map = &core.File{} }, false, false},
		"a take-over":       {func(c *Checkpoint, _ *Facts) { c.Record.TakenOver = true }, false, false},
	} {
		checkpoint, facts := finished(t, "points"), Facts{}
		checkpoint.State = Saved
		checkpoint.Outcome.Cleared = []core.Cleared{{Level: 1, Stars: 2, Ticks: 30}} // the next level has not begun
		c.change(&checkpoint, &facts)
		verdict := Quota{}.Judge(checkpoint, facts)
		if earns, opens := len(verdict.Cleared) == 1, verdict.Add.Level == 2; earns != c.earns || opens != c.opens {
			t.Errorf("%s: %+v", name, verdict)
		}
	}
}
