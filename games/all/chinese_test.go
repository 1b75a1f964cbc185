package all_test

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/locale"
)

func TestThePauseCardHasEachGamesChineseWordForALevel(t *testing.T) {
	for name, word := range map[string]string{"blocks": "等级", "marbles": "关", "maze": "关", "stars": "关"} {
		summary := locale.Catalog(locale.Chinese, all.Games().Find(name))["Score {}, level {}"]
		if !strings.Contains(summary, word) {
			t.Errorf("%s has %q, without %s", name, summary, word)
		}
	}
}
