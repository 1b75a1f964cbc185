package sqlite

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

const samples = "../../e2e/testdata/"

// manifest is what the first release said was in one of its stores.
type manifest struct {
	Accounts []struct {
		ID             account.ID
		Name, Settings string
		Banned         bool
	}
	Totals []struct {
		Player     account.ID
		Game, Mode string
		runs.Totals
	}
	Runs []releasedRun
}

type releasedRun struct {
	ID                               int64
	Player, Rival                    account.ID
	Name, Game, Mode, Options, Daily string
	StartLevel                       int `json:"start_level"`
	Standing                         runs.Standing
	Finished, Shelved                bool
	Lineage                          string
	Score, Ticks                     int
	Steps                            string `json:"steps_sha256"`
}

// releasedStore returns a copy of a store that the first release wrote.
func releasedStore(t *testing.T, name string) (path string, m manifest) {
	path = newPath(t)
	check(t, os.WriteFile(path, store.Unpack(must(os.ReadFile(samples+"v1/"+name+".db.gz"))), 0o600))
	check(t, json.Unmarshal(must(os.ReadFile(samples+"v1/"+name+".json")), &m))
	return path, m
}

// checkRuns fails unless a store has every run of a manifest, whole.
func checkRuns(t *testing.T, st *store.Store, m manifest) {
	t.Helper()
	copies := map[string]int{}
	for _, want := range m.Runs {
		copies[want.Lineage]++
	}
	for _, want := range m.Runs {
		stored := must(st.Load(t.Context(), want.ID))
		run := must(must(record.Parse(string(stored.Text), all.Games().Rulebook())).Verify())
		got := want
		got.Player, got.Name, got.Game, got.Mode = stored.Player, stored.Name, stored.Game, stored.Mode
		got.Options, got.Daily, got.StartLevel = stored.Options, stored.Daily, stored.StartLevel
		got.Finished, got.Score, got.Ticks = stored.State == runs.Finished, stored.Score, stored.Ticks
		got.Steps = fmt.Sprintf("%x", sha256.Sum256(run.AppendSteps(nil, run.Steps)))
		if want.Finished || copies[want.Lineage] == 1 { // of several unfinished copies, only one can still rank
			got.Standing = stored.Standing
		}
		if diff := cmp.Diff(want, got); diff != "" || run.Setup.Rules != 1 || (len(stored.Rivals) == 2) != (want.Rival != "") {
			t.Errorf("run %d, with the rivals %v:\n%s", want.ID, stored.Rivals, diff)
		}
		isIt := func(e runs.Entry) bool { return e.ID == want.ID }
		listed := slices.ContainsFunc(must(st.Top(t.Context(), stored.Table, runs.EveryRun, -1)), isIt)
		if listed != (want.Finished && want.Standing == runs.Ranked) {
			t.Errorf("run %d is in its table: %v", want.ID, listed)
		}
	}
}

func TestTheFirstReleasesStoresOpenWhole(t *testing.T) {
	for _, name := range []string{"local", "server"} {
		t.Run(name, func(t *testing.T) {
			path, m := releasedStore(t, name)
			_, st := open(t, path)
			checkRuns(t, st, m)
			for _, want := range m.Accounts {
				got := must(st.Account(t.Context(), want.ID))
				if got.Name != want.Name || got.Banned != want.Banned || got.Settings != want.Settings || got.NameNotice == want.ID.IsGuest() {
					t.Errorf("%+v became %+v", want, got)
				}
			}
			for _, want := range m.Totals {
				if got, _, err := st.Totals(t.Context(), want.Player, want.Game, want.Mode, 0); got != want.Totals {
					t.Errorf("%+v became %+v, %v", want, got, err)
				}
			}
			must(Check(path))
		})
	}
}

func TestAReleasedMatchIsInEachHistoryOnce(t *testing.T) {
	path, m := releasedStore(t, "server")
	jane, john, ada, deleted := m.Accounts[0], m.Accounts[1], m.Accounts[3], m.Accounts[5]
	execute(t, path, fmt.Sprintf("DELETE FROM runs WHERE player = '%s'; DELETE FROM players WHERE id = '%[1]s'", deleted.ID))
	_, st := open(t, path)
	playedOut := []ladder.Seat{{Name: jane.Name, Place: 1}, {Name: john.Name, Place: 2}}
	resigned := []ladder.Seat{{Name: ada.Name, Place: 2}, {Name: "guest", Place: 1}}
	for player, want := range map[account.ID][]ladder.Seat{jane.ID: playedOut, john.ID: playedOut, ada.ID: resigned} {
		history := must(st.History(t.Context(), player, "", -1))
		if len(history) != 1 || !slices.Equal(history[0].Seats, want) || must(st.Entry(t.Context(), history[0].Replay)).Player != player {
			t.Errorf("the history is %+v, want one match of %+v", history, want)
		}
	}
	if history := must(st.History(t.Context(), deleted.ID, "", -1)); len(history) > 0 {
		t.Errorf("a deleted account has the history %+v", history)
	}
}

func TestTheSmallSampleOfSchema1Opens(t *testing.T) {
	path := newPath(t)
	check(t, os.WriteFile(path, must(os.ReadFile(samples+"schema-1.db")), 0o600))
	_, st := open(t, path)
	top := must(st.Top(t.Context(), runs.Table{Game: "blocks", Mode: "marathon", StartLevel: 1}, runs.VisitorsBests, -1))
	if saved := must(st.List(t.Context(), runs.Filter{State: runs.Saved}, -1)); len(saved) != 4 || len(top) != 1 || top[0].Name != "Bob" {
		t.Errorf("it has the saved games %v and the table %v", saved, top)
	}
}

func TestReleasedSavesFinishUnderTheirOwnRulesAndRankOnce(t *testing.T) {
	path, m := releasedStore(t, "local")
	_, st := open(t, path)
	keeper := runs.NewKeeper(runs.Config{Store: st, Rulebook: all.Games().Rulebook()})
	library, ranked := keeper.Library(account.Local), map[string]int{}
	for _, saved := range m.Runs {
		if !saved.Finished {
			playing := must(library.Resume(t.Context(), saved.ID))
			playing.Run.Simulate(all.Games().Find(saved.Game).Bot(core.Expert), playing.Run.Ticks+core.Second)
			playing.Handle.Save(playing.Run, runs.Saved, "Ada")
			playing.Close()
			playing = must(library.Resume(t.Context(), saved.ID))
			playing.Handle.Save(playing.Run, runs.Finished, "Ada")
		}
		replay := must(library.Replay(t.Context(), saved.ID))
		if replay.State != runs.Finished || replay.Claim.Setup.Rules != 1 {
			t.Errorf("run %d is %s under rules %d", saved.ID, replay.State, replay.Claim.Setup.Rules)
		}
		if replay.Standing == runs.Ranked {
			ranked[saved.Lineage]++
		}
		if ranked[saved.Lineage] > 1 {
			t.Errorf("run %d ranks beside a copy of itself", saved.ID)
		}
	}
	check(t, keeper.Close())
}

func TestAMigrationThatFailsChangesNothing(t *testing.T) {
	path, m := releasedStore(t, "server")
	execute(t, path, "CREATE TABLE facts (in_the_way)") // late in the migration
	db, _ := open(t, path)
	if db.Open() == nil {
		t.Fatal("it opened")
	}
	execute(t, path, "DROP TABLE facts")
	_, st := open(t, path)
	checkRuns(t, st, m)
}

func TestARunsNumberIsNotGivenOutAgain(t *testing.T) {
	path, m := releasedStore(t, "local")
	last := m.Runs[len(m.Runs)-1].ID
	execute(t, path, fmt.Sprintf("PRAGMA foreign_keys = on; DELETE FROM runs WHERE id = %d", last))
	_, st := open(t, path)
	check(t, finish(t, st, 1))
	if id := must(top(t, st))[0].ID; id != last+1 {
		t.Errorf("the run after %d is %d", last, id)
	}
}
