//go:build unix

package server_test

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/term/termtest"
)

const withMetrics = "--metrics=127.0.0.1:0"

// authorize returns a user's line for a file of authorized keys.
func (h hosted) authorize(user string) []byte {
	_, key := h.keyOf(user)
	return ssh.MarshalAuthorizedKey(key)
}

// monitored notes where the server has put its monitor.
func (h hosted) monitored() hosted {
	waitFor(h.tb, h.log, `"msg":"listening"`)
	h.monitor = regexp.MustCompile(`"msg":"metrics","address":"(.*)"`).FindStringSubmatch(h.log.String())[1]
	return h
}

// get returns the status and the text of one of the monitor's pages.
func (h hosted) get(path string) string {
	response, err := http.Get("http://" + h.monitor + path)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close() //nolint:errcheck // it only reads
	text, err := io.ReadAll(response.Body)
	check(h.tb, err)
	return response.Status + ": " + string(text)
}

func (h hosted) waitForHealth(want string) {
	h.tb.Helper()
	eventually(h.tb, want, func() (bool, any) {
		health := h.get("/health")
		return health == want+"\n", health
	})
}

// waitForMetrics waits for lines that match patterns, after the prefix of all names.
func (h hosted) waitForMetrics(patterns ...string) {
	h.tb.Helper()
	for _, pattern := range patterns {
		eventually(h.tb, pattern, func() (bool, any) {
			page := h.get("/metrics")
			return regexp.MustCompile("\nrunecade_" + pattern).MatchString(page), page
		})
	}
}

func TestMetricsFollowPlay(t *testing.T) {
	t.Parallel()
	h := host(t, nil, withMetrics, "--max-connections=2").monitored()
	h.waitForHealth("200 OK: ok")
	h.waitForMetrics("players 0", "frames_total 0", "refusals_total 0", "store_failures_total 0")
	ann := h.play("ann", "match", "blocks")
	h.waitForMetrics("players 1", "searches 1", "matches 0")
	bob := h.play("bob", "match", "blocks")
	h.waitForMetrics("matches 1", "rooms 1", "searches 0", "players 2", "sessions 2", "connections 2", "logins_total 2",
		"frames_total [1-9]", "sent_bytes_total [1-9]", `frame_delay_seconds_bucket\{le="\+Inf"\} [1-9]`, "memory_bytes [1-9]")
	h.ask("", "scores")
	h.waitForMetrics("refusals_total 1")
	ann.Signal(os.Kill)
	bob.Signal(os.Kill)
	h.waitForMetrics("players 0", "sessions 0", "connections 0", "store_backlog 0")
}

func TestThereIsNoMonitorUnlessAsked(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	waitFor(t, h.log, `"msg":"listening"`)
	if strings.Contains(h.log.String(), "metrics") {
		t.Error(h.log)
	}
}

// askOnline returns each node's players as "NAME GAME MODE", with commas between them.
func askOnline(t *testing.T, home string, flags ...string) (nodes []string) {
	var reports []server.NodeReport
	check(t, json.Unmarshal([]byte(admin(t, home, append([]string{"online", "--json"}, flags...)...)), &reports))
	for _, report := range reports {
		var players []string
		for _, p := range report.Players {
			players = append(players, strings.TrimSpace(p.Name+" "+p.Game+" "+p.Mode))
		}
		nodes = append(nodes, strings.Join(players, ", "))
	}
	slices.Sort(nodes)
	return nodes
}

func TestTheHostSeesAndTellsEveryone(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	ann, bob := h.play("ann", "blocks"), h.play("bob")
	scoreAndPause(t, ann, "0")
	bob.WaitFor("Playing as bob")
	if out := admin(t, h.home, "online"); !regexp.MustCompile(`: 2 online\n +ann +blocks \w+ +\w+s +SHA256:\S+\n +bob +- `).MatchString(out) {
		t.Errorf("it lists\n%s", out)
	}
	if out := admin(t, h.home, "say", "Tea {}", "at\nfive \x1b]0;owned\a"); out != "Players told: 2. Nodes: 1.\n" {
		t.Errorf("it printed %q", out)
	}
	for _, player := range []*termtest.Terminal{ann, bob} {
		player.WaitFor("From the host: Tea {} at five ?]0;owned?")
	}
	if n := strings.Count(h.log.String(), `"msg":"announcement"`); n != 1 {
		t.Errorf("it was announced %d times", n)
	}
	db := sqlite.New(storePath(h.home))
	defer db.Close() //nolint:errcheck // it only reads
	wantNoNotes(t, db)
}

func TestCallsThatNobodyCanAnswerFail(t *testing.T) {
	t.Parallel()
	stopped, empty := newHome(t), t.TempDir()
	for _, c := range []struct{ home, text, want string }{
		{stopped, "hello", "no server answers"}, {empty, "hello", "no server answers"},
		{stopped, " ", "1 to 100 characters, not 0"}, {stopped, strings.Repeat("好", 101), "not 101"},
	} {
		if _, errs, status := termtest.Run(t, c.home, "serve", "say", c.text); status == 0 || !strings.Contains(errs, c.want) {
			t.Errorf("%+v: status %d, %q", c, status, errs)
		}
	}
	if _, err := os.Stat(storePath(empty)); err == nil {
		t.Error("asking has made a store")
	}
}

func wantNoNotes(t *testing.T, db store.Database) {
	check(t, db.Read(t.Context(), func(tx store.Tx) error {
		rows, err := tx.Query("SELECT name FROM facts WHERE name LIKE 'note%'")
		if err != nil {
			return err
		}
		defer rows.Close()
		if rows.Next() {
			t.Error("a note is left in the store")
		}
		return rows.Err()
	}))
}
