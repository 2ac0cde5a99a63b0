package web

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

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
				return refuse(http.StatusForbidden, "That came from another site",
					"The form was sent from a page that is not part of this game, so nothing was changed.")
			}
			return next(c)
		}
	}
}

// maxBody has room for the fullest screen of the questionnaire many times over.
const maxBody = 64 << 10

// readForm parses every POST up front, so that a bad body is an error and never an empty answer.
func readForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if r.Method != http.MethodPost {
			return next(c)
		}
		limit, tooMuch := int64(maxBody), fmt.Sprintf("The form was larger than %d KB, so nothing was changed. Go back and shorten what you typed.", maxBody>>10)
		if c.Path() == importPath {
			limit, tooMuch = maxImport, fmt.Sprintf("The file was larger than %d MB, which no exported run is, so nothing was imported.", maxImport>>20)
		}
		r.Body = http.MaxBytesReader(c.Response().Writer, r.Body, limit)
		err := r.ParseForm()
		if err == nil {
			// All of it stays in memory, so that no name is ever written to a temporary file.
			if err = r.ParseMultipartForm(limit); errors.Is(err, http.ErrNotMultipart) {
				return next(c)
			}
		}
		if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
			return refuse(http.StatusRequestEntityTooLarge, "That was too much", tooMuch)
		}
		if err != nil {
			return refuse(http.StatusBadRequest, "That form was garbled",
				"What your browser sent could not be read as a form, so nothing was changed. Go back and try again.")
		}
		return next(c)
	}
}

// A classroom behind one address can all fill in the questionnaire at once.
const (
	startsPerSecond = 5
	startsAtOnce    = 300
)

func (s *server) limitNewRuns() echo.MiddlewareFunc {
	return middleware.RateLimiterWithConfig(middleware.RateLimiterConfig{
		Skipper: func(echo.Context) bool { return !s.RateLimit },
		Store: middleware.NewRateLimiterMemoryStoreWithConfig(middleware.RateLimiterMemoryStoreConfig{
			Rate: startsPerSecond, Burst: startsAtOnce, ExpiresIn: 5 * time.Minute,
		}),
		DenyHandler: func(c echo.Context, _ string, _ error) error {
			c.Response().Header().Set("Retry-After", "5")
			return refuse(http.StatusTooManyRequests, "Too many at once",
				"A great many games are being started from your address. Wait a few seconds, go back, and try again.")
		},
	})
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
