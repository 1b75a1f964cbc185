package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/input"
)

// bench is a screen test with a shelf in a folder of its own.
type bench struct {
	*screentest.Bench
	t     *testing.T
	env   Env
	paths files.Paths
}

func newBench(t *testing.T) *bench { return on(t, screentest.New(t, screentest.Options{})) }

func on(t *testing.T, b *screentest.Bench) *bench {
	home := t.TempDir()
	t.Cleanup(func() { b.Close(func() {}) }) // its last writes come before the folder goes
	paths := files.Paths{Maps: filepath.Join(home, "maps"), Drafts: filepath.Join(home, "drafts")}
	b.Check(os.Mkdir(paths.Maps, 0o700))
	return &bench{b, t, Env{b.Env, shelf.NewFolder(b.Games, paths)}, paths}
}

// kinds names the games that have maps.
var kinds = []string{"stars", "maze", "marbles"}

// open opens the map called "mine".
func (b *bench) open(game string) *screen {
	b.t.Helper()
	return b.openMap(b.env.Shelf.New(b.Games.Find(game), "mine"))
}

func (b *bench) openMap(m shelf.Map) *screen {
	b.t.Helper()
	Open(b.env, m, b.Back)
	text := b.Text()
	s, ok := b.Top().(*screen)
	if !ok {
		b.t.Fatalf("no editor opened:\n%s", text)
	}
	return s
}

// keys presses keys that are written with spaces between them.
func (b *bench) keys(keys string) {
	for key := range strings.FieldsSeq(keys) {
		b.Press(key)
	}
}

// drag presses the main button on the first of some cells, and lets go on the last.
func (b *bench) drag(cells ...[2]int) {
	b.Text()
	b.Handle(input.Event{Kind: input.Click, X: cells[0][0], Y: cells[0][1]})
	for _, at := range cells {
		b.Handle(input.Event{Kind: input.Point, X: at[0], Y: at[1], Held: input.MainButton})
	}
	last := cells[len(cells)-1]
	b.Handle(input.Event{Kind: input.Point, X: last[0], Y: last[1]})
}

// drafts lets a second pass, and returns the drafts then.
func (b *bench) drafts() []shelf.Map {
	for range 2 { // one write may have been under way
		b.Advance(core.Second)
		inTurn(b.Shell, func() error { return nil }, func(error) {})
		b.Settle()
	}
	drafts, err := b.env.Shelf.Drafts(b.t.Context())
	b.Check(err)
	return drafts
}

func (b *bench) write(name, text string) {
	b.Check(os.WriteFile(filepath.Join(b.paths.Maps, name), []byte(text), 0o600))
}

// wantFile fails unless a file in the maps folder holds a text or, for "", is missing.
func (b *bench) wantFile(name, want string) {
	b.t.Helper()
	b.Settle()
	if data, _ := os.ReadFile(filepath.Join(b.paths.Maps, name)); string(data) != want {
		b.t.Fatalf("%s holds %q, want %q; the screen is:\n%s", name, data, want, b.Text())
	}
}

func (s *screen) text() string { return s.editor.Draft().Text() }
