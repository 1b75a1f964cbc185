package sqlite

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
)

func overwriteAt(t *testing.T, path string, at int64, data []byte) {
	file := must(os.OpenFile(path, os.O_WRONLY, 0))
	must(file.WriteAt(data, at))
	check(t, file.Close())
}

// spoilRoot zeroes the start of the page through which a table is reached.
func spoilRoot(t *testing.T, path, table string) {
	db := connect(path, 1, frozen)
	root := must(column[int64](db, "SELECT rootpage FROM sqlite_schema WHERE name = $1", table))[0]
	check(t, db.Close())
	overwriteAt(t, path, (root-1)*pageSize, make([]byte, 16))
}

// bothVersions runs a test on a server's store as the first release left it, and once migrated.
func bothVersions(t *testing.T, test func(t *testing.T, path string, m manifest)) {
	for version := 1; version <= Version; version++ {
		t.Run(fmt.Sprint("schema ", version), func(t *testing.T) {
			t.Parallel()
			path, m := releasedStore(t, "server")
			if version > 1 {
				db := New(path)
				check(t, errors.Join(db.Open(), db.Close()))
			}
			test(t, path, m)
		})
	}
}

func TestDamageFailsOnlyWhatNeedsIt(t *testing.T) {
	bothVersions(t, func(t *testing.T, path string, m manifest) {
		spoilRoot(t, path, "chunks")
		_, st := open(t, path)
		_, err := st.Load(t.Context(), 1)
		wantError(t, err, ErrDamaged)
		check(t, CheckAccounts(path))
		check(t, st.Create(t.Context(), account.Account{ID: "key", Name: "New"}))
		if !must(account.Find(t.Context(), st, "mallory")).Banned || must(st.Entry(t.Context(), 1)).Score != m.Runs[0].Score {
			t.Error("a ban or a score is gone")
		}
		wantError(t, Backup(t.Context(), path, path+".copy"), ErrDamaged)
	})
}

func TestSalvageFindsRowsBehindDamage(t *testing.T) {
	for name, spoil := range map[string]func(*testing.T, string){
		"header": func(t *testing.T, path string) { overwriteAt(t, path, 0, make([]byte, 16)) },
		"schema": func(t *testing.T, path string) { overwriteAt(t, path, 100, bytes.Repeat([]byte{0xff}, 3000)) },
		"chunks": func(t *testing.T, path string) { spoilRoot(t, path, "chunks") },
		"runs":   func(t *testing.T, path string) { spoilRoot(t, path, "runs") },
	} {
		t.Run(name, func(t *testing.T) {
			bothVersions(t, func(t *testing.T, path string, m manifest) {
				spoil(t, path)
				before, to := must(os.ReadFile(path)), newPath(t)
				_, err := Check(path)
				wantError(t, err, ErrDamaged)
				if found := must(Salvage(path, to)); found != (Salvaged{Runs: len(m.Runs), Accounts: 8}) {
					t.Errorf("it found %+v of %d runs", found, len(m.Runs))
				}
				kept := must(Restore(path, to))
				_, st := open(t, path)
				checkRuns(t, st, m)
				if !bytes.Equal(before, must(os.ReadFile(kept))) || !must(account.Find(t.Context(), st, "mallory")).Banned {
					t.Error("the damaged file has changed, or a ban is gone")
				}
			})
		})
	}
}

func TestSalvageSaysWhatIsLost(t *testing.T) {
	bothVersions(t, func(t *testing.T, path string, m manifest) {
		spoilRoot(t, path, "players") // its only page
		wantError(t, CheckAccounts(path), ErrDamaged)
		to := newPath(t)
		found := must(Salvage(path, to))
		_, st := open(t, to)
		if found.Runs != len(m.Runs) || found.LostAccounts == 0 || must(account.Find(t.Context(), st, "jane.doe")).ID != m.Accounts[0].ID {
			t.Errorf("it found %+v", found)
		}
	})
}

func TestSalvageReadsTheLogAndNotWhatWasDeleted(t *testing.T) {
	path, to := storeWith(t, 60), newPath(t)
	_, st := open(t, path)
	execute(t, path, "DELETE FROM runs WHERE id > 2")
	check(t, finish(t, st, 99))
	copied := newPath(t)
	for _, suffix := range []string{"", "-wal"} { // as a kill leaves them
		check(t, os.WriteFile(copied+suffix, must(os.ReadFile(path+suffix)), 0o600))
	}
	if found := must(Salvage(copied, to)); found != (Salvaged{Runs: 3}) {
		t.Errorf("it found %+v", found)
	}
}

func TestSalvageGivesASoundStoreWhateverTheDamage(t *testing.T) {
	bothVersions(t, func(t *testing.T, path string, m manifest) {
		whole, random := must(os.ReadFile(path)), core.NewRand(1, 0)
		for range 8 {
			spoilt := slices.Clone(whole)
			for range 60 {
				spoilt[random.Intn(len(spoilt))] = byte(random.Intn(256))
			}
			check(t, os.WriteFile(path, spoilt[:len(spoilt)-random.Intn(2*pageSize)], 0o600))
			to := newPath(t)
			found := must(Salvage(path, to))
			if findings, err := Check(to); err != nil || found.Runs < len(m.Runs)/2 {
				t.Fatalf("it found %+v, and checking gives %v %v", found, err, findings)
			}
		}
	})
}

func TestSalvageTellsMedalsFromDailyBoards(t *testing.T) {
	path, to := storeWith(t, 0), newPath(t)
	execute(t, path, "INSERT INTO medals VALUES ('', 'maze', 'fruit', 1, 5, 7); INSERT INTO dailies VALUES ('', '2027-03-01', 'maze', 'arcade', 7, 1)")
	must(Salvage(path, to))
	_, st := open(t, to)
	awards, days := must(st.Awards(t.Context(), account.Local)), must(st.FinishedDays(t.Context(), account.Local))
	if len(awards) != 1 || awards[0].Medal != "fruit" || len(days) != 1 {
		t.Errorf("it found the medals %v, and the days %v", awards, days)
	}
}

func TestSalvageHasMedalsWorkedOutAgain(t *testing.T) {
	path, to := storeWith(t, 3), newPath(t)
	execute(t, path, "UPDATE runs SET examined = TRUE")
	must(Salvage(path, to))
	_, st := open(t, to)
	run := must(st.Entry(t.Context(), 1))
	if ids := must(st.Unexamined(t.Context(), run.Player, run.Game)); len(ids) != 3 {
		t.Errorf("the runs to be examined are %v", ids)
	}
}

func TestSalvageKeepsMapsAndTheStarsOfLevels(t *testing.T) {
	path, to := storeWith(t, 0), newPath(t)
	execute(t, path, `INSERT INTO maps VALUES ('key', 'mine', 0, 'stars', CAST('11' AS BLOB));
		INSERT INTO levels VALUES ('key', 'marbles', 'adventure', 1, 4, 2, 600, 5, 5)`)
	must(Salvage(path, to))
	_, st := open(t, to)
	maps := must(st.Maps(t.Context(), "key", false))
	levels := must(st.Cleared(t.Context(), "key", "marbles", core.Mode{Name: "adventure", Epoch: 1}))
	if len(maps) != 1 || maps[0].Text != "11" || !slices.Equal(levels, []core.Cleared{{Level: 4, Stars: 2, Ticks: 600}}) {
		t.Errorf("it found the maps %v, and the levels %v", maps, levels)
	}
}

// Salvage tells tables apart by their numbers of columns, but for two pairs.
func TestNoTwoTablesHaveOneWidth(t *testing.T) {
	db := connect(storeWith(t, 0), 1, frozen)
	defer db.Close() //nolint:errcheck // it only reads
	for width, tables := range must(tablesByWidth(db)) {
		slices.Sort(tables)
		isKnownPair := slices.Equal(tables, []string{"dailies", "medals"}) || slices.Equal(tables, []string{"chunks", "keys"})
		if len(tables) > 1 && !isKnownPair || tables[0] == "runs" && versionByWidth[width] != Version {
			t.Errorf("%v: %d columns", tables, width)
		}
	}
}

func TestSalvageTellsKeysFromChunks(t *testing.T) {
	path, to := storeWith(t, 1), newPath(t)
	execute(t, path, "INSERT INTO keys VALUES ('laptop', 'ann', 5)")
	found := must(Salvage(path, to))
	_, st := open(t, to)
	if owner := must(st.Owner(t.Context(), "laptop")); owner != "ann" || found != (Salvaged{Runs: 1}) {
		t.Errorf("it found %+v, and the key opens %q", found, owner)
	}
}

func TestSalvageGivesNoRemovedKeyItsAccountBack(t *testing.T) {
	path, to, ctx := storeWith(t, 0), newPath(t), t.Context()
	db, st := open(t, path)
	check(t, st.Create(ctx, account.Account{ID: "stolen", Name: "Ann"}))
	check(t, st.AddKey(ctx, "stolen", "laptop", time.Now(), func(_, _ account.Keyring) error { return nil }))
	check(t, st.RemoveKey(ctx, "stolen", "stolen", time.Now(), func(account.Keyring) error { return nil }))
	check(t, db.Close())
	spoilRoot(t, path, "keys") // its only page
	wantError(t, CheckAccounts(path), ErrDamaged)
	must(Salvage(path, to))
	_, st = open(t, to)
	if keys := must(st.Keyring(ctx, "stolen")).Keys; len(keys) != 1 || keys[0].Fingerprint != "laptop" {
		t.Errorf("her account has the keys %+v", keys)
	}
}
