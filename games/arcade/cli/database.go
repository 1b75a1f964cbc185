package cli

import (
	"cmp"
	"context"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/postgres"
	"github.com/runecade/runecade/games/core"
)

// addDatabaseFlag gives a command, and those under it, a database. The variable is not the flag's
// default, which the help would print with its password.
func (in *invocation) addDatabaseFlag(c *cobra.Command) {
	c.PersistentFlags().Var(urlFlag{&in.database}, "database",
		in.say("keep the arcade in the PostgreSQL database at this `URL` (or set RUNECADE_DATABASE)"))
}

// urlFlag refuses an empty value, so that an unset variable does not start another arcade.
type urlFlag struct{ url *string }

func (urlFlag) String() string { return "" }
func (urlFlag) Type() string   { return "URL" }

func (f urlFlag) Set(url string) error {
	if url == "" {
		return core.Errorf("it is empty")
	}
	*f.url = url
	return nil
}

// databaseURL returns "" if the arcade is in this computer's own store.
func (in *invocation) databaseURL() string {
	return cmp.Or(in.database, os.Getenv(environment["database"]))
}

// hostedStore is the store of the arcade that a host's command is about.
type hostedStore struct {
	*store.Store
	keeper *runs.Keeper
	name   string
}

// withHostedStore makes a command's function of one that needs that store.
func (in *invocation) withHostedStore(run func(context.Context, hostedStore, []string) error) func(context.Context, []string) error {
	return func(ctx context.Context, args []string) error {
		if in.databaseURL() == "" {
			return run(ctx, hostedStore{in.local.Store, in.local.Keeper, in.local.Paths.Store}, args)
		}
		db, err := postgres.New(in.databaseURL())
		if err != nil {
			return usage(err)
		}
		defer db.Close() //nolint:errcheck // every write has already been committed
		if err := db.Open(); err != nil {
			return err
		}
		shared := store.New(db)
		keeper := runs.NewKeeper(runs.Config{Store: shared, Rulebook: in.games.Rulebook()})
		return run(ctx, hostedStore{shared, keeper, db.Name}, args)
	}
}

// fileCommands are the store's commands as a host has them. They refuse a database.
func (in *invocation) fileCommands() []*cobra.Command {
	commands := in.storeCommands("runecade serve")
	for _, c := range commands {
		c.PreRunE = func(c *cobra.Command, _ []string) error {
			if in.databaseURL() == "" {
				return nil
			}
			return usagef("%s works only on an SQLite store, and --database or RUNECADE_DATABASE is set; use PostgreSQL's own tools, such as pg_dump", c.Name())
		}
	}
	return commands
}

func (in *invocation) migrateCommand() *cobra.Command {
	var url string
	c := in.command("migrate", "Move this computer's arcade to an empty PostgreSQL database", func(ctx context.Context, _ []string) error {
		if url == "" {
			return usagef("migrate needs --to URL")
		}
		db, err := postgres.New(url)
		if err != nil {
			return usage(err)
		}
		defer db.Close() //nolint:errcheck // every write has already been committed
		var imported []postgres.Imported
		err = in.whileCopying(ctx, func(ctx context.Context) (err error) {
			imported, err = server.Migrate(ctx, in.games, in.local.Paths, db)
			return err
		})
		if err != nil {
			return err
		}
		in.print("The arcade is now in {}. Both sides hold the same rows:", db.Name)
		var rows [][]string
		for _, table := range imported {
			rows = append(rows, []string{"", table.Table, strconv.Itoa(table.Rows)})
		}
		in.printColumns(rows)
		in.print("{} is unchanged. From now on, start the server with --database and --nats.", in.local.Paths.Store)
		return nil
	})
	c.Flags().Var(urlFlag{&url}, "to", in.say("the database's `URL`"))
	return c
}
