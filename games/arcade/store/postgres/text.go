package postgres

import (
	"context"
	"database/sql/driver"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5/stdlib"
)

// PostgreSQL's text cannot hold NUL or bad UTF-8, and a string can. So each such byte is stored as
// one of Unicode's last 256 code points, which are for private use. A string that has one of those
// itself has each of its bytes stored so.
const firstEscape = utf8.MaxRune - 0xff

func escape(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return r == 0 || r >= firstEscape }) {
		return text
	}
	var escaped []byte
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r == 0 || r >= firstEscape || r == utf8.RuneError && size == 1 {
			r, size = firstEscape+rune(text[0]), 1
		}
		escaped, text = utf8.AppendRune(escaped, r), text[size:]
	}
	return string(escaped)
}

func unescape(text string) string {
	plain := make([]byte, 0, len(text))
	for _, r := range text {
		if r >= firstEscape {
			plain = append(plain, byte(r-firstEscape))
		} else {
			plain = utf8.AppendRune(plain, r)
		}
	}
	return string(plain)
}

// storable returns arguments as plain values, with their text escaped.
func storable(args []any) ([]any, error) {
	values := make([]any, len(args))
	for i, arg := range args {
		value, err := driver.DefaultParameterConverter.ConvertValue(arg)
		if err != nil {
			return nil, err
		}
		if text, ok := value.(string); ok {
			value = escape(text)
		}
		values[i] = value
	}
	return values, nil
}

// connector makes connections whose queries return text unescaped.
type connector struct{ driver.Connector }

func (c connector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return connection{conn.(*stdlib.Conn)}, nil
}

type connection struct{ *stdlib.Conn }

func (c connection) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	rows, err := c.Conn.QueryContext(ctx, query, args)
	if err != nil {
		return nil, err
	}
	return unescapedRows{rows}, nil
}

type unescapedRows struct{ driver.Rows }

func (r unescapedRows) Next(values []driver.Value) error {
	if err := r.Rows.Next(values); err != nil {
		return err
	}
	for i, value := range values {
		if text, ok := value.(string); ok {
			values[i] = unescape(text)
		}
	}
	return nil
}
