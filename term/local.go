package term

import (
	"errors"
	"fmt"
	"os"

	xterm "golang.org/x/term"
)

// IsLocal reports whether the process runs in a terminal.
func IsLocal() bool {
	return xterm.IsTerminal(int(os.Stdin.Fd())) && xterm.IsTerminal(int(os.Stdout.Fd()))
}

// OpenLocal takes over the terminal that the process runs in.
func OpenLocal() (*Terminal, error) {
	if !IsLocal() {
		return nil, errors.New("this needs a terminal, and standard input or output is not one")
	}
	t, err := connectLocal()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errors.New("cannot open the terminal"), err)
	}
	return open(t, LocalEnv)
}
