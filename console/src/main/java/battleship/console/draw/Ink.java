package battleship.console.draw;

/** A colour, by what it stands for. Nothing is told by colour alone. */
public enum Ink {
    HIT("1;31"),
    MISS("1;37"),
    SEA("34"),
    SHIP("36"),
    DOUBT("33"),
    HEADING("1"),
    ASIDE("2"),
    LATEST("7");

    final String code;

    Ink(String code) {
        this.code = code;
    }
}
