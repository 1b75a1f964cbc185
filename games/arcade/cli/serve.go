package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/sshd"
)

type limitFlag[T cmp.Ordered] struct {
	value *T
	name  string
	help  cell.Msg
}

func checkLimits[T cmp.Ordered](flags []limitFlag[T], least, most T) error {
	for _, f := range flags {
		if *f.value < least || *f.value > most {
			return usagef("--%s takes %v to %v, not %v", f.name, least, most, *f.value)
		}
	}
	return nil
}

func (in *invocation) serveCommand() *cobra.Command {
	srv := &server.Server{Games: in.games, Paths: in.local.Paths, Limits: sshd.DefaultLimits(), Solvers: 1, Command: Visit}
	limits, address, perPlayerMiB, totalMiB := &srv.Limits, "127.0.0.1:2222", 64, 4096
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
		{&srv.Solvers, "solvers", "hints and reviews worked out at once"},
		{&perPlayerMiB, "player-mib", "storage for one player, in MiB"},
		{&totalMiB, "store-mib", "storage in all, in MiB"},
	}
	times := []limitFlag[time.Duration]{
		{&limits.Handshake, "handshake-time", "time to log in"},
		{&limits.Idle, "idle-time", "time without input before a session is saved and closed"},
		{&limits.Silence, "silence-time", "time before a dead connection is closed; its game pauses after a tenth"},
	}
	var c *cobra.Command
	c = in.command("serve", "Run an arcade that anyone reaches with plain ssh", func(ctx context.Context, _ []string) error {
		if err := cmp.Or(checkLimits(counts, 1, 100_000_000), checkLimits(times, time.Second, 1000*time.Hour)); err != nil {
			return err
		}
		if c.Flags().Changed("authorized-keys") && srv.AuthorizedKeys == "" { // an unset variable must not open the door
			return usagef("--authorized-keys needs the name of a file")
		}
		if _, _, err := net.SplitHostPort(address); err != nil {
			return usagef("--listen takes HOST:PORT or :PORT, not %q", address)
		}
		srv.Database = in.databaseURL()
		srv.Quota = runs.Quota{PerPlayer: int64(perPlayerMiB) << 20, Total: int64(totalMiB) << 20}
		return in.serve(ctx, srv, address)
	})
	c.Args = refuseUnknownCommand
	flags := c.Flags()
	flags.StringVar(&address, "listen", address, in.say("listen on this `address`; :2222 opens it to others"))
	flags.Var(fileName{&srv.AuthorizedKeys}, "authorized-keys", in.say("let in only the keys in this `file`, and no guests"))
	for _, f := range counts {
		flags.Var(decimal[int]{f.value}, f.name, in.say(f.help))
	}
	for _, f := range times {
		flags.DurationVar(f.value, f.name, *f.value, in.say(f.help))
	}
	c.AddCommand(in.adminCommands()...)
	c.AddCommand(in.fileCommands()...)
	c.AddCommand(in.migrateCommand())
	in.addDatabaseFlag(c)
	return c
}

func (in *invocation) serve(ctx context.Context, srv *server.Server, address string) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The server outlives the login that started it, and the reader of its log.
	signal.Ignore(syscall.SIGHUP, syscall.SIGPIPE)
	listener, err := net.Listen("tcp", address)
	if err != nil {
		if errno, ok := errors.AsType[syscall.Errno](err); ok {
			err = errno
		}
		return core.Errorf("cannot listen on %s: %w", address, err)
	}
	defer listener.Close() //nolint:errcheck // serving closes it first
	srv.Log = slog.New(slog.NewJSONHandler(in.stderr, nil))
	if err := srv.Open(ctx); err != nil {
		return err
	}
	// A solver, or the store waiting on the disk, would each hold one of Go's threads for
	// milliseconds on end. With threads to spare, the kernel lets a key go first.
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + min(srv.Solvers, runtime.NumCPU()) + 1)
	// Most of the heap is pictures, which last and cost the collector nothing to trace.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
	in.announce(listener.Addr().(*net.TCPAddr), srv)
	srv.Log.Info("listening", "address", listener.Addr().String(), "version", version())
	defer srv.Log.Info("stopped")
	return srv.Serve(ctx, listener)
}

func (in *invocation) announce(address *net.TCPAddr, srv *server.Server) {
	host, port := address.IP.String(), strconv.Itoa(address.Port)
	if address.IP.IsUnspecified() {
		name, _ := os.Hostname()
		host = cmp.Or(name, "localhost")
	}
	if address.Port != 22 {
		host = "-p " + port + " " + host
	}
	in.print("The arcade is open on {}. To play:", address.String())
	fmt.Fprintf(in.stdout, "\n    ssh %s\n\n", host)
	in.print("Host key: {}", ssh.FingerprintSHA256(srv.HostKey.PublicKey()))
	if srv.AuthorizedKeys != "" {
		in.print("It is private: only the keys in {} get in.", srv.AuthorizedKeys)
	}
	switch {
	case address.IP.IsLoopback():
		in.print("Only this computer can reach it. To open it to others, add --listen :{}", port)
	case srv.AuthorizedKeys == "":
		in.print("Anyone who can reach this address may play. To make it private: --authorized-keys FILE")
	}
}
