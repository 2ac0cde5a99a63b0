package web

import "github.com/labstack/echo/v4"

// linkChallenge starts a link's outbreak at once. To play it as oneself is to go by way of the questionnaire.
func (s *server) linkChallenge(c echo.Context) error {
	shared, err := s.linkedRun(c.Request().Context(), slugOf(c))
	if err != nil {
		return err
	}
	return s.startWithoutQuestions(c, shared.Mode, shared.Link.Slug)
}
