package battleship.app;

/** Command lines, as a POSIX shell reads them. */
final class Shell {
    private Shell() {}

    static String quote(String word) {
        return word.matches("[\\w./:=-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
