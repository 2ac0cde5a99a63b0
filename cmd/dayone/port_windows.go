package main

import "golang.org/x/sys/windows"

// errPortInUse is Winsock's own error. Windows never returns syscall.EADDRINUSE.
const errPortInUse = windows.WSAEADDRINUSE
