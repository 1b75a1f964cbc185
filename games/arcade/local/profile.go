package local

import (
	"cmp"
	"context"
	"os"
	"os/user"
	"strings"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/term/cell"
)

// profile is the local player's name: the one in their settings or, until they choose one, a
// generated one that the store remembers.
type profile struct {
	sh        *shell.Shell
	keeper    *runs.Keeper
	store     *store.Store
	db        *sqlite.DB
	paths     files.Paths
	generated string
	hasCopy   bool // of the generated name, outside the store
}

// readCopy takes the generated name from its copy, or makes one up until the store is read.
func (p *profile) readCopy() {
	p.generated = readName(p.paths.Name)
	p.hasCopy = p.generated != ""
	if !p.hasCopy {
		p.generated = account.GenerateName()
	}
}

func (p *profile) Name() string { return cmp.Or(settings.Name.In(p.sh.Settings), p.generated) }

func (p *profile) Rename(name string, done func()) {
	p.sh.Set(string(settings.Name), name)
	done()
}

func (p *profile) DeleteAll() {
	p.sh.Home() // which saves any game, so that it is deleted too
	shell.Open(p.sh, func(ctx context.Context) (struct{}, error) {
		return struct{}{}, p.keeper.Library(account.Local).DeleteAll(ctx, false)
	}, func(struct{}) { p.sh.Quit() })
}

// load reads the generated name from the store. With a copy, the first frame need not wait for that.
func (p *profile) load() {
	if p.hasCopy {
		p.sh.AfterFrame(p.loadNow)
	} else {
		p.loadNow()
	}
}

func (p *profile) loadNow() {
	keepName := p.keepName()
	shell.Go(p.sh, func(ctx context.Context) (string, error) {
		return p.recall(ctx, keepName), nil
	}, func(name string) { p.generated = cmp.Or(name, p.generated) })
}

// recall returns the generated name that the store has. A store with none may be the first
// release's, so keepName is queued at once, ahead of anything that lists its runs.
func (p *profile) recall(ctx context.Context, keepName func(context.Context) error) string {
	name, err := p.store.Recall(ctx, store.LocalName) // writes report a store that fails
	if err == nil && name == "" && files.Exists(p.paths.Store) {
		p.keeper.Defer(account.Local, "name", keepName)
	}
	return name
}

// keepName returns the write that stores the generated name. The first time, that also takes the
// login name off the runs on which the first release put it.
func (p *profile) keepName() func(context.Context) error {
	name, generated := p.Name(), p.generated
	return func(ctx context.Context) error {
		known, err := p.store.Recall(ctx, store.LocalName)
		copyName(p.paths.Name, cmp.Or(known, readName(p.paths.Name), generated))
		if err != nil {
			return err
		}
		if known == "" {
			if err := p.removeLoginName(ctx, name); err != nil {
				return err
			}
		}
		kept, err := p.store.Remember(ctx, store.LocalName, generated)
		if err == nil && kept != generated { // another window was first
			p.sh.Post(func() { p.adopt(kept) })
		}
		return err
	}
}

// readName returns the copy of the generated name, or "". With it a player keeps their name
// while the store cannot be read.
func readName(path string) string {
	const maxBytes = 256
	text, _ := files.ReadText(path, maxBytes) // it is only a copy
	name, _ := settings.CleanName(strings.TrimSpace(text))
	return name
}

func copyName(path, name string) {
	if readName(path) != name && files.MakeFolderFor(path) == nil {
		_ = files.Replace(path, []byte(name+"\n")) // the store has the name too, or its failure is shown
	}
}

func (p *profile) removeLoginName(ctx context.Context, name string) error {
	if err := p.store.ReplaceName(ctx, account.Local, loginName(), name); err != nil {
		return err
	}
	found, err := p.store.StripNames(ctx, account.Local)
	if !found || err != nil {
		return err
	}
	return p.db.Compact(ctx)
}

// adopt takes on the generated name that the store has, on the runs saved so far too.
func (p *profile) adopt(kept string) {
	old := p.generated
	if old == kept {
		return
	}
	p.generated = kept
	p.keeper.Defer(account.Local, "adopt name", func(ctx context.Context) error {
		return p.store.ReplaceName(ctx, account.Local, old, kept)
	})
}

// loginName returns the name that the first release gave a local player.
func loginName() string {
	name := cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME"))
	if name == "" {
		if current, err := user.Current(); err == nil {
			name = current.Username
		}
	}
	look := cell.Look{Charset: cell.Unicode}
	name, _ = settings.CleanName(look.Truncate(name, settings.NameWidth)) // it gave none that was unfit
	return name
}
