package web

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
)

func TestPhonesAreSentToTheLikeliestAddress(t *testing.T) {
	var addresses []netip.Addr
	for text := range strings.FieldsSeq("127.0.0.1 fe80::1 fd00::2 172.17.0.1 169.254.0.9 10.0.0.5 192.168.1.20") {
		addresses = append(addresses, netip.MustParseAddr(text))
	}
	listening := func(ip string) []string { return NetworkURLs(&net.TCPAddr{IP: net.ParseIP(ip), Port: 80}) }
	got := fmt.Sprint(likeliestFirst(addresses), listening("127.0.0.1"), listening("192.0.2.1"))
	if got != "[192.168.1.20 10.0.0.5 172.17.0.1] [] [http://192.0.2.1:80]" {
		t.Error(got)
	}
}

func TestOnlyThisMachineIsToldItsAddressOnTheNetwork(t *testing.T) {
	v := newSite(t, true).browser()
	v.NetworkURL = "http://192.168.1.20:8080"
	for address, isTold := range map[string]bool{"127.0.0.1:1": true, "[::1]:1": true, "192.0.2.1:1": false} {
		v.address = address
		if r := v.send(200, "GET /api/rooms", ""); strings.Contains(r.body, v.NetworkURL) != isTold {
			t.Errorf("%s gets %s", address, r.body)
		}
	}
}
