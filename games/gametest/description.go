package gametest

import (
	"regexp"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/sound"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

func checkDescription(t *testing.T, game *games.Game) {
	word := regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)
	taken := map[string]bool{}
	claim := func(kind, name string) {
		t.Helper()
		if taken[kind+" "+name] {
			t.Errorf("the %s %q is taken", kind, name)
		}
		if kind != "key" && kind != "glyph" && !word.MatchString(name) {
			t.Errorf("the %s %q is not one lower-case word", kind, name)
		}
		taken[kind+" "+name] = true
	}
	for _, key := range []string{"p", "esc", "?", "r", "q", "m", "f3"} {
		claim("key", key)
	}
	for _, verb := range game.Rules.Latest().Verbs {
		claim("verb", verb)
	}
	for _, control := range game.Controls {
		claim("control", control.Name)
		for _, key := range control.Keys {
			claim("key", key)
		}
	}
	var ascii cell.Look
	for _, mark := range game.Marks {
		claim("glyph", string(ascii.Rune(mark.Glyph)))
	}
	for _, mode := range game.Rules.Latest().Modes {
		claim("mode", mode.Name)
		for _, field := range Start(t, game, core.Setup{Mode: mode.Name, Level: mode.MaxLevel}).Result() {
			claim(mode.Name+" result", field.Name)
		}
	}
	for _, mode := range game.Rules.Latest().Modes {
		checkLevels(t, game.Modes[mode.Name], mode)
	}
	for _, rules := range game.Rules {
		checkWords(t, game, rules)
	}
	if game.Maps == nil {
		return
	}
	for _, file := range game.Maps.Shipped() {
		if err := game.Maps.Check(file.Text); err != nil {
			t.Errorf("shipped map %s: %v", file.Name, err)
		}
	}
}

// checkLevels fails if a mode has worlds or titles for some of its levels but not for all.
func checkLevels(t *testing.T, text games.ModeText, mode core.Mode) {
	inWorlds := 0
	for _, world := range text.Worlds {
		inWorlds += world.Levels
	}
	if len(text.Worlds) > 0 && inWorlds != mode.MaxLevel || len(text.Levels) > 0 && len(text.Levels) != mode.MaxLevel {
		t.Errorf("the mode %s has %d levels, but %d in its worlds and %d titles", mode.Name, mode.MaxLevel, inWorlds, len(text.Levels))
	}
}

// checkWords fails if the game cannot describe a run of one version of its rules.
func checkWords(t *testing.T, game *games.Game, rules *core.Ruleset) {
	for _, mode := range rules.Modes {
		if game.Modes[mode.Name].Title == "" {
			t.Errorf("the mode %s has no title in Game.Modes", mode.Name)
		}
		for _, option := range mode.Options {
			if game.Options[option.Name].Label == "" {
				t.Errorf("the option %s has no label in Game.Options", option.Name)
			}
		}
		setup, err := rules.Complete(core.Setup{Mode: mode.Name})
		if err != nil {
			t.Fatal(err)
		}
		state, err := rules.New(setup)
		if err != nil {
			t.Fatal(err)
		}
		for _, figure := range state.Outcome(0).Figures {
			if game.Figures[figure.Name].Label == "" {
				t.Errorf("the figure %s has no label in Game.Figures", figure.Name)
			}
		}
	}
}

func checkSounds(t *testing.T, game *games.Game) {
	length := func(s games.Sound) int {
		ms, err := sound.Check(s)
		if err != nil || ms == 0 {
			t.Errorf("%v lasts %d ms: %v", s, ms, err)
		}
		return ms
	}
	for _, effect := range game.Sounds {
		length(effect)
	}
	for _, voice := range game.Tune {
		if length(voice) != length(game.Tune[0]) || voice.StepMS != game.Tune[0].StepMS {
			t.Errorf("the tune's voices would drift apart: give them one step and one length, unlike %v", voice)
		}
	}
}
