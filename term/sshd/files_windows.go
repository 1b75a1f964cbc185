package sshd

import "math"

// maxOpenFiles is no limit here, as sockets are not files.
func maxOpenFiles() int { return math.MaxInt32 }
