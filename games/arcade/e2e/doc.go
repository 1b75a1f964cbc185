// Package e2e holds only tests. They run the real binary, most of them on a pty,
// and judge it by what a player would see.
package e2e
