package cluster

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/arcade/redact"
)

var errBadURL = errors.New("the URL of NATS is not valid; write nats://HOST:PORT or tls://HOST:PORT, with commas between several, and percent-encode any password")

// CheckURLs refuses a list of servers unless each is a whole URL. The library would quote a
// malformed one, or take a part of its password for a host and name that. The error quotes nothing.
func CheckURLs(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		text = strings.TrimSpace(text)
		if err := redact.CheckURL(text); err != nil {
			return err
		}
		server, err := url.Parse(text)
		if err != nil || server.Hostname() == "" || server.RawQuery != "" || !slices.Contains([]string{"nats", "tls", "ws", "wss"}, server.Scheme) {
			return errBadURL
		}
	}
	return nil
}
