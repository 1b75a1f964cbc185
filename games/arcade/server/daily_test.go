package server_test

import (
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// clock stands still until a test moves it.
type clock struct{ unixMilli atomic.Int64 }

func (c *clock) now() time.Time       { return time.UnixMilli(c.unixMilli.Load()) }
func (c *clock) pass(d time.Duration) { c.unixMilli.Add(d.Milliseconds()) }

const today, tomorrow = "2031-03-10", "2031-03-11"

// serveBeforeMidnight starts an arcade a second before today's end.
func serveBeforeMidnight(t *testing.T) (*inProcess, *clock) {
	c := &clock{}
	c.unixMilli.Store(time.Date(2031, 3, 10, 23, 59, 59, 0, time.UTC).UnixMilli())
	return serve(t, func(s *inProcess) { s.Now = c.now }), c
}

// finish plays a game of blocks to its end, and waits for what its results say.
func (s *inProcess) finish(name, command, result string) {
	s.t.Helper()
	game := open(s.t, s.player(name), command)
	topOut(s.t, game.waitFor(inGame))
	game.waitFor(result).quit()
}

// leaveUnfinished scores in a game of blocks, and quits.
func (s *inProcess) leaveUnfinished(name, command string) (score string) {
	s.t.Helper()
	game := open(s.t, s.player(name), command)
	score = scoreAndPause(s.t, game, "0")
	game.quit()
	return score
}

// goOn leaves the pause in which a saved game opens.
func (s *screen) goOn(score string) *screen {
	s.t.Helper()
	s.waitFor("Saved game: score " + score + " ").Send("p")
	return s.waitFor(inGame)
}

func TestDailyBoardCannotBeWatchedBeforeItIsPlayed(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *inProcess) {
		noon := time.Until(time.Date(2031, 3, 10, 12, 0, 0, 0, time.UTC))
		s.Now = func() time.Time { return time.Now().Add(noon) }
	})
	wantRefused := func() {
		watcher := open(t, s.player("bob"), "")
		enterHall(t, watcher, "Blocks Marathon")
		watcher.waitFor("Finish this daily board").quit()
	}
	game := open(t, s.player("ann"), "blocks --daily").waitFor(inGame)
	wantRefused()
	topOut(t, game)
	game.waitFor("ann: number 1 on the daily board").quit()

	hers := s.runsOf("ann")[0]
	game = open(t, s.player("ann"), fmt.Sprint("blocks --seed ", hers.Seed)).waitFor(inGame)
	wantRefused()
	game.quit()

	replay := fmt.Sprint("replay ", hers.ID)
	open(t, s.player("bob"), replay).wantEnd(1, "finish this daily board")
	open(t, s.guest(), replay).wantEnd(1, "once it has closed")
	s.finish("bob", "blocks --daily", "on the daily board")
	open(t, s.player("bob"), replay).waitFor("e export")
}

func TestDailySeedIsSecretUntilItsBoardCloses(t *testing.T) {
	t.Parallel()
	s, clock := serveBeforeMidnight(t)
	ann := s.player("ann")
	game := open(t, ann, "blocks --daily")
	topOut(t, game.waitFor(inGame))
	game.waitFor("on the daily board").quit()
	attempt := s.runsOf("ann")[0]
	seed, replay := strconv.FormatUint(attempt.Seed, 10), fmt.Sprint("replay ", attempt.ID)
	if attempt.Seed == (runs.Seeds{}).Of(today, "blocks", attempt.Mode) {
		t.Error("the seed follows from the date")
	}

	// A take-over and a second attempt have the same seed.
	viewer := open(t, ann, replay).waitFor("e export")
	viewer.Send("e")
	viewer.waitFor("holds the seed").Send("\x1b[Ht")
	viewer.quit()
	s.finish("ann", "blocks --daily", "later attempt")
	s.leaveUnfinished("ann", "blocks --daily")
	wantHidden := func() {
		t.Helper()
		shown := game.raw.String() + viewer.raw.String() + s.log.String()
		for _, flags := range []string{"", "--json", "--unranked", "--unranked --json"} {
			shown += wantRun(t, ann, "scores "+flags, 0, "ann")
		}
		for _, entry := range s.runsOf("ann") {
			if entry.Seed == attempt.Seed {
				shown += wantRun(t, ann, fmt.Sprint("replay ", entry.ID), 1, "once that has closed")
			}
		}
		if strings.Contains(strings.ReplaceAll(shown, ",", ""), seed) {
			t.Errorf("the seed %s shows at %v", seed, clock.now())
		}
	}
	wantHidden()
	clock.pass(runs.Grace)
	wantHidden()
	clock.pass(time.Second)
	wantRun(t, s.guest(), "scores --json", 0, `"seed":`+seed)
	claim, err := record.Parse(wantRun(t, s.guest(), replay, 0, seed), s.Games.Rulebook())
	check(t, err)
	_, err = claim.Verify()
	check(t, err)
}

func TestEachServerKeepsItsOwnDailySeed(t *testing.T) {
	t.Parallel()
	seedOf := func(s *inProcess, name string) uint64 {
		open(t, s.player(name), "blocks --daily").waitFor(inGame).quit()
		return s.runsOf(name)[0].Seed
	}
	s, clock := serveBeforeMidnight(t)
	other, _ := serveBeforeMidnight(t)
	seed := seedOf(s, "ann")
	s.stop()
	s = serveIn(t, s.home, func(s *inProcess) { s.Now = clock.now })
	if again, elsewhere := seedOf(s, "bob"), seedOf(other, "ann"); again != seed || elsewhere == seed {
		t.Errorf("the seed is %d, %d after a restart, and %d on another server", seed, again, elsewhere)
	}
	game := open(t, s.guest(), "blocks --daily")
	topOut(t, game.waitFor(inGame))
	game.waitFor("Not ranked: guest")
	if entry := s.entry(3); entry.Seed == seed || entry.Seed >= core.SeedRange {
		t.Errorf("a guest can rehearse the board: %+v", entry)
	}
}

func TestRestartedDailyNeverRanks(t *testing.T) {
	t.Parallel()
	s, _ := serveBeforeMidnight(t)
	game := open(t, s.player("ann"), "blocks --daily").waitFor(inGame)
	game.Send("r")
	game.waitFor("NEW GAME?").Send("y")
	topOut(t, game.waitFor("This is practice"))
	game.waitFor("Not ranked: later attempt").quit()
	s.finish("ann", "blocks --daily", "Not ranked: later attempt")

	game = open(t, s.player("ann"), "")
	choose(t, game, "Daily boards")
	for mode := "Rally"; mode != "Marathon"; mode = read(t, game, `Blocks +‹ +(\w+)`) { // which --daily plays
		game.waitFor(mode).Send("l")
		eventually(t, "another mode", func() (bool, any) { return !strings.Contains(game.String(), mode), game })
	}
	game.waitFor("Continue").Send("\r")
	topOut(t, game.goOn("0"))
	game.waitFor("Not ranked: seen ahead").quit()
	scoresOf(t, s.guest(), 0, "")
}

func TestDeletingGivesNoSecondFirstAttempt(t *testing.T) {
	t.Parallel()
	s, _ := serveBeforeMidnight(t)
	s.leaveUnfinished("ann", "blocks --daily")
	wantRun(t, s.player("ann"), "delete --everything", 0, "deleted")
	s.finish("ann", "blocks --daily", "Not ranked: later attempt")
}

func TestDailyTakesResultsForAnHourAfterMidnight(t *testing.T) {
	t.Parallel()
	s, clock := serveBeforeMidnight(t)
	hers := s.leaveUnfinished("ann", "blocks --daily")
	late := open(t, s.player("bob"), "blocks --daily")
	scoreAndPause(t, late, "0")
	s.leaveUnfinished("eve", "blocks --daily")
	boards := open(t, s.guest(), "")
	choose(t, boards, "Daily boards")
	boards.waitFor(today)

	clock.pass(runs.Grace)
	boards.waitFor(tomorrow)
	game := open(t, s.player("ann"), "blocks --daily").goOn(hers)
	topOut(t, game)
	game.waitFor("ann: number 1 on the daily board").quit()

	clock.pass(time.Second)
	late.Send("p")
	topOut(t, late)
	late.waitFor("Not ranked: board closed").quit()
	if listed := scoresOf(t, s.guest(), 1, "")[0]; listed.Name != "ann" || listed.Daily != today {
		t.Errorf("the board has %+v", listed)
	}
	open(t, s.player("eve"), "blocks --daily").waitFor("The board of " + today + " has closed").quit()
	if entries := s.runsOf("eve"); len(entries) != 1 {
		t.Errorf("the new day's attempt began unasked: %+v", entries)
	}
}

func TestMapShowGivesNoOpenDailyBoardAway(t *testing.T) {
	t.Parallel()
	s, clock := serveBeforeMidnight(t)
	ann := s.player("ann")
	open(t, ann, "stars --daily").waitFor(inGame).quit()
	show := fmt.Sprint("map show --game stars --seed ", s.runsOf("ann")[0].Seed)
	wantRun(t, ann, show, 1, "still open")
	wantRun(t, ann, "map show --game stars --daily", 2, "unknown flag")
	clock.pass(2 * runs.Grace)
	wantRun(t, ann, show, 0, "Y")
}
