package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.Verdict;
import java.util.List;
import java.util.function.Function;

/** Asks where an online game is, or is to be. */
record Address(Function<String, Verdict<Screen>> connect) implements Question {
    @Override
    public void draw(Display display) {
        display.clear();
        display.heading("Battleship online");
        help().forEach(display::say);
    }

    @Override
    public String prompt() {
        return "Link or address:";
    }

    @Override
    public Screen answer(String line) {
        return orAgain(connect.apply(line));
    }

    @Override
    public List<String> help() {
        return List.of(
                "Paste a game's link to join it. Or give a server's address, such as localhost:8080, to start a classic game there and get a link to share.",
                "battleship serve starts a server, and battleship host --help has more options.");
    }

    @Override
    public List<String> rules() {
        return List.of("Whoever starts an online game chooses its rules.");
    }
}
