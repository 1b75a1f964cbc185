package arcade

import (
	"cmp"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/hall"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/term/cell"
)

// set changes a setting, and keeps it.
func (s *Session) set(path string, value any) {
	s.settings.Set(path, value)
	s.settingsChanged()
	if path == config.Watchable && s.visitor != nil {
		s.visitor.AllowWatching(s.settings.Flag(path))
	}
	s.worker.do("set "+path, func() { s.reportLater(problemSettings, s.Preferences.Save(path, value)) })
}

func (s *Session) settingsChanged() {
	s.looks, s.keymaps = nil, nil
	s.settleSound()
	if s.visitor != nil {
		s.showInHall(s.visitor.Card().Feed)
	}
}

func (s *Session) showInHall(feed *hall.Feed) {
	if s.visitor != nil {
		s.visitor.Show(s.name(), feed)
	}
}

// name returns the player's name. On a server it belongs to the account.
func (s *Session) name() string {
	if s.Hall != nil {
		return s.Name
	}
	return cmp.Or(s.settings.Text(config.Name), s.Name)
}

// rename changes the player's name, and then calls done.
func (s *Session) rename(name string, done func()) {
	if s.Hall == nil {
		s.set(config.Name, name)
		done()
		return
	}
	fetch(s, "rename", func() (string, error) { return name, s.Store.Rename(s.Player, name) }, func(name string) {
		s.Name = name
		s.settingsChanged()
		done()
	})
}

// look returns how to draw for this player: the arcade's own screens for nil, and
// otherwise with a game's messages too.
func (s *Session) look(game *games.Game) *cell.Look {
	if look := s.looks[game]; look != nil {
		return look
	}
	themes := cell.Themes()
	theme := themes[slices.IndexFunc(themes, func(t *cell.Theme) bool { return t.Name == s.settings.Text(config.Theme) })]
	look := &cell.Look{
		Depth: s.caps.Depth, Charset: s.caps.Charset, WideAmbiguous: s.caps.WideAmbiguous,
		Theme: theme, Calm: s.settings.Flag(config.ReducedMotion),
	}
	if depth := slices.Index([]string{"none", "16", "256", "truecolor"}, s.settings.Text(config.Color)); depth >= 0 {
		look.Depth = cell.Depth(depth)
	}
	look.Depth = min(look.Depth, theme.MaxDepth)
	switch s.settings.Text(config.Glyphs) {
	case "ascii":
		look.Charset = cell.ASCII
	case "unicode":
		look.Charset = cell.Unicode
	case "mosaic":
		look.Charset, look.Mosaic = cell.Unicode, true
	default:
		look.Mosaic = s.caps.Mosaic && look.Charset == cell.Unicode && !look.WideAmbiguous
	}
	look.Rich = s.settings.Text(config.Detail) != "plain"
	if look.Charset == cell.Unicode { // otherwise only English can be shown
		look.Messages = locale.Catalog(s.language())
		if game != nil {
			look.Messages = locale.Catalog(s.language(), game)
		}
	}
	if s.looks == nil {
		s.looks = map[*games.Game]*cell.Look{}
	}
	s.looks[game] = look
	return look
}

func (s *Session) language() string {
	wish := s.settings.Text(config.Language)
	if wish == config.Auto && s.Env != nil {
		wish = s.Env.Locale("LC_MESSAGES")
	}
	language, _ := locale.Match(wish)
	return language
}

// say translates and formats one of the arcade's messages.
func (s *Session) say(m cell.Msg, args ...any) string { return s.sayOf(nil, m, args...) }

// sayOf is say for a message of a game, or one that has such among its arguments.
func (s *Session) sayOf(game *games.Game, m cell.Msg, args ...any) string {
	return string(s.look(game).AppendFormat(nil, m, args...))
}
