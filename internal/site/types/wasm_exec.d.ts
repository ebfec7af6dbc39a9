// Go's own script, which the builder copies. It defines `Go`.
export {};
