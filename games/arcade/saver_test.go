package arcade

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

func TestUnsavedScoreOutlastsManyRestarts(t *testing.T) {
	var sv saver
	var placings []store.Placing
	add := func(snap store.Snapshot) {
		sv.add(&pendingSave{&store.Ticket{Standing: store.Ranked}, snap, func(p store.Placing) { placings = append(placings, p) }})
	}
	add(store.Snap(tally.Play(tally.Start(t, core.Setup{}), 7, 1, tally.Lose)))
	left := store.Snap(tally.Start(t, core.Setup{}))
	left.Shelved = true
	for range 2 * maxUnsaved {
		add(left)
	}
	st := store.New(filepath.Join(t.TempDir(), "store.db"))
	if err := errors.Join(sv.flush(st), st.Close()); err != nil || len(placings) != maxUnsaved || placings[0].Place != 1 {
		t.Errorf("got %+v, %v", placings, err)
	}
}
