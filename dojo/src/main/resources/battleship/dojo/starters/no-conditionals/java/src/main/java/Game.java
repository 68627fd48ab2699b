import java.util.List;

/** Each method gives the answer to one line of the brief. All arguments are text, such as "B2". */
class Game {
    Game(List<String> players) {}

    String place(String player, String ship, String cell, String direction) {
        return "ok";
    }

    String fire(String cell) {
        return "not yet";
    }

    String status() {
        return "not yet";
    }
}
