package battleship.rules.check;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Reason;
import battleship.rules.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExpectTest {
    private static final Refusal NONE = Reason.LIMIT.because("none");

    private static Refusal both(String one, String other) {
        return Reason.LIMIT.because(one + " and " + other);
    }

    @Test
    void someIsAllThatWasFound() {
        assertThat(Expect.some(List.of("a", "b"), () -> NONE).value()).contains(List.of("a", "b"));
        assertThat(Expect.some(List.of(), () -> NONE).refusal()).contains(NONE);
    }

    @Test
    void ofTooManyTheFirstTwoAreTheEvidence() {
        assertThat(Expect.atMostOne(Stream.of("a", "b", "c"), ExpectTest::both).refusal())
                .contains(both("a", "b"));
        assertThat(Expect.one(List.of("a", "b"), () -> NONE, ExpectTest::both).refusal())
                .contains(both("a", "b"));
    }

    @Test
    void nothingIsAtMostOneButNotOne() {
        assertThat(Expect.atMostOne(Stream.empty(), ExpectTest::both).value()).contains(Optional.empty());
        assertThat(Expect.one(List.of(), () -> NONE, ExpectTest::both).refusal())
                .contains(NONE);
        assertThat(Expect.one(List.of("a"), () -> NONE, ExpectTest::both).value())
                .contains("a");
    }

    @Test
    void amongAcceptsOnlyWhatIsAllowed() {
        assertThat(Expect.among(List.of("a", "b"), "b", () -> NONE).value()).contains("b");
        assertThat(Expect.among(List.of("a", "b"), "c", () -> NONE).refusal()).contains(NONE);
    }
}
