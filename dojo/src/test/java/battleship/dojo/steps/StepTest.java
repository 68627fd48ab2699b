package battleship.dojo.steps;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Direction;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StepTest {
    @ParameterizedTest
    @EnumSource
    void aSeedRepeatsItsGamesAndAnotherDoesNot(Step step) {
        assertThat(step.games(1)).isEqualTo(step.games(1)).isNotEqualTo(step.games(2));
    }

    /** So that a step tests its own subject on every run, and nothing that comes later. */
    @ParameterizedTest
    @CsvSource({
        "MISS, ok miss",
        "HIT, ok miss hit",
        "SUNK, ok miss hit Carrier Battleship Cruiser Submarine Destroyer",
        "PLACING, ok miss board overlap"
    })
    void anEarlyStepAlwaysHasTheseAnswersAndNoOthers(Step step, String lastWords) {
        LongStream.range(0, 25)
                .forEach(seed -> assertThat(lastWords(step, seed)).containsOnly(lastWords.split(" ", -1)));
    }

    @ParameterizedTest
    @CsvSource({"TURNS, fire tried board hit miss", "WINNER, wins over", "SALVO, fire wins", "THREE_PLAYERS, fire wins"
    })
    void aLaterStepAlwaysHasTheseAnswers(Step step, String lastWords) {
        LongStream.range(0, 25)
                .forEach(seed -> assertThat(lastWords(step, seed)).contains(lastWords.split(" ", -1)));
    }

    @Test
    void aFailureDrawsTheBoardAndSaysWhy() {
        Script script = new Script(List.of("Ada", "Bo"));
        Placement battleship = new Placement(Placement.RULES.fleet().get(1), Cell.TOP_LEFT, Direction.DOWN);
        script.place(0, battleship);
        script.place(1, battleship);
        for (int row : List.of(1, 2, 3)) {
            script.fire(new Cell(0, row));
            script.fire(new Cell(5, row));
        }
        script.fire(Cell.TOP_LEFT);

        assertThat(String.join("\n", new Failure(script.exchanges(), "hit", List.of()).report()))
                .contains("Bo's board before this line", """
                              A  B  C  D  E  F  G  H  I  J
                           1 [#] .  .  .  .  .  .  .  .  .
                           2  X  .  .  .  .  .  .  .  .  .
                        """)
                .endsWith("""
                        Sent:     fire A1
                        Expected: sunk Battleship
                        Got:      hit
                        Why:      Ada fires at Bo. The Battleship is on A1 to A4, and A2, A3 and A4 are already hit.""");
    }

    @Test
    void eachKindOfAnswerHasItsReason() {
        assertThat(Stream.of(Step.values())
                        .flatMap(step -> step.games(1).stream().flatMap(List::stream))
                        .map(each -> each.expected() + ": "
                                + String.join(" ", each.why().sentences())))
                .anyMatch(line -> line.matches("miss: .* has no ship on \\w+\\."))
                .anyMatch(line -> line.matches("hit: .*, and has not been hit before\\."))
                .anyMatch(line -> line.matches("overlap: The \\w+ would be on .* already under a ship of .*"))
                .anyMatch(line -> line.matches("off the board: The .*, and K\\d+ is off the board\\."))
                .anyMatch(line -> line.matches("(\\w+) to fire: \\1's last shot was refused.*"))
                .anyMatch(line -> line.matches("(\\w+) wins: \\1 fired last, and sank the last of .*"))
                .anyMatch(line -> line.contains("Each ship afloat fires one shot"));
    }

    private static List<String> lastWords(Step step, long seed) {
        return step.games(seed).stream()
                .flatMap(List::stream)
                .map(exchange -> exchange.expected().replaceFirst(".* ", ""))
                .toList();
    }
}
