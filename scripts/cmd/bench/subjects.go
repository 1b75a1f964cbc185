//go:build linux

package main

import (
	"cmp"
	"log"
	"math/rand/v2"
	"os/exec"
	"slices"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
)

const (
	seed       = 7
	recordName = "run.replay"
)

var peers = []string{"vitetris", "bastet", "pacman4console"}

type window struct{ columns, rows int }

var usualWindow = window{80, 24}

// subject is a program, and how to play it.
type subject struct {
	name   string
	ours   bool
	window window
	// opening is pressed after the first frame, and countdown later it is in play.
	opening   []rune
	countdown time.Duration
	keys      []stroke
	// waitsForKeys says that it is at rest whenever it is left alone; the others
	// are paused.
	waitsForKeys bool
	// slowTitle says that it opens with an animation, so its start is not timed.
	slowTitle bool
	// audit, if set, checks by the run's replay that it was really in play.
	audit func(record string) error

	// home, if set, is the folder that its home is a copy of. resumes says that it has a saved game.
	home    string
	resumes bool

	program string
	args    []string
}

// stroke is a key and the time until the next.
type stroke struct {
	key  rune
	then time.Duration
}

// typing cycles through keys at 8 a second. Repeatable jitter keeps them out of
// step with a game's own timer.
func typing(count int, keys ...rune) []stroke {
	const interval = time.Second / 8
	jitter := rand.New(rand.NewPCG(1, 1))
	strokes := make([]stroke, count)
	for i := range strokes {
		strokes[i] = stroke{keys[i%len(keys)], time.Duration(float64(interval) * (0.7 + 0.6*jitter.Float64()))}
	}
	return strokes
}

// subjects returns the games and the installed peers, with rivals side by side.
func (b *bench) subjects() ([]subject, error) {
	const left, right, up, down, enter, space = uv.KeyLeft, uv.KeyRight, uv.KeyUp, uv.KeyDown, uv.KeyEnter, uv.KeySpace
	chase, err := mazeSubject()
	if err != nil {
		return nil, err
	}
	all := []subject{
		{name: "vitetris", opening: []rune{enter, enter}, countdown: 2800 * time.Millisecond, keys: typing(80, left, right)},
		{name: "blocks", countdown: 2200 * time.Millisecond, keys: typing(80, left, right)},
		{name: "bastet", opening: []rune{enter}, keys: typing(40, left, right)},
		{
			name: "pacman4console", window: window{80, 32}, // it refuses fewer rows
			slowTitle: true, opening: []rune{space}, countdown: 3 * time.Second,
			keys: typing(32, left, left, up, up, right, right, down, down),
		},
		chase,
		{name: "marbles", countdown: 2 * time.Second, keys: typing(64, left, left, space, right, right, right, space)},
		{name: "stars", countdown: time.Second, keys: typing(16, right, up, left, down), waitsForKeys: true},
	}
	for _, game := range b.games {
		if !slices.ContainsFunc(all, func(s subject) bool { return s.name == game }) {
			all = append(all, subject{name: game, countdown: 2 * time.Second, keys: typing(64, left, right)})
		}
	}
	var found []subject
	for _, s := range all {
		s.window = cmp.Or(s.window, usualWindow)
		if slices.Contains(b.games, s.name) {
			found = append(found, b.variantsOf(s)...)
			continue
		}
		if !slices.Contains(peers, s.name) || !b.wants(s.name) {
			continue
		}
		s.program, err = exec.LookPath(s.name)
		if err != nil {
			log.Printf("leaving out %s: install Debian's package of that name", s.name)
			continue
		}
		found = append(found, s)
	}
	return found, nil
}

// pausedText proves that the pause key worked, and so that the game was not over.
func (s subject) pausedText() string {
	switch s.name {
	case "vitetris":
		return "pause"
	case "bastet":
		return "resume"
	}
	return "paused"
}
