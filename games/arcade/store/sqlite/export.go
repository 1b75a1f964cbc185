package sqlite

import (
	"context"

	"github.com/runecade/runecade/games/arcade/store"
)

// Tables returns every table that the file's schema has, in order of name.
func (db *DB) Tables(ctx context.Context) (tables []store.Table, err error) {
	err = db.Read(ctx, func(tx store.Tx) error {
		q := tx.(transaction)
		names, err := tableNames(q)
		if err != nil {
			return err
		}
		tables = make([]store.Table, len(names))
		for i, name := range names {
			tables[i].Name = name
			tables[i].Columns, err = column[string](q, "SELECT name FROM pragma_table_info($1) ORDER BY cid", name)
			if err == nil {
				err = q.QueryRow("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = $1", name).Scan(&tables[i].LastID)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	return tables, err
}

func tableNames(q querier) ([]string, error) {
	return column[string](q, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name")
}

// CheckUnused returns [ErrInUse] if another program has a store open.
func CheckUnused(path string) error {
	if isInUse(path) {
		return &Error{Path: path, Cause: ErrInUse}
	}
	return nil
}
