package server_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/store"
)

// paintPair paints two stars on a new board.
const paintPair = "2\r\x1b[C\r"

func TestMapsLiveInTheAccount(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	editor := open(t, s.player("eve"), "map edit pair --game stars").waitFor("no move")
	editor.Send(paintPair + "sq")
	editor.wantEnd(0, "")

	wantRun(t, s.player("eve"), "map show PAIR", 0, "\n.22.......\n")
	wantRun(t, s.player("eve"), "map list", 0, "yours")
	wantRun(t, s.player("bob"), "map show pair", 1, "no such map")
	open(t, s.player("eve"), "stars --map pair").waitFor(inGame).quit()
	menu := open(t, s.player("eve"), "")
	choose(t, menu, "Maps")
	menu.waitFor("pair").quit()
	if _, err := os.Stat(filepath.Join(s.home, "maps")); err == nil {
		t.Error("a visitor's map is a file")
	}
	wantRun(t, s.player("eve"), "delete --everything", 0, "is deleted")
	s.wantNoTrace(string(idOf(t, "eve")))
}

func TestADroppedConnectionKeepsUnsavedWork(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	client := s.player("ann")
	editor := open(t, client, "map edit pair --game stars").waitFor("no move")
	editor.Send(paintPair)
	editor.waitFor("playable")
	check(t, client.Close())
	eventually(t, "the draft", func() (bool, any) {
		drafts := s.mapsOf("ann", true)
		return len(drafts) == 1 && strings.Contains(drafts[0].Text, ".22."), drafts
	})
	menu := open(t, s.player("ann"), "").waitFor("UNSAVED WORK")
	menu.Send("y")
	menu.waitFor("playable")
}

func (s *inProcess) mapsOf(name string, drafts bool) (maps []store.Map) {
	openStore(s.t, s.home, func(st *store.Store) {
		var err error
		maps, err = st.Maps(s.t.Context(), idOf(s.t, name), drafts)
		check(s.t, err)
	})
	return maps
}

func TestAVisitorsMapNameIsNeverAFile(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	file := filepath.Join(t.TempDir(), "secret.board")
	check(t, os.WriteFile(file, []byte("77777\n"), 0o600))
	for _, command := range []string{"map show ", "map edit ", "stars --map ", "demo stars --map ", "map check "} {
		editor := open(t, s.player("ann"), command+filepath.ToSlash(file))
		editor.wantEnd(map[bool]int{false: 1, true: 2}[command == "map check "], "runecade: ")
		if strings.Contains(editor.String(), "77777") {
			t.Errorf("%s showed the file", command)
		}
	}
}

func TestMapsAreLimitedInNumberAndByTheQuota(t *testing.T) {
	t.Parallel()
	for reason, quota := range map[string]int64{"at most 50 maps": 0, "storage is full": 1000} {
		s := serve(t, func(s *inProcess) { s.Quota.PerPlayer = quota })
		openStore(t, s.home, func(st *store.Store) {
			for i := range 50 {
				m := store.Map{Name: fmt.Sprint("old", i), Game: "stars", Text: "11\n"}
				check(t, st.PutMap(t.Context(), idOf(t, "ann"), m, func(store.MapFacts) error { return nil }))
			}
		})
		editor := open(t, s.player("ann"), "map edit new --game maze").waitFor("playable")
		editor.Send("s")
		editor.waitFor(reason)
		editor = open(t, s.player("ann"), "map edit old7").waitFor("playable")
		editor.Send("2fs")
		eventually(t, "an old map can still be changed", func() (bool, any) {
			shown, _ := run(t, s.player("ann"), "map show old7")
			return shown == "22\n", shown
		})
	}
}

func TestAGuestEditsAndPlaysButKeepsNothing(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	editor := open(t, s.guest(), "map edit fleeting --game maze").waitFor("nothing is kept")
	editor.Send("s")
	editor.waitFor("until you leave").Send("p")
	editor.waitFor("p edit").quit()
	s.wantNoTrace("fleeting")
}
