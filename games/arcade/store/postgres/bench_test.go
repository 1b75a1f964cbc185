//go:build unix

package postgres

import (
	"context"
	"testing"

	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/storetest"
)

// countedDB notes the round trips of its last write.
type countedDB struct {
	*DB
	link  *link
	trips int64
}

func (db *countedDB) Write(ctx context.Context, f func(store.Tx) error) error {
	before := db.link.trips.Load()
	defer func() { db.trips = db.link.trips.Load() - before }()
	return db.DB.Write(ctx, f)
}

func BenchmarkBusyServer(b *testing.B) {
	l := newLink(b)
	db := &countedDB{DB: open(b, l.url), link: l}
	storetest.BusyServer(b, db)
	b.ReportMetric(float64(db.trips), "round-trips/op")
}
