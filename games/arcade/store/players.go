package store

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/term/cell"
)

// guestPrefix starts every guest's id and name, and no one else's.
const guestPrefix = "guest"

// removedPrefix starts the id of a row that only keeps a removed name from being
// taken again.
const removedPrefix = "removed:"

// IsGuest reports whether the player came with no key.
func (p Player) IsGuest() bool { return strings.HasPrefix(string(p), guestPrefix) }

// Account is a visitor to a server.
type Account struct {
	Player Player
	Name   string
	Banned bool
	Bytes  int64
}

// Errors about names.
var (
	ErrNameTaken = errors.New("that name is taken")
	ErrNoAccount = errors.New("no player has that name or key")
)

// NewGuest returns an account for one visit. It is not stored until Enrol.
func NewGuest() Account {
	id := strings.ToLower(rand.Text())
	return Account{Player: Player(guestPrefix + ":" + id), Name: guestPrefix + "-" + id[:4]}
}

// nameKey is the same for names that differ only in case, spacing, punctuation,
// accents or width.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Number, unicode.So) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

func nameFree(tx *sql.Tx, player Player, name string) (bool, error) {
	key, taken := nameKey(name), false
	if key == "" || key == "bot" || strings.HasPrefix(key, guestPrefix) {
		return false, nil
	}
	err := tx.QueryRow("SELECT EXISTS (SELECT 1 FROM players WHERE name_key = ? AND id != ?)", key, player).Scan(&taken)
	return !taken, err
}

// freeName returns wish if it can be had, and otherwise a name like it.
func freeName(tx *sql.Tx, player Player, wish string) (string, error) {
	look := cell.Look{Charset: cell.Unicode}
	name, err := config.CleanName(look.Truncate(wish, config.NameWidth))
	if err != nil || nameKey(name) == "" || strings.HasPrefix(nameKey(name), guestPrefix) {
		name = "player"
	}
	for stem := look.Truncate(name, config.NameWidth-5); ; name = stem + "-" + strings.ToLower(rand.Text()[:4]) {
		if free, err := nameFree(tx, player, name); free || err != nil {
			return name, err
		}
	}
}

// Enrol returns a visitor's account, which on a first visit gets a name like
// wish.
func (s *Store) Enrol(player Player, wish string) (Account, error) {
	if known, err := s.Account(player); err != nil || known.Player == player {
		return known, err
	}
	account := Account{Player: player, Name: wish}
	err := s.write(func(tx *sql.Tx) (err error) {
		if err := s.Quota.check(tx, 0); err != nil {
			return err
		}
		var key any // guests' names need not be unique
		if !player.IsGuest() {
			if account.Name, err = freeName(tx, player, wish); err != nil {
				return err
			}
			key = nameKey(account.Name)
		}
		// Two first visits at once get the same account.
		return tx.QueryRow(`INSERT INTO players (id, name, name_key) VALUES (?, ?, ?)
			ON CONFLICT (id) DO UPDATE SET id = id RETURNING name`, player, account.Name, key).Scan(&account.Name)
	})
	return account, err
}

// Account returns a visitor's account, or the zero Account if there is none.
func (s *Store) Account(player Player) (Account, error) {
	found, err := s.accounts("WHERE id = ?", player)
	return cmp.Or(found...), err
}

// Accounts lists the visitors who have keys, by name.
func (s *Store) Accounts() ([]Account, error) {
	return s.accounts("WHERE name_key IS NOT NULL AND id NOT LIKE ? ORDER BY name_key", removedPrefix+"%")
}

// AccountsOf returns the accounts of those of some players who have one.
func (s *Store) AccountsOf(players []Player) ([]Account, error) {
	ids, _ := json.Marshal(players) // plain data
	return s.accounts("WHERE id IN (SELECT value FROM json_each(?))", string(ids))
}

// FindAccount returns the account with a name or a key's fingerprint.
func (s *Store) FindAccount(nameOrKey string) (Account, error) {
	found, err := s.accounts("WHERE (id = ? OR name_key = ?) AND id NOT LIKE ?", nameOrKey, nameKey(nameOrKey), removedPrefix+"%")
	if err == nil && len(found) == 0 {
		err = fmt.Errorf("%q: %w", nameOrKey, ErrNoAccount)
	}
	return cmp.Or(found...), err
}

func (s *Store) accounts(where string, args ...any) (found []Account, err error) {
	err = s.read(func(q querier) error {
		found, err = collect(q, func(rows *sql.Rows) (a Account, err error) {
			err = rows.Scan(&a.Player, &a.Name, &a.Banned, &a.Bytes)
			return a, err
		}, "SELECT id, name, banned, bytes FROM players "+where, args...)
		return err
	})
	return found, err
}

// Rename gives a visitor another name, on all their runs too.
func (s *Store) Rename(player Player, name string) error {
	return s.write(func(tx *sql.Tx) error {
		free, err := nameFree(tx, player, name)
		if err != nil {
			return err
		}
		if !free || player.IsGuest() {
			return ErrNameTaken
		}
		return rename(tx, player, name)
	})
}

// RemoveName replaces a visitor's name with a neutral one, which it returns. Nobody
// can have the old one again.
func (s *Store) RemoveName(account Account) (name string, err error) {
	err = s.write(func(tx *sql.Tx) error {
		if name, err = freeName(tx, "", "player"); err != nil {
			return err
		}
		if err := rename(tx, account.Player, name); err != nil {
			return err
		}
		key := nameKey(account.Name)
		_, err := tx.Exec("INSERT OR IGNORE INTO players (id, name, name_key) VALUES (?, '', ?)", removedPrefix+key, key)
		return err
	})
	return name, err
}

func rename(tx *sql.Tx, player Player, name string) error {
	_, err := tx.Exec(`UPDATE players SET name = ?2, name_key = ?3 WHERE id = ?1; UPDATE runs SET name = ?2 WHERE player = ?1`,
		player, name, nameKey(name))
	return err
}

// RemoveRuns deletes all of a visitor's scores, replays and saved games, and gives
// their storage back.
func (s *Store) RemoveRuns(player Player) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM runs WHERE player = ?1; DELETE FROM totals WHERE player = ?1;
			UPDATE players SET bytes = 0 WHERE id = ?1`, player)
		return err
	})
}

// Ban shuts a visitor's key out, or lets it in again.
func (s *Store) Ban(player Player, banned bool) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE players SET banned = ? WHERE id = ?", banned, player)
		return err
	})
}

// guestPlaces is how near the top a guest's score must be to outlast the visit.
const guestPlaces = 20

// Dismiss forgets a guest, who can never come back as the same player. Scores
// near the top of a table stay, with their replays.
func (s *Store) Dismiss(guest Player) error {
	if !guest.IsGuest() {
		return nil
	}
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM runs WHERE player = ?1 AND NOT EXISTS (SELECT 1 FROM bests b WHERE b.run = runs.id
				AND ?2 > (SELECT count(*) FROM bests o WHERE (o.game, o.mode, o.options, o.daily) = (b.game, b.mode, b.options, b.daily)
					AND o.player != '' AND o.merit >= b.merit AND o.run != b.run));
			DELETE FROM totals WHERE player = ?1;
			DELETE FROM dailies WHERE player = ?1;
			DELETE FROM players WHERE id = ?1`, guest, guestPlaces)
		return err
	})
}

// DismissStrays dismisses the guests that a killed server left behind: those who have
// saved nothing since a time.
func (s *Store) DismissStrays(since time.Time) error {
	strays, err := s.accounts(`WHERE name_key IS NULL
		AND NOT EXISTS (SELECT 1 FROM runs WHERE player = players.id AND updated >= ?)`, since.UnixMilli())
	for _, stray := range strays {
		err = errors.Join(err, s.Dismiss(stray.Player))
	}
	return err
}

// Preferences is a visitor's settings, kept as the text of a settings file.
type Preferences struct {
	Store  *Store
	Player Player
}

// Load reads them into settings.
func (p Preferences) Load(settings *config.Settings) error {
	var text string
	err := p.Store.read(func(q querier) error {
		return optional(q.QueryRow("SELECT settings FROM players WHERE id = ?", p.Player).Scan(&text))
	})
	return errors.Join(err, settings.Read(text))
}

// Save sets one value.
func (p Preferences) Save(path string, value any) error {
	return p.Store.write(func(tx *sql.Tx) error {
		var text string
		err := tx.QueryRow("SELECT settings FROM players WHERE id = ?", p.Player).Scan(&text)
		if err == nil {
			text, err = config.Edit(text, path, value)
		}
		if err == nil {
			_, err = tx.Exec("UPDATE players SET settings = ? WHERE id = ?", text, p.Player)
		}
		return err
	})
}
