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
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/sshd"
)

func (in *invocation) serveCommand() *cobra.Command {
	c := &cobra.Command{Use: "serve", Short: "Run an arcade that anyone reaches with plain ssh", Args: cobra.NoArgs}
	srv := &server.Server{Games: in.Games, Store: in.Store, Limits: sshd.DefaultLimits(), Visit: Visit}
	flags, limits := c.Flags(), &srv.Limits
	address := flags.String("listen", "127.0.0.1:2222", "listen on this `address`; :2222 opens it to others")
	flags.StringVar(&srv.AuthorizedKeys, "authorized-keys", "", "let in only the keys in this `file`, and no guests")
	flags.IntVar(&limits.Connections, "max-connections", limits.Connections, "connections in all")
	flags.IntVar(&limits.PerAddress, "max-per-address", limits.PerAddress, "connections from one address")
	flags.DurationVar(&limits.Handshake, "handshake-time", limits.Handshake, "time to log in")
	flags.DurationVar(&limits.Idle, "idle-time", limits.Idle, "time without input before a session is saved and closed")
	flags.IntVar(&srv.Solvers, "solvers", 1, "hints and reviews worked out at once")
	perPlayer := flags.Int("player-mib", 64, "storage for one player, in MiB")
	total := flags.Int("store-mib", 4096, "storage in all, in MiB")
	c.RunE = func(c *cobra.Command, _ []string) error {
		if min(limits.Connections, limits.PerAddress, srv.Solvers, *perPlayer, *total,
			int(limits.Handshake.Seconds()), int(limits.Idle.Seconds())) < 1 {
			return usage(errors.New("each limit must be at least 1, and each time at least 1s"))
		}
		if flags.Changed("authorized-keys") && srv.AuthorizedKeys == "" { // an unset variable must not open the door
			return usage(errors.New("--authorized-keys needs the name of a file"))
		}
		if _, _, err := net.SplitHostPort(*address); err != nil {
			return usage(fmt.Errorf("--listen takes HOST:PORT or :PORT, not %q", *address))
		}
		in.Store.Quota = store.Quota{PerPlayer: int64(*perPlayer) << 20, Total: int64(*total) << 20}
		return in.serve(c.Context(), srv, *address)
	}
	c.AddCommand(in.adminCommands()...)
	return c
}

func (in *invocation) serve(ctx context.Context, srv *server.Server, address string) (err error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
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
	switch {
	case address.IP.IsLoopback():
		fmt.Fprintf(in.stdout, "Only this computer can reach it. To open it to others: runecade serve --listen :%d\n", address.Port)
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
