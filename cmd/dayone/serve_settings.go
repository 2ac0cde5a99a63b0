package main

import (
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"

	"dayone/web"
)

type settings struct {
	web.Config
	addr, metricsAddr, database, scenarios, stories string
}

// readSettings takes each from its flag, or else from its DAYONE_ variable.
func readSettings(c console, args []string) (settings, error) {
	var s settings
	flags := flag.NewFlagSet("dayone serve", flag.ContinueOnError)
	flags.StringVar(&s.addr, "addr", "127.0.0.1:8080", "the `host:port` to listen on")
	databaseFlag(flags, &s.database)
	flags.StringVar(&s.scenarios, "scenarios", "", "a `folder` of scenarios to offer besides the built-in ones")
	flags.StringVar(&s.stories, "stories", "", "a `folder` of storylines to play besides the built-in ones")
	flags.BoolVar(&s.RateLimit, "rate-limit", true, "limit what one address can ask for")
	flags.StringVar(&s.metricsAddr, "metrics-addr", "", "a `host:port` to serve Prometheus metrics on")
	flags.Func("expire-days", "erase a run that is neither finished nor shared after so many `days` without a turn (by default, never)", s.setExpiry)
	var level slog.Level
	flags.TextVar(&level, "log-level", slog.LevelInfo, "the least `level` to log: debug, which has every request, info, warn or error")
	asJSON := flags.Bool("log-json", false, "log as JSON")
	flags.BoolVar(&s.Gallery, "gallery", false, "for development: show every kind of screen at /gallery")
	flags.Func("base-url", "the `URL` that players use, when behind a proxy; https makes cookies secure", s.setBaseURL)
	flags.Func("trusted-proxy", "the `CIDR` ranges, comma-separated, whose X-Forwarded-For is believed", s.addProxies)
	if err := parse(flags, c, args); err != nil {
		return s, err
	}
	var problem error
	flags.VisitAll(func(f *flag.Flag) {
		name := "DAYONE_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !given(flags, f.Name) {
			if err := f.Value.Set(value); err != nil {
				problem = misuse{fmt.Errorf("invalid value %q for %s: %w", value, name, err)}
			}
		}
	})
	s.database = orDefaultDatabase(s.database)
	if options := (&slog.HandlerOptions{Level: level}); *asJSON {
		s.Log = slog.New(slog.NewJSONHandler(c.err, options))
	} else {
		s.Log = slog.New(slog.NewTextHandler(c.err, options))
	}
	return s, problem
}

func (s *settings) setExpiry(value string) error {
	days, err := strconv.ParseUint(value, 10, 16)
	if err != nil {
		return errors.New("it must be a whole number of days, or 0 for never")
	}
	s.ExpireDays = int(days)
	return nil
}

func (s *settings) setBaseURL(value string) error {
	base, err := url.Parse(value)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" || strings.Trim(base.Path, "/") != "" {
		return errors.New("it must be a scheme and a host, such as https://dayone.example")
	}
	s.BaseURL = base
	return nil
}

func (s *settings) addProxies(value string) error {
	for cidr := range strings.SplitSeq(value, ",") {
		_, network, err := net.ParseCIDR(strings.TrimSpace(cidr))
		if err != nil {
			return errors.New("it must be a range of addresses, such as 10.0.0.0/8 or 127.0.0.1/32")
		}
		s.TrustedProxies = append(s.TrustedProxies, network)
	}
	return nil
}
