package web

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// IsLoopback reports whether a host's name or address can only mean this machine.
func IsLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return err == nil && address.IsLoopback() || strings.EqualFold(host, "localhost")
}

// URL returns an address at which a browser on this machine finds a listener.
func URL(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(tcp.Port)
	}
	return "http://" + address.String()
}

// NetworkURLs returns the addresses at which other devices may
// find a listener, the likeliest first.
func NetworkURLs(address net.Addr) (urls []string) {
	listening, err := netip.ParseAddrPort(address.String())
	own := []netip.Addr{listening.Addr()}
	switch {
	case err != nil, listening.Addr().IsLoopback():
		return nil
	case listening.Addr().IsUnspecified():
		own = likeliestFirst(interfaceAddresses())
	}
	for _, address := range own {
		urls = append(urls, "http://"+netip.AddrPortFrom(address, listening.Port()).String())
	}
	return urls
}

// interfaceAddresses leaves out interfaces with no link, such as an unused bridge, and tunnels.
func interfaceAddresses() (all []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none, there is no address to tell of
	for _, i := range interfaces {
		if i.Flags&(net.FlagRunning|net.FlagPointToPoint) != net.FlagRunning {
			continue
		}
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if network, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, network.Addr())
			}
		}
	}
	return all
}

// likeliestFirst favours the ranges of homes and schools over those that containers use.
// IPv6 is a last resort.
func likeliestFirst(addresses []netip.Addr) []netip.Addr {
	addresses = slices.DeleteFunc(addresses, func(a netip.Addr) bool { return !a.IsGlobalUnicast() })
	if slices.ContainsFunc(addresses, netip.Addr.Is4) {
		addresses = slices.DeleteFunc(addresses, netip.Addr.Is6)
	}
	ranges := []string{"192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0", "::/0"}
	place := func(a netip.Addr) int {
		return slices.IndexFunc(ranges, func(r string) bool {
			return netip.MustParsePrefix(r).Contains(a)
		})
	}
	slices.SortStableFunc(addresses, func(a, b netip.Addr) int { return cmp.Compare(place(a), place(b)) })
	return addresses
}
