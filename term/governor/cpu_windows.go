package governor

import (
	"syscall"
	"time"
)

// processorTime returns how much the process has used since it started.
func processorTime() time.Duration {
	var created, exited, kernel, user syscall.Filetime
	process, _ := syscall.GetCurrentProcess() // neither call can fail for a process's own handle
	_ = syscall.GetProcessTimes(process, &created, &exited, &kernel, &user)
	return duration(kernel) + duration(user)
}

func duration(t syscall.Filetime) time.Duration {
	return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * 100 * time.Nanosecond
}
