package battleship.rules.presentation;

import battleship.rules.daily.DailyResult;
import battleship.rules.daily.Progress;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.List;

/** How a daily hunt went. It is a win only if the expert did no better. The first that applies is the one. */
public enum AgainstPar {
    GIVEN_UP(Status.Mood.CALM) {
        @Override
        boolean applies(DailyResult result) {
            return result.progress() == Progress.RESIGNED;
        }

        @Override
        Message headline(DailyResult result) {
            return Message.of("headline.over");
        }
    },
    UNDER(Status.Mood.WON) {
        @Override
        boolean applies(DailyResult result) {
            return result.shots() < result.par();
        }

        @Override
        Message headline(DailyResult result) {
            return Message.of("daily.under-par").with("count", result.par() - result.shots());
        }
    },
    LEVEL(Status.Mood.WON) {
        @Override
        boolean applies(DailyResult result) {
            return result.shots() == result.par();
        }

        @Override
        Message headline(DailyResult result) {
            return Message.of("daily.on-par");
        }
    },
    OVER(Status.Mood.CALM) {
        @Override
        boolean applies(DailyResult result) {
            return result.shots() > result.par();
        }

        @Override
        Message headline(DailyResult result) {
            return Message.of("daily.over-par").with("count", result.shots() - result.par());
        }
    };

    private final Status.Mood mood;

    AgainstPar(Status.Mood mood) {
        this.mood = mood;
    }

    public static Status status(DailyResult result) {
        AgainstPar way = Arrays.stream(values())
                .filter(each -> each.applies(result))
                .findFirst()
                .orElseThrow();
        return new Status(
                way.mood, way.headline(result), List.of(result.progress().score(result.shots(), result.par())));
    }

    abstract boolean applies(DailyResult result);

    abstract Message headline(DailyResult result);
}
