// Package redact keeps the passwords in addresses out of logs and messages.
package redact

import (
	"errors"
	"regexp"
	"strings"
)

// Text hides whatever in a message may be a password or a token: all between "://" and the last "@"
// of the line, and all of the line after "password=" or the like. It does not parse, so it works on a
// malformed address too.
func Text(text string) string {
	if !strings.ContainsAny(text, "@=") {
		return text
	}
	// The first rule takes the URL too, since a parameter may hold an "@" and a password a "=".
	text = regexp.MustCompile(`(?i)(:/+)[^ ].*(password|pass|token)\s*=.*`).ReplaceAllString(text, "${1}***")
	text = regexp.MustCompile(`(?i)((password|pass|token)\s*=).*`).ReplaceAllString(text, "${1}***")
	return regexp.MustCompile(`(:/+).*@`).ReplaceAllString(text, "${1}***@")
}

// ErrAmbiguous says that it is not clear where the password in a URL ends.
var ErrAmbiguous = errors.New("in a URL's user and password, the characters @ / ? and # must be percent-encoded")

// CheckURL refuses a URL in which a library would take a part of the password for the host or the
// path, and then name it in an error.
func CheckURL(url string) error {
	_, rest, isURL := strings.Cut(url, "://")
	end := strings.LastIndex(rest, "@")
	if isURL && end >= 0 && strings.ContainsAny(rest[:end], "@/?#") {
		return ErrAmbiguous
	}
	return nil
}
