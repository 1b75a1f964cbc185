package options

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// warning says what is wrong with a setting, or why this terminal cannot use it.
func (s *Screen) warning(game *games.Game, f settings.Field) string {
	env := s.env
	if _, isKeys := f.Default.([]string); isKeys {
		return s.keyWarning(game, settings.Action(f.Path))
	}
	is := func(key settings.Key[string], value string) bool {
		return f.Path == string(key) && key.In(env.Settings) == value
	}
	switch look := env.Look(nil); {
	case f.NeedsReleases && !env.Caps.Releases:
		return env.Say("This has no effect here: this terminal does not report key releases.")
	case is(settings.Glyphs, "mosaic") && !env.Caps.Mosaic:
		return env.Say("If the balls above show boxes or gaps, this terminal's font lacks these glyphs.")
	case is(settings.Detail, "rich") && !look.Shaded():
		return env.Say("Shading and backdrops need 256 colours.")
	case is(settings.Language, locale.Chinese) && look.Messages == nil:
		return env.Say("Chinese needs a UTF-8 terminal.")
	case is(settings.Color, "truecolor") && env.Caps.Depth < cell.TrueColor, is(settings.Color, "256") && env.Caps.Depth < cell.Colors256:
		return env.Say("This terminal does not say that it has so many colours.")
	}
	return ""
}

// keyWarning says why an action, or one of its keys, will not work.
func (s *Screen) keyWarning(game *games.Game, action settings.Action) string {
	env, keys := s.env, action.In(s.env.Settings)
	if len(keys) == 0 {
		return env.Say("No key does this.")
	}
	if !env.Caps.Modifiers && (slices.Contains(keys, "shift") || slices.Contains(keys, "ctrl")) {
		return env.Say("This terminal does not report Shift or Ctrl alone.")
	}
	where := env.Games
	if game != nil {
		where = games.List{game}
	}
	for _, game := range where {
		claims := env.Settings.Claims(game)
		for _, key := range keys {
			if i := slices.IndexFunc(claims[key], func(other settings.Action) bool { return other != action }); i >= 0 {
				other, _ := env.Settings.Field(string(claims[key][i]))
				return env.SayOf(game, "Conflict: {} is also \"{}\" in {}.", ui.KeyLabel(env.Look(nil), key), other.Label, game.Title)
			}
		}
	}
	return ""
}
