//go:build unix

package child

import (
	"os"
	"os/exec"
	"syscall"
)

// guarded runs the command in $1 beside a guard, which kills their process group as soon as the
// pipe on descriptor 3 closes. That happens even if this program is killed.
const guarded = `{ read -r _ <&3; kill -s KILL 0; } >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-`

func shellCommand(command string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", guarded, "sh", command)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // with no terminal, it cannot draw on ours
	return cmd
}

// startGroup starts a command, and returns what kills it and all that it starts.
func startGroup(cmd *exec.Cmd) (killAll func(), err error) {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	cmd.ExtraFiles = []*os.File{theirs}
	if err := cmd.Start(); err != nil {
		ours.Close()
		return nil, err
	}
	group := cmd.Process.Pid
	return func() {
		_ = syscall.Kill(-group, syscall.SIGKILL) // the guard might have been stopped
		ours.Close()
	}, nil
}
