package battleship.bots;

/** A line of the protocol: its first word, and what follows. */
record Line(String word, String rest) {
    static Line of(String text) {
        String line = text.strip();
        int end = 0;
        while (end < line.length() && line.charAt(end) > ' ') {
            end++;
        }
        return end == 0
                ? new Line(line, "")
                : new Line(line.substring(0, end), line.substring(end).strip());
    }
}
