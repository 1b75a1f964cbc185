//go:build linux

// Package testbed runs an arcade of two nodes on loopback, with the real PostgreSQL, NATS and
// HAProxy. Tests and scripts/cluster use it.
package testbed

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"net"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
)

// proxySource is where HAProxy connects from. Nodes trust only that, so they can also be reached
// directly, from 127.0.0.1.
const proxySource = "127.0.0.2"

// Cluster is the servers of one arcade.
type Cluster struct {
	// Folder holds their files and logs.
	Folder string
	// Password is in both URLs.
	Password, DatabaseURL, NATSURL string

	Postgres, NATS, Proxy *Server
	Nodes                 [2]Node
}

// Node is a runecade server.
type Node struct {
	*Server
	Home, MetricsAddress string
}

// New lays out a cluster of a runecade binary in a temporary folder, and starts nothing.
func New(binary string) (*Cluster, error) {
	folder, err := os.MkdirTemp("", "runecade-cluster-")
	if err != nil {
		return nil, err
	}
	c := &Cluster{Folder: folder, Password: rand.Text()}
	c.Postgres, c.NATS, c.Proxy = c.server("postgres", "postgres"), c.server("nats", "nats-server"), c.server("haproxy", "haproxy")
	c.DatabaseURL = fmt.Sprintf("postgres://runecade:%s@%s/postgres?sslmode=disable", c.Password, c.Postgres.Address)
	c.NATSURL = fmt.Sprintf("nats://runecade:%s@%s", c.Password, c.NATS.Address)
	for i := range c.Nodes {
		name := fmt.Sprint("node", i+1)
		node := Node{c.server(name, binary), c.path(name), freeAddress()}
		node.args = []string{"serve", "--listen", node.Address, "--metrics", node.MetricsAddress, "--trusted-proxy", proxySource + "/32"}
		node.env = []string{"RUNECADE_HOME=" + node.Home, "RUNECADE_DATABASE=" + c.DatabaseURL, "RUNECADE_NATS=" + c.NATSURL}
		node.ready = `"msg":"listening"`
		c.Nodes[i] = node
	}
	return c, nil
}

func (c *Cluster) path(name string) string { return filepath.Join(c.Folder, name) }

func (c *Cluster) server(name, program string) *Server {
	return &Server{Address: freeAddress(), LogFile: c.path(name + ".log"), program: program, quit: syscall.SIGKILL}
}

// Ports come from below those that Linux gives to outgoing connections, so that none is taken
// while its server is stopped. Two programs are unlikely to begin near each other.
const firstPort, ports = 10000, 22000

var (
	portOffset = mathrand.IntN(ports)
	portsTried atomic.Int32
)

func freeAddress() (address string) {
	for range ports {
		address = fmt.Sprint("127.0.0.1:", firstPort+(portOffset+int(portsTried.Add(1)))%ports)
		if listener, err := net.Listen("tcp", address); err == nil && listener.Close() == nil {
			break
		}
	}
	return address // if none is free, its server says why
}

// Start starts all the servers.
func (c *Cluster) Start(ctx context.Context) error {
	for _, start := range []func(context.Context) error{c.StartNATS, c.StartPostgres, c.StartNodes} {
		if err := start(ctx); err != nil {
			return err
		}
	}
	return nil
}

// StartPostgres makes an empty database, and serves it.
func (c *Cluster) StartPostgres(ctx context.Context) error {
	s, data, passwordFile := c.Postgres, c.path("postgres"), c.path("password")
	host, port, _ := strings.Cut(s.Address, ":")
	s.args = []string{"-D", data, "-h", host, "-p", port, "-k", "", "-c", "max_connections=500", "-c", "shared_buffers=32MB"}
	s.ready, s.quit = "ready to accept connections", syscall.SIGQUIT
	err := errors.Join(os.Mkdir(data, 0o700), os.WriteFile(passwordFile, []byte(c.Password), 0o600))
	if err == nil && os.Geteuid() == 0 {
		err = c.leaveRoot(data, passwordFile)
	}
	if err != nil {
		return err
	}
	initdb, err := s.command("initdb", "--pgdata", data, "--username", "runecade", "--pwfile", passwordFile,
		"--auth", "scram-sha-256", "--encoding", "UTF8", "--no-sync")
	if err != nil {
		return err
	}
	if out, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, out)
	}
	return s.Start(ctx)
}

// leaveRoot gives PostgreSQL, which refuses to run as root, and its files to another user.
func (c *Cluster) leaveRoot(paths ...string) error {
	nobody, err := user.Lookup("nobody")
	if err != nil {
		return err
	}
	uid, uidErr := strconv.ParseUint(nobody.Uid, 10, 31)
	gid, gidErr := strconv.ParseUint(nobody.Gid, 10, 31)
	c.Postgres.user = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	err = errors.Join(uidErr, gidErr, os.Chmod(c.Folder, 0o711))
	for _, path := range paths {
		err = errors.Join(err, os.Chown(path, int(uid), int(gid)))
	}
	return err
}

const natsConfig = `listen: "%s"
authorization { user: runecade, password: "%s" }
`

// StartNATS starts NATS.
func (c *Cluster) StartNATS(ctx context.Context) error {
	config := c.path("nats.conf")
	if err := os.WriteFile(config, fmt.Appendf(nil, natsConfig, c.NATS.Address, c.Password), 0o600); err != nil {
		return err
	}
	c.NATS.args, c.NATS.ready = []string{"--config", config}, "Server is ready"
	return c.NATS.Start(ctx)
}

const proxyConfig = `global
    maxconn 400
defaults
    mode tcp
    timeout connect 2s
    timeout client 1m
    timeout server 1m
    timeout check 2s
    retries 3
    option redispatch 1
listen arcade
    bind %s
    balance leastconn
    option httpchk GET /health
    default-server send-proxy-v2 source %s check inter 1s fall 2 rise 1
`

// StartNodes starts the nodes at the same moment, and then HAProxy in front of them.
func (c *Cluster) StartNodes(ctx context.Context) error {
	config := fmt.Appendf(nil, proxyConfig, c.Proxy.Address, proxySource)
	var errs [len(c.Nodes)]error
	var starting sync.WaitGroup
	for i, node := range c.Nodes {
		_, healthPort, _ := strings.Cut(node.MetricsAddress, ":")
		config = fmt.Appendf(config, "    server node%d %s port %s\n", i+1, node.Address, healthPort)
		starting.Go(func() { errs[i] = node.Start(ctx) })
	}
	starting.Wait()
	path := c.path("haproxy.cfg")
	if err := errors.Join(append(errs[:], os.WriteFile(path, config, 0o600))...); err != nil {
		return err
	}
	c.Proxy.args = []string{"-db", "-f", path}
	return c.Proxy.Start(ctx)
}

// Servers returns them all, each before those that it needs.
func (c *Cluster) Servers() []*Server {
	return []*Server{c.Proxy, c.Nodes[0].Server, c.Nodes[1].Server, c.NATS, c.Postgres}
}

// Close ends the servers at once, and removes their files.
func (c *Cluster) Close() error {
	for _, s := range c.Servers() {
		s.Stop(s.quit)
	}
	return os.RemoveAll(c.Folder)
}
