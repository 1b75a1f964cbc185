//go:build unix

package sqlite

import (
	"testing"

	"github.com/runecade/runecade/games/arcade/store/storetest"
)

func BenchmarkBusyServer(b *testing.B) {
	db, _ := open(b, newPath(b))
	storetest.BusyServer(b, db)
}
