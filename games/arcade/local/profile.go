package local

import (
	"cmp"
	"context"
	"os"
	"os/user"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/cell"
)

// profile is the local player's name: the one in their settings or, until they choose one, a
// generated one that the store remembers.
type profile struct {
	sh        *shell.Shell
	keeper    *runs.Keeper
	store     *store.Store
	generated string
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

func (p *profile) load() {
	shell.Go(p.sh, func(ctx context.Context) (string, error) {
		name, _ := p.store.Recall(ctx, store.LocalName) // keepName reports a store that fails
		return name, nil
	}, func(name string) { p.generated = cmp.Or(name, p.generated) })
}

// keepName returns the write that stores the generated name. The first time, that also takes the
// login name off the runs on which the first release put it.
func (p *profile) keepName() func(context.Context) error {
	name, generated := p.Name(), p.generated
	return func(ctx context.Context) error {
		known, err := p.store.Recall(ctx, store.LocalName)
		if err != nil {
			return err
		}
		if login := loginName(); known == "" && login != "" && login != name {
			if err := p.store.ReplaceName(ctx, account.Local, login, name); err != nil {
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
