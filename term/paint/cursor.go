package paint

import "strconv"

// cursor is where the terminal will print next. Only VT100 moves are used.
type cursor struct{ x, y int }

var lost = cursor{-1, -1}

// move appends the shortest way to x, y.
func (c *cursor) move(buf []byte, x, y int) []byte {
	from := *c
	if *c = (cursor{x, y}); from == *c {
		return buf
	}
	start := len(buf)
	buf = appendJump(buf, x, y)
	if from == lost {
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
	buf = strconv.AppendInt(append(buf, "\x1b["...), int64(y+1), 10)
	if x > 0 {
		buf = strconv.AppendInt(append(buf, ';'), int64(x+1), 10)
	}
	return append(buf, 'H')
}

// appendSteps moves n cells, if n is positive: by repeating step, or by one
// sequence with a count.
func appendSteps(buf []byte, n int, step string, final byte) []byte {
	if n*len(step) >= len("\x1b[2A") {
		return append(strconv.AppendInt(append(buf, "\x1b["...), int64(n), 10), final)
	}
	for range n {
		buf = append(buf, step...)
	}
	return buf
}
