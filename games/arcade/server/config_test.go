//go:build unix

package server_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/store/postgres/postgrestest"
)

func writeConfig(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "arcade.toml")
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func closedAddress(t *testing.T) string {
	closed := listen(t)
	check(t, closed.Close())
	return closed.Addr().String()
}

func TestFlagsBeatTheFile(t *testing.T) {
	t.Parallel()
	path := writeConfig(t, "\ufeff# Our arcade\r\n\r\nMax_Connections = 7\r\nmax-width = 90\r\nmetrics = '127.0.0.1:0'\r\nauthorized-keys = 'friends'\r\n")
	friends := hosted{tb: t, keys: t.TempDir()}.authorize("ann")
	check(t, os.WriteFile(filepath.Join(filepath.Dir(path), "friends"), friends, 0o600))
	h := host(t, nil, "--config", path, "--max-width", "70").monitored()
	h.waitForMetrics("connections_limit 7\n")
	h.play("ann", "doctor").WaitFor("70x24")
	if _, _, status := h.ask("", "scores"); status != 255 {
		t.Errorf("a guest of a private server got status %d", status)
	}
}

func TestHostCommandsTakeTheFlagThenTheVariableThenTheFile(t *testing.T) {
	t.Parallel()
	url := "postgres://" + closedAddress(t) + "/from-"
	path := writeConfig(t, "listen = ':2222'\ndatabase = '"+url+"file'")
	variable := []string{"RUNECADE_DATABASE=" + url + "variable"}
	for want, c := range map[string]struct{ env, flags []string }{
		"from-file": {}, "from-variable": {variable, nil}, "from-flag": {variable, []string{"--database", url + "flag"}},
	} {
		if out, _ := hostCommand(t, c.env, append([]string{"players", "--config", path}, c.flags...)...); !strings.Contains(out, want) {
			t.Errorf("it printed %q, want %q", out, want)
		}
	}
}

func TestMistakesInTheFileAreNamed(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"max-players = 5":                      `line 2: "max-players" is not a flag of serve`,
		"config = 'other.toml'":                `line 2: "config" is not a flag`,
		"[serve]\nsolvers = 2":                 `line 3: "serve.solvers" is not a flag`,
		"max-connections = 0":                  "line 2: --max-connections takes 1 to",
		"max-connections = 1.5":                "line 2: --max-connections takes a whole number",
		"idle-time = 30":                       "line 2: --idle-time takes a time such as",
		"listen = 2222":                        "line 2: --listen takes HOST:PORT",
		"authorized-keys = ''":                 "line 2: --authorized-keys needs the name",
		"solvers = [1, 2]":                     "line 2: solvers takes one number",
		"max-width = 90\nmax_width = 80":       "line 3: max-width is already set on line 2",
		"trusted-proxy = ['::1', '10.0.0/8']":  `line 2: --trusted-proxy takes an address or a network such as 10.0.0.0/24, not "10.0.0/8"`,
		"database = ''":                        "line 2: --database needs a value",
		"nats = 'ann:s3cret@localhost'":        "line 2: the URL of NATS is not valid",
		"nats = nats://ann:s3cret@localhost":   "line 2, column",
		"nats = ['nats://s3cret@localhost']":   "line 2: nats takes one",
		"solvers = 'nats://s3cret@localhost'":  "line 2: --solvers takes a whole number",
		"nats = “nats://ann:s3cret@localhost”": "line 2, column 8: '“' is not a straight quote",
	} {
		path := writeConfig(t, "# Our arcade\n"+text)
		out, err := hostCommand(t, nil, "players", "--config", path)
		if err == nil || !strings.Contains(out, path+": "+want) || strings.Contains(out, "s3cret") {
			t.Errorf("%s: it printed %q, want %q", text, out, want)
		}
	}
}

func TestANodeNeedsBothServicesAndNeverPrintsTheirSecrets(t *testing.T) {
	t.Parallel()
	address := closedAddress(t)
	database := "RUNECADE_DATABASE=postgres://ann:s3cret@" + address + "/arcade"
	for _, c := range []struct{ env, args, want string }{
		{database, "", "needs NATS as well"},
		{"RUNECADE_NATS=nats://s3cret@HOST", "", "needs a database as well"},
		{"RUNECADE_NATS=nats://s3cret@HOST", "--help", "--nats URL"},
		{database, "--nats nats://s3cret@HOST --help", "--nats URL"},
		{database, "--nats=", "--nats needs a value"},
		{database, "--nats nats://s3cret@HOST,nats://ann:s3cret@HOST", "cannot be reached"},
		{database, "--nats s3cret@HOST", "not valid"},
		{database, "--nats nats://ann:s3cret,s3cret@HOST", "not valid"},
		{database, "--nats nats://s3cret:1,s3cret@HOST", "not valid"},
		{database, "--nats nats://HOST,nats://ann:s3cret%zz@HOST", "not valid"},
		{database, "--nats nats://ann:s3cret/@HOST", "percent-encoded"},
		{database + " RUNECADE_NATS=nats://ann:s3cret", "", "not valid"},
	} {
		words := func(text string) []string { return strings.Fields(strings.ReplaceAll(text, "HOST", address)) }
		out, _ := hostCommand(t, words(c.env), words("--listen 127.0.0.1:0 "+c.args)...)
		if strings.Contains(out, "s3cret") || !strings.Contains(out, c.want) {
			t.Errorf("%+v: it printed %q", c, out)
		}
	}
}

func TestANodeThatCannotReachNATSSaysSoWithoutItsSecrets(t *testing.T) {
	t.Parallel()
	address := closedAddress(t)
	path := writeConfig(t, "nats = 'nats://s3cret@"+address+", tls://ann:s3cret@"+address+"'")
	out, err := hostCommand(t, []string{"RUNECADE_DATABASE=" + postgrestest.URL(t)}, "--listen", "127.0.0.1:0", "--config", path)
	if err == nil || strings.Contains(out, "s3cret") || !strings.Contains(out, "cannot reach NATS") {
		t.Errorf("it printed %q", out)
	}
}
