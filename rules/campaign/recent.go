package campaign

import "slices"

// A Memory keeps something from coming up again too soon.
type Memory struct {
	Of  string `json:"of"`
	Day int    `json:"day"`
}

const daysRemembered = 5

// cameUpLately reports whether something has come up lately.
func (c *Camp) cameUpLately(what string) bool {
	return slices.ContainsFunc(c.Recent, func(m Memory) bool { return m.Of == what && c.Day-m.Day < daysRemembered })
}

func (c *Camp) noteRecent(what string) {
	c.Recent = slices.DeleteFunc(slices.Clone(c.Recent), func(m Memory) bool { return m.Of == what || c.Day-m.Day >= daysRemembered })
	c.Recent = append(c.Recent, Memory{what, c.Day})
}
