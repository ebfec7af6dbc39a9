package cli

import (
	"context"
	"errors"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/charmbracelet/colorprofile"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/sqlite"
	"github.com/moo/moo/internal/view"
	"github.com/moo/moo/internal/web"
)

func (a *app) serverOptions() (o web.Options, err error) {
	if a.public && !a.given("addr") {
		a.address = ":8080"
	}
	host, port, err := net.SplitHostPort(a.address)
	if err == nil {
		_, err = net.LookupPort("tcp", port)
	}
	switch {
	case err != nil:
		return o, view.Usage(a.T("serve.bad_address", "address", view.Safe(a.address)))
	case !a.public && !web.IsLoopback(host):
		return o, view.Usage(a.T("serve.needs_public", "address", view.Safe(a.address)))
	}
	o = web.Options{Public: a.public, Language: a.Language, KeepLanguage: a.given("lang")}
	for _, text := range a.proxies {
		proxy, err := web.ParseProxy(text)
		if err != nil {
			return o, view.Usage(a.T("serve.bad_proxy", "address", view.Safe(text)))
		}
		o.Proxies = append(o.Proxies, proxy)
	}
	return o, nil
}

func (a *app) serve() error {
	options, err := a.serverOptions()
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(a.ctx, endingSignals()...)
	defer stop()
	listener, err := net.Listen("tcp", a.address)
	if err != nil {
		return errors.New(a.T("serve.cannot_listen", "address", view.Safe(a.address), "cause", a.Error(err)))
	}

	options.Host = a.host()
	a.file.OnFault = func(fault *play.Fault) { a.Note(a.Warning(fault)) }
	options.Rooms = a.file
	_ = a.file.Check() // so that an upgrade or a fault comes before the first player does
	if a.public && !a.file.OwnRooms() {
		return errors.New(a.T("serve.second"))
	}
	if a.idleDays > 0 {
		dropIdle(ctx, a.file, a.idleDays)
	}

	network := web.NetworkURLs(listener.Addr())
	if len(network) > 0 {
		options.NetworkURL = network[0]
	}
	a.sayAddresses(web.URL(listener.Addr()), network)
	err = web.New(options).Serve(ctx, listener)
	stop() // so that another signal ends a wait to save
	if fault := a.closeHistory(); fault != nil {
		err = fault
	}
	if _, unsaved := errors.AsType[*play.Fault](err); unsaved {
		return errors.New(a.T("serve.unsaved", "cause", a.Error(err)))
	}
	return err
}

// sayAddresses puts nothing but this machine's own address on standard output, where programs read it.
func (a *app) sayAddresses(url string, network []string) {
	if a.JSON {
		a.Emit(struct {
			URL     string   `json:"url"`
			Network []string `json:"network,omitempty"`
		}{url, network})
		return
	}
	a.Say(url)
	a.Note(a.T("serve.running"))
	switch {
	case len(network) > 0:
		a.Note(a.T("serve.network", "addresses", locale.Choice(a.Locale, network)))
		a.drawQR(network[0])
	case a.public:
		a.Note(a.T("serve.no_network"))
	}
}

// drawQR sets the colours where it can, as a light theme would turn the code into its negative.
func (a *app) drawQR(url string) {
	hasColours := colorprofile.Detect(a.Err, os.Environ()) >= colorprofile.ANSI
	for _, line := range web.TextQR(url) {
		if hasColours {
			line = "\x1b[97;40m" + line + "\x1b[m"
		}
		a.Note(line)
	}
}

// endingSignals include that of a closed terminal, unless nohup has turned it off.
func endingSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{syscall.SIGTERM}
	}
	return []os.Signal{syscall.SIGTERM, syscall.SIGHUP}
}

// dropIdle deletes the games of idle visitors now, and then each hour.
func dropIdle(ctx context.Context, file *sqlite.Store, days int) {
	const longest = 100 * 365 // more would overflow
	if ctx.Err() != nil {
		return
	}
	now := time.Now()
	_ = file.DropIdle(now.AddDate(0, 0, -min(days, longest)), now.AddDate(0, 0, 1)) // a fault is in the log
	time.AfterFunc(time.Hour, func() { dropIdle(ctx, file, days) })
}
