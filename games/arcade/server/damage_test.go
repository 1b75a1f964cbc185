package server_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/store/sqlite"
)

// part is a table or an index, and where its first page begins.
type part struct {
	name, table string
	offset      int
}

func openSQL(tb testing.TB, home string) *sql.DB {
	db, err := sql.Open("sqlite", storePath(home))
	check(tb, err)
	tb.Cleanup(func() { _ = db.Close() })
	return db
}

func partsOf(t *testing.T, home string) (parts []part) {
	db := openSQL(t, home)
	rows, err := db.Query("SELECT name, tbl_name, (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size")
	check(t, err)
	defer rows.Close()
	for rows.Next() {
		var p part
		check(t, rows.Scan(&p.name, &p.table, &p.offset))
		parts = append(parts, p)
	}
	check(t, rows.Err())
	check(t, db.Close())
	return parts
}

// damagedCopy returns a home whose store has 16 bytes zeroed, and that store's contents.
func damagedCopy(t *testing.T, sound []byte, offset int) (home string, damaged []byte) {
	home, damaged = t.TempDir(), slices.Clone(sound)
	clear(damaged[offset : offset+16])
	check(t, os.WriteFile(storePath(home), damaged, 0o600))
	return home, damaged
}

func TestDamageFailsOnlyWhatNeedsIt(t *testing.T) {
	t.Parallel()
	s := serveIn(t, firstRelease(t).home, nil)
	wantRun(t, s.guest(), "scores", 0, "jane.doe")
	s.stop()
	parts := append(partsOf(t, s.home), part{name: "header"})
	sound, err := os.ReadFile(storePath(s.home))
	check(t, err)
	for _, p := range parts {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			home, damaged := damagedCopy(t, sound, p.offset)
			if p.table == "players" || p.table == "keys" || p.name == "header" {
				wantNoStart(t, home, damaged)
			} else {
				wantService(t, home, p)
			}
			if _, err := sqlite.Check(storePath(home)); err == nil {
				t.Error("the damaged store has been replaced")
			}
		})
	}
}

func wantNoStart(t *testing.T, home string, damaged []byte) {
	err := newServer(t, home).Open(t.Context())
	if text := fmt.Sprint(err); !strings.Contains(text, "serve check") || !strings.Contains(text, "serve restore") {
		t.Errorf("starting gives %v", err)
	}
	if now, err := os.ReadFile(storePath(home)); err != nil || !bytes.Equal(now, damaged) {
		t.Errorf("the store has changed: %v", err)
	}
}

// needs has, for each request, the tables without which it may fail.
var needs = map[string][]string{
	"scores":            {"runs"},
	"scores --unranked": {"runs"},
	"replay 1":          {"runs", "chunks"},
	"replay 66":         {"runs", "chunks", "seats"},
}

func wantService(t *testing.T, home string, damaged part) {
	s, old := serveIn(t, home, nil), firstReleaseManifest(t)
	jane := old.dial(s, "jane.doe")
	for command, tables := range needs {
		out, status := run(t, jane, command)
		mayFail, mustFail := slices.Contains(tables, damaged.table), slices.Contains(tables, damaged.name)
		switch {
		case status == 0 && !mustFail && strings.Contains(out, "jane.doe"):
		case status == 1 && mayFail && out == "runecade: the store is damaged\n":
			waitFor(t, &s.log, `"msg":"store failed","error":"the store is damaged"`)
		default:
			t.Errorf("%s: status %d, %.200q", command, status, out)
		}
	}

	wantRun(t, old.dial(s, "mallory"), "scores", 1, "banned")
	newcomer := open(t, s.player("eve"), "")
	choose(t, newcomer, "Name")
	rename(newcomer.waitFor("YOUR NAME"), "jane.doe")
	newcomer.waitFor("That name is taken").quit()

	if damaged.table == "facts" { // without its secret, the server must not deal the public board instead
		open(t, s.player("eve"), "blocks --daily").waitFor("The store is damaged").quit()
	}

	// Whatever is damaged, a finished score is stored, or else waits on the disk.
	game := open(t, s.player("eve"), "blocks")
	topOut(t, game.waitFor(inGame))
	game.quit()
	if shown := game.raw.String() + game.errors.String(); strings.Contains(shown, "runecade.db") {
		t.Errorf("a path is shown: %q", &game.errors)
	}
	s.stop()
	waiting, _ := os.ReadDir(s.Paths.Waiting) // it is made only when it is needed
	if len(waiting) == 0 {
		var finished int
		query := "SELECT count(*) FROM runs NOT INDEXED WHERE player = $1 AND state = 'finished'"
		if err := openSQL(t, home).QueryRow(query, idOf(t, "eve")).Scan(&finished); finished != 1 {
			t.Errorf("her score is lost: %v\n%s", err, &s.log)
		}
	} else if !strings.Contains(game.errors.String(), "the store is damaged") {
		t.Errorf("her score waits, but she is told %q", &game.errors)
	}
}
