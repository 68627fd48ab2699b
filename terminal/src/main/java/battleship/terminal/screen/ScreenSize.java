package battleship.terminal.screen;

/** The terminal, or a part of it, in characters. */
record ScreenSize(int columns, int rows) {}
