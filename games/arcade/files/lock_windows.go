package files

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// tryLock locks a file beside path, because Replace swaps the file itself.
func tryLock(path string) (lock *os.File, busy bool) {
	lock, err := os.OpenFile(path+".lock", os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, false
	}
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	if err := windows.LockFileEx(windows.Handle(lock.Fd()), flags, 0, 1, 0, new(windows.Overlapped)); err != nil {
		lock.Close()
		return nil, errors.Is(err, windows.ERROR_LOCK_VIOLATION)
	}
	return lock, false
}
