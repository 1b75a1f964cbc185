package shelf_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/shelf"
)

func TestOnlyPlainNamesAreClean(t *testing.T) {
	for _, name := range []string{"a", "My maze_2", "迷宫-1", "été"} {
		if clean, err := shelf.CleanName(" " + name + " "); clean != name || err != nil {
			t.Errorf("%q became %q: %v", name, clean, err)
		}
	}
	for _, name := range []string{"", " ", "..", "a/b", `a\b`, "a.txt", "~", "-x", "a\x1b[2J", "a\u202eb", "\xff", strings.Repeat("a", 33)} {
		if _, err := shelf.CleanName(name); err == nil {
			t.Errorf("%q is clean", name)
		}
	}
}

func TestNoTwoShippedMapsShareAName(t *testing.T) {
	maps := shelf.Shipped(all.Games())
	for i, m := range maps {
		if other, found := shelf.Named(maps[:i], m.Name); found {
			t.Errorf("%s and %s both have a map %s", other.Game.Name, m.Game.Name, m.Name)
		}
	}
}

func TestThePlayersOwnMapHidesAShippedOneOfItsName(t *testing.T) {
	maps := shelf.Shipped(all.Games())
	maze, found := shelf.Named(maps, "Lantern")
	if !found || maze.Game.Name != "maze" {
		t.Fatalf("lantern is not the maze:\n%s", maze.Text)
	}
	own := maze
	own.Own = true
	if got, _ := shelf.Named(append(maps, own), "lantern"); !got.Own {
		t.Error("the shipped map hides the player's own")
	}
}

func TestAFolderKnowsTheGameOfWhatItSaved(t *testing.T) {
	list, home := all.Games(), t.TempDir()
	folder := shelf.NewFolder(list, files.Paths{Maps: filepath.Join(home, "maps"), Drafts: filepath.Join(home, "drafts")})
	m := folder.New(list.Find("stars"), "framed")
	m.Text = "1111111\n1222221\n1211121\n1222221\n1211121\n1222221\n1111111\n"
	if err := errors.Join(folder.SaveDraft(t.Context(), m), folder.Save(t.Context(), m, "")); err != nil {
		t.Fatal(err)
	}
	if err := folder.Save(t.Context(), m, ""); !errors.Is(err, shelf.ErrChanged) {
		t.Errorf("a new map over an old one: %v", err)
	}
	if err := os.WriteFile(filepath.Join(home, "drafts", "junk.json"), []byte(`{"game": "blocks"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	maps, _ := folder.Maps(t.Context())
	drafts, _ := folder.Drafts(t.Context())
	if len(maps) != 1 || maps[0] != m || len(drafts) != 0 {
		t.Errorf("it holds %v and the drafts %v", maps, drafts)
	}
}

func TestTheFirstSaveKeepsAFileWithComments(t *testing.T) {
	list := all.Games()
	folder := shelf.NewFolder(list, files.Paths{Maps: t.TempDir(), Drafts: t.TempDir()})
	m := folder.New(list.Find("stars"), "noted")
	const original = "# Pop the reds last.\nAAB\nABB\n"
	if err := os.WriteFile(m.Path, []byte(original), 0o600); err != nil {
		t.Fatal(err)
	}
	over := original
	for _, m.Text = range []string{"# another\nAAA\nABB\n", "AAA\nBBB\n"} {
		if err := folder.Save(t.Context(), m, over); err != nil {
			t.Fatal(err)
		}
		over = m.Text
	}
	kept, err := os.ReadFile(m.Path + "~")
	maps, _ := folder.Maps(t.Context())
	if string(kept) != original || len(maps) != 1 {
		t.Errorf("it kept %q (%v), and lists %v", kept, err, maps)
	}
}
