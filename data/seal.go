package data

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
)

// SQLite's own check cannot see a changed byte inside a page of text. So a backup carries a checksum of all that follows its header,
// in the field that SQLite leaves to applications (user_version). Opening it as a live database clears that again.
const (
	sealAt     = 60
	headerSize = 100
	pageSize   = 4096
)

func seal(path string) error {
	return withChecksum(path, func(file *os.File, sum []byte) error {
		_, err := file.WriteAt(sum, sealAt)
		return err
	})
}

// checkSeal passes a plain copy of a database, which has none, if it is a whole number of pages.
func checkSeal(path string) error {
	return withChecksum(path, func(file *os.File, sum []byte) error {
		found := make([]byte, len(sum))
		if _, err := file.ReadAt(found, sealAt); err != nil || !bytes.Equal(found, sum) && binary.BigEndian.Uint32(found) != 0 {
			return errors.New("it has changed since it was written")
		}
		return nil
	})
}

func withChecksum(path string, use func(file *os.File, sum []byte) error) error {
	file, err := os.OpenFile(filepath.Clean(path), os.O_RDWR, 0)
	if err != nil {
		return err
	}
	hash := crc32.NewIEEE()
	size, err := io.Copy(hash, io.NewSectionReader(file, headerSize, 1<<62))
	if err == nil && (headerSize+size)%pageSize != 0 {
		err = errors.New("it is cut short")
	}
	if err == nil {
		err = use(file, hash.Sum(nil))
	}
	return errors.Join(err, file.Close())
}
