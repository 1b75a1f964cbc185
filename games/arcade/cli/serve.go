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

	"github.com/spf13/cobra"
	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/core"
)

func (in *invocation) serveCommand() *cobra.Command {
	options := in.newServeOptions()
	c := in.command("serve", "Run an arcade that anyone reaches with plain ssh", func(ctx context.Context, _ []string) error {
		if err := in.completeOptions(options); err != nil {
			return usage(err)
		}
		return in.serve(ctx, options)
	})
	c.Args = refuseUnknownCommand
	in.addServeFlags(c, options)
	in.addConfigFlag(c, options)
	c.AddCommand(in.adminCommands()...)
	c.AddCommand(in.fileCommands()...)
	c.AddCommand(in.migrateCommand(), in.onlineCommand(), in.sayCommand())
	return c
}

func (in *invocation) serve(ctx context.Context, options *serveOptions) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The server outlives the login that started it, and the reader of its log.
	signal.Ignore(syscall.SIGHUP, syscall.SIGPIPE)
	srv := &options.server
	srv.Log = slog.New(slog.NewJSONHandler(in.stderr, nil))
	handover, err := newHandover(srv, options.pidFile)
	if err != nil {
		return err
	}
	defer handover.close()
	listener, err := handover.listen("ssh", options.listen)
	if err != nil {
		return cannotListen(options.listen, err)
	}
	defer listener.Close() //nolint:errcheck // serving closes it first
	if options.metrics != "" {
		srv.Monitor, err = handover.listen("metrics", options.metrics)
		if err != nil {
			return cannotListen(options.metrics, err)
		}
		defer srv.Monitor.Close() //nolint:errcheck // serving closes it first
	}
	if err := srv.Open(ctx); err != nil {
		return err
	}
	tuneRuntime(srv.Solvers)
	srv.Ready = func() error {
		if err := handover.ready(); err != nil {
			return err
		}
		srv.Log.Info("listening", "address", listener.Addr().String(), "version", version(), "pid", os.Getpid())
		in.announce(listener.Addr().(*net.TCPAddr), srv)
		return nil
	}
	defer srv.Log.Info("stopped", "pid", os.Getpid())
	return srv.Serve(ctx, listener)
}

func cannotListen(address string, err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		err = errno
	}
	return core.Errorf("cannot listen on %s: %w", address, err)
}

func tuneRuntime(solvers int) {
	// A solver, or the store waiting on the disk, would each hold one of Go's threads for
	// milliseconds on end. With threads to spare, the kernel lets a key go first.
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + min(solvers, runtime.NumCPU()) + 1)
	// Most of the heap is pictures, which last and cost the collector nothing to trace.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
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
