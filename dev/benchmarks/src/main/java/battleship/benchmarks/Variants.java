package battleship.benchmarks;

import battleship.formats.json.Json;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Ending;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.table.Lineup;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The expert's share of the wins against hard in single games, with no history. The argument is the games for each row. */
public final class Variants {
    private Variants() {}

    public static void main(String[] arguments) {
        int games = Integer.parseInt(arguments[0]);
        for (Preset preset :
                List.of(Preset.TABLETOP, Preset.SALVO, Preset.NO_TOUCH, Preset.RUSSIAN, Preset.SHAPES, Preset.RACE)) {
            report(preset.rules(), 2, Seas.SEPARATE, games);
        }
        for (Seas seas : Seas.values()) {
            report(Preset.CLASSIC.rules(), 4, seas, games);
        }
    }

    /** Half the seats are experts, and they swap with the others from game to game. A draw is half a win. */
    private static void report(Rules rules, int players, Seas seas, int games) {
        Sample share = new Sample();
        IntStream.range(0, games).parallel().forEach(game -> {
            List<String> kinds = IntStream.range(game, game + players)
                    .mapToObj(seat -> seat % 2 == 0 ? "expert" : "hard")
                    .toList();
            Setup setup = Setup.of(rules, Lineup.of(kinds).orElseThrow(), seas, Attribution.NAMED)
                    .orElseThrow();
            Optional<Seat> winner =
                    Played.game(setup, game).end().publicView().ending().flatMap(Ending::winner);
            share.add(winner.map(seat -> setup.player(seat).kind().equals("expert") ? 100 : 0)
                    .orElse(50));
        });
        System.out.println(rules.name() + ", " + players + " players, " + Json.word(seas) + ": " + share.text(1) + "%");
    }
}
