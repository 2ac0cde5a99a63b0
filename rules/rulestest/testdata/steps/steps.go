// Package steps is read, and never built. It declares the steps of steps_test.go, and two that are forgotten there.
package steps

func (whole) Run(*Game)      {}
func (private) Run(*Game)    {}
func (closure) Run(*Game)    {}
func (instant) Run(*Game)    {}
func (sequel) Run(*Game)     {}
func (s *pointed) Run(*Game) {}
