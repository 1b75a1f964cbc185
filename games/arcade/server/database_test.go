//go:build unix

package server_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/arcade/store/postgres"
	"github.com/runecade/runecade/games/arcade/store/postgres/postgrestest"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/term/termtest"
)

// node starts a server on a database, in an empty home.
func node(t *testing.T, url string) *inProcess {
	return serveIn(t, t.TempDir(), func(s *inProcess) { s.Database = url })
}

// hostCommand runs a command under "runecade serve", and returns all that it printed.
func hostCommand(t *testing.T, env []string, args ...string) (string, error) {
	command := exec.CommandContext(t.Context(), termtest.Binary(t), append([]string{"serve"}, args...)...)
	command.Env = append([]string{"RUNECADE_HOME=" + t.TempDir()}, env...)
	out, err := command.CombinedOutput()
	return string(out), err
}

func migrate(t *testing.T, from *inProcess, url string) error {
	db, err := postgres.New(url)
	check(t, err)
	_, err = server.Migrate(t.Context(), all.Games(), from.Paths, db)
	check(t, db.Close())
	return err
}

func sameHostKey(a, b *inProcess) bool {
	return bytes.Equal(a.HostKey.PublicKey().Marshal(), b.HostKey.PublicKey().Marshal())
}

func TestNodesShareTheHostKeyGamesAndBans(t *testing.T) {
	t.Parallel()
	url := postgrestest.URL(t)
	first, second := node(t, url), node(t, url)
	if !sameHostKey(first, second) {
		t.Error("the nodes have different host keys")
	}
	score := first.leaveUnfinished("ann", "blocks")
	first.stop()
	game := open(t, second.player("ann"), "blocks").goOn(score)
	topOut(t, game)
	game.waitFor("number 1 of all time")
	if out, err := hostCommand(t, []string{"RUNECADE_DATABASE=" + url}, "ban", string(idOf(t, "ann"))); err != nil {
		t.Fatal(out)
	}
	game.wantEnd(1, "banned")
}

func TestMigrateMovesAnArcadeWhole(t *testing.T) {
	t.Parallel()
	url, old := postgrestest.URL(t), firstRelease(t)
	alone := serveIn(t, old.home, nil)
	score := alone.leaveUnfinished("cat", "blocks")
	alone.leaveUnfinished("dan", "blocks")
	deleted := alone.runsOf("dan")[0].ID
	wantRun(t, alone.player("dan"), fmt.Sprint("delete ", deleted), 0, "deleted")
	scores := wantRun(t, alone.guest(), "scores --json", 0, "score")
	if err := migrate(t, alone, url); !errors.Is(err, sqlite.ErrInUse) {
		t.Fatalf("while the server ran, it gave %v", err)
	}
	alone.stop()
	leaveWaiting(t, alone)
	before, err := os.ReadFile(alone.Paths.Store)
	check(t, err)
	check(t, os.Mkdir(filepath.Join(old.home, "runecade-migrating-killed"), 0o700))
	check(t, migrate(t, alone, url))
	if err := migrate(t, alone, url); !errors.Is(err, postgres.ErrNotEmpty) {
		t.Errorf("a second time, it gave %v", err)
	}
	after, err := os.ReadFile(alone.Paths.Store)
	leftovers, _ := filepath.Glob(filepath.Join(old.home, "*migrating*"))
	if err != nil || !bytes.Equal(before, after) || len(leftovers) > 0 {
		t.Errorf("the store has changed, or it has left %v: %v", leftovers, err)
	}

	moved := node(t, url)
	if !sameHostKey(alone, moved) {
		t.Error("the host key has changed")
	}
	wantRun(t, moved.guest(), "scores --json", 0, scores)
	open(t, moved.player("cat"), "blocks").goOn(score).quit()
	wantRun(t, moved.player("eve"), fmt.Sprint("replay ", deleted+1), 0, "game blocks")
	moved.leaveUnfinished("dan", "blocks")
	wantRun(t, moved.player("dan"), fmt.Sprint("replay ", deleted+2), 0, "game blocks")
}

type lockedStore struct{ runs.Store }

func (lockedStore) Save(context.Context, []runs.Checkpoint, func(runs.Checkpoint, runs.Facts) runs.Verdict) ([]runs.Ack, error) {
	return nil, runs.ErrLocked
}

// leaveWaiting puts a game of eve's in a server's spool.
func leaveWaiting(t *testing.T, s *inProcess) {
	keeper := runs.NewKeeper(runs.Config{Store: lockedStore{}, Spool: s.Paths.Waiting})
	playing, err := keeper.Library(idOf(t, "eve")).Start(runs.Request{Rules: s.Games[0].Rules.Latest()}, "eve")
	check(t, err)
	playing.Handle.Save(playing.Run, runs.Saved, "eve")
	if err := keeper.Close(); !errors.Is(err, runs.ErrLocked) {
		t.Fatal(err)
	}
}

func TestTheCommandLineNeverPrintsAPassword(t *testing.T) {
	t.Parallel()
	closed := listen(t)
	check(t, closed.Close())
	url := "postgres://ann:s3cret@" + closed.Addr().String() + "/arcade"
	for command, want := range map[string]string{
		"--help":                            "--database URL",
		"players":                           "cannot be reached",
		"players --database URL%zz":         "not valid",
		"players --database=":               "--database",
		"backup copy.db":                    "only on an SQLite store",
		"migrate --to URL --help":           "--to URL",
		"migrate URL":                       "usage",
		"URL":                               "unknown command",
		"-database=URL":                     "unknown",
		"--listen URL":                      "--listen takes",
		"players --lang password=s3cret":    "--lang",
		"players --database URL?password=@": "percent-encoded",
	} {
		out, _ := hostCommand(t, []string{"RUNECADE_DATABASE=" + url}, strings.Fields(strings.ReplaceAll(command, "URL", url))...)
		if strings.Contains(out, "s3cret") || !strings.Contains(out, want) {
			t.Errorf("%s printed %q, want %q", command, out, want)
		}
	}
}
