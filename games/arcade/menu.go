package arcade

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

const (
	menuWidth = 34
	// firstGameRow follows the row for Continue.
	firstGameRow = 1
	previewLife  = 60 * core.Second
	previewFrame = 3
)

// menu is the bottom screen: the games, with the chosen one's bot playing beside.
type menu struct {
	s        *Session
	choices  []*choice
	chosen   int
	list     list
	moved    bool // the player has used it since it was shown
	saved    *store.Entry
	progress map[[2]string]int

	preview    *exhibition
	previewErr error
	sinceInput int
}

func newMenu(s *Session) *menu {
	m := &menu{s: s, list: list{at: firstGameRow}}
	for _, game := range s.Games {
		m.choices = append(m.choices, newChoice(game))
	}
	return m
}

// menuNews is what the menu reads from the store and the maps folder.
type menuNews struct {
	saved  *store.Entry
	levels map[[2]string]int // by game and mode
	maps   []Map
}

func (s *Session) readMenuNews() (news menuNews) {
	folder := ""
	if s.Paths != nil {
		folder = s.Paths.Maps
	}
	news.maps, news.levels = Maps(s.Games, folder), map[[2]string]int{}
	for _, game := range s.Games {
		for _, mode := range game.Rules.Latest().Modes {
			if mode.Campaign {
				totals, _ := s.Store.Totals(s.Player, game.Name, mode.Name, 0) // the read below reports a failure
				news.levels[[2]string{game.Name, mode.Name}] = totals.Level
			}
		}
	}
	saved, err := s.Store.Continuable(s.Player, "")
	if s.reportLater(problemSaving, err); saved != nil && s.Games.Find(saved.Game) != nil {
		news.saved = saved
	}
	return news
}

// first shows the menu as the opening screen, with Continue there from the first
// frame.
func (m *menu) first() { m.take(m.s.readMenuNews()) }

func (m *menu) shown() {
	m.sinceInput = 0
	m.moved = false
	m.followCursor()
	fetch(m.s, "menu", func() (menuNews, error) { return m.s.readMenuNews(), nil }, m.take)
}

func (m *menu) take(news menuNews) {
	for _, c := range m.choices {
		c.maps = nil
		for _, found := range news.maps {
			if found.Game == c.game {
				c.maps = append(c.maps, found.File)
			}
		}
		c.mapAt = min(c.mapAt, len(c.maps))
		for _, mode := range c.game.Rules.Latest().Modes {
			if key := [2]string{c.game.Name, mode.Name}; news.levels[key] > m.progress[key] {
				c.levels[mode.Name] = news.levels[key]
			}
		}
	}
	fresh := news.saved != nil && (m.saved == nil || !news.saved.Updated.Equal(m.saved.Updated))
	m.saved, m.progress = news.saved, news.levels
	if fresh && !m.moved {
		m.pointAt(m.s.Games.Find(m.saved.Game), m.saved.Mode)
		m.list.at = 0
	} else if m.list.at == 0 && m.saved == nil {
		m.list.at = firstGameRow + m.chosen
	}
	m.followCursor()
}

// pointAt puts the cursor on a game and mode, however they were started.
func (m *menu) pointAt(game *games.Game, modeName string) {
	chosen := slices.Index(m.s.Games, game)
	if changed := m.choices[chosen].setMode(modeName); changed || chosen != m.chosen {
		m.preview, m.previewErr = nil, nil
	}
	m.chosen, m.list.at = chosen, firstGameRow+chosen
}

// followCursor chooses the game that the cursor is on.
func (m *menu) followCursor() {
	chosen := m.chosen
	if row := m.list.at - firstGameRow; row >= 0 && row < len(m.choices) {
		chosen = row
	} else if row < 0 && m.saved != nil {
		chosen = slices.Index(m.s.Games, m.s.Games.Find(m.saved.Game))
	}
	if chosen != m.chosen || m.preview == nil && m.previewErr == nil {
		m.chosen = chosen
		m.s.terminal.Repaint()
		m.startPreview()
	}
}

func (m *menu) startPreview() {
	launch := m.choices[m.chosen].launch()
	if m.choices[m.chosen].current().IsMatch() { // two boards do not fit
		launch = Launch{Game: launch.Game}
	}
	m.preview, m.previewErr = m.s.newExhibition(launch, true)
}

func (m *menu) items() []item {
	s, chosen := m.s, m.choices[m.chosen]
	items := []item{{}}
	if saved := m.saved; saved != nil {
		game := s.Games.Find(saved.Game)
		items[0] = item{
			label: s.say("Continue"), value: s.sayOf(game, "{}, {}", game.Title, saved.Score),
			mark: games.Mark{Color: cell.Accent, Glyph: "»>"}, enter: func() { s.openRun(saved.ID) }, shy: true,
		}
	}
	for _, c := range m.choices {
		row := c.modeItem(s, m.startPreview)
		row.label, row.mark, row.shy = s.sayOf(c.game, c.game.Title), c.game.Marks[0], true
		row.enter = func() { s.startOrComplain(c.launch()) }
		if len(c.game.Rules.Latest().Modes) == 1 {
			row.value, row.step = "", nil
		}
		items = append(items, row)
	}
	items = append(items, item{})
	blurb := s.sayOf(chosen.game, chosen.game.Modes[chosen.current().Name].Blurb)
	for range 2 {
		var line string
		line, blurb = s.look(nil).Wrap(blurb, menuWidth-2)
		items = append(items, item{label: line})
	}
	const optionRows = 3 // keeps the rows below still from game to game
	options := chosen.startItems(s, m.startPreview)
	for i := range options {
		options[i].aside, options[i].enter = true, func() { s.startOrComplain(chosen.launch()) }
	}
	items = append(append(items, options...), make([]item, max(optionRows-len(options), 0)+1)...)
	open := func(label cell.Msg, next func() screen) {
		items = append(items, item{label: s.say(label), enter: func() { s.push(next()) }})
	}
	if s.Hall != nil {
		open("Hall: watch and play others", func() screen { return &lobby{s: s} })
	}
	open("Daily boards", func() screen { return &daily{s: s} })
	open("Scores", func() screen {
		return newScores(s, store.TableOf(chosen.game.Name, chosen.launch().Wishes, ""), 0)
	})
	open("Saved games and replays", func() screen { return &recent{s: s} })
	open("Settings", func() screen { return &settings{s: s} })
	return items
}

func (m *menu) handle(e input.Event) bool {
	if e.Kind != input.Blur && e.Kind != input.Release {
		m.sinceInput, m.moved = 0, m.moved || e.IsKeyDown() || e.Kind == input.Click
	}
	items, chosen := m.items(), m.choices[m.chosen]
	switch {
	case m.s.pressed(e) == config.KeyMenu:
		m.s.done = true
	case m.s.pressed(e) == config.KeyHelp:
		m.s.push(&help{s: m.s, game: chosen.game, mode: chosen.current()})
	case e.Kind == input.Press && (e.Key == "tab" || e.Key == "shift+tab" || e.Key == "esc"):
		if option := slices.IndexFunc(items, func(it item) bool { return it.aside }); option >= 0 &&
			!items[m.list.at].aside && e.Key != "esc" {
			m.list.at = option
		} else {
			m.list.at = firstGameRow + m.chosen
		}
	default:
		wasAside := items[m.list.at].aside
		used := m.list.handle(e, items)
		if wasAside && e.Kind != input.Click && m.list.at == len(m.choices) { // up from the options is back to their game
			m.list.at = firstGameRow + m.chosen
		}
		m.followCursor()
		return used
	}
	return true
}

func (m *menu) showsPreview() bool { return m.s.w >= 80 && m.s.h >= 23 }

func (m *menu) previewRuns() bool {
	return m.preview != nil && m.showsPreview() && m.sinceInput < previewLife && (m.s.visitor == nil || m.s.visitor.MayPreview())
}

func (m *menu) advance(ticks int) {
	if m.previewRuns() {
		m.sinceInput += ticks
		m.preview.advance(ticks)
	}
}

func (m *menu) idle() int {
	if m.previewRuns() {
		return previewFrame
	}
	return core.Never
}

func (m *menu) closed() {}

func (m *menu) draw(c cell.Canvas) {
	left := c.Centered(min(menuWidth, c.W), c.H)
	if m.showsPreview() {
		margin := min((c.W-80)/20, 2)
		// A row short, as under tmux's status line, it goes without its bottom edge.
		whole := c.Centered(min(c.W-2*margin, 160), max(min(c.H, 41, c.W/4+1), 23))
		previewWidth := whole.W - menuWidth - margin
		left = whole.Sub(0, (whole.H-23)/2, menuWidth, min(c.H, 23))
		m.drawPreview(whole.Sub(whole.W-previewWidth, 0, previewWidth, whole.H))
	}
	items := m.items()
	top := 2
	if left.H >= len(items)+logoRows+1 {
		top = min(left.H-len(items), logoRows+2)
		drawLogo(left.Sub(0, top-logoRows-1, left.W, logoRows))
	} else {
		drawLogo(left.Sub(0, 0, left.W, 1))
	}
	if m.s.Player.IsGuest() {
		left.TextCenter(top-1, left.T("Guest: saving needs an SSH key"), cell.Style{FG: cell.Orange})
	} else if m.s.Hall != nil {
		left.TextCenter(top-1, left.Format("Playing as {}", m.s.name()), ui.Label())
	}
	m.list.draw(left.Sub(0, top, left.W, left.H-top), items, true)
}

func (m *menu) drawPreview(c cell.Canvas) {
	game := m.choices[m.chosen].game
	inside := ui.Panel(c, m.s.look(game).T(game.Blurb), cell.Line)
	switch {
	case m.previewErr != nil:
		ui.Paragraph(ui.Inset(inside, 1), 1, m.previewErr.Error(), cell.Style{FG: cell.Red})
	case m.preview != nil:
		inside.Look = m.s.look(game)
		m.preview.view.Draw(inside)
	}
}

func (m *menu) hints() []hint {
	s := m.s
	return []hint{
		s.hint("play", "enter"), s.hint("choose", "up", "down"), s.hint("change", "left", "right"), s.hint("options", "tab"),
		s.hintFor(nil, config.KeyHelp, "help"), s.hintFor(nil, config.KeyMenu, "quit"),
	}
}
