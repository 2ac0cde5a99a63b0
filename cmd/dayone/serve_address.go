package main

import (
	"net"
	"net/url"
	"strconv"
)

// siteAddress is where to send players. A listener on every interface has no address of its own, so it is given one of the machine's.
func siteAddress(listening *net.TCPAddr, machine []net.Addr) string {
	host := listening.IP
	if host.IsUnspecified() {
		host = shareable(machine)
	}
	site := url.URL{Scheme: "http", Host: net.JoinHostPort(host.String(), strconv.Itoa(listening.Port))}
	return site.String()
}

// shareable is the first IPv4 address that another machine could reach, or else loopback.
func shareable(machine []net.Addr) net.IP {
	for _, address := range machine {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return network.IP
		}
	}
	return net.IPv4(127, 0, 0, 1)
}
