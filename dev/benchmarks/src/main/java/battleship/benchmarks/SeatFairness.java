package battleship.benchmarks;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import battleship.formats.json.Json;
import battleship.rules.Contest;
import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Ending;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.table.Lineup;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;

/** Each seat's share of the wins among equal players, on each sea. The argument is the games for each row. */
public final class SeatFairness {
    private SeatFairness() {}

    public static void main(String[] arguments) {
        int games = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 2000;
        for (Seas seas : Seas.values()) {
            for (int players = seas == Seas.SEPARATE ? 2 : 3; players <= Contest.BATTLE.mostPlayers(); players++) {
                Setup setup = Setup.of(
                                Preset.CLASSIC.rules(),
                                Lineup.of(Collections.nCopies(players, "hard")).orElseThrow(),
                                seas,
                                Attribution.NAMED)
                        .orElseThrow();
                Map<Seat, Long> wins = LongStream.range(0, games)
                        .parallel()
                        .mapToObj(seed -> Played.game(setup, seed)
                                .end()
                                .publicView()
                                .ending()
                                .flatMap(Ending::winner)
                                .orElseThrow())
                        .collect(groupingBy(identity(), counting()));
                String shares = setup.seats().stream()
                        .map(seat -> String.format(Locale.ROOT, "%.1f", 100.0 * wins.getOrDefault(seat, 0L) / games))
                        .collect(joining(", "));
                double error = 100 * Math.sqrt(1.0 / players * (1 - 1.0 / players) / games);
                System.out.printf(Locale.ROOT, "| %s | %d | %s | %.1f |%n", Json.word(seas), players, shares, error);
            }
        }
    }
}
