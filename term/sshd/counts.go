package sshd

import "sync/atomic"

// Counts is what a server is doing and has done.
type Counts struct {
	// Connections have logged in and have a place now, and Sessions are running on them.
	Connections, Sessions atomic.Int64
	// The others count from the start. Frames are writes to terminals, and Bytes all that
	// sessions have written.
	Logins, Refusals, Frames, Bytes atomic.Int64
}
