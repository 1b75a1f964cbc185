package lobby

import (
	"slices"
	"time"
)

// Previews is how many visitors at once have bots playing in their menu. It costs as much
// as playing, and most who sit in the menu are not looking.
const Previews = 8

type preview struct {
	visitor *Visitor
	asked   time.Time
}

// MayPreview reports whether the visitor's menu may run its bots for another frame. One that
// stops asking gives its turn up.
func (v *Visitor) MayPreview() bool {
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.config.Now()
	turn := slices.IndexFunc(l.previews[:], func(p preview) bool { return p.visitor == v })
	if turn < 0 {
		turn = slices.IndexFunc(l.previews[:], func(p preview) bool { return now.Sub(p.asked) >= time.Second })
	}
	if turn >= 0 {
		l.previews[turn] = preview{v, now}
	}
	return turn >= 0
}
