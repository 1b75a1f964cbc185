// Package arcade hosts the games for one player at one terminal: the menu, play,
// pause, help, results, scores, settings and replays. It knows no particular
// game, and is the same locally and over SSH.
//
// A [Session] is a stack of screens, of which the top one gets the input and the
// ticks. All of it runs on the terminal's loop. Whatever waits on a disk or a
// solver is done elsewhere, and comes back through [Session.Post].
package arcade

import (
	"context"
	"errors"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/hall"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// Config is who plays, and with what.
type Config struct {
	Games       games.List
	Store       *store.Store
	Player      store.Player
	Name        string // unless the settings give one
	Preferences Preferences
	// Overrides are settings, by path, that flags set for this session only.
	Overrides map[string]any
	Env       term.Env

	// For local play only.
	Paths    *files.Paths
	RecordTo string
	// Background, if set, is called as work begins away from the loop.
	Background func() (done func())

	// For a server only.
	Hall *hall.Hall
	// Thinkers holds a token for each solver at work, in all sessions.
	Thinkers chan struct{}
	// Reconnected says that the player's last session ran the same command, and was
	// cut off.
	Reconnected bool
}

// Preferences is where a player's settings are kept.
type Preferences interface {
	Load(*config.Settings) error
	Save(path string, value any) error
}

// screen is one of the arcade's screens.
type screen interface {
	// handle reports whether it had a use for the event.
	handle(input.Event) bool
	// draw fills the canvas, which is the window less the hint line.
	draw(cell.Canvas)
	hints() []hint
	advance(ticks int)
	idle() int
	// shown is called when the screen comes to the top, and closed when it leaves
	// the stack.
	shown()
	closed()
}

// still gives a screen on which nothing moves the rest of its methods.
type still struct{}

func (still) advance(int) {}
func (still) idle() int   { return core.Never }
func (still) shown()      {}
func (still) closed()     {}

// Session is one player's visit. It implements [term.App].
type Session struct {
	Config
	terminal *term.Terminal
	caps     term.Caps
	w, h     int
	settings *config.Settings
	looks    map[*games.Game]*cell.Look
	keymaps  map[*games.Game]keymap
	menu     *menu // at the bottom of the stack
	stack    []screen
	drawn    screen
	repeats  int // of one key, in a row
	done     bool

	worker  worker
	saver   saver
	audio   audio
	line    hintLine
	overlay overlay
	visitor *hall.Visitor
	// problems are shown as they come, and in full once the terminal is restored.
	problems map[string]error
	// recordedEnding says that the --record file holds a finished run.
	recordedEnding bool
}

// New returns a session, with its player's settings read.
func New(c Config) *Session {
	s := &Session{Config: c, settings: config.Defaults(c.Games), problems: map[string]error{}}
	s.worker.init()
	if c.Preferences != nil {
		s.report(problemSettings, c.Preferences.Load(s.settings))
	}
	for path, value := range c.Overrides {
		s.settings.Set(path, value)
	}
	return s
}

// Opening puts up a session's first screen, above the menu.
type Opening func(*Session) error

// Run plays on a terminal until the player quits, ctx ends or the terminal goes
// away. However it ends, a panic included, the game is saved and the terminal is
// restored and closed.
func (s *Session) Run(ctx context.Context, t *term.Terminal, opening Opening) error {
	s.terminal, s.caps = t, t.Caps
	s.worker.start(t.Wake, s.Background)
	defer s.finishWork()
	defer t.Close()
	defer s.popTo(0)
	if err := s.open(opening); err != nil {
		return err
	}
	if err := t.Run(ctx, s); !errors.Is(err, term.ErrHangUp) {
		return err
	}
	return nil
}

func (s *Session) open(opening Opening) error {
	if s.Hall != nil {
		s.visitor = s.Hall.Enter(s.Player, s)
		// Settings that could not be read may have said no.
		s.visitor.AllowWatching(s.settings.Flag(config.Watchable) && s.problems[problemSettings] == nil)
	}
	s.settingsChanged()
	s.menu = newMenu(s)
	s.stack = []screen{s.menu}
	if s.language() != locale.English && s.settings.Text(config.Language) != config.Auto && s.look(nil).Messages == nil {
		s.line.tell(cell.Text, "Chinese needs a UTF-8 terminal.", nil)
	}
	if s.joinMatch() {
		return nil
	}
	if opening == nil {
		s.menu.first()
		return nil
	}
	return opening(s)
}

func (s *Session) finishWork() {
	s.audio.close()
	s.worker.finish()
	s.report(problemSaving, s.saver.flush(s.Store))
	if s.visitor != nil {
		s.visitor.Leave()
	}
}

func (s *Session) top() screen { return s.stack[len(s.stack)-1] }

func (s *Session) push(next screen) {
	if m, ok := s.top().(*menu); ok && s.Hall != nil {
		m.preview = nil // a second game in memory for every player
	}
	s.stack = append(s.stack, next)
	next.shown()
}

// popTo closes screens until depth are left.
func (s *Session) popTo(depth int) {
	for len(s.stack) > depth {
		top := s.top()
		s.stack = s.stack[:len(s.stack)-1]
		top.closed()
	}
}

func (s *Session) back() {
	s.popTo(len(s.stack) - 1)
	s.top().shown()
}

func (s *Session) toMenu() {
	s.popTo(1)
	s.RecordTo = "" // it was for the game on the command line
	s.top().shown()
}

// Advance implements [term.App].
func (s *Session) Advance(ticks int) {
	if s.caps != s.terminal.Caps {
		s.caps, s.looks, s.keymaps = s.terminal.Caps, nil, nil
	}
	s.line.advance(ticks)
	s.overlay.advance(ticks, s.terminal.Stats)
	s.top().advance(ticks)
	s.worker.deliver()
	s.settleTune()
}

// Handle implements [term.App].
func (s *Session) Handle(e input.Event) {
	if e.Kind == input.Repeat {
		s.repeats++
	} else {
		s.repeats = 0
	}
	if _, inGame := s.top().(player); s.isTap(e) && !inGame { // games make up their own minds
		e.Kind = input.Press
	}
	switch key := s.line.keyAt(e); {
	case e.Kind == input.Resize:
		s.w, s.h = e.X, e.Y
	case key != "":
		s.Handle(input.Event{Kind: input.Press, Key: key})
		s.Handle(input.Event{Kind: input.Release, Key: key})
	case e.IsKeyDown() && e.Key == "ctrl+c":
		s.done = true
	case e.IsKeyDown() && e.Key == "ctrl+z":
		s.suspend()
	case e.IsKeyDown() && e.Key == "ctrl+l":
		s.terminal.Repaint()
	case s.top().handle(e):
	case s.pressed(e) == config.KeySound:
		s.toggleSound()
	case s.pressed(e) == config.KeyOverlay:
		s.overlay.toggle(s.terminal.Stats)
	}
	s.settleTune()
}

func (s *Session) suspend() {
	if s.Hall == nil {
		s.top().handle(input.Event{Kind: input.Blur})
		// A stopped process must not hold the store's lock.
		s.report(problemTerminal, s.terminal.Suspend(s.worker.wait))
	}
}

// Draw implements [term.App].
func (s *Session) Draw(grid *cell.Grid, w, h int) *cell.Look {
	if s.top() != s.drawn { // leaves no trace of glyphs that overhung their cells
		s.drawn = s.top()
		s.terminal.Repaint()
	}
	look := s.look(nil)
	window := grid.Begin(w, h, look)
	s.top().draw(window.Sub(0, 0, w, h-1))
	s.line.draw(window, s.top().hints(), s.problems[problemSaving] != nil)
	s.overlay.draw(window)
	return look
}

// Idle implements [term.App].
func (s *Session) Idle() int { return min(s.top().idle(), s.line.idle(), s.overlay.idle()) }

// Done implements [term.App].
func (s *Session) Done() bool { return s.done }

// Post has f run on the session's loop. It may be called from any goroutine, and
// never blocks.
func (s *Session) Post(f func()) { s.worker.post(f) }
