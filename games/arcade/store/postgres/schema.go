package postgres

import (
	"embed"
	"fmt"
	"time"

	"github.com/runecade/runecade/games/core"
)

// Version is the schema that this runecade writes. Its tables are those of the same version in
// SQLite, and the first in PostgreSQL is 2.
const (
	Version      = 2
	firstVersion = 2
)

// schemas holds, as N.sql, what turns version N-1 into N.
//
//go:embed schema
var schemas embed.FS

const selectVersion = "SELECT version FROM schema_version"

// beginAlone waits for any other node that is starting.
const beginAlone = `BEGIN ISOLATION LEVEL READ COMMITTED;
	SELECT pg_advisory_xact_lock(hashtextextended('runecade ' || current_schema(), 0));
	CREATE TABLE IF NOT EXISTS schema_version (version integer NOT NULL)`

func checkVersion(version int) error {
	if version > Version {
		return core.Errorf("%w (schema %d; this one knows %d)", ErrNewer, version, Version)
	}
	return nil
}

// Open connects, and makes or upgrades the tables. Any number of nodes may do so at once.
func (db *DB) Open() error {
	return db.explainInFull(db.transact(db.writer, beginAlone, 15*time.Second, upgrade))
}

func upgrade(t *transaction) error {
	var version int
	if err := t.queryValue(&version, "SELECT coalesce(max(version), 0) FROM schema_version"); err != nil {
		return err
	}
	if version >= Version {
		return checkVersion(version)
	}
	var script []byte
	for next := max(version+1, firstVersion); next <= Version; next++ {
		text, _ := schemas.ReadFile(fmt.Sprintf("schema/%d.sql", next)) // it is embedded
		script = append(script, text...)
	}
	return t.script(fmt.Sprintf("%s DELETE FROM schema_version; INSERT INTO schema_version VALUES (%d)", script, Version))
}
