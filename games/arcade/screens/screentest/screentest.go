// Package screentest runs one screen with no terminal and no clock, on a real store.
package screentest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/governor"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// Bench is a shell whose navigator only notes where it is asked to go.
type Bench struct {
	screens.Env
	Keeper *runs.Keeper
	// Went has a line for each call of the navigator, such as "continue 3".
	Went []string
	// Request is the last that was started.
	Request runs.Request

	t    *testing.T
	grid cell.Grid
	now  atomic.Int64
}

// Options change the bench from an English one for the local player.
type Options struct {
	Player   account.ID
	Language string
	Caps     *term.Caps
	// Crowded puts the terminal on a server that is at its last step.
	Crowded bool
}

// New returns a bench at noon on 2027-03-01, in an 80x24 window, with a blank screen on top.
func New(t *testing.T, options Options) *Bench {
	b, list, home := &Bench{t: t}, all.Games(), t.TempDir()
	b.now.Store(time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC).UnixMilli())
	db := sqlite.New(filepath.Join(home, "runecade.db"))
	b.Keeper = runs.NewKeeper(runs.Config{
		Store: store.New(db), Rulebook: list.Rulebook(), Examine: list.Examine, Spool: home,
		Now: func() time.Time { return time.UnixMilli(b.now.Add(1)) },
	})
	values := settings.NewSchema(list).Defaults()
	values.Set(string(settings.Language), cmp.Or(options.Language, locale.English))
	sh := shell.New(shell.Config{Games: list, Settings: values, SaveSetting: func(string, any) error { return nil }})
	b.Env = screens.Env{Shell: sh, Runs: b.Keeper.Library(options.Player), Profile: &profile{b, "WWWWWWWWWWWWWWWW"}, Nav: navigator{b}}
	caps := cmp.Or(options.Caps, &term.Caps{Depth: cell.Colors256, Charset: cell.Unicode})
	terminal := &term.Terminal{Caps: *caps}
	if options.Crowded {
		terminal.Govern(&crowd{})
	}
	sh.Attach(terminal, blank{})
	sh.W, sh.H = 80, 24
	t.Cleanup(func() {
		sh.Close(func() {})
		b.Check(errors.Join(b.Keeper.Close(), db.Close()))
	})
	return b
}

type crowd struct{ governor.Governor }

func (*crowd) Level() governor.Level { return governor.Plain }

// InEachLanguage runs a test on a bench in each language.
func InEachLanguage(t *testing.T, options Options, test func(*testing.T, *Bench)) {
	for _, options.Language = range locale.Languages() {
		t.Run(options.Language, func(t *testing.T) { test(t, New(t, options)) })
	}
}

// Check ends the test on an error.
func (b *Bench) Check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// MoveClock moves the time that daily boards go by.
func (b *Bench) MoveClock(by time.Duration) { b.now.Add(by.Milliseconds()) }

// Settle waits for everything that is being read or written.
func (b *Bench) Settle() {
	b.Check(b.Keeper.Flush(context.Background(), b.Runs.Player()))
	b.AwaitTasks(time.Minute)
	b.Advance(0)
	b.AwaitTasks(time.Minute)
}

// Press types keys.
func (b *Bench) Press(keys ...string) {
	for _, key := range keys {
		e := input.Event{Kind: input.Press, Key: key}
		if utf8.RuneCountInString(key) == 1 {
			e.Text = key
		}
		b.Text() // a list knows its size once it is drawn
		b.Handle(e)
	}
	b.Settle()
}

// Text returns what is on the screen.
func (b *Bench) Text() string {
	b.Settle()
	b.Draw(&b.grid, b.W, b.H)
	return b.grid.String()
}

// Click clicks on the start of a text.
func (b *Bench) Click(text string) {
	b.t.Helper()
	b.Want(text)
	before, _, _ := strings.Cut(b.Text(), text)
	row := before[strings.LastIndex(before, "\n")+1:]
	b.Handle(input.Event{Kind: input.Click, X: b.Look(nil).Width(row), Y: strings.Count(before, "\n")})
	b.Settle()
}

// Want fails unless some texts are on the screen.
func (b *Bench) Want(texts ...string) {
	b.t.Helper()
	screen := b.Text()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			b.t.Fatalf("%q is not on the screen:\n%s", text, screen)
		}
	}
}

// WantGone fails if a text is on the screen.
func (b *Bench) WantGone(text string) {
	b.t.Helper()
	if screen := b.Text(); strings.Contains(screen, text) {
		b.t.Fatalf("%q is on the screen:\n%s", text, screen)
	}
}

// WantWent fails unless the navigator has been called just so since the last check.
func (b *Bench) WantWent(calls ...string) {
	b.t.Helper()
	if !slices.Equal(b.Went, calls) {
		b.t.Fatalf("it went to %q, want %q; the screen is:\n%s", b.Went, calls, b.Text())
	}
	b.Went = nil
}

// WantFit fails if text overflows at 80x24, and panics if the screen does in another window.
func (b *Bench) WantFit() {
	b.t.Helper()
	if screen := b.Text(); b.grid.Clipped > 0 {
		b.t.Errorf("text runs out of its place:\n%s", screen)
	}
	for _, size := range [][2]int{{0, 0}, {1, 1}, {3, 40}, {40, 2}, {40, 14}, {79, 23}, {130, 30}} {
		b.Draw(&b.grid, size[0], size[1])
	}
}

// RequestFor returns the request for a set-up of a game.
func (b *Bench) RequestFor(game string, setup core.Setup) runs.Request {
	return runs.Request{Rules: b.Games.Find(game).Rules.Latest(), Setup: setup}
}

// Begin starts a run that is not on any screen.
func (b *Bench) Begin(request runs.Request) runs.Playing {
	playing, err := b.Runs.Start(request, b.Profile.Name())
	b.Check(err)
	return playing
}

// Store lets the bot play a run for some seconds, and stores it in a state.
func (b *Bench) Store(request runs.Request, seconds int, state runs.State) runs.Entry {
	playing := b.Begin(request)
	defer playing.Close()
	playing.Run.Simulate(b.Games.Find(request.Rules.Game).Bot(core.Expert), seconds*core.Second)
	playing.Handle.Save(playing.Run, state, b.Profile.Name())
	return b.Stored()[0]
}

// Stored returns the player's runs, newest first.
func (b *Bench) Stored() []runs.Entry {
	b.Settle()
	entries, err := b.Runs.List(context.Background(), runs.Filter{}, -1)
	b.Check(err)
	return entries
}

type blank struct{}

func (blank) Handle(input.Event) bool { return false }
func (blank) Draw(c cell.Canvas)      { c.Text(0, 0, "(home)", cell.Style{}) }
func (blank) Hints() []ui.Hint        { return nil }

type profile struct {
	bench *Bench
	name  string
}

func (p *profile) Name() string { return p.name }
func (p *profile) DeleteAll()   { p.bench.note("delete all") }

func (p *profile) Rename(name string, done func()) {
	p.name = name
	done()
}

func (b *Bench) note(words ...any) {
	b.Went = append(b.Went, strings.TrimSpace(fmt.Sprintln(words...)))
}

type navigator struct{ bench *Bench }

func (n navigator) Start(request runs.Request) {
	n.bench.Request = request
	n.bench.note("start", request.Rules.Game, request.Mode().Name, request.Daily)
}

func (n navigator) Continue(id int64)          { n.bench.note("continue", id) }
func (n navigator) TakeOver(run *record.Run)   { n.bench.note("take over at", run.Ticks) }
func (n navigator) OpenReplay(id int64)        { n.bench.note("replay", id) }
func (n navigator) Watch(r screens.Recording)  { n.bench.note("watch", r.ID) }
func (n navigator) Export(r screens.Recording) { n.bench.note("export", r.ID) }
func (n navigator) Review(record.Record)       { n.bench.note("review") }
func (n navigator) Settings()                  { n.bench.note("settings") }

func (n navigator) Help(game *games.Game, _ string, keys []screens.KeyHelp) {
	n.bench.note("help", game.Name, len(keys))
}

func (n navigator) Scores(table runs.Table, _ int64) { n.bench.note("scores", table.Game, table.Mode) }

func (n navigator) Campaign(request runs.Request) {
	n.bench.note("campaign", request.Rules.Game, request.Mode().Name)
}
