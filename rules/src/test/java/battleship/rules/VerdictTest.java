package battleship.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VerdictTest {
    private static final Refusal FIRST = Reason.LIMIT.because("first");
    private static final Refusal SECOND = Reason.LIMIT.because("second");

    @Test
    void theFirstRefusalStands() {
        Verdict<Integer> verdict = Verdict.accept(1)
                .check(one -> Stream.of(FIRST, SECOND))
                .check(one -> Stream.of(SECOND))
                .map(one -> one + 1);

        assertThat(verdict.refusal()).contains(FIRST);
        assertThat(verdict.value()).isEmpty();
        assertThatThrownBy(verdict::orElseThrow)
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        thrown -> assertThat(thrown.refusal()).isEqualTo(FIRST))
                .hasMessage("first");
    }

    @Test
    void manyVerdictsMakeOne() {
        assertThat(Verdict.all(List.of(Verdict.accept(1), Verdict.accept(2))).value())
                .contains(List.of(1, 2));
        assertThat(Verdict.all(List.of(Verdict.accept(1), Verdict.refuse(SECOND)))
                        .refusal())
                .contains(SECOND);
    }
}
