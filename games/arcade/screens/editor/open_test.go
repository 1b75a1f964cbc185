package editor

import (
	"path/filepath"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/core"
)

// byName is a shelf that tells maps apart by their names alone, as a visitor's does.
type byName struct {
	shelf.Shelf
	folder string
}

func (s byName) New(game *games.Game, name string) shelf.Map {
	return shelf.Map{Game: game, File: core.File{Name: name}, Own: true, Path: filepath.Join(s.folder, name)}
}

// withDraftOfABoard returns a bench whose shelf has only unsaved work on a board.
func withDraftOfABoard(t *testing.T, name string) *bench {
	b := newBench(t)
	b.env.Shelf = byName{b.env.Shelf, b.paths.Maps}
	draft := b.env.Shelf.New(b.Games.Find("stars"), name)
	draft.Text = boardAfter
	b.Check(b.env.Shelf.SaveDraft(t.Context(), draft))
	return b
}

func TestACopyDoesNotTakeTheNameOfAnotherGamesDraft(t *testing.T) {
	b := withDraftOfABoard(t, "lantern-1")
	shipped, _ := shelf.Named(shelf.Shipped(b.Games), "lantern")
	if name := b.openMap(shipped).saving.file.Name; name != "lantern-2" {
		t.Errorf("the copy is called %s", name)
	}
}

func TestANewMapDoesNotOverwriteAnotherGamesDraft(t *testing.T) {
	b := withDraftOfABoard(t, "mine")
	Open(b.env, b.env.Shelf.New(b.Games.Find("maze"), "mine"), b.Back)
	b.Want("(home)", "already a map called mine")
}
