//go:build unix

package cli

import (
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/cloudflare/tableflip"

	"github.com/runecade/runecade/games/arcade/server"
)

// handover passes a server's listeners from one process to the next, so that no visitor finds the
// port closed. SIGUSR2 starts the next process and then drains this one. SIGUSR1 only drains it.
type handover struct {
	upgrader *tableflip.Upgrader
	server   *server.Server
	signals  chan os.Signal
	drain    chan server.Drain
}

func newHandover(srv *server.Server, pidFile string) (*handover, error) {
	upgrader, err := tableflip.New(tableflip.Options{PIDFile: pidFile})
	if err != nil {
		return nil, err
	}
	h := &handover{upgrader, srv, make(chan os.Signal, 2), make(chan server.Drain, 1)}
	signal.Notify(h.signals, syscall.SIGUSR1, syscall.SIGUSR2)
	srv.Drain = h.drain
	if upgrader.HasParent() {
		srv.AwaitPredecessor = upgrader.WaitForParent
	}
	return h, nil
}

// listen returns the listener that the last process had for the same purpose and address, or a new one.
func (h *handover) listen(purpose, address string) (net.Listener, error) {
	listener, err := h.upgrader.Listener(purpose, address)
	if listener != nil || err != nil {
		return listener, err
	}
	listener, err = net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	return listener, h.upgrader.AddListener(purpose, address, listener.(*net.TCPListener))
}

// ready has the last process drain, if there is one.
func (h *handover) ready() error {
	if err := h.upgrader.Ready(); err != nil {
		return err
	}
	go h.obeySignals()
	return nil
}

func (h *handover) obeySignals() {
	for received := range h.signals {
		if received == syscall.SIGUSR1 {
			h.close()
			h.drain <- server.Retiring
			return
		}
		h.server.Log.Info("upgrading")
		err := h.upgrader.Upgrade()
		if err == nil {
			h.drain <- server.Replaced
			return
		}
		h.server.Log.Error("upgrade failed", "error", err.Error())
	}
}

// close lets go of the copies of the listeners, and kills a next process that is not ready yet.
func (h *handover) close() {
	h.upgrader.Stop()
	<-h.upgrader.Exit()
}
