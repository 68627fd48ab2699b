package battleship.terminal.local;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import battleship.console.draw.Layout;
import battleship.console.screen.Choice;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.rules.daily.Daily;
import battleship.rules.daily.DailyLog;
import battleship.rules.daily.Progress;
import battleship.rules.daily.Start;
import battleship.rules.words.Message;
import battleship.terminal.Attempt;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Today's hunt and the days before it, each with its result, to play or to look back on. */
record DailyMenu(LocalHost host, Supplier<LocalDateTime> clock) {
    private static final int PAGE = 10;

    /** For the start menu. */
    Message summary() {
        DailyLog log = host.dailyLog();
        List<Message> facts = new ArrayList<>(
                List.of(log.progress(today()).map(Progress::sentence).orElse(Message.of("menu.daily.about"))));
        if (log.streak(today()) > 0) {
            facts.add(log.streakLine(today()));
        }
        return Message.of("facts").with("facts", facts);
    }

    /** From so many days ago. */
    Screen page(int first) {
        DailyLog log = host.dailyLog();
        Map<Daily, DailyLog.Day> played = log.days().stream().collect(toMap(DailyLog.Day::daily, identity()));
        List<Choice> choices = new ArrayList<>();
        for (int ago = first; ago < first + PAGE; ago++) {
            Daily daily = new Daily(today().day().minusDays(ago));
            Message unplayed = ago == 0 ? Message.of("daily.about") : Message.verbatim("");
            choices.add(new Choice(
                    Message.verbatim(daily.day().toString()),
                    Optional.ofNullable(played.get(daily))
                            .map(DailyMenu::result)
                            .orElse(unplayed),
                    () -> Attempt.of(() -> host.daily(daily, today()))));
        }
        choices.add(new Choice(
                Message.of("saved.older"), Message.verbatim(""), () -> Attempt.of(() -> page(first + PAGE))));
        Duration left = Duration.between(clock.get(), today().day().plusDays(1).atStartOfDay());
        Message streaks = Message.of("facts")
                .with(
                        "facts",
                        List.of(
                                log.streakLine(today()),
                                Message.of("calendar.best").with("days", log.bestStreak()),
                                Message.of("calendar.next")
                                        .with("hours", left.toHours())
                                        .with("minutes", left.toMinutesPart())));
        return Screens.choices(
                Message.of("daily.title"),
                choices,
                Stream.of(streaks, Message.of("calendar.past"))
                        .flatMap(line -> Layout.wrap(line).stream())
                        .toList());
    }

    private static Message result(DailyLog.Day day) {
        List<Message> facts = new ArrayList<>();
        facts.add(day.score()
                .map(score -> day.progress().score(score.shots(), score.par()))
                .orElseGet(() -> switch (day.progress()) {
                    case BEGUN -> Message.of("saved.unfinished");
                    case SUNK -> Message.of("headline.fleet-sunk");
                    case RESIGNED -> Message.of("saved.gave-up");
                }));
        if (day.start() == Start.LATE) {
            facts.add(Message.of("calendar.late"));
        }
        return Message.of("facts").with("facts", facts);
    }

    private Daily today() {
        return new Daily(clock.get().toLocalDate());
    }
}
