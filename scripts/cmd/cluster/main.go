//go:build linux

// Cluster runs an arcade of two nodes on loopback. scripts/cluster builds and starts it.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/runecade/runecade/games/arcade/cluster/testbed"
)

// main takes a folder that holds runecade, and then any command. It removes the folder.
func main() {
	status, err := run(os.Args[1], os.Args[2:])
	if err = errors.Join(err, os.RemoveAll(os.Args[1])); err != nil {
		fmt.Fprintln(os.Stderr, "cluster:", err)
		status = 1
	}
	os.Exit(status)
}

func run(folder string, command []string) (status int, err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // or a reader that has gone would end us before we clean up
	cluster, err := testbed.New(filepath.Join(folder, "runecade"))
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, cluster.Close()) }()
	if err := cluster.Start(ctx); err != nil {
		return 0, err
	}
	if len(command) > 0 {
		return runCommand(ctx, command, variables(cluster))
	}
	describe(cluster)
	<-ctx.Done()
	return 0, nil
}

func variables(c *testbed.Cluster) []string {
	return []string{
		"RUNECADE_ADDRESS=" + c.Proxy.Address,
		"RUNECADE_DATABASE=" + c.DatabaseURL,
		"RUNECADE_NATS=" + c.NATSURL,
		"RUNECADE_TEST_DATABASE=" + c.DatabaseURL,
		"RUNECADE_NODE1=" + c.Nodes[0].Address,
		"RUNECADE_NODE2=" + c.Nodes[1].Address,
	}
}

func describe(c *testbed.Cluster) {
	ssh := func(address string) string {
		host, port, _ := strings.Cut(address, ":")
		return fmt.Sprintf("ssh -o NoHostAuthenticationForLocalhost=yes -p %s %s", port, host)
	}
	fmt.Printf("The arcade is open. To play through HAProxy:\n\n    %s\n\n", ssh(c.Proxy.Address))
	for i, node := range c.Nodes {
		fmt.Printf("Node %d is process %d, with metrics at http://%s/metrics:\n\n    %s\n\n", i+1, node.PID(), node.MetricsAddress, ssh(node.Address))
	}
	fmt.Printf("PostgreSQL is process %d, and NATS is process %d. For the commands under \"runecade serve\":\n\n", c.Postgres.PID(), c.NATS.PID())
	fmt.Printf("    export RUNECADE_DATABASE='%s'\n    export RUNECADE_NATS='%s'\n\n", c.DatabaseURL, c.NATSURL)
	fmt.Printf("The logs are in %s. Ctrl+C stops everything, and removes that folder.\n", c.Folder)
}

// runCommand returns the status that a shell would.
func runCommand(ctx context.Context, args, variables []string) (status int, err error) {
	command := exec.CommandContext(ctx, args[0], args[1:]...)
	command.Env = append(os.Environ(), variables...)
	command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	if err := command.Run(); command.ProcessState == nil {
		return 0, err
	}
	if end := command.ProcessState.Sys().(syscall.WaitStatus); end.Signaled() {
		return 128 + int(end.Signal()), nil
	}
	return command.ProcessState.ExitCode(), nil
}
