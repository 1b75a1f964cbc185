package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

var pointsTable = Table{Game: "tally", Mode: "points", Options: "size=small"}

// rig is a store on which any error fails the test.
type rig struct {
	*Store
	tb testing.TB
}

func newRig(tb testing.TB) rig {
	return rigAt(tb, filepath.Join(tb.TempDir(), "odd ?#% name", "store.db"))
}

func rigAt(tb testing.TB, path string) rig {
	s := New(path)
	tb.Cleanup(func() { _ = s.Close() }) // some tests break it
	return rig{s, tb}
}

func (r rig) must(err error) {
	r.tb.Helper()
	if err != nil {
		r.tb.Fatal(err)
	}
}

func (r rig) start() *replay.Run { return tally.Start(r.tb, core.Setup{}) }

func (r rig) save(ticket *Ticket, run *replay.Run) Placing {
	r.tb.Helper()
	placing, err := r.Save(ticket, Snap(run))
	r.must(err)
	return placing
}

func rankedTicket() *Ticket { return &Ticket{Name: "Ada", Standing: Ranked} }

// score finishes a new run with some points.
func (r rig) score(ticket *Ticket, points int) Placing {
	r.tb.Helper()
	return r.save(ticket, tally.Play(r.start(), points, 60, tally.Lose))
}

func (r rig) load(id int64) *Saved {
	r.tb.Helper()
	saved, err := r.Load(Local, id, games.List{{Name: "tally", Rules: tally.Rulebook()}})
	r.must(err)
	return saved
}

func (r rig) wantScores(viewer Player, table Table, want ...int) {
	r.tb.Helper()
	top, err := r.Top(viewer, table, -1)
	r.must(err)
	var got []int
	for _, e := range top {
		got = append(got, e.Score)
	}
	if !slices.Equal(got, want) {
		r.tb.Errorf("the table %v holds %v, want %v", table, got, want)
	}
}

func (r rig) totals(mode string) Totals {
	r.tb.Helper()
	totals, err := r.Totals(Local, "tally", mode, 3)
	r.must(err)
	return totals
}

func (r rig) continuable(game string) int64 {
	r.tb.Helper()
	entry, err := r.Continuable(Local, game)
	if r.must(err); entry == nil {
		return 0
	}
	return entry.ID
}

// later lets the store's clock, which counts milliseconds, move on.
func later() {
	for began := time.Now().UnixMilli(); time.Now().UnixMilli() == began; {
		runtime.Gosched()
	}
}

func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTableIsTheScoresInOrder(t *testing.T) {
	t.Parallel()
	r, random := newRig(t), core.NewRand(1, 0)
	var want []int
	for range 40 {
		points := random.Intn(25)
		ahead := len(slices.DeleteFunc(slices.Clone(want), func(n int) bool { return n < points }))
		want = slices.Insert(want, ahead, points)
		placing := r.score(rankedTicket(), points)
		wantEqual(t, placing, Placing{ID: placing.ID, Standing: Ranked, Place: ahead + 1, NewBest: ahead == 0 && points > 0})
	}
	r.wantScores(Local, pointsTable, want...)
	if best, ok, err := r.Best(Local, pointsTable); best != want[0] || !ok || err != nil {
		t.Errorf("the best is %d, %v, %v", best, ok, err)
	}
}

func TestTieGoesToTheFirstToFinish(t *testing.T) {
	t.Parallel()
	r, ticket := newRig(t), rankedTicket()
	slow := r.start()
	r.save(ticket, slow)
	quick := r.score(rankedTicket(), 5)
	later()
	placing := r.save(ticket, tally.Play(slow, 5, 1, tally.Lose))
	top, err := r.Top(Local, pointsTable, 2)
	if r.must(err); placing.Place != 2 || placing.NewBest || top[0].ID != quick.ID {
		t.Errorf("got %+v, and run %d is on top", placing, top[0].ID)
	}
}

func TestEachModeAndOptionHasATable(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.score(rankedTicket(), 1)
	r.save(rankedTicket(), tally.Play(tally.Start(t, core.Setup{Options: map[string]string{"size": "large"}}), 2, 1, tally.Lose))
	large := Table{Game: "tally", Mode: "points", Options: "size=large"}
	r.wantScores(Local, pointsTable, 1)
	r.wantScores(Local, large, 2)
	tables, err := r.Tables("2030-01-01")
	r.must(err)
	wantEqual(t, tables, []Table{large, pointsTable})
}

func TestTimeRanksARace(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	race := func(points, ticks int, end core.Verb) Placing {
		return r.save(rankedTicket(), tally.Play(tally.Start(t, core.Setup{Mode: "race"}), points, ticks, end))
	}
	race(900, 300, tally.Win)
	wantEqual(t, race(1, 200, tally.Win), Placing{ID: 2, Standing: Ranked, Place: 1, NewBest: true})
	wantEqual(t, race(5, 0, tally.Lose), Placing{ID: 3, Standing: GoalMissed})
	r.wantScores(Local, Table{Game: "tally", Mode: "race", Options: "size=small"}, 1, 900)
	wantEqual(t, r.totals("race").Latest, []int{-300, -200})
}

func TestWhatDoesNotRankIsStillKept(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.score(&Ticket{Standing: ChosenSeed}, 1)
	r.score(&Ticket{Standing: CustomMap}, 2)
	r.save(rankedTicket(), tally.Play(r.start(), 3, 1, tally.Cheat, tally.Win))
	r.wantScores(Local, pointsTable)
	kept, err := r.Unranked(Local, "tally", "points", 9)
	r.must(err)
	var got []string
	for _, e := range kept {
		got = append(got, fmt.Sprint(e.Standing, " ", r.load(e.ID).Run.Outcome(0).Score))
	}
	wantEqual(t, got, []string{"assisted 3", "custom-map 2", "chosen-seed 1"})
}

func TestSavedAtAnyMomentsARunComesBackExactly(t *testing.T) {
	t.Parallel()
	r, random := newRig(t), core.NewRand(2, 0)
	for range 6 {
		ticket, run := rankedTicket(), tally.Start(t, core.Setup{Seed: 1<<64 - 1})
		for !run.Over() {
			switch random.Intn(9) {
			case 0:
				run.Apply(core.Action{Verb: tally.Win})
			case 1, 2:
				run.Tick()
			case 3, 4, 5, 6:
				tally.Play(run, random.Intn(99), random.Intn(9))
			}
			saved := r.load(r.save(ticket, run).ID)
			wantEqual(t, string(saved.Run.Text()), string(run.Text()))
			wantEqual(t, saved.Outcome, run.Outcome(0))
			wantEqual(t, saved.Seed, run.Setup.Seed)
			if random.Intn(2) == 0 {
				ticket, run = saved.Ticket, saved.Run
			}
		}
	}
	wantEqual(t, r.totals("points").Runs, 6)
	wantEqual(t, r.continuable(""), 0)
}

func TestOneSavedRunScoresOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	other := rigAt(t, r.path)
	id := r.save(rankedTicket(), tally.Play(r.start(), 10, 5)).ID
	a, b, idle := r.load(id), other.load(id), other.load(id)

	r.save(a.Ticket, tally.Play(a.Run, 1, 5))
	fork := other.save(b.Ticket, tally.Play(b.Run, 2, 5)).ID
	wantEqual(t, []int{r.load(id).Score, r.load(fork).Score}, []int{11, 12})

	wantEqual(t, other.save(b.Ticket, tally.Play(b.Run, 0, 1, tally.Lose)).Standing, Ranked)
	wantEqual(t, r.save(a.Ticket, tally.Play(a.Run, 500, 1, tally.Lose)), Placing{ID: id, Standing: SecondEnding})
	other.save(idle.Ticket, idle.Run) // a window that only looked leaves no copy

	r.wantScores(Local, pointsTable, 12)
	wantEqual(t, r.load(id).Score, 511)
	wantEqual(t, r.totals("points"), Totals{Runs: 1, Ticks: 11, Score: 12, Latest: []int{12}})
	wantEqual(t, r.continuable(""), 0)
}

func TestContinueOffersTheLastRunLeft(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	wantEqual(t, r.continuable(""), 0)
	firstTicket, first := rankedTicket(), r.start()
	r.save(firstTicket, first)
	secondTicket, second := rankedTicket(), r.start()
	r.save(secondTicket, second)
	wantEqual(t, []int64{r.continuable(""), r.continuable("tally"), r.continuable("chess")}, []int64{2, 2, 0})

	later()
	r.save(firstTicket, first)
	wantEqual(t, r.continuable(""), 1)

	snap := Snap(first)
	snap.Shelved, snap.Name = true, "Eve"
	_, err := r.Save(firstTicket, snap)
	r.must(err)
	wantEqual(t, r.continuable(""), 2)
	recent, err := r.Recent(Local, false, 9)
	if r.must(err); len(recent) != 2 || recent[0].Name != "Eve" {
		t.Errorf("the recent runs are %+v", recent)
	}
}

func TestTotalsAndProgress(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for _, points := range []int{40, 10, 30, 20} {
		r.score(rankedTicket(), points)
	}
	want := Totals{Runs: 4, Ticks: 240, Score: 100, Latest: []int{10, 30, 20}}
	wantEqual(t, r.totals("points"), want)

	// Starting high, climbing on one's own map and taking over are no progress.
	r.save(rankedTicket(), tally.Start(t, core.Setup{Level: 9}))
	r.save(rankedTicket(), tally.Play(tally.Start(t, core.Setup{Map: &core.File{}}), 0, 1, tally.Climb))
	borrowed := tally.Play(r.start(), 999, 1, tally.Climb, tally.Win)
	borrowed.TakenOver = true
	r.save(rankedTicket(), borrowed)
	wantEqual(t, r.totals("points"), want)

	r.save(rankedTicket(), tally.Play(r.start(), 0, 1, tally.Climb, tally.Climb))
	r.save(rankedTicket(), tally.Play(r.start(), 0, 1, tally.Climb))
	want.Level = 3
	wantEqual(t, r.totals("points"), want)
}

func dailyTicket(day string) *Ticket { return &Ticket{Daily: day, Standing: Ranked} }

func TestOnlyTheFirstDailyAttemptRanks(t *testing.T) {
	t.Parallel()
	r, table := newRig(t), pointsTable
	table.Daily = "2030-03-01"
	ticket, first := dailyTicket(table.Daily), r.start()
	id := r.save(ticket, first).ID
	wantEqual(t, r.score(dailyTicket(table.Daily), 99).Standing, LaterAttempt)
	attempt, err := r.FirstAttempt(Local, table)
	if r.must(err); attempt.ID != id || attempt.Finished {
		t.Errorf("the first attempt is %+v", attempt)
	}
	wantEqual(t, r.save(ticket, tally.Play(first, 7, 1, tally.Lose)), Placing{ID: id, Standing: Ranked, Place: 1})
	wantEqual(t, r.score(dailyTicket("2030-03-02"), 8).Standing, Ranked)
	r.wantScores(Local, table, 7)
	r.wantScores(Local, pointsTable)
}

func TestStreakCountsUTCDays(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for _, day := range []string{"2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"} {
		r.score(dailyTicket(day), 1)
	}
	r.save(dailyTicket("2028-03-02"), r.start()) // never finished
	for now, want := range map[string]int{
		"2028-02-25T12:00:00Z": 0, "2028-02-27T00:00:00Z": 1, "2028-02-29T23:59:59Z": 2, "2028-03-01T00:00:00Z": 3,
		"2028-03-03T07:00:00+08:00": 3, "2028-03-02T20:00:00-05:00": 0,
	} {
		moment, err := time.Parse(time.RFC3339, now)
		r.must(err)
		if got, err := r.Streak(Local, moment); got != want || err != nil {
			t.Errorf("at %s: got %d, %v; want %d", now, got, err, want)
		}
	}
}

func TestVisitorsSeeOnlyWhatIsShared(t *testing.T) {
	t.Parallel()
	r, today := newRig(t), Day(time.Now().Add(time.Hour))
	own := r.score(rankedTicket(), 99).ID
	bob := func(daily string) *Ticket { return &Ticket{Player: "bob", Daily: daily, Standing: Ranked} }
	ranked, unfinished, daily := r.score(bob(""), 20).ID, r.save(bob(""), r.start()).ID, r.score(bob(today), 5).ID
	wantEqual(t, r.score(bob(""), 10).Place, 0)
	wantEqual(t, r.score(&Ticket{Player: "eve", Standing: Ranked}, 15).Place, 2)
	r.wantScores("eve", pointsTable, 20, 15)

	open := func(id int64) error {
		_, err := r.Load("eve", id, games.List{{Name: "tally", Rules: tally.Rulebook()}})
		return err
	}
	if open(ranked) != nil || open(own) == nil || open(unfinished) == nil || !errors.Is(open(daily), ErrDailyFirst) {
		t.Errorf("got %v; %v; %v; %v", open(ranked), open(own), open(unfinished), open(daily))
	}
	r.score(&Ticket{Player: "eve", Daily: today, Standing: Ranked}, 1)
	r.must(open(daily))
}

func TestRunThatDoesNotReplayIsRefusedAndKept(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	unfinished, finished := tally.Play(r.start(), 10, 5), tally.Play(r.start(), 10, 5, tally.Win)
	// Under these rules the first action ends the game.
	changed := tally.Rules()
	changed.Verbs[tally.Add], changed.Verbs[tally.Lose] = "lose", "add"
	for _, run := range []*replay.Run{unfinished, finished} {
		id := r.save(rankedTicket(), run).ID
		_, err := r.Load(Local, id, games.List{{Name: "tally", Rules: core.Rulebook{changed}}})
		broken, ok := errors.AsType[*BrokenError](err)
		if !ok || !strings.Contains(err.Error(), `claims score "10"`) {
			t.Fatalf("got error %v", err)
		}
		r.must(r.Shelve(Local, id))
		wantEqual(t, string(broken.Text), string(run.Text()))
		wantEqual(t, string(r.load(id).Run.Text()), string(run.Text()))
	}
	wantEqual(t, r.continuable(""), 0)
}
