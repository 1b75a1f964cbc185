// Package shell runs a stack of screens for one player at one terminal. It gives them the
// player's keys, look and language, a hint line, sound, and a way to do slow work off the loop.
//
// The top screen gets the input and the ticks. Everything here runs on the terminal's loop,
// unless it says otherwise.
package shell

import (
	"context"
	"errors"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// Screen is what every screen does. It may also have the methods of the interfaces below.
type Screen interface {
	// Handle reports whether it had a use for the event.
	Handle(input.Event) bool
	// Draw fills the canvas, which is the window less the hint line.
	Draw(cell.Canvas)
	Hints() []ui.Hint
}

type (
	// Animated is a screen on which things move.
	Animated interface {
		// Advance lets ticks pass. It is also called, with none, whenever the loop wakes.
		Advance(ticks int)
		// Idle returns how many ticks the loop may sleep for, or [core.Never].
		Idle() int
	}
	// Shower is a screen that is told each time it comes to the top.
	Shower interface{ Shown() }
	// Closer is a screen that is told when it leaves the stack.
	Closer interface{ Closed() }
	// GameScreen is a screen on which the keys play a game.
	GameScreen interface {
		Game() *games.Game
		Tune() []games.Sound
		Over() bool
	}
	// AwayListener is a screen that is told when its player's connection stops answering,
	// and when it answers again. Other screens get a Blur instead.
	AwayListener interface{ Away(bool) }
)

// Config is what a shell works with.
type Config struct {
	Games    games.List
	Settings *settings.Settings
	// SaveSetting keeps one changed value. It is called off the loop, in order.
	SaveSetting func(path string, value any) error
	Env         term.Env
	// Reword, if set, changes an error before the player reads it.
	Reword func(error) error
	// BeforeSuspend, if set, is called before Ctrl+Z stops the process.
	BeforeSuspend func()
	// SolverSlots, if set, holds a token for each solver at work, in all shells.
	SolverSlots chan struct{}
}

// Shell is one player's stack of screens. It implements [term.App].
type Shell struct {
	Config
	// Speaker plays the sounds. Set it before Attach.
	Speaker Speaker
	// Caps is what the terminal can do, and W and H its size.
	Caps term.Caps
	W, H int

	terminal *term.Terminal
	strained bool
	crowded  bool
	outfits  []*outfit
	repeats  int // of one key, in a row

	stack   []stacked
	drawn   Screen
	done    bool
	wasHome bool

	tasks     tasks
	notices   notices
	exitLines []string
	line      ui.HintLine
	overlay   overlay
}

// stacked is a screen on the stack, with the context of its tasks.
type stacked struct {
	screen Screen
	ctx    context.Context
	cancel context.CancelFunc
}

// New returns a shell with no screen and no terminal.
func New(config Config) *Shell {
	sh := &Shell{Config: config, Speaker: Silent{}}
	sh.tasks.mailed = make(chan struct{}, 1)
	return sh
}

// Attach gives the shell its terminal, and the screen at the bottom of its stack. That is not
// shown until [Shell.Home] is called.
func (sh *Shell) Attach(t *term.Terminal, home Screen) {
	sh.terminal, sh.Caps = t, t.Caps
	sh.tasks.setWake(t.Wake)
	sh.settingsChanged()
	sh.stack = []stacked{newStacked(home)}
}

func newStacked(screen Screen) stacked {
	ctx, cancel := context.WithCancel(context.Background())
	return stacked{screen, ctx, cancel}
}

// Run plays until the player quits, ctx ends or the terminal goes away.
func (sh *Shell) Run(ctx context.Context) error {
	// The first screen has usually read what it needs by then, and is drawn once, whole.
	sh.AwaitTasks(time.Second / 10)
	if err := sh.terminal.Run(ctx, sh); !errors.Is(err, term.ErrHangUp) {
		return err
	}
	return nil
}

// Close closes every screen, which saves any game, restores the terminal, and finishes the
// writes that were asked for. It is safe to defer, and so runs on a panic too.
func (sh *Shell) Close(closeTerminal func()) {
	defer sh.tasks.finish()
	defer closeTerminal()
	defer sh.Speaker.Configure(false, 0, 0)
	sh.popTo(0)
}

// Top returns the screen that has the input.
func (sh *Shell) Top() Screen { return sh.stack[len(sh.stack)-1].screen }

// Push puts a screen on top.
func (sh *Shell) Push(screen Screen) {
	sh.stack = append(sh.stack, newStacked(screen))
	sh.showTop()
}

// Back closes the top screen.
func (sh *Shell) Back() {
	sh.popTo(len(sh.stack) - 1)
	sh.showTop()
}

// Home closes every screen but the bottom one.
func (sh *Shell) Home() {
	sh.popTo(1)
	sh.showTop()
}

// Replace closes every screen but the bottom one, and pushes the one that next then makes.
func (sh *Shell) Replace(next func() Screen) {
	sh.popTo(1)
	sh.Push(next())
}

// WasHome reports whether the bottom screen has ever been shown.
func (sh *Shell) WasHome() bool { return sh.wasHome }

// Quit ends the session.
func (sh *Shell) Quit() { sh.done = true }

func (sh *Shell) popTo(depth int) {
	for len(sh.stack) > depth {
		top := sh.stack[len(sh.stack)-1]
		sh.stack = sh.stack[:len(sh.stack)-1]
		top.cancel()
		if closer, ok := top.screen.(Closer); ok {
			closer.Closed()
		}
	}
}

func (sh *Shell) showTop() {
	sh.tasks.stopOpening()
	sh.wasHome = sh.wasHome || len(sh.stack) == 1
	if shower, ok := sh.Top().(Shower); ok {
		shower.Shown()
	}
}

// Advance implements [term.App].
func (sh *Shell) Advance(ticks int) {
	strained, crowded := sh.terminal.Strained(), sh.terminal.Crowded()
	if sh.Caps != sh.terminal.Caps || sh.strained != strained || sh.crowded != crowded {
		sh.Caps, sh.strained, sh.crowded = sh.terminal.Caps, strained, crowded
		sh.outfits = nil
	}
	sh.notices.advance(ticks)
	sh.overlay.advance(ticks, sh.terminal.Stats)
	sh.tasks.openingFor += ticks
	if animated, ok := sh.Top().(Animated); ok {
		animated.Advance(ticks)
	}
	sh.tasks.deliver()
	sh.followTop()
}

// followTop keeps the music and the terminal's modes in step with the top screen.
func (sh *Shell) followTop() {
	var game *games.Game
	var tune []games.Sound
	if screen, ok := sh.Top().(GameScreen); ok && !screen.Over() {
		game, tune = screen.Game(), screen.Tune()
	}
	sh.Speaker.Tune(tune)
	sh.terminal.ExpectHeldKeys(game != nil)
	capturer, ok := sh.Top().(KeyCapturer)
	sh.terminal.ReportModifiers(game != nil && sh.Keys(game).usesModifiers || ok && capturer.Capturing())
}

// Draw implements [term.App].
func (sh *Shell) Draw(grid *cell.Grid, w, h int) *cell.Look {
	top := sh.Top()
	if top != sh.drawn { // leaves no trace of glyphs that overhung their cells
		sh.drawn = top
		sh.terminal.Repaint()
	}
	look := sh.Look(nil)
	window := grid.Begin(w, h, look)
	top.Draw(window.Sub(0, 0, w, h-1))
	sh.drawBottomLine(window)
	sh.overlay.draw(window)
	sh.frameDrawn()
	return look
}

// Idle implements [term.App].
func (sh *Shell) Idle() int {
	idle := min(sh.notices.idle(), sh.overlay.idle())
	if sh.tasks.opening != nil && !sh.tasks.isSlow() {
		idle = min(idle, slowOpening-sh.tasks.openingFor)
	}
	if animated, ok := sh.Top().(Animated); ok {
		idle = min(idle, animated.Idle())
	}
	return idle
}

// Done implements [term.App].
func (sh *Shell) Done() bool { return sh.done }

// SetAway says that the player's connection has stopped answering, or has started again. It
// may be called from any goroutine.
func (sh *Shell) SetAway(away bool) {
	sh.Post(func() {
		if listener, ok := sh.Top().(AwayListener); ok {
			listener.Away(away)
		} else if away {
			sh.Top().Handle(input.Event{Kind: input.Blur})
		}
	})
}

// Pause stops any game, as losing focus does. It may be called from any goroutine.
func (sh *Shell) Pause() { sh.Post(func() { sh.Top().Handle(input.Event{Kind: input.Blur}) }) }

// Worked counts the time since began against the player's share of a server. It may be
// called from any goroutine.
func (sh *Shell) Worked(began time.Time) { sh.terminal.Worked(began) }

// Crowded reports whether the server is too busy for anything that play does not need.
func (sh *Shell) Crowded() bool { return sh.terminal.Crowded() }

// Bell rings the terminal's bell.
func (sh *Shell) Bell() { sh.terminal.Bell() }
