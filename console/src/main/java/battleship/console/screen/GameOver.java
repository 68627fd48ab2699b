package battleship.console.screen;

import battleship.console.draw.Debrief;
import battleship.console.draw.Display;
import battleship.console.draw.Scene;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.View;
import battleship.rules.presentation.News;
import battleship.rules.words.Message;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The fleets, the result, and the offer of a rematch. */
record GameOver(GameScreens screens, View view, Seat seat, Verdict<Commentary> commentary) implements SeatQuestion {
    GameOver(GameScreens screens, View view, Seat seat) {
        this(screens, view, seat, screens.host().review(view, screens.names(view)));
    }

    @Override
    public void draw(Display display) {
        Scene scene = screens.scene(view, display);
        display.clear();
        ScreenParts.lastMoves(scene, News.latestTurnOf(seat, view), display);
        Audience.of(screens.host()).showResult(this, scene, display);
    }

    Debrief debrief(Scene scene) {
        List<Message> remarks = screens.host().notebook().remarks(view);
        UnaryOperator<List<Message>> withRemarks =
                figures -> Stream.concat(figures.stream(), remarks.stream()).toList();
        return new Debrief(
                scene.status(),
                withRemarks.apply(scene.tallies()),
                commentary
                        .match(
                                grader -> withItsOffer(grader, scene),
                                refusal -> CompletableFuture.completedFuture(scene.tallies()))
                        .thenApply(withRemarks),
                screens.host().nextLevel(view).map(Choice::word));
    }

    @Override
    public Message prompt() {
        return Message.of("over.prompt");
    }

    @Override
    public Commands commands() {
        return ReviewStep.offeredBy(this, commentary, SeatQuestion.super.commands())
                .with(Command.YES, this::rematch)
                .with(Command.NO, () -> screens.host().menu().orElseGet(this::quit))
                .with(
                        Command.HARDER,
                        () -> screens.host()
                                .nextLevel(view)
                                .map(level -> orAgain(level.next().get()))
                                .orElseGet(() -> answer("")));
    }

    @Override
    public Screen answer(String line) {
        return saying(List.of(Message.of("over.yes-or-no")));
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("over.help"));
    }

    @Override
    public Screen resign() {
        return saying(List.of(Message.of("resign.too-late")));
    }

    @Override
    public Screen quit() {
        return Farewell.GOODBYE;
    }

    @Override
    public Screen afterChange() {
        return showing(display -> {
            display.skipLine();
            ScreenParts.notices(screens.port(), display);
        });
    }

    private Screen rematch() {
        return orAgain(screens.port().rematch().map(again -> Screens.game(again, screens.host())));
    }

    private static CompletableFuture<List<Message>> withItsOffer(Commentary commentary, Scene scene) {
        return commentary
                .figures()
                .thenApply(graded -> graded.map(figures -> Stream.concat(
                                        figures.stream(),
                                        Stream.of(Message.of("over.look-back")
                                                .with(
                                                        "count",
                                                        commentary.mistakes().size())))
                                .toList())
                        .orElse(scene.tallies()));
    }
}
