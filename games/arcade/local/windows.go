package local

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
)

// askTime is how long another window gets to save its game. One that takes longer is stopped or
// stuck, and finds out at its next save that the run has moved.
const askTime = time.Second

// windows lets copies of the arcade on this computer hand a run over at once. Each listens on a
// socket that is named like its leases, so a paused game need not poll for anything.
type windows struct {
	folder string
	keeper *runs.Keeper

	once     sync.Once
	listener chan net.Listener // gets nil if there is no socket
}

// listen starts answering, in the background. Without a socket the leases alone still keep two
// windows from both saving.
func (w *windows) listen() {
	w.once.Do(func() {
		w.listener = make(chan net.Listener, 1)
		go func() {
			path := filepath.Join(w.folder, w.keeper.Holder)
			_ = files.MakeFolderFor(path) // listening fails too
			w.removeDead()
			listener, err := net.Listen("unix", path)
			w.listener <- listener
			if err == nil {
				w.serve(listener)
			}
		}()
	})
}

func (w *windows) serve(listener net.Listener) {
	for {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		var run int64
		_ = conn.SetDeadline(time.Now().Add(askTime))
		if binary.Read(conn, binary.BigEndian, &run) == nil {
			w.keeper.Release(context.Background(), run)
		}
		_ = conn.Close() // which is the answer
	}
}

// removeDead clears away the sockets of windows that were killed.
func (w *windows) removeDead() {
	entries, _ := os.ReadDir(w.folder)
	for _, entry := range entries {
		path := filepath.Join(w.folder, entry.Name())
		if conn, err := net.Dial("unix", path); err == nil {
			_ = conn.Close()
		} else if errors.Is(err, syscall.ECONNREFUSED) {
			_ = os.Remove(path)
		}
	}
}

// ask has the window that holds a lease save the run and stop. If there is none, there is nothing
// to wait for.
func (w *windows) ask(_ context.Context, lease runs.Lease) {
	conn, err := net.Dial("unix", filepath.Join(w.folder, filepath.Base(lease.Holder)))
	if err != nil {
		return
	}
	defer conn.Close() //nolint:errcheck // nothing more is wanted from it
	_ = conn.SetDeadline(time.Now().Add(askTime))
	if binary.Write(conn, binary.BigEndian, lease.Run) == nil {
		_, _ = io.Copy(io.Discard, conn)
	}
}

func (w *windows) close() {
	if w.listener == nil {
		return
	}
	if listener := <-w.listener; listener != nil {
		_ = listener.Close() // which removes the socket
	}
}
