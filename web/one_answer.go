package web

import "net/http"

// oneAnswer drops whatever follows a response's first status and body. When scs cannot commit a session it sends our error page,
// and then lets the handler send its own page too.
func oneAnswer(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		next.ServeHTTP(&firstAnswer{ResponseWriter: w}, r)
	})
}

type firstAnswer struct {
	http.ResponseWriter
	begun, over bool
}

// WriteHeader takes a second status for the start of a second answer.
func (a *firstAnswer) WriteHeader(status int) {
	if a.begun {
		a.over = true
		return
	}
	a.begun = true
	a.ResponseWriter.WriteHeader(status)
}

// Write implements http.ResponseWriter.
func (a *firstAnswer) Write(body []byte) (int, error) {
	if a.over {
		return len(body), nil
	}
	return a.ResponseWriter.Write(body)
}

// Unwrap lets http.ResponseController flush and set deadlines.
func (a *firstAnswer) Unwrap() http.ResponseWriter { return a.ResponseWriter }
