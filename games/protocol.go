package games

import (
	"io"
	"time"

	"github.com/runecade/runecade/games/core"
)

// BotProtocol is a standard by which a game and other people's bots talk, one line at a time.
type BotProtocol struct {
	Name string
	// Mode is the match that is played against another program, unless the player names one.
	Mode string
	// Serve is our bot, for another program's game. think is its time for a move.
	Serve func(in io.Reader, out io.Writer, version string, think time.Duration) error
	// NewRival builds the player of a seat, who takes its moves from another program.
	NewRival func(state core.State, seat int, skill core.Skill, link Link) Rival
	// Farewell is the line that asks a program to end.
	Farewell string
}

// Link carries lines to and from another program. Neither method waits.
type Link interface {
	Send(line []byte)
	// Receive returns nil if no line has come yet, and an error if none ever will.
	Receive() ([]byte, error)
}

// Rival is a bot whose moves come from another program. It never waits for them.
type Rival interface {
	core.Bot
	// Name returns what the program calls itself, which may be any text, or "".
	Name() string
	// Fault returns why the program can play no further, or nil. The host then gives up its seat.
	Fault() error
}
