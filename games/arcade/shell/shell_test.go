package shell_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// probe notes what is done to it.
type probe struct{ calls []string }

func (p *probe) Draw(cell.Canvas) {}
func (p *probe) Hints() []ui.Hint { return []ui.Hint{{Keys: "k", Label: "click me", Click: "k"}} }
func (p *probe) Shown()           { p.calls = append(p.calls, "shown") }
func (p *probe) Closed()          { p.calls = append(p.calls, "closed") }

func (p *probe) Handle(e input.Event) bool {
	if e.Kind == input.Press {
		p.calls = append(p.calls, e.Key)
	}
	return e.Key == "k"
}

func (p *probe) want(t *testing.T, calls ...string) {
	t.Helper()
	if !slices.Equal(p.calls, calls) {
		t.Errorf("the screen got %q, want %q", p.calls, calls)
	}
}

// result is something that must be closed if it is not used.
type result struct{ closed *bool }

func (r result) Close() { *r.closed = true }

func TestOnlyTheTopScreenGetsKeys(t *testing.T) {
	b, below, above := screentest.New(t, screentest.Options{}), &probe{}, &probe{}
	b.Push(below)
	b.Push(above)
	b.Click("click me")
	b.Back()
	b.Press("x")
	below.want(t, "shown", "shown", "x")
	above.want(t, "shown", "k", "closed")
}

func TestATaskEndsWithItsScreen(t *testing.T) {
	b, closed := screentest.New(t, screentest.Options{}), false
	b.Push(&probe{})
	shell.Go(b.Shell, func(ctx context.Context) (result, error) {
		<-ctx.Done()
		return result{&closed}, nil
	}, func(result) { t.Error("its result was used") })
	b.Back()
	b.Settle()
	if !closed {
		t.Error("its result was not closed")
	}
}

func TestAResultThatComesAfterTheLoopIsClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		sh, closed := shell.New(shell.Config{}), false
		sh.Push(&probe{})
		shell.Go(sh, func(context.Context) (result, error) { return result{&closed}, nil }, func(result) { t.Error("its result was used") })
		sh.Close(func() {})
		synctest.Wait()
		if !closed {
			t.Error("its result was not closed")
		}
	})
}

func TestASlowOpeningSaysSoAndCanBeCancelled(t *testing.T) {
	b, screen := screentest.New(t, screentest.Options{}), &probe{}
	b.Push(screen)
	shell.Open(b.Shell, func(ctx context.Context) (int, error) {
		<-ctx.Done()
		return 0, ctx.Err()
	}, func(int) {})
	b.Advance(b.Idle())
	var grid cell.Grid
	b.Draw(&grid, 80, 24)
	b.Handle(input.Event{Kind: input.Press, Key: "x"})
	b.Handle(input.Event{Kind: input.Press, Key: "esc"})
	b.Want("click me")
	screen.want(t, "shown")
	if !strings.Contains(grid.String(), "Opening...") {
		t.Errorf("meanwhile it showed:\n%s", &grid)
	}
}

func TestWorkAfterAFrameWaitsForOneAndRunsOnce(t *testing.T) {
	b, calls := screentest.New(t, screentest.Options{}), 0
	b.AfterFrame(func() { calls++ })
	var grid cell.Grid
	for frames, want := range []int{0, 1, 1} {
		b.Advance(1)
		if calls != want {
			t.Errorf("after %d frames it has run %d times, want %d", frames, calls, want)
		}
		b.Draw(&grid, 80, 24)
	}
}

func TestNotSavingShowsUntilItIsOver(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.SetNotSaving(runs.ErrLocked)
	b.Want("Not saving: another program has the store locked")
	b.Advance(10 * core.Second)
	b.Want("NOT SAVING")
	b.SetNotSaving(nil)
	b.Want("Saving works again")
	b.Advance(10 * core.Second)
	b.WantGone("SAVING")
}

func TestAPanicInATaskComesToTheLoop(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "a bug") {
			t.Errorf("the loop got %s", cause)
		}
	}()
	shell.Go(b.Shell, func(context.Context) (int, error) { panic("a bug") }, func(int) {})
	b.Settle()
}

func TestWritesKeepTheirOrderAndOutlastTheLoop(t *testing.T) {
	sh, failure := shell.New(shell.Config{}), errors.New("no room")
	var order []int
	for i := range 50 {
		sh.Write(func() error {
			order = append(order, i)
			return failure
		})
	}
	sh.Close(func() {})
	if len(order) != 50 || !slices.IsSorted(order) || !slices.Equal(sh.Warnings(), []error{failure}) {
		t.Errorf("it wrote %v, and warns of %v", order, sh.Warnings())
	}
}

func TestAnAnswerStaysUntilTheNextKey(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.Push(&probe{})
	b.Answer("Exported to {}", "a file")
	b.Advance(5 * core.Second)
	b.Handle(input.Event{Kind: input.Release, Key: "e"})
	b.Want("Exported to a file")
	b.Press("x")
	b.Want("click me")
	b.Announce("Exported to {}", "a file")
	b.Press("x")
	b.Want("Exported to a file")
}

// greedy takes every key.
type greedy struct{ probe }

func (*greedy) Handle(input.Event) bool { return true }

func TestStatisticsShowOverAScreenThatTakesEveryKey(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.Push(&greedy{})
	b.Press("f3")
	if !strings.Contains(b.Text(), "frames/s") {
		t.Errorf("no statistics in:\n%s", b.Text())
	}
}
