package frozen

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
)

// The accounts of a frozen home.
const (
	ann     account.ID = "SHA256:ann"
	bob     account.ID = "SHA256:bob"
	mallory account.ID = "SHA256:mallory"
)

func nameOf(player account.ID) string {
	return map[account.ID]string{ann: "Ann 李", bob: "Bob", mallory: "Mallory", account.Local: "Ada"}[player]
}

// writeHome uses every table of a store, and keeps it in a folder with its inventory.
func writeHome(t *testing.T, folder string) {
	dir := t.TempDir()
	h := openHome(t, dir)
	must(h.store.Remember(t.Context(), store.DailySecret, "NOTASECRET"))
	h.addAccounts(string(readFile(t, folder+"/settings.toml")))
	h.addMaps(folder + "/maps")
	for _, game := range releasedGames {
		for _, mode := range game.Rules.Latest().Modes {
			h.addRuns(game, mode)
		}
	}
	h.close()
	writePacked(t, folder+packedStore, readFile(t, dir+"/runecade.db"))
	check(t, os.Remove(dir+"/runecade.db"))
	leaveWaiting(t, dir+"/waiting")
	check(t, os.RemoveAll(folder+besideStore))
	check(t, os.CopyFS(folder+besideStore, os.DirFS(dir)))
	lines := slices.Compact(slices.Sorted(slices.Values(inventory(t, folder))))
	writeFile(t, folder+inventoryFile, []byte(strings.Join(lines, "")))
}

func (h *home) addAccounts(settings string) {
	ctx := h.Context()
	for _, id := range []account.ID{ann, bob, mallory} {
		check(h.T, account.Enrol(ctx, h.store, account.Account{ID: id, Name: nameOf(id)}))
	}
	check(h.T, h.store.EditSettings(ctx, ann, func(string) string { return settings }))
	must(account.RemoveName(ctx, h.store, mallory))
	check(h.T, h.store.SetBanned(ctx, mallory, true))

	const laptop = "SHA256:laptop"
	holder := func(id account.ID) account.Holder {
		return account.Holder{Store: h.store, Player: id, Key: string(id), Now: homeTime}
	}
	must(holder(laptop).Apply(ctx, must(holder(ann).Invite(ctx))))
	check(h.T, holder(ann).Confirm(ctx, laptop))
	must(holder(bob).Invite(ctx))
}

// addMaps makes a map and a draft of each sample map.
func (h *home) addMaps(folder string) {
	allow := func(store.MapFacts) error { return nil }
	for _, path := range glob(h.T, folder+"/*.canonical") {
		m := must(shelf.ReadFile(releasedGames, strings.TrimSuffix(path, filepath.Ext(path))))
		check(h.T, h.store.PutMap(h.Context(), ann, store.Map{Name: m.Name, Game: m.Game.Name, Text: m.Text}, allow))
		if m.Game.Maps.Edit != nil {
			check(h.T, h.store.PutMap(h.Context(), bob, store.Map{Name: m.Name, Game: m.Game.Name, Text: m.Text, Draft: true}, allow))
			m.Path = "/maps/" + filepath.Base(m.Path)
			check(h.T, h.shelf.SaveDraft(h.Context(), m))
		}
	}
}

// addRuns saves a game of a mode, and finishes others.
func (h *home) addRuns(game *games.Game, mode core.Mode) {
	skill := core.Novice
	request := runs.Request{Rules: game.Rules.Latest(), Setup: core.Setup{Mode: mode.Name, Seats: mode.UsualSeats()}}
	if mode.IsMatch() {
		request.Skill = &skill
	}
	play(h.Library(account.Local), game, request, 10, runs.Saved)
	switch {
	case mode.IsMatch():
		h.addMatch(game, mode, ann, bob)
		h.addMatch(game, mode, slices.Concat([]account.ID{bob}, slices.Repeat([]account.ID{account.Bot}, mode.UsualSeats()-1))...)
	case !mode.Training:
		play(h.Library(ann), game, request, 60, runs.Finished)
		request.Daily = runs.Day(homeTime())
		play(h.Library(bob), game, request, 2, runs.Finished)
	}
	for _, player := range []account.ID{account.Local, ann, bob} {
		check(h.T, h.Flush(h.Context(), player))
	}
}

// play lets the bot play for a while. To finish the run, it then waits for the end, and
// saves the game instead if none comes.
func play(library *runs.Library, game *games.Game, request runs.Request, seconds int, state runs.State) {
	const patience = 10 * 60 * core.Second
	name := nameOf(library.Player())
	playing := must(library.Start(request, name))
	defer playing.Close()
	run := playing.Run
	run.Simulate(game.Bot(core.Expert), seconds*core.Second)
	for state == runs.Finished && !run.Over() && run.Ticks < patience {
		run.Tick()
	}
	state = runs.Saved
	if run.Over() {
		state = runs.Finished
	}
	playing.Handle.Save(run, state, name)
}

// addMatch has all but the first seat give up.
func (h *home) addMatch(game *games.Game, mode core.Mode, players ...account.ID) {
	var names []string
	for _, player := range players {
		names = append(names, nameOf(player))
	}
	request := runs.Request{Rules: game.Rules.Latest(), Setup: core.Setup{Mode: mode.Name, Seats: len(players)}}
	run := must(request.Start(runs.Seeds{}, names...))
	run.Simulate(game.Bot(core.Average), 10*core.Second)
	for seat := 1; seat < len(players); seat++ {
		run.Apply(core.Action{Verb: run.Rules.Leave, Seat: uint8(seat)})
	}
	for !run.Over() {
		run.Tick()
	}
	h.SaveMatch(run, players, true, func(int, int64, *ladder.Change) {})
}

type lockedStore struct{ runs.Store }

func (lockedStore) Save(context.Context, []runs.Checkpoint, func(runs.Checkpoint, runs.Facts) runs.Verdict) ([]runs.Ack, error) {
	return nil, runs.ErrLocked
}

// leaveWaiting puts a result in a spool.
func leaveWaiting(t *testing.T, spool string) {
	keeper := runs.NewKeeper(runs.Config{Store: lockedStore{}, Spool: spool, Now: homeTime})
	game := releasedGames[0]
	play(keeper.Library(account.Local), game, runs.Request{Rules: game.Rules.Latest()}, 5, runs.Finished)
	_ = keeper.Close() // it reports the lock
	if len(glob(t, spool+"/*")) == 0 {
		t.Fatal("no result waits")
	}
}
