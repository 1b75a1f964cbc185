package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/screens/keys"
)

// keysCommand is for a visitor to a server.
func (in *invocation) keysCommand() *cobra.Command {
	c := in.command("keys", "List, link and remove the SSH keys of your account", in.listKeys)
	c.Args = refuseUnknownCommand
	c.AddCommand(
		in.command("link [CODE]", "Get a code for another key or, with the new key, use that code", in.linkKey),
		in.command("confirm FINGERPRINT", "Let in the key that has used your code", in.confirmKey),
		in.command("cancel", "Withdraw your code, and turn away a key that has used it", in.cancelLink),
		in.command("remove FINGERPRINT", "Take a key off your account", in.removeKey))
	return c
}

func (in *invocation) listKeys(ctx context.Context, _ []string) error {
	holder := in.visit.Keys()
	ring, err := holder.Keyring(ctx)
	if err != nil {
		return err
	}
	var rows [][]string
	for _, key := range ring.Keys {
		rows = append(rows, []string{key.Fingerprint, keys.Describe(in.arcade.Shell, key, holder.Key)})
	}
	if ring.Link.Applicant != "" {
		rows = append(rows, []string{ring.Link.Applicant, in.say("waits to be confirmed")})
	}
	in.printColumns(rows)
	return nil
}

func (in *invocation) linkKey(ctx context.Context, args []string) error {
	if len(args) > 0 {
		return in.useCode(ctx, args[0])
	}
	code, err := in.visit.Keys().Invite(ctx)
	if err != nil {
		return err
	}
	in.print("Within {} minutes, run this with the new key:", int(account.LinkTime/time.Minute))
	in.print("{}", "  ssh HOST keys link "+code)
	in.print("It will tell you how to confirm it from here.")
	return nil
}

func (in *invocation) useCode(ctx context.Context, code string) error {
	holder := in.visit.Keys()
	name, err := holder.Apply(ctx, code)
	if err != nil {
		return err
	}
	in.print("This key waits to join {}. Confirm it with a key of that account:", name)
	in.print("{}", "  ssh HOST keys confirm "+holder.Key)
	return nil
}

func (in *invocation) confirmKey(ctx context.Context, args []string) error {
	holder := in.visit.Keys()
	ring, err := holder.Keyring(ctx)
	if err != nil {
		return err
	}
	if ring.Link.Applicant == "" {
		return account.ErrNoApplicant
	}
	fingerprint, err := account.PickKey(args[0], ring.Link.Applicant)
	if err != nil {
		return err
	}
	if err := holder.Confirm(ctx, fingerprint); err != nil {
		return err
	}
	in.print("{} now opens your account.", fingerprint)
	return nil
}

func (in *invocation) cancelLink(ctx context.Context, _ []string) error {
	if err := in.visit.Keys().Cancel(ctx); err != nil {
		return err
	}
	in.print("No code of yours works now.")
	return nil
}

func (in *invocation) removeKey(ctx context.Context, args []string) error {
	holder := in.visit.Keys()
	ring, err := holder.Keyring(ctx)
	if err != nil {
		return err
	}
	fingerprint, err := account.PickKey(args[0], fingerprintsOf(ring.Keys)...)
	if err != nil {
		return err
	}
	if err := holder.Remove(ctx, fingerprint); err != nil {
		return err
	}
	in.print("{} no longer opens your account.", fingerprint)
	return nil
}

func fingerprintsOf(all []account.Key) (fingerprints []string) {
	for _, key := range all {
		fingerprints = append(fingerprints, key.Fingerprint)
	}
	return fingerprints
}
