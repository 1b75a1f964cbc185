package server

import (
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/runecade/runecade/games/arcade/store/postgres"
)

// startMonitor serves the metrics and the health check, if there is a listener for them.
func (s *Server) startMonitor() (stop func()) {
	if s.Monitor == nil {
		return func() {}
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /metrics", s.serveMetrics)
	routes.HandleFunc("/health", s.serveHealth) // HAProxy asks with OPTIONS
	const patience = 10 * time.Second
	web := &http.Server{
		Handler: routes, ReadTimeout: patience, WriteTimeout: patience, MaxHeaderBytes: 16 << 10,
		ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	s.Log.Info("metrics", "address", s.Monitor.Addr().String())
	go web.Serve(s.Monitor) //nolint:errcheck // it ends when it is closed
	return func() { _ = web.Close() }
}

// serveHealth fails only while the server drains. An outage of the database or of NATS reaches every
// node at once, and a balancer that dropped them all would shut out those who can still play.
func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	switch {
	case s.draining.Load():
		http.Error(w, "draining", http.StatusServiceUnavailable)
	case !s.reachesDatabase():
		fmt.Fprintln(w, "degraded: no database")
	case s.node != nil && !s.node.Connected():
		fmt.Fprintln(w, "degraded: no NATS")
	default:
		fmt.Fprintln(w, "ok")
	}
}

func (s *Server) reachesDatabase() bool {
	db, isRemote := s.db.(*postgres.DB)
	return !isRemote || db.Reachable() == nil
}
