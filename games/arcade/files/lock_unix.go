//go:build unix

package files

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
)

// tryLock locks the file's folder, because Replace swaps the file itself.
func tryLock(path string) (lock *os.File, busy bool) {
	lock, err := os.Open(filepath.Dir(path))
	if err != nil {
		return nil, false
	}
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		lock.Close()
		return nil, errors.Is(err, syscall.EWOULDBLOCK)
	}
	return lock, false
}
