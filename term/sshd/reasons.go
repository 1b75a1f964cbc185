package sshd

import "errors"

// The reasons for which this package ends a session. Each is the cause of the
// handler's context, and its text is constant, so that a host can translate it.
var (
	ErrShutdown = errors.New("the server is shutting down")
	ErrIdle     = errors.New("closed after a long time without input")
	ErrFlood    = errors.New("closed for sending keys faster than anyone types")
	ErrPanic    = errors.New("something went wrong in this session; other games are not affected")
	// ErrGone is a hang-up, or a dead connection that was closed. Nobody is left to be told.
	ErrGone = errors.New("the client has gone")
)

// The reasons for which a connection is refused. No handler sees it.
var (
	errFull        = errors.New("the arcade is full; try again in a few minutes")
	errAddressFull = errors.New("the arcade is full for your address: too many connections from it")
	errBusy        = errors.New("too many people are logging in; try again in a few seconds")
	errAddressBusy = errors.New("too many logins are under way from your address; try again in a few seconds")
)
