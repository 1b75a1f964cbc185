package paint

// cursor is where the terminal will print next. Only VT100 moves are used.
type cursor struct{ x, y int }

var lost = cursor{-1, -1}

// move appends the shortest way to x, y.
func (c *cursor) move(buf []byte, x, y int) []byte {
	from := *c
	*c = cursor{x, y}
	if from == *c {
		return buf
	}
	start := len(buf)
	buf = appendJump(buf, x, y)
	// Two counted moves are never shorter than one jump.
	if from == lost || max(y-from.y, from.y-y) > 3 && max(x-from.x, from.x-x) > 3 && x > 0 && y < 99 {
		return buf
	}
	jumpEnd := len(buf)
	buf = appendSteps(buf, y-from.y, "\n", 'B')
	buf = appendSteps(buf, from.y-y, "\x1bM", 'A')
	if x == 0 && from.x > 0 {
		buf = append(buf, '\r')
	} else {
		buf = appendSteps(buf, x-from.x, "\x1b[C", 'C')
		buf = appendSteps(buf, from.x-x, "\b", 'D')
	}
	if walk := buf[jumpEnd:]; len(walk) < jumpEnd-start {
		return append(buf[:start], walk...)
	}
	return buf[:jumpEnd]
}

func appendJump(buf []byte, x, y int) []byte {
	buf = appendNumber(append(buf, "\x1b["...), y+1)
	if x > 0 {
		buf = appendNumber(append(buf, ';'), x+1)
	}
	return append(buf, 'H')
}

// appendSteps moves n cells, if n is positive: by repeating step, or by one
// sequence with a count.
func appendSteps(buf []byte, n int, step string, final byte) []byte {
	if n*len(step) >= len("\x1b[2A") {
		return append(appendNumber(append(buf, "\x1b["...), n), final)
	}
	for range n {
		buf = append(buf, step...)
	}
	return buf
}
