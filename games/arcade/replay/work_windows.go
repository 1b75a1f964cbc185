package replay

import (
	"time"

	"golang.org/x/sys/windows"
)

func processorTime() time.Duration {
	var created, exited, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &kernel, &user) // one's own can always be read
	return time.Duration(int64(user.HighDateTime)<<32|int64(user.LowDateTime)) * 100 * time.Nanosecond
}
