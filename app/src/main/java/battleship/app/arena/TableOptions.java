package battleship.app.arena;

import static battleship.app.options.CommonOptions.require;
import static java.util.Objects.requireNonNullElse;

import battleship.app.options.CommonOptions;
import battleship.arena.TableFormat;
import battleship.formats.json.Json;
import battleship.rules.Contest;
import battleship.rules.Rules;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The table that bots meet at. */
final class TableOptions {
    @Option(names = "--seats", paramLabel = "N", description = "The players of each game, from 2 (default) to 8.")
    private @Nullable Integer seats;

    @Option(names = "--seas", paramLabel = "S", description = CommonOptions.SEAS_HELP)
    private @Nullable Seas seas;

    @Option(names = "--anonymous-hits", description = CommonOptions.ANONYMOUS_HELP)
    private boolean anonymous;

    @Option(
            names = "--teams",
            paramLabel = "N",
            description = CommonOptions.TEAMS_HELP + " Default --seats: two for each team.")
    private @Nullable Integer teams;

    boolean isGiven() {
        return seats != null || seas != null || anonymous || teams != null;
    }

    int seats() {
        return requireNonNullElse(seats, teams == null ? 2 : 2 * teams);
    }

    /** A hundred, or as many more as give each bot each seat equally often. */
    int usualGames() {
        return (100 + seats() - 1) / seats() * seats();
    }

    TableFormat format(Rules rules) {
        require(teams == null || (teams >= 2 && teams <= 4), "--teams is from 2 to 4, not " + teams + ".");
        require(seats() >= 2 && seats() <= 8, "--seats is from 2 to 8, not " + seats + ".");
        require(
                rules.contest() != Contest.SOLO,
                rules.name() + " is for one player, with a fleet owned by nobody. Hunt by it instead.");
        return new TableFormat(
                seats(),
                requireNonNullElse(seas, Seas.SEPARATE),
                anonymous ? Attribution.ANONYMOUS : Attribution.NAMED,
                Optional.ofNullable(teams));
    }

    /** The same options for another command line, around those for the number of games. */
    List<String> words(List<String> games) {
        return Stream.of(
                        seats == null ? List.<String>of() : List.of("--seats", seats.toString()),
                        seas == null ? List.<String>of() : List.of("--seas", Json.word(seas)),
                        games,
                        anonymous ? List.of("--anonymous-hits") : List.<String>of(),
                        teams == null ? List.<String>of() : List.of("--teams", teams.toString()))
                .flatMap(List::stream)
                .toList();
    }
}
