package battleship.server.ratings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class RatingTest {
    private static Rating.Score against(int rating, int deviation, double score) {
        return new Rating.Score(new Rating(rating, deviation, 0.06, 0), score);
    }

    /** From "Example of the Glicko-2 system", which rounds at each step. */
    @Test
    void glickmansWorkedExample() {
        Rating after = new Rating(1500, 200, 0.06, 0)
                .after(List.of(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0)));

        assertThat(after.rating()).isCloseTo(1464.06, within(0.01));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    @Test
    void aDrawBetweenEqualsOnlyMakesThemMoreCertain() {
        Rating after = Rating.NEW.after(List.of(new Rating.Score(Rating.NEW, 0.5)));

        assertThat(after.rating()).isEqualTo(1500);
        assertThat(after.deviation()).isLessThan(350);
    }

    @Test
    void anUpsetRaisesTheVolatility() {
        Rating after = new Rating(1000, 40, 0.06, 0).after(List.of(against(2400, 40, 1)));

        assertThat(after.volatility()).isStrictlyBetween(0.06, 0.061);
        assertThat(after.rating()).isStrictlyBetween(1000.0, 1020.0);
    }
}
