package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"
)

// noteLife is how long a note counts. It also allows for clocks that differ.
const noteLife = time.Minute

// Note is a short-lived message between the processes that share a store. It is kept among the
// arcade's own values, as "note:TOPIC:TIME:SENDER".
type Note struct{ ID, Text string }

// PostNote leaves a note, and returns its ID. Neither the topic nor the sender may hold a colon.
func (s *Store) PostNote(ctx context.Context, topic, sender, text string) (id string, err error) {
	id = fmt.Sprintf("note:%s:%d:%s", topic, time.Now().UnixMilli(), sender)
	_, err = s.Remember(ctx, id, text)
	return id, err
}

// Notes returns those on a topic, oldest first.
func (s *Store) Notes(ctx context.Context, topic string) ([]Note, error) {
	scan := func(rows *sql.Rows) (n Note, err error) {
		err = rows.Scan(&n.ID, &n.Text)
		return n, err
	}
	oldest := fmt.Sprintf("note:%s:%d", topic, time.Now().Add(-noteLife).UnixMilli())
	return list(ctx, s, scan, "SELECT name, value FROM facts WHERE name > $1 AND name < $2 ORDER BY name", oldest, "note:"+topic+";")
}

// RemoveNotes removes some notes, and any that have outlived their senders.
func (s *Store) RemoveNotes(ctx context.Context, ids ...string) error {
	expired := fmt.Sprint(time.Now().Add(-noteLife).UnixMilli())
	return s.write(ctx, func(q *session) {
		for _, id := range ids {
			q.exec("DELETE FROM facts WHERE name = $1", id)
		}
		for _, id := range collect(q, scanValue[string], "SELECT name FROM facts WHERE name LIKE 'note:%'") {
			if parts := strings.Split(id, ":"); len(parts) > 2 && parts[2] < expired {
				q.exec("DELETE FROM facts WHERE name = $1", id)
			}
		}
	})
}
