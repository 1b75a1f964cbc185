package shell

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// Set changes a setting, and keeps it.
func (sh *Shell) Set(path string, value any) {
	sh.Settings.Set(path, value)
	sh.settingsChanged()
	sh.Write(func() error {
		if err := sh.SaveSetting(path, value); err != nil {
			return core.Errorf("settings: %w", err)
		}
		return nil
	})
}

func (sh *Shell) settingsChanged() {
	sh.outfits = nil
	s := sh.Settings
	sh.Speaker.Configure(settings.Sound.In(s), settings.EffectsVolume.In(s), settings.MusicVolume.In(s))
}

// Look returns how to draw for this player: the arcade's own screens for nil, and otherwise
// with a game's messages too. A change of settings or terminal makes a new one.
func (sh *Shell) Look(game *games.Game) *cell.Look {
	o := sh.outfitFor(game)
	if o.look == nil {
		o.look = sh.newLook(game)
	}
	return o.look
}

// outfit is what the player's settings and terminal make of one game, or of the arcade itself.
// Its parts are made when they are first needed.
type outfit struct {
	game   *games.Game
	look   *cell.Look
	keymap *Keymap
}

func (sh *Shell) outfitFor(game *games.Game) *outfit {
	for _, o := range sh.outfits {
		if o.game == game {
			return o
		}
	}
	o := &outfit{game: game}
	sh.outfits = append(sh.outfits, o)
	return o
}

func (sh *Shell) newLook(game *games.Game) *cell.Look {
	s, themes := sh.Settings, cell.Themes()
	look := &cell.Look{
		Depth: sh.Caps.Depth, Charset: sh.Caps.Charset, WideAmbiguous: sh.Caps.WideAmbiguous,
		Theme: themes[slices.IndexFunc(themes, func(t *cell.Theme) bool { return t.Name == settings.Theme.In(s) })],
		Calm:  settings.ReducedMotion.In(s) || sh.crowded,
	}
	if depth := slices.Index([]string{"none", "16", "256", "truecolor"}, settings.Color.In(s)); depth >= 0 {
		look.Depth = cell.Depth(depth)
	}
	look.Depth = min(look.Depth, look.Theme.MaxDepth)
	switch settings.Glyphs.In(s) {
	case "ascii":
		look.Charset = cell.ASCII
	case "unicode":
		look.Charset = cell.Unicode
	case "mosaic":
		look.Charset, look.Mosaic = cell.Unicode, true
	default:
		look.Mosaic = sh.Caps.Mosaic && look.Charset == cell.Unicode && !look.WideAmbiguous
	}
	detail := settings.Detail.In(s)
	look.Rich = detail == "rich" || detail == settings.Auto && !sh.strained
	switch {
	case look.Charset != cell.Unicode: // only English can be shown
	case game == nil:
		look.Messages = locale.Catalog(sh.Language())
	default:
		look.Messages = locale.Catalog(sh.Language(), game)
	}
	return look
}

// Language returns the language of the settings or, failing that, of the locale.
func (sh *Shell) Language() string {
	name := settings.Language.In(sh.Settings)
	if name == settings.Auto && sh.Env != nil {
		name = sh.Env.Locale("LC_MESSAGES")
	}
	language, _ := locale.Match(name)
	return language
}

// Say translates and formats one of the arcade's messages.
func (sh *Shell) Say(m cell.Msg, args ...any) string { return sh.SayOf(nil, m, args...) }

// SayOf is Say for a message of a game, or one that has such among its arguments.
func (sh *Shell) SayOf(game *games.Game, m cell.Msg, args ...any) string {
	if len(args) == 0 {
		return sh.Look(game).T(m)
	}
	return string(sh.Look(game).AppendFormat(nil, m, args...))
}

// Title names a game and one of its modes.
func (sh *Shell) Title(game *games.Game, mode string) string {
	if len(game.Modes) == 1 {
		return sh.SayOf(game, game.Title)
	}
	return sh.SayOf(game, "{} {}", game.Title, game.Modes[mode].Title)
}

// Speaker is where a player's sounds go.
type Speaker interface {
	Configure(on bool, effectsVolume, musicVolume int)
	Play(games.Sound)
	// Tune plays music, or for nil holds it. The same music carries on where it was.
	Tune(voices []games.Sound)
	// OnMessage is what to tell a player who turns sound on.
	OnMessage() cell.Msg
}

// Silent is a Speaker that plays nothing.
type Silent struct{}

// Configure implements [Speaker].
func (Silent) Configure(bool, int, int) {}

// Play implements [Speaker].
func (Silent) Play(games.Sound) {}

// Tune implements [Speaker].
func (Silent) Tune([]games.Sound) {}

// OnMessage implements [Speaker].
func (Silent) OnMessage() cell.Msg { return "Sound on" }

func (sh *Shell) toggleSound() {
	on := !settings.Sound.In(sh.Settings)
	sh.Set(string(settings.Sound), on)
	if on {
		sh.Tell(sh.Speaker.OnMessage())
	} else {
		sh.Tell("Sound off")
	}
}
