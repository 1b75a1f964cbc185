package store

import (
	"testing"

	"github.com/runecade/runecade/games"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

func (r rig) enrol(player Player) *Ticket {
	r.tb.Helper()
	_, err := r.Enrol(player, "someone")
	r.must(err)
	return &Ticket{Player: player, Standing: Ranked}
}

func TestGoingBackToACopyDoesNotRankOnASharedTable(t *testing.T) {
	t.Parallel()
	for ticksElsewhere, want := range map[int]Standing{0: Ranked, 60: Assisted} {
		r := newRig(t)
		ticket, run := r.enrol("ann"), r.start()
		elsewhere, err := r.Load("ann", r.save(ticket, run).ID, games.List{{Name: "tally", Rules: tally.Rulebook()}})
		r.must(err)
		r.save(elsewhere.Ticket, tally.Play(elsewhere.Run, 1, ticksElsewhere))
		wantEqual(t, r.save(ticket, tally.Play(run, 5, 60, tally.Lose)).Standing, want)
	}
}

func TestOnlyAHighScoreOutlastsAGuest(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var want []int
	for points := guestPlaces + 1; points > 0; points-- {
		guest := NewGuest().Player
		r.score(r.enrol(guest), points)
		r.must(r.Dismiss(guest))
		want = append(want, points)
	}
	r.wantScores("ann", pointsTable, want[:guestPlaces]...)
}

func TestRemovingRunsGivesOnePlayersStorageBack(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.score(r.enrol("ann"), 2)
	r.score(r.enrol("bob"), 3)
	r.save(r.enrol("bob"), r.start())
	r.must(r.RemoveRuns("bob"))
	r.wantScores("ann", pointsTable, 2)
	saved, err := r.Continuable("bob", "")
	r.must(err)
	bob, err := r.Account("bob")
	if r.must(err); saved != nil || bob.Player != "bob" || bob.Bytes != 0 {
		t.Errorf("bob is %+v, and has saved %+v", bob, saved)
	}
}
