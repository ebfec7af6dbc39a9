package sqlite

// Setting returns a remembered choice, or "".
func (s *Store) Setting(name string) string {
	value, _ := readOne[string](s, "SELECT value FROM settings WHERE name = ?", name)
	return value
}

// Remember keeps a choice if it can.
func (s *Store) Remember(name, value string) {
	_, _ = s.exec("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)
}
