package sshd

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
)

const (
	serverVersion = "SSH-2.0-runecade"
	// keyField is where a login's permissions hold the fingerprint of its key.
	keyField = "key"
	// noTouch lets a security key sign without being touched.
	noTouch = "no-touch-required"
	// keylessUser is the login name with which a client says that it has no key.
	keylessUser = "nokey"
)

var errNotAuthorized = errors.New("not authorized")

func (s *Server) newConfig() *ssh.ServerConfig {
	config := &ssh.ServerConfig{
		ServerVersion:             serverVersion,
		MaxAuthTries:              12,
		PublicKeyCallback:         s.considerKey,
		VerifiedPublicKeyCallback: identify,
	}
	config.AddHostKey(s.HostKey)
	if s.Authorized == nil {
		admitGuests(config)
	}
	return config
}

// admitGuests opens the ways in that need no key. Clients try their keys before these.
func admitGuests(config *ssh.ServerConfig) {
	// Asking no questions lets a guest in without a prompt.
	config.KeyboardInteractiveCallback = func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
		return &ssh.Permissions{}, nil
	}
	// Any password will do, and it is never looked at.
	config.PasswordCallback = func(ssh.ConnMetadata, []byte) (*ssh.Permissions, error) {
		return &ssh.Permissions{}, nil
	}
	// OpenSSH in batch mode uses neither. Without a key it tries only the method "none",
	// once. Every client begins with that, so granting it to all would make all guests.
	config.NoClientAuth = true
	config.NoClientAuthCallback = func(client ssh.ConnMetadata) (*ssh.Permissions, error) {
		if client.User() != keylessUser {
			return nil, ssh.ErrNoAuth
		}
		return &ssh.Permissions{}, nil
	}
}

// considerKey is also called for keys that are only offered, so it grants no identity.
func (s *Server) considerKey(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	touchless := &ssh.Permissions{Extensions: map[string]string{noTouch: ""}}
	if s.Authorized == nil { // there is no list in which a key could ask for it
		return touchless, nil
	}
	options, ok := s.Authorized(plainKey(key))
	switch {
	case !ok:
		return nil, errNotAuthorized
	case slices.ContainsFunc(options, func(option string) bool { return strings.EqualFold(option, noTouch) }):
		return touchless, nil
	case waivesTouch(key):
		return nil, errNotAuthorized
	}
	return &ssh.Permissions{}, nil
}

// identify is called once a client has proved that it holds a key.
func identify(_ ssh.ConnMetadata, key ssh.PublicKey, _ *ssh.Permissions, _ string) (*ssh.Permissions, error) {
	fingerprint := ssh.FingerprintSHA256(plainKey(key))
	return &ssh.Permissions{Extensions: map[string]string{keyField: fingerprint}}, nil
}

// plainKey looks through a certificate, which is renewed, to its key, which is not.
func plainKey(key ssh.PublicKey) ssh.PublicKey {
	if certificate, ok := key.(*ssh.Certificate); ok {
		return certificate.Key
	}
	return key
}

// waivesTouch reports whether a certificate excuses its security key from being touched.
// The SSH library would believe it, but anyone can make one: no issuer is checked here.
func waivesTouch(key ssh.PublicKey) bool {
	certificate, ok := key.(*ssh.Certificate)
	if !ok {
		return false
	}
	_, waived := certificate.Extensions[noTouch]
	return waived && strings.HasPrefix(certificate.Key.Type(), "sk-")
}
