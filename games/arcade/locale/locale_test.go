package locale_test

import (
	"testing"

	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/gametest"
)

func TestEveryMessageIsTranslated(t *testing.T) {
	gametest.CheckCatalogs(t, locale.Translations, "../...", "../..", "../../core", "../../tileeditor", "../../record",
		"../../../maps/...", "../../../term/...")
}

func TestMatch(t *testing.T) {
	for name, want := range map[string]string{
		"zh_CN.UTF-8": "zh", "zh-Hans": "zh", "ZH": "zh", "en_GB": "en", "de_DE.UTF-8": "en", "C": "en", "": "en", "zhx": "en",
	} {
		if got, _ := locale.Match(name); got != want {
			t.Errorf("%q gave %q, want %q", name, got, want)
		}
	}
}
