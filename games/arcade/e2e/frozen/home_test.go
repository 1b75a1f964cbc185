package frozen

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// A version's folder has a store, what lay beside it, and the inventory that its release made of them.
const (
	packedStore   = "/store.db.gz"
	besideStore   = "/home"
	inventoryFile = "/inventory.txt"
)

// A later release may find more in a home, such as new medals, but never less.
func TestHomesOpenWhole(t *testing.T) {
	for _, c := range collections()[1:] {
		folder := folderOf(c.version)
		found := inventory(t, folder)
		for line := range strings.Lines(string(readFile(t, folder+inventoryFile))) {
			if !slices.Contains(found, line) {
				t.Errorf("the home in %s has lost: %s", folder, line)
			}
		}
	}
}

// home is an open store, at a time when its daily boards and its link were open.
type home struct {
	*testing.T
	*runs.Keeper
	db    *sqlite.DB
	store *store.Store
	shelf *shelf.Folder
	lines []string
}

func homeTime() time.Time { return time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC) }

func openHome(t *testing.T, dir string) *home {
	h := &home{T: t, db: sqlite.New(dir + "/runecade.db")}
	h.store = store.New(h.db)
	h.shelf = shelf.NewFolder(releasedGames, files.Paths{Maps: "maps", Drafts: dir + "/drafts"})
	h.Keeper = runs.NewKeeper(runs.Config{
		Store: h.store, Rulebook: releasedGames.Rulebook(), Examine: releasedGames.Examine, Spool: dir + "/waiting", Now: homeTime,
	})
	return h
}

func (h *home) close() {
	check(h.T, h.Close())
	check(h.T, h.db.Close())
}

// inventory opens a copy of a folder's home, and returns a line for each thing in it.
func inventory(t *testing.T, folder string) []string {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(folder+besideStore)))
	writeFile(t, filepath.Join(dir, "runecade.db"), readPacked(t, folder+packedStore))
	h := openHome(t, dir)
	defer h.close()
	check(t, h.SaveSpooled())
	check(t, h.Flush(t.Context(), account.Local))

	h.note("secret", must(h.store.Recall(t.Context(), store.DailySecret)))
	for _, draft := range must(h.shelf.Drafts(t.Context())) {
		h.note("draft", draft.Game.Name, draft.Name, shortHash(draft.Text))
	}
	for _, a := range must(h.store.Accounts(t.Context(), time.Time{})) {
		h.noteAccount(a)
		h.noteMatches(a.ID)
		h.noteProgress(a.ID)
		h.noteRuns(a.ID)
	}
	h.noteProgress(account.Local)
	h.noteRuns(account.Local)
	for _, table := range must(h.store.Tables(t.Context(), "")) {
		for place, e := range must(h.store.Top(t.Context(), table, runs.EveryRun, 10)) {
			h.note("table", e.Game, e.Mode, e.Options, e.Daily, "place", place+1, "run", e.ID)
		}
	}
	return h.lines
}

func (h *home) note(words ...any) { h.lines = append(h.lines, fmt.Sprintln(words...)) }

func shortHash(text string) string { return fmt.Sprintf("%.6x", sha256.Sum256([]byte(text))) }

func (h *home) noteAccount(a account.Account) {
	h.note("account", a.ID, a.Name, "banned", a.Banned, "settings", shortHash(a.Settings))
	ring := must(h.store.Keyring(h.Context(), a.ID))
	h.note("link", a.ID, ring.Link.Code, "open", ring.Link.IsOpen(homeTime()))
	for _, key := range ring.Keys {
		h.note("key", key.Fingerprint, "opens", must(h.store.Owner(h.Context(), key.Fingerprint)))
	}
	for _, m := range slices.Concat(must(h.store.Maps(h.Context(), a.ID, false)), must(h.store.Maps(h.Context(), a.ID, true))) {
		h.note("map", a.ID, m.Game, m.Name, "draft", m.Draft, shortHash(m.Text))
	}
}

func (h *home) noteMatches(player account.ID) {
	for _, game := range releasedGames {
		if r := must(h.store.Rating(h.Context(), player, game.Name)); r.Matches > 0 {
			h.note("rating", player, game.Name, int(r.Value), "matches", r.Matches, "wins", r.Wins)
		}
	}
	for _, match := range must(h.store.History(h.Context(), player, "", 100)) {
		for number, seat := range match.Seats {
			h.note("match", match.Replay, "seat", number, seat.Name, "bot", seat.Bot, "place", seat.Place)
		}
		if match.Change != nil {
			h.note("match", match.Replay, "rated", int(match.Change.Before), int(match.Change.After))
		}
	}
}

func (h *home) noteProgress(player account.ID) {
	for _, award := range must(h.store.Awards(h.Context(), player)) {
		if award.Earned {
			h.note("medal", player, award.Game, award.Medal, "run", award.Replay)
		}
	}
	for _, day := range must(h.store.FinishedDays(h.Context(), player)) {
		h.note("daily", player, day)
	}
	for _, rules := range releasedGames.Rulebook() {
		for _, mode := range rules.Modes {
			for _, cleared := range must(h.store.Cleared(h.Context(), player, rules.Game, mode)) {
				h.note("cleared", player, rules.Game, mode.Name, cleared.Level, "stars", cleared.Stars, "ticks", cleared.Ticks)
			}
			totals, _, err := h.store.Totals(h.Context(), player, rules.Game, mode.Name, 1)
			check(h.T, err)
			if totals.Runs > 0 {
				h.note("totals", player, rules.Game, mode.Name, totals.Runs, totals.Ticks, totals.Score)
			}
		}
	}
}

// noteRuns also verifies each finished run, and resumes each of the others.
func (h *home) noteRuns(player account.ID) {
	library := h.Library(player)
	for _, e := range must(library.List(h.Context(), runs.Filter{}, -1)) {
		var run *record.Run
		if e.State == runs.Finished {
			run = must(must(library.Replay(h.Context(), e.ID)).Claim.Verify())
		} else {
			playing := must(library.Resume(h.Context(), e.ID))
			run = playing.Run
			playing.Close()
		}
		h.note("run", e.ID, player, e.Name, e.Game, e.Mode, e.State, e.Standing, "score", e.Score, run.Outcome(e.Seat).Score,
			"seconds", run.Ticks/core.Second, "actions", len(run.Steps), "bots", run.Skill)
	}
}
