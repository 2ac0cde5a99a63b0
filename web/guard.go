package web

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// indexed are the only pages that are nobody's own.
var indexed = []string{"/", "/rules", "/privacy"}

func securityHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		// With no-referrer a browser sends "Origin: null", and play over plain HTTP is refused.
		header.Set("Referrer-Policy", "same-origin")
		if !slices.Contains(indexed, r.URL.Path) {
			header.Set("X-Robots-Tag", "noindex")
		}
		next.ServeHTTP(w, r)
	})
}

func (s *server) refuseCrossOrigin() echo.MiddlewareFunc {
	protection := http.NewCrossOriginProtection()
	if s.BaseURL != nil {
		// A scheme and a host are always a valid origin.
		_ = protection.AddTrustedOrigin(s.BaseURL.Scheme + "://" + s.BaseURL.Host)
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if protection.Check(c.Request()) != nil {
				return crossOrigin(c.Request())
			}
			return next(c)
		}
	}
}

// crossOrigin tells a proxy's mistake from another site's form. Over plain HTTP a browser sends only Origin, which must match Host, port and all.
func crossOrigin(r *http.Request) *problem {
	origin, err := url.Parse(r.Header.Get("Origin"))
	portWasDropped := err == nil && origin.Port() != "" && origin.Host == r.Host+":"+origin.Port()
	if portWasDropped && r.Header.Get("Sec-Fetch-Site") == "" {
		return refuse(http.StatusForbidden, "The address has lost its port",
			"The form came from "+origin.Host+" and reached the game as "+r.Host+", which counts as another site, so nothing was changed. "+
				"If the game is behind a proxy, whoever runs it should have the proxy pass on the whole Host header, or set --base-url.")
	}
	return refuse(http.StatusForbidden, "That came from another site",
		"The form was sent from a page that is not part of this game, so nothing was changed.")
}

func (s *server) ipExtractor() echo.IPExtractor {
	if len(s.TrustedProxies) == 0 {
		return echo.ExtractIPDirect()
	}
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, network := range s.TrustedProxies {
		trust = append(trust, echo.TrustIPRange(network))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}

func recoverPanics() echo.MiddlewareFunc {
	return middleware.RecoverWithConfig(middleware.RecoverConfig{
		DisableStackAll: true,
		LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
			return fmt.Errorf("panic: %w\n%s", err, stack)
		},
	})
}
