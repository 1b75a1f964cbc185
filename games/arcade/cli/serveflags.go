package cli

import (
	"cmp"
	"net"
	"net/netip"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games/arcade/cluster"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/sshd"
)

// environment has the variable that stands in for each of some flags.
var environment = map[string]string{"database": "RUNECADE_DATABASE", "nats": "RUNECADE_NATS"}

// serveOptions is what the flags of serve set.
type serveOptions struct {
	server                   server.Server
	listen, metrics, pidFile string
	proxies                  []string
	playerMiB, storeMiB      int
	// checks has, by the name of a flag, what must hold once it has been given a value.
	checks map[string]func() error
}

func (in *invocation) newServeOptions() *serveOptions {
	return &serveOptions{
		server: server.Server{
			Games: in.games, Paths: in.local.Paths, Limits: sshd.DefaultLimits(), Solvers: 1, DrainTime: 10 * time.Minute, Command: Visit,
		},
		listen: "127.0.0.1:2222", playerMiB: 64, storeMiB: 4096, checks: map[string]func() error{},
	}
}

type limitFlag[T cmp.Ordered] struct {
	value *T
	name  string
	help  cell.Msg
}

func (f limitFlag[T]) within(least, most T) func() error {
	return func() error {
		if *f.value < least || *f.value > most {
			return core.Errorf("--%s takes %v to %v, not %v", f.name, least, most, *f.value)
		}
		return nil
	}
}

func (in *invocation) addServeFlags(c *cobra.Command, o *serveOptions) {
	flags, srv := c.Flags(), &o.server
	flags.StringVar(&o.listen, "listen", o.listen, in.say("listen on this `address`; :2222 opens it to others"))
	o.checks["listen"] = func() error { return checkAddress("listen", o.listen) }
	flags.StringVar(&o.metrics, "metrics", "", in.say("serve /metrics and /health over HTTP on this `address`"))
	o.checks["metrics"] = func() error { return checkAddress("metrics", o.metrics) }
	flags.Var(fileName{&srv.AuthorizedKeys}, "authorized-keys", in.say("let in only the keys in this `file`, and no guests"))
	o.checks["authorized-keys"] = func() error {
		if srv.AuthorizedKeys == "" { // an unset variable must not open the door
			return core.Errorf("--authorized-keys needs the name of a file")
		}
		return nil
	}
	flags.Var(fileName{&o.pidFile}, "pid-file", in.say("keep the number of the serving process in this `file`"))
	flags.StringArrayVar(&o.proxies, "trusted-proxy", nil, in.say("expect the PROXY protocol from this `network`, such as 10.0.0.0/24 (repeatable)"))
	o.checks["trusted-proxy"] = func() (err error) {
		srv.TrustedProxies, err = parseNetworks(o.proxies)
		return err
	}
	in.addDatabaseFlag(c)
	flags.Var(urlFlag{&srv.NATS}, "nats", in.say("reach the other nodes through NATS at this `URL` (or set RUNECADE_NATS)"))
	o.checks["nats"] = func() error { return cluster.CheckURLs(srv.NATS) }
	in.addLimitFlags(c, o)
}

func (in *invocation) addLimitFlags(c *cobra.Command, o *serveOptions) {
	limits := &o.server.Limits
	counts := []limitFlag[int]{
		{&limits.Connections, "max-connections", "connections in all"},
		{&limits.PerAddress, "max-per-address", "connections from one address"},
		{&limits.Channels, "max-channels", "sessions at once on one connection"},
		{&limits.OpensPerSecond, "opens-per-second", "new connections and sessions from one address"},
		{&limits.BytesPerSecond, "bytes-per-second", "input read from one connection"},
		{&limits.KeysPerSecond, "keys-per-second", "keys and clicks, past which a session is saved and closed"},
		{&limits.Width, "max-width", "columns of the largest picture"},
		{&limits.Height, "max-height", "rows of the largest picture"},
		{&limits.WorkPercent, "work-percent", "share of one core for one connection"},
		{&o.server.Solvers, "solvers", "hints and reviews worked out at once"},
		{&o.playerMiB, "player-mib", "storage for one player, in MiB"},
		{&o.storeMiB, "store-mib", "storage in all, in MiB"},
	}
	for _, f := range counts {
		c.Flags().Var(decimal[int]{f.value}, f.name, in.say(f.help))
		o.checks[f.name] = f.within(1, 100_000_000)
	}
	times := []limitFlag[time.Duration]{
		{&limits.Handshake, "handshake-time", "time to log in"},
		{&limits.Idle, "idle-time", "time without input before a session is saved and closed"},
		{&limits.Silence, "silence-time", "time before a dead connection is closed; its game pauses after a tenth"},
		{&o.server.DrainTime, "drain-time", "time that matches get to finish in an upgrade or a drain"},
	}
	for _, f := range times {
		c.Flags().DurationVar(f.value, f.name, *f.value, in.say(f.help))
		o.checks[f.name] = f.within(time.Second, 1000*time.Hour)
	}
}

// check judges the value that a flag has been given.
func (o *serveOptions) check(flag string) error {
	if check := o.checks[flag]; check != nil {
		return check()
	}
	return nil
}

// completeOptions adds what only serving needs.
func (in *invocation) completeOptions(o *serveOptions) error {
	srv := &o.server
	srv.Quota = runs.Quota{PerPlayer: int64(o.playerMiB) << 20, Total: int64(o.storeMiB) << 20}
	srv.Database, srv.NATS = in.databaseURL(), cmp.Or(srv.NATS, os.Getenv(environment["nats"]))
	switch {
	case srv.Database != "" && srv.NATS == "":
		return core.Errorf("a node needs NATS as well as its database: add --nats URL, or set RUNECADE_NATS")
	case srv.Database == "" && srv.NATS != "":
		return core.Errorf("a node needs a database as well as NATS: add --database URL, or set RUNECADE_DATABASE")
	case srv.NATS != "":
		return o.check("nats")
	}
	return nil
}

func checkAddress(flag, address string) error {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return core.Errorf("--%s takes HOST:PORT or :PORT, not %q", flag, address)
	}
	return nil
}

// parseNetworks reads lists of networks, in which an address stands for itself alone.
func parseNetworks(lists []string) (networks []netip.Prefix, err error) {
	for _, list := range lists {
		for text := range strings.SplitSeq(list, ",") {
			text = strings.TrimSpace(text)
			network, err := netip.ParsePrefix(text)
			if address, notAddress := netip.ParseAddr(text); notAddress == nil {
				network, err = address.Unmap().Prefix(address.Unmap().BitLen())
			}
			if err != nil {
				return nil, core.Errorf("--trusted-proxy takes an address or a network such as 10.0.0.0/24, not %q", text)
			}
			networks = append(networks, network)
		}
	}
	return networks, nil
}
