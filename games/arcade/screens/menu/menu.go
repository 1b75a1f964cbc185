// Package menu is the bottom screen: a cabinet for each game with its bot playing, the chosen
// game's options, and a row of buttons that lead everywhere else.
package menu

import (
	"context"
	"slices"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// Button leads to another screen.
type Button struct {
	Label cell.Msg
	Press func()
}

// Config is what the menu shows beside the games.
type Config struct {
	// Buttons stand in the row of buttons, before the menu's own.
	Buttons []Button
	// OpenHall leads to where players meet. It is nil away from a server.
	OpenHall func()
	// Maps lists the maps that can be chosen. It is called off the loop.
	Maps func() []shelf.Map
	// MayPreview reports whether the bots may play for another frame.
	MayPreview func() bool
}

// friendsKey leads to playing with other people, from anywhere in the menu.
const friendsKey = "f"

// zone is a part of the menu that can have the cursor, from top to bottom.
type zone int

const (
	inCabinets zone = iota
	inOptions
	inButtons
	zones
)

// Screen is the menu.
type Screen struct {
	Config
	env      screens.Env
	cabinets []*cabinet
	chosen   int
	zone     zone
	options  ui.List
	button   int

	used       bool // the player has used it since it was shown
	sinceInput int
	layout     layout
	modeAreas  []cell.Rect // where the strip of modes was drawn
	scene      scene.Scene
}

// New returns the menu.
func New(env screens.Env, config Config) *Screen {
	m := &Screen{Config: config, env: env, options: ui.List{StopsAtEnds: true}}
	for _, game := range env.Games {
		m.cabinets = append(m.cabinets, newCabinet(env, game))
	}
	return m
}

// PointAt puts the cursor on a game and mode, however they were started.
func (m *Screen) PointAt(game *games.Game, mode string) {
	m.chosen, m.zone = slices.Index(m.env.Games, game), inCabinets
	m.current().SetMode(mode)
	m.current().best = nil // it is read again when the menu is shown
	m.stopPreviews()
}

func (m *Screen) current() *cabinet { return m.cabinets[m.chosen] }

// stopPreviews frees their memory, which on a server is four more games for every player.
func (m *Screen) stopPreviews() {
	for _, c := range m.cabinets {
		c.stopPreview()
	}
}

// Shown implements [shell.Shower].
func (m *Screen) Shown() {
	m.sinceInput, m.used = 0, false
	shell.Go(m.env.Shell, m.readNews, func(all []news) {
		var newest time.Time
		for i, c := range m.cabinets {
			changed := c.take(all[i])
			if changed && !m.used && c.saved.Updated.After(newest) { // Enter goes on with the game that was left last
				m.chosen, m.zone, newest = i, inCabinets, c.saved.Updated
			}
		}
	})
}

func (m *Screen) readNews(ctx context.Context) ([]news, error) {
	maps := m.Maps()
	var all []news
	for _, game := range m.env.Games {
		all = append(all, readNews(ctx, m.env.Runs, game, maps))
	}
	return all, nil
}

// ChosenGame returns the game of the cabinet that is lit.
func (m *Screen) ChosenGame() *games.Game { return m.current().Game }

func (m *Screen) buttons() []Button {
	env := m.env
	var buttons []Button
	if m.OpenHall != nil {
		buttons = append(buttons, Button{"Hall", m.OpenHall})
	}
	buttons = append(buttons, m.Buttons...)
	buttons = append(buttons,
		Button{"Scores", func() { env.Nav.Scores(m.current().Request().Table(), 0) }},
		Button{"Settings", env.Nav.Settings})
	if !env.IsGuest() {
		buttons = append(buttons, Button{"Name", func() { env.AskName(func() {}) }})
	}
	return buttons
}

// Handle implements [shell.Screen].
func (m *Screen) Handle(e input.Event) bool {
	if e.Kind != input.Blur && e.Kind != input.Release {
		m.sinceInput = 0
	}
	m.used = m.used || e.IsKeyDown() || e.Kind == input.Click
	switch action := m.env.Pressed(e); {
	case action == settings.MenuKey:
		m.env.Quit()
	case action == settings.HelpKey:
		m.env.Nav.Help(m.current().Game, m.current().Mode().Name, nil)
	case action == settings.RestartKey:
		m.current().start()
	case e.Kind == input.Point, e.Kind == input.Click:
		return m.clickMode(e) || m.point(e)
	case shell.IsPress(e, friendsKey) && m.OpenHall != nil:
		m.OpenHall()
	case shell.IsPress(e, friendsKey):
		m.env.Push(hosting{m.env.Shell})
	case shell.IsPress(e, "esc"):
		m.zone = inCabinets
	case shell.IsPress(e, "tab"):
		m.moveZone(1)
	case shell.IsPress(e, "shift+tab"):
		m.moveZone(-1)
	case m.zone == inOptions && m.options.Handle(e, m.current().items()):
	case shell.IsPress(e, "enter", "space"):
		m.activate()
	default:
		return m.move(ui.Direction(e))
	}
	return true
}

func (m *Screen) activate() {
	if m.zone == inButtons {
		m.buttons()[m.button].Press()
	} else {
		m.current().play()
	}
}

func (m *Screen) move(direction string) bool {
	by := 1
	if direction == "left" || direction == "up" {
		by = -1
	}
	switch {
	case direction == "":
		return false
	case direction == "up", direction == "down":
		m.moveZone(by)
	case m.zone == inButtons:
		m.button = ui.Cycle(m.button, by, len(m.buttons()))
	default:
		m.chosen = ui.Cycle(m.chosen, by, len(m.cabinets))
	}
	return true
}

func (m *Screen) moveZone(by int) {
	m.zone = zone(ui.Cycle(int(m.zone), by, int(zones)))
	m.options.At = 0
	if by < 0 {
		m.options.At = len(m.current().items()) - 1
	}
}

// point follows the pointer. Crossing a cabinet does not choose it, but a click does, and a second
// one plays it.
func (m *Screen) point(e input.Event) bool {
	isUnder := func(area cell.Rect) bool { return area.Contains(e.X, e.Y) }
	click := e.Kind == input.Click
	if i := slices.IndexFunc(m.layout.buttons, isUnder); i >= 0 {
		m.zone, m.button = inButtons, i
		if click {
			m.activate()
		}
		return true
	}
	if i := slices.IndexFunc(m.layout.cabinets, isUnder); i >= 0 {
		m.zone = inCabinets
		if click && i == m.chosen {
			m.activate()
		} else if click {
			m.chosen = i
		}
		return true
	}
	if !isUnder(m.layout.options) {
		return false
	}
	m.zone = inOptions
	return m.options.Handle(e, m.current().items())
}

// Hints implements [shell.Screen].
func (m *Screen) Hints() []ui.Hint {
	env := m.env
	var hints []ui.Hint
	switch {
	case m.zone == inButtons:
		hints = []ui.Hint{env.Hint("select", "enter"), env.Hint("choose", "left", "right"), env.Hint("games", "down")}
	case m.zone == inOptions && m.current().Mode().Campaign && m.options.At == len(m.current().items())-1:
		hints = []ui.Hint{env.Hint("select", "enter"), env.Hint("choose", "up", "down")}
	case m.zone == inOptions:
		hints = []ui.Hint{env.Hint("new game", "enter"), env.Hint("change", "left", "right"), env.Hint("choose", "up", "down")}
	case m.current().saved != nil:
		hints = []ui.Hint{
			env.Hint("continue", "enter"), env.HintFor(nil, settings.RestartKey, "new game"),
			env.Hint("choose", "left", "right"), env.Hint("more", "down"),
		}
	default:
		hints = []ui.Hint{env.Hint("play", "enter"), env.Hint("choose", "left", "right"), env.Hint("more", "down")}
	}
	friends := env.Hint("play with friends", friendsKey)
	if m.zone == inCabinets && m.current().saved != nil { // the line is nearly full
		friends = env.Hint("friends", friendsKey)
	}
	return append(hints, friends, env.HintFor(nil, settings.HelpKey, "help"), env.HintFor(nil, settings.MenuKey, "quit"))
}
