package battleship.console.draw;

/** A colour, by what it stands for. Nothing is told by colour alone. */
public enum Ink {
    HIT("1;31"),
    MISS("1;37"),
    SEA("34"),
    SHIP("36"),
    DOUBT("33"),
    TEXT("39"),
    HEADING("1"),
    VICTORY("1;32"),
    DEFEAT("1;31"),
    ASIDE("2"),
    LATEST("7"),
    WHITE_ON_BLACK("97;40"),
    COLD("38;5;250;48;5;17"),
    COOL("38;5;231;48;5;25"),
    WARM("38;5;16;48;5;186"),
    HOT("38;5;16;48;5;214"),
    HOTTEST("1;38;5;231;48;5;160");

    final String code;

    Ink(String code) {
        this.code = code;
    }
}
