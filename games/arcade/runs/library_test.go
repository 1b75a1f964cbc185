package runs

import (
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
)

func TestAHostsOwnCommandsHideTheSeedOfAnOpenSecretBoard(t *testing.T) {
	now := time.Date(2027, 3, 2, 12, 0, 0, 0, time.UTC)
	library := NewKeeper(Config{Now: func() time.Time { return now }}).Library(account.Local)
	for _, c := range []struct {
		day    string
		seeds  Seeds
		hidden bool
	}{
		{"2027-03-02", Seeds{Secret: "the server's"}, true},
		{"2027-03-01", Seeds{Secret: "the server's"}, false},
		{"2027-03-02", Seeds{}, false},
	} {
		entry := Entry{Player: "ann", Table: Table{Game: "blocks", Mode: "sprint", Daily: c.day}, Seed: c.seeds.Of(c.day, "blocks", "sprint")}
		if library.HidesSeedOf(entry) != c.hidden {
			t.Errorf("want %+v", c)
		}
		entry.Player = account.Local
		if library.HidesSeedOf(entry) {
			t.Errorf("it hides the seed of a run that was played at this computer: %+v", c)
		}
	}
}
