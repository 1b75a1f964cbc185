// Package campaign is the map of a campaign: one world at a time, with a road through its levels,
// and the player's stars and best times. It knows no particular game.
package campaign

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// Screen is the map.
type Screen struct {
	env     screens.Env
	game    *games.Game
	request runs.Request
	worlds  []world

	progress runs.Progress // zero until it has been read
	level    int           // under the cursor

	// The last frame, for the pointer.
	scene scene.Scene
	road  road
	tabs  []cell.Rect
}

// New returns the map of the campaign that a request is for. Its levels start with the request's
// options, but never with its seed, map or day.
func New(env screens.Env, request runs.Request) *Screen {
	game, mode := env.Games.Find(request.Rules.Game), request.Mode()
	return &Screen{
		env: env, game: game, worlds: worldsOf(game.Modes[mode.Name], mode.MaxLevel), level: 1,
		request: runs.Request{Rules: request.Rules, Setup: core.Setup{Mode: mode.Name, Options: request.Setup.Options}},
	}
}

// Shown implements [shell.Shower].
func (s *Screen) Shown() {
	mode := s.request.Mode()
	shell.Go(s.env.Shell, func(ctx context.Context) (runs.Progress, error) {
		return s.env.Runs.Progress(ctx, s.game.Name, mode)
	}, func(progress runs.Progress) {
		if !s.isLoaded() {
			s.moveTo(progress.Furthest)
		}
		s.progress = progress
	})
}

func (s *Screen) isLoaded() bool { return s.progress.Furthest > 0 }

func (s *Screen) isOpen(level int) bool { return level <= s.progress.Furthest }

func (s *Screen) lastLevel() int { return s.worlds[len(s.worlds)-1].last }

// world returns the world that is shown, which is the cursor's.
func (s *Screen) world() world {
	return s.worlds[slices.IndexFunc(s.worlds, func(w world) bool { return s.level <= w.last })]
}

func (s *Screen) moveTo(level int) { s.level = max(min(level, s.lastLevel()), 1) }

// enter shows a world, with the cursor as near as it can be to where the player has come.
func (s *Screen) enter(index int) {
	w := s.worlds[index]
	s.level = w.first
	if s.progress.Furthest <= w.last {
		s.level = max(s.progress.Furthest, w.first)
	}
}

func (s *Screen) turn(by int) { s.enter(ui.Cycle(s.world().index, by, len(s.worlds))) }

func (s *Screen) play() {
	if s.isOpen(s.level) {
		request := s.request
		request.Setup.Level = s.level
		s.env.Nav.Start(request)
	}
}

// Handle implements [shell.Screen].
func (s *Screen) Handle(e input.Event) bool {
	switch direction := ui.Direction(e); {
	case s.env.GoesBack(e):
		s.env.Back()
	case s.env.Pressed(e) == settings.HelpKey:
		s.env.Nav.Help(s.game, s.request.Setup.Mode, nil)
	case e.Kind == input.Point, e.Kind == input.Click:
		return s.point(e)
	case shell.IsPress(e, "enter", "space"):
		s.play()
	case direction == "left":
		s.moveTo(s.level - 1)
	case direction == "right":
		s.moveTo(s.level + 1)
	case direction == "up", shell.IsPress(e, "shift+tab", "pgup"):
		s.turn(-1)
	case direction == "down", shell.IsPress(e, "tab", "pgdn"):
		s.turn(1)
	case shell.IsPress(e, "home"):
		s.moveTo(1)
	case shell.IsPress(e, "end"):
		s.moveTo(s.progress.Furthest)
	default:
		return false
	}
	return true
}

// point chooses the level under the pointer, and a click plays it.
func (s *Screen) point(e input.Event) bool {
	click := e.Kind == input.Click
	if tab := slices.IndexFunc(s.tabs, func(r cell.Rect) bool { return r.Contains(e.X, e.Y) }); tab >= 0 && click {
		s.enter(tab)
		return true
	}
	stop, ok := s.road.stopAt(s.scene.Pointer(e.X, e.Y))
	if !ok {
		return false
	}
	s.moveTo(s.road.world.first + stop)
	if click {
		s.play()
	}
	return true
}

// Hints implements [shell.Screen].
func (s *Screen) Hints() []ui.Hint {
	env := s.env
	var hints []ui.Hint
	if s.isOpen(s.level) {
		hints = append(hints, env.Hint("play", "enter"))
	}
	hints = append(hints, env.Hint("level", "left", "right"))
	if len(s.worlds) > 1 {
		hints = append(hints, env.Hint("world", "up", "down"))
	}
	return append(hints, env.BackHint())
}
