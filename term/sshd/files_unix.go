//go:build unix

package sshd

import (
	"math"
	"syscall"
)

// maxOpenFiles returns the process's limit, which Go has raised as far as it may.
func maxOpenFiles() int {
	var limit syscall.Rlimit
	_ = syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) // it fails only on a wrong argument
	return int(min(limit.Cur, math.MaxInt32))
}
