package cli

import (
	"net"
	"os"
	"strconv"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/server"
)

// handover passes nothing on: Windows has no signals to ask for an upgrade or a drain.
type handover struct{ pidFile string }

func newHandover(_ *server.Server, pidFile string) (*handover, error) { return &handover{pidFile}, nil }

func (*handover) listen(_, address string) (net.Listener, error) { return net.Listen("tcp", address) }

func (h *handover) ready() error {
	if h.pidFile == "" {
		return nil
	}
	return files.Replace(h.pidFile, []byte(strconv.Itoa(os.Getpid())))
}

func (*handover) close() {}
