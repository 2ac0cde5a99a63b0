package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"
)

// An allowance is so many of something at once from one address, and then so many a second.
type allowance struct {
	atOnce    int
	perSecond rate.Limit
	tooMany   string
}

// Each has room for a classroom behind one address, all doing the same thing at once. They are listed in docs/hosting.md.
var (
	requests    = allowance{2000, 200, "A great many requests are coming from your address."}
	starts      = allowance{300, 5, "A great many games are being started from your address."}
	imports     = allowance{60, 0.5, "A great many saves are being imported from your address."}
	costlyPages = allowance{200, 2, "A great many cards, downloads and looks back are being asked for from your address."}
)

const (
	streamsAnAddress = 200
	streamsInAll     = 5000
)

func tooMany(cause string) *problem {
	return refuse(http.StatusTooManyRequests, "Too many at once", cause+" Nothing was changed. Wait a few seconds, and try again.")
}

// addressOf takes an IPv6 network for one address, since a single home has the whole of it to choose from.
func addressOf(c echo.Context) string {
	address, err := netip.ParseAddr(c.RealIP())
	address = address.Unmap()
	if err != nil || address.Is4() {
		return c.RealIP()
	}
	return netip.PrefixFrom(address, 64).Masked().String()
}

func (s *server) limit(a allowance) echo.MiddlewareFunc {
	return middleware.RateLimiterWithConfig(middleware.RateLimiterConfig{
		Skipper:             func(echo.Context) bool { return !s.RateLimit },
		IdentifierExtractor: func(c echo.Context) (string, error) { return addressOf(c), nil },
		Store:               middleware.NewRateLimiterMemoryStoreWithConfig(middleware.RateLimiterMemoryStoreConfig{Rate: a.perSecond, Burst: a.atOnce, ExpiresIn: 3 * time.Minute}),
		DenyHandler:         func(echo.Context, string, error) error { return tooMany(a.tooMany) },
	})
}

// openStreams counts them, by address and in all.
type openStreams struct {
	mu        sync.Mutex
	byAddress map[string]int
	all       int
}

func (o *openStreams) add(address string, n int) (theirs, all int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.all += n
	o.byAddress[address] += n
	theirs = o.byAddress[address]
	if theirs == 0 {
		delete(o.byAddress, address)
	}
	return theirs, o.all
}

func (s *server) limitStreams(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		address := addressOf(c)
		theirs, all := s.streams.add(address, +1)
		defer s.streams.add(address, -1)
		switch {
		case s.RateLimit && theirs > streamsAnAddress:
			return tooMany(fmt.Sprintf("%d live pages are open from your address already.", streamsAnAddress))
		case all > streamsInAll:
			return tooMany("This server has as many live pages open as it can hold.")
		}
		return next(c)
	}
}
