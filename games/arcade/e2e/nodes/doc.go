// Package nodes tests an arcade of two nodes, with the real binary, OpenSSH, PostgreSQL, NATS and
// HAProxy, and makes each server fail. The tests take minutes, so they are skipped unless
// RUNECADE_TEST_CLUSTER is set, as "scripts/check cluster" does.
package nodes
