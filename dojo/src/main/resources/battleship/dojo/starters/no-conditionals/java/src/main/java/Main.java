import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Map;

/** Speaks the protocol: the first word of a line picks the command. */
public class Main {
    interface Command {
        String answer(List<String> words);
    }

    private static Game game;

    private static final Map<String, Command> COMMANDS = Map.of(
            "new", Main::start,
            "place", words -> game.place(words.get(0), words.get(1), words.get(2), words.get(3)),
            "fire", words -> game.fire(words.get(0)),
            "status", words -> game.status());

    public static void main(String[] arguments) {
        new BufferedReader(new InputStreamReader(System.in))
                .lines()
                .map(line -> List.of(line.strip().split("\\s+")))
                .map(words -> COMMANDS.get(words.get(0)).answer(words.subList(1, words.size())))
                .forEach(System.out::println);
    }

    private static String start(List<String> players) {
        game = new Game(players);
        return "ok";
    }
}
