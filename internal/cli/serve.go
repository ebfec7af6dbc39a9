package cli

import (
	"errors"
	"net"
	"os/signal"
	"syscall"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/web"
	"github.com/spf13/cobra"
)

func (a *app) serveCommand() *cobra.Command {
	var address string
	var public bool
	command := &cobra.Command{Use: "serve", Args: a.atMost(0), RunE: func(command *cobra.Command, _ []string) error {
		host, port, err := net.SplitHostPort(address)
		if _, badPort := net.LookupPort("tcp", port); err != nil || badPort != nil {
			return usageError(a.T("serve.bad_address", "address", locale.Safe(address)))
		}
		if !public && !web.IsLoopback(host) {
			return usageError(a.T("serve.needs_public", "address", locale.Safe(address)))
		}
		ctx, stop := signal.NotifyContext(command.Context(), syscall.SIGTERM)
		defer stop()
		listener, err := net.Listen("tcp", address)
		if err != nil {
			return errors.New(a.T("serve.cannot_listen", "address", locale.Safe(address), "cause", a.Error(err)))
		}
		server := web.New(web.Options{Host: a.host(), Public: public, Language: a.Language, KeepLanguage: a.languageChosen, Warn: func(fault error) {
			a.Note(a.Warning(fault))
		}})
		if url := web.URL(listener.Addr()); a.JSON {
			a.Emit(map[string]string{"url": url})
		} else {
			a.Say(url)
			a.Note(a.T("serve.running"))
		}
		return server.Serve(ctx, listener)
	}}
	command.Flags().StringVar(&address, "addr", "127.0.0.1:8080", "HOST:PORT")
	command.Flags().BoolVar(&public, "public", false, "")
	return command
}
