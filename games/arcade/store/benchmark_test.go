package store

import (
	"database/sql"
	"fmt"
	"testing"
	"time"

	"modernc.org/sqlite"

	tally "github.com/runecade/runecade/games/record/recordtest"
)

// fill stores about n runs: half of them ranked in one table, and the rest unranked
// or left for a new game. The one run to continue is the oldest.
func (r rig) fill(n int) {
	r.save(rankedTicket(), r.start())
	r.score(rankedTicket(), 1)
	r.must(r.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
			INSERT INTO runs (lineage, updated, finished, shelved, player, name, seat, rival, game, mode, options, daily,
				seed, standing, merit, score, figures)
			SELECT i, updated + i, i % 4 > 0, i % 4 = 0, player, name, seat, rival, game, mode, options, daily,
				seed, iif(i % 4 = 1, 'assisted', 'ranked'), iif(i % 4 > 0, i % 9973, NULL), i % 9973, figures
			FROM n, runs WHERE id = 2;
			INSERT INTO chunks SELECT id, 1, (SELECT data FROM chunks WHERE run = 2) FROM runs WHERE id > 2`, n)
		return err
	}))
}

// everydayUses are the calls behind each screen.
var everydayUses = []struct {
	name string
	use  func(rig)
}{
	{"start-up", func(r rig) {
		r.must(r.Close())
		r.continuable("")
		r.totals("points")
	}},
	{"continue", func(r rig) { r.load(r.continuable("tally")) }},
	{"nothing to continue", func(r rig) { r.continuable("chess") }},
	{"score table", func(r rig) {
		r.totals("race")
		for _, viewer := range []Player{Local, "visitor"} {
			_, err := r.Top(viewer, pointsTable, 50)
			r.must(err)
		}
		_, err := r.Tables("2030-01-01")
		r.must(err)
		_, err = r.Unranked(Local, "tally", "race", 50)
		r.must(err)
	}},
	{"recent runs", func(r rig) {
		_, err := r.Recent(Local, false, 25)
		r.must(err)
	}},
	{"daily", func(r rig) {
		_, err := r.FirstAttempt(Local, pointsTable)
		r.must(err)
		_, err = r.Streak(Local, time.Now())
		r.must(err)
	}},
	{"finish in first place", func(r rig) {
		r.save(rankedTicket(), tally.Play(r.start(), int(time.Now().UnixMilli()%1e9), 1, tally.Win))
	}},
	// Its place is counted along the index: the one cost that grows with a table.
	{"finish in last place", func(r rig) { r.score(rankedTicket(), 0) }},
}

func BenchmarkStoredRuns(b *testing.B) {
	for _, n := range []int{100, 100_000} {
		r := newRig(b)
		r.fill(n)
		for _, c := range everydayUses {
			b.Run(fmt.Sprint(n, "/", c.name), func(b *testing.B) {
				for b.Loop() {
					c.use(rig{r.Store, b})
				}
			})
		}
	}
}

// A query that has lost its index reads more pages from a larger store.
func TestWorkDoesNotGrowWithTheStore(t *testing.T) {
	t.Parallel()
	small, large := newRig(t), newRig(t)
	small.fill(200)
	large.fill(2500)
	for _, c := range everydayUses[:len(everydayUses)-1] {
		if few, many := small.pagesRead(c.use), large.pagesRead(c.use); many > few+25 {
			t.Errorf("%s reads %d pages of a small store, and %d of a large one", c.name, few, many)
		}
	}
}

// pagesRead returns how many different pages a use fetches from the file.
func (r rig) pagesRead(use func(rig)) (pages int) {
	r.must(r.Close())
	use(r)
	connection, err := r.db.Conn(r.tb.Context())
	r.must(err)
	r.must(connection.Raw(func(driver any) (err error) {
		pages, _, err = driver.(sqlite.DBStatus).Status(sqlite.DBStatusCacheMiss, false)
		return err
	}))
	r.must(connection.Close())
	return pages
}
