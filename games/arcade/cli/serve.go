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
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/sshd"
)

func (in *invocation) serveCommand() *cobra.Command {
	c := &cobra.Command{Use: "serve", Short: "Run an arcade that anyone reaches with plain ssh", Args: cobra.NoArgs}
	srv := &server.Server{Games: in.Games, Store: in.Store, Limits: sshd.DefaultLimits(), Solvers: 1, Visit: Visit}
	flags, limits := c.Flags(), &srv.Limits
	address := flags.String("listen", "127.0.0.1:2222", "listen on this `address`; :2222 opens it to others")
	flags.StringVar(&srv.AuthorizedKeys, "authorized-keys", "", "let in only the keys in this `file`, and no guests")
	perPlayer, total := 64, 4096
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
		{&perPlayer, "player-mib", "storage for one player, in MiB"},
		{&total, "store-mib", "storage in all, in MiB"},
	}
	times := []limitFlag[time.Duration]{
		{&limits.Handshake, "handshake-time", "time to log in"},
		{&limits.Idle, "idle-time", "time without input before a session is saved and closed"},
		{&limits.Silence, "silence-time", "time before a dead connection is closed; its game pauses after a tenth"},
	}
	for _, f := range counts {
		flags.IntVar(f.value, f.name, *f.value, f.help)
	}
	for _, f := range times {
		flags.DurationVar(f.value, f.name, *f.value, f.help)
	}
	c.RunE = func(c *cobra.Command, _ []string) error {
		if err := cmp.Or(checkLimits(counts, 1, 100_000_000), checkLimits(times, time.Second, 1000*time.Hour)); err != nil {
			return usage(err)
		}
		if flags.Changed("authorized-keys") && srv.AuthorizedKeys == "" { // an unset variable must not open the door
			return usage(errors.New("--authorized-keys needs the name of a file"))
		}
		if _, _, err := net.SplitHostPort(*address); err != nil {
			return usage(fmt.Errorf("--listen takes HOST:PORT or :PORT, not %q", *address))
		}
		in.Store.Quota = store.Quota{PerPlayer: int64(perPlayer) << 20, Total: int64(total) << 20}
		return in.serve(c.Context(), srv, *address)
	}
	c.AddCommand(in.adminCommands()...)
	return c
}

type limitFlag[T cmp.Ordered] struct {
	value      *T
	name, help string
}

func checkLimits[T cmp.Ordered](flags []limitFlag[T], least, most T) error {
	for _, f := range flags {
		if *f.value < least || *f.value > most {
			return fmt.Errorf("--%s takes %v to %v, not %v", f.name, least, most, *f.value)
		}
	}
	return nil
}

func (in *invocation) serve(ctx context.Context, srv *server.Server, address string) (err error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // games must still be saved when the log's reader has gone
	if srv.AuthorizedKeys != "" {
		if _, err := server.ReadAuthorizedKeys(srv.AuthorizedKeys); err != nil {
			return err
		}
	}
	if err := in.Store.Check(); err != nil {
		return err
	}
	if srv.HostKey, err = server.HostKey(in.Paths.HostKey); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	// A solver, or the store waiting on the disk, would each hold one of Go's threads for
	// milliseconds on end. With threads to spare, the kernel lets a key go first.
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + min(srv.Solvers, runtime.NumCPU()) + 1)
	in.announce(listener.Addr().(*net.TCPAddr), srv)
	srv.Log = slog.New(slog.NewJSONHandler(in.stderr, nil))
	srv.Log.Info("listening", "address", listener.Addr().String(), "version", version())
	defer srv.Log.Info("stopped")
	return srv.Serve(ctx, listener)
}

func (in *invocation) announce(address *net.TCPAddr, srv *server.Server) {
	host, port := address.IP.String(), fmt.Sprintf("-p %d ", address.Port)
	if address.IP.IsUnspecified() {
		name, _ := os.Hostname()
		host = cmp.Or(name, "localhost")
	}
	if address.Port == 22 {
		port = ""
	}
	fmt.Fprintf(in.stdout, "The arcade is open on %s. To play:\n\n    ssh %s%s\n\nHost key: %s\n",
		address, port, host, ssh.FingerprintSHA256(srv.HostKey.PublicKey()))
	if srv.AuthorizedKeys != "" {
		fmt.Fprintf(in.stdout, "It is private: only the keys in %s get in.\n", cell.Printable(srv.AuthorizedKeys))
	}
	switch {
	case address.IP.IsLoopback():
		fmt.Fprintf(in.stdout, "Only this computer can reach it. To open it to others, add --listen :%d\n", address.Port)
	case srv.AuthorizedKeys == "":
		fmt.Fprintln(in.stdout, "Anyone who can reach this address may play. To make it private: --authorized-keys FILE")
	}
}

// Visit runs what a visitor put after "ssh HOST". The commands that touch files
// or take unbounded time are not hidden from visitors: they are never built.
func Visit(ctx context.Context, visitor *sshd.Session, config arcade.Config) int {
	in := &invocation{Config: config, stdout: visitor.Stdout(), stderr: visitor.Stderr(), hasTerminal: visitor.HasTerminal}
	in.play = func(ctx context.Context, session *arcade.Session, opening arcade.Opening) error {
		terminal, err := visitor.OpenTerminal()
		if err != nil {
			return err
		}
		visitor.OnSilence(session.SetSilent)
		err = session.Run(ctx, terminal, opening)
		if problems, _ := session.Problems(); len(problems) > 0 {
			visitor.Log.Warn("problems", "problems", problems)
		} else if ctx.Err() != nil && !in.Player.IsGuest() {
			in.warn("your games are saved")
		}
		return err
	}
	// Cobra always adds its completion command, which writes to the server's log.
	if slices.ContainsFunc(visitor.Args, func(arg string) bool { return strings.HasPrefix(arg, cobra.ShellCompRequestCmd) }) {
		in.warn("unknown command")
		return 2
	}
	return in.run(ctx, visitor.Args)
}
