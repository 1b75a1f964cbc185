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
