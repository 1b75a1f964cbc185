//go:build unix && !linux

package term

// newLocalLine reads and writes on goroutines, because the runtime cannot poll /dev/tty on macOS.
func newLocalLine(device Device) (line, error) { return newStreamLine(device, true), nil }
