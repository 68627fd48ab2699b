package battleship.rules.presentation;

import static battleship.rules.presentation.Status.Mood.CALM;
import static battleship.rules.presentation.Status.Mood.LOST;
import static battleship.rules.presentation.Status.Mood.WON;
import static battleship.rules.presentation.Status.Mood.YOURS;

import battleship.rules.Seat;
import battleship.rules.daily.Daily;
import battleship.rules.game.Ending;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A way in which a game can stand for its viewer. The first that applies is the one. */
record Situation(Predicate<View> applies, Function<View, Status> says) {
    static final Situation SOLVED = new Situation(
            view -> Stream.of(view.setup().seats(), view.winners())
                    .allMatch(view.you().stream().toList()::equals),
            view -> new Status(WON, Message.of("headline.you-win")).saying(solved(view)));

    /** Sinking the day's fleet is no win in itself. That depends on par. */
    static final Situation DAY_DONE = new Situation(
            view -> Daily.of(view.rules()).stream().anyMatch(daily -> isAmong(view, view.winners())),
            view -> new Status(CALM, Message.of("headline.fleet-sunk")).saying(solved(view)));

    static final Situation YOUR_TEAM_WON = new Situation(
            view -> partners(view).anyMatch(view.winners()::contains),
            view -> new Status(WON, Message.of("headline.your-team-wins"), victors(view)));
    static final Situation YOU_WON = new Situation(
            view -> isAmong(view, view.winners()), view -> new Status(WON, Message.of("headline.you-win")));
    static final Situation YOU_LOST = new Situation(
            view -> view.you()
                    .flatMap(you -> view.ending())
                    .flatMap(Ending::winner)
                    .isPresent(),
            view -> new Status(LOST, Message.of("headline.you-lose"))
                    .saying(victors(view).stream().findAny().orElseGet(() -> Conclusion.WON.sentence(view))));
    static final Situation SOMEONE_WON =
            new Situation(view -> view.winners().size() > 0, view -> new Status(WON, wins(view), victors(view)));
    static final Situation DRAWN = new Situation(
            view -> view.tied().size() > 0,
            view -> new Status(CALM, Message.of("headline.draw"))
                    .saying(Message.of("status.tied")
                            .with(
                                    "players",
                                    view.tied().stream()
                                            .map(Names.of(view)::brief)
                                            .toList())));
    static final Situation NOBODY_PLACED = new Situation(
            view -> Conclusion.of(view).equals(Optional.of(Conclusion.NOBODY_PLACED)),
            view -> new Status(CALM, Message.of("result.nobody-wins")).saying(Conclusion.NOBODY_PLACED.sentence(view)));
    static final Situation HUNT_GIVEN_UP = new Situation(
            view -> view.scoreboard().order().isEmpty(), view -> new Status(CALM, Message.of("headline.over")));
    static final Situation NOBODY_WON = new Situation(
            view -> view.phase() == Phase.OVER, view -> new Status(CALM, Message.of("result.nobody-wins")));
    static final Situation OUT_OF_A_TEAM = new Situation(
            view -> partners(view).filter(view.playing()::contains).anyMatch(partner -> isOut(view)),
            view -> new Status(LOST, Message.of("headline.out")).saying(Message.of("status.team-plays-on")));
    static final Situation OUT = new Situation(
            Situation::isOut,
            view -> new Status(LOST, Message.of("headline.out")).saying(Message.of("status.others-play-on")));
    static final Situation TO_FIRE = new Situation(
            view -> isAmong(view, view.turn().stream().toList()),
            view -> new Status(YOURS, Message.of("headline.your-turn")));
    static final Situation TO_PLACE = new Situation(
            view -> isAmong(view, view.toMove()), view -> new Status(YOURS, Message.of("headline.place")));
    static final Situation SHOT_AWAITED = new Situation(
            view -> view.phase() == Phase.BATTLE,
            view -> new Status(
                    CALM,
                    Message.of("headline.turn")
                            .with("player", view.setup().shortName(view.turn().orElseThrow()))));
    static final Situation PLAYERS_AWAITED = new Situation(
            view -> view.phase() == Phase.WAITING,
            view -> new Status(
                    CALM,
                    Message.of("waiting.to-join")
                            .with("count", view.setup().openSeats().size())));
    static final Situation WATCHING_THE_PLACING =
            new Situation(view -> view.you().isEmpty(), view -> new Status(CALM, Message.of("headline.placing")));
    static final Situation FLEETS_AWAITED = new Situation(
            view -> view.turn().isEmpty(),
            view -> new Status(
                    CALM,
                    Message.of("waiting.to-place")
                            .with(
                                    "players",
                                    view.toMove().stream()
                                            .map(view.setup()::displayName)
                                            .toList())));

    static Situation of(View view) {
        return first(
                view,
                DAY_DONE,
                SOLVED,
                YOUR_TEAM_WON,
                YOU_WON,
                YOU_LOST,
                SOMEONE_WON,
                DRAWN,
                NOBODY_PLACED,
                HUNT_GIVEN_UP,
                NOBODY_WON,
                OUT_OF_A_TEAM,
                OUT,
                TO_FIRE,
                TO_PLACE,
                SHOT_AWAITED,
                PLAYERS_AWAITED,
                WATCHING_THE_PLACING,
                FLEETS_AWAITED);
    }

    static Situation first(View view, Situation... among) {
        return Arrays.stream(among)
                .filter(situation -> situation.applies.test(view))
                .findFirst()
                .orElseThrow();
    }

    Status status(View view) {
        return says.apply(view);
    }

    private static Message solved(View view) {
        return Message.of("status.solved")
                .with(
                        "shots",
                        Message.of("count.shots")
                                .with("count", view.tally(Seat.FIRST).shots()));
    }

    private static boolean isAmong(View view, List<Seat> seats) {
        return view.you().stream().anyMatch(seats::contains);
    }

    private static boolean isOut(View view) {
        return view.you().flatMap(you -> ExitWords.of(view, you)).isPresent();
    }

    private static Stream<Seat> partners(View view) {
        return view.you().map(view.setup().teams()::partnersOf).orElse(List.of()).stream();
    }

    private static Message wins(View view) {
        return Message.of("result.wins")
                .with(
                        "player",
                        winningTeam(view)
                                .orElseGet(() ->
                                        view.setup().shortName(view.winners().get(0))));
    }

    /** Who was in the winning team, where there are teams. */
    private static List<Message> victors(View view) {
        return winningTeam(view).stream()
                .map(team -> Message.of("status.team-won")
                        .with("team", team)
                        .with(
                                "players",
                                view.winners().stream()
                                        .map(Names.of(view)::full)
                                        .toList()))
                .toList();
    }

    private static Optional<Message> winningTeam(View view) {
        return view.setup()
                .teams()
                .numberOf(view.winners().get(0))
                .map(number -> Message.of("status.team").with("number", number));
    }
}
