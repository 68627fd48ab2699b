package battleship.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LessonWorthTest {
    @Test
    @Tag("long")
    void eachLessonTellsItsMeasuredWorth() {
        LessonWorth.measure(1000)
                .forEach((lesson, worth) -> assertThat(lesson.worth)
                        .as(lesson.name())
                        .isCloseTo(worth.getMean(), within(0.05 + 3 * LessonWorth.error(worth))));
    }
}
