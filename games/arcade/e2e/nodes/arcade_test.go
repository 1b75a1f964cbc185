//go:build linux

package nodes

import (
	"cmp"
	"crypto/ed25519"
	"encoding/json"
	"encoding/pem"
	"flag"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/cluster/testbed"
	"github.com/runecade/runecade/term/termtest"
)

// The tests mostly wait, so all can run at once. A -parallel flag still has the last word.
func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "10") // the flag is the testing package's own
	m.Run()
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// arcade is a cluster, and the keys of those who visit it.
type arcade struct {
	*testbed.Cluster
	tb            testing.TB
	first, second *testbed.Server
	keys          string
}

// layOut returns an arcade that has not started. When the test ends, it checks the logs.
func layOut(tb testing.TB) arcade {
	if os.Getenv("RUNECADE_TEST_CLUSTER") == "" {
		tb.Skip("it needs PostgreSQL, NATS and HAProxy, and some minutes: set RUNECADE_TEST_CLUSTER=1")
	}
	cluster, err := testbed.New(termtest.Binary(tb))
	check(tb, err)
	tb.Cleanup(func() {
		for _, server := range cluster.Servers() {
			if log := server.Log(); strings.Contains(log, cluster.Password) || strings.Contains(log, "panic") {
				tb.Errorf("%s holds the password, or a panic", server.LogFile)
			}
			if tb.Failed() {
				tb.Logf("%s:\n%s", server.LogFile, server.Log())
			}
		}
		check(tb, cluster.Close())
	})
	return arcade{cluster, tb, cluster.Nodes[0].Server, cluster.Nodes[1].Server, tb.TempDir()}
}

func start(tb testing.TB) arcade {
	a := layOut(tb)
	check(tb, a.Start(tb.Context()))
	for _, node := range a.Nodes {
		a.waitUntil("the nodes have met", func() bool { return strings.Contains(node.Log(), "node joined") })
	}
	return a
}

// run runs a subtest in the same arcade.
func (a arcade) run(name string, test func(arcade)) {
	a.tb.(*testing.T).Run(name, func(t *testing.T) {
		a.tb = t
		test(a)
	})
}

func (a arcade) waitUntil(what string, holds func() bool) {
	a.tb.Helper()
	timeout := time.After(time.Minute)
	for !holds() {
		select {
		case <-time.After(50 * time.Millisecond):
		case <-timeout:
			a.tb.Fatalf("it never came about that %s", what)
		}
	}
}

// sshArguments are for a user with a key or for "", a guest. All servers go by one name, so ssh
// refuses any whose host key differs from the first that it met.
func (a arcade) sshArguments(server *testbed.Server, user, command string) []string {
	host, port, _ := strings.Cut(server.Address, ":")
	args := []string{"-F", os.DevNull, "-p", port, "-l", cmp.Or(user, "nokey"), "-i", a.keyFile(cmp.Or(user, "unused"))}
	for option := range strings.FieldsSeq(`BatchMode=yes IdentitiesOnly=yes IdentityAgent=none LogLevel=ERROR SendEnv=LANG
		HostKeyAlias=arcade StrictHostKeyChecking=accept-new GlobalKnownHostsFile=/dev/null`) {
		args = append(args, "-o", option)
	}
	if user == "" {
		args = append(args, "-o", "PubkeyAuthentication=no")
	}
	return append(args, "-o", "UserKnownHostsFile="+filepath.Join(a.keys, "known_hosts"), "--", host, command)
}

func (a arcade) keyFile(user string) string {
	path := filepath.Join(a.keys, user)
	if _, err := os.Stat(path); err == nil {
		return path
	}
	_, key, err := ed25519.GenerateKey(nil)
	check(a.tb, err)
	block, err := ssh.MarshalPrivateKey(key, "")
	check(a.tb, err)
	check(a.tb, os.WriteFile(path, pem.EncodeToMemory(block), 0o600))
	return path
}

// play is "ssh -t HOST command".
func (a arcade) play(server *testbed.Server, user, command string) window {
	args := append([]string{"-t"}, a.sshArguments(server, user, command+" --detail plain")...)
	return window{termtest.Options{}.StartProgram(a.tb, "ssh", args...), a.tb}
}

// ask is "ssh HOST command". It returns all that is printed.
func (a arcade) ask(server *testbed.Server, user, command string) string {
	client := exec.CommandContext(a.tb.Context(), "ssh", a.sshArguments(server, user, command)...)
	client.Env = termtest.Environment(a.keys)
	out, _ := client.CombinedOutput() // which says what went wrong
	return string(out)
}

type score struct {
	ID, Score      int
	Name, Standing string
	Won            bool
}

// scores returns the shared tables or, with "--unranked", the user's other runs.
func (a arcade) scores(server *testbed.Server, user, flags string) (list []score) {
	a.tb.Helper()
	out := a.ask(server, user, "scores --json "+flags)
	if err := json.Unmarshal([]byte(out), &list); err != nil {
		a.tb.Fatalf("the scores are %q", out)
	}
	return list
}

// host runs a command under "runecade serve", and returns all that it prints.
func (a arcade) host(args ...string) string {
	a.tb.Helper()
	out, errs, _ := termtest.Run(a.tb, a.Nodes[0].Home, append([]string{"serve"}, args...)...)
	if strings.Contains(out+errs, a.Password) {
		a.tb.Errorf("%q holds the password", out+errs)
	}
	return out + errs
}

// count counts rows, to see what no visitor can: the tables show only each player's best.
func (a arcade) count(from string) (rows int) {
	a.tb.Helper()
	ctx := a.tb.Context()
	conn, err := pgx.Connect(ctx, a.DatabaseURL)
	check(a.tb, err)
	check(a.tb, conn.QueryRow(ctx, "SELECT count(*) FROM "+from).Scan(&rows))
	check(a.tb, conn.Close(ctx))
	return rows
}

// waitForHealth waits until both nodes give an answer.
func (a arcade) waitForHealth(want string) {
	a.tb.Helper()
	for _, node := range a.Nodes {
		a.waitUntil("a node says "+want, func() bool {
			response, err := http.Get("http://" + node.MetricsAddress + "/health")
			check(a.tb, err)
			answer, err := io.ReadAll(response.Body)
			check(a.tb, cmp.Or(err, response.Body.Close()))
			return strings.TrimSpace(string(answer)) == want
		})
	}
}

// waitingFiles returns the results that wait in the first node's home.
func (a arcade) waitingFiles() []string {
	paths, err := filepath.Glob(filepath.Join(a.Nodes[0].Home, "waiting", "*.json"))
	check(a.tb, err)
	return paths
}
