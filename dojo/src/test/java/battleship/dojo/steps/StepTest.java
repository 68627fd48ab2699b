package battleship.dojo.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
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

    private static List<String> lastWords(Step step, long seed) {
        return step.games(seed).stream()
                .flatMap(List::stream)
                .map(exchange -> exchange.expected().replaceFirst(".* ", ""))
                .toList();
    }
}
