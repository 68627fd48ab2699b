package battleship.console.screen;

import battleship.console.draw.Debrief;
import battleship.console.draw.Display;
import battleship.console.draw.Guesses;
import battleship.console.draw.Ink;
import battleship.rules.Verdict;
import battleship.rules.daily.DailyResult;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.presentation.AgainstPar;
import battleship.rules.presentation.Names;
import battleship.rules.presentation.Status;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A daily hunt's result beside par, with the lines to share. */
record HuntOver(GameScreens screens, View view, DailyResult result, Verdict<Commentary> commentary)
        implements Question {
    HuntOver(GameScreens screens, View view, DailyResult result) {
        this(screens, view, result, screens.host().review(view, screens.names(view)));
    }

    @Override
    public void draw(Display display) {
        CompletableFuture<List<Message>> graded = commentary
                .match(
                        Commentary::figures,
                        refusal -> CompletableFuture.completedFuture(Optional.<List<Message>>empty()))
                .thenApply(figures -> Stream.concat(figures.stream().flatMap(List::stream), result.lines().stream())
                        .toList());
        Status beside = AgainstPar.status(result);
        Status status = new Status(beside.mood(), beside.headline(), List.of(Message.of("daily.par-is")));
        display.clear();
        ScreenParts.boards(screens.scene(view, display), display);
        display.result(new Debrief(status, result.lines(), graded, Optional.empty()));
    }

    @Override
    public Message prompt() {
        return Message.of("daily.over-prompt");
    }

    @Override
    public Commands commands() {
        Supplier<Screen> leave = () -> screens.host().menu().orElseGet(this::quit);
        return ReviewStep.offeredBy(this, commentary, Question.super.commands())
                .with(Command.NO, leave)
                .with(Command.BACK, leave);
    }

    @Override
    public Screen answer(String line) {
        return saying(help());
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("daily.legend"), Message.of("daily.tomorrow"));
    }

    @Override
    public List<Message> rules() {
        return RuleBook.sentences(view.setup());
    }

    @Override
    public Screen resign() {
        return saying(List.of(Message.of("resign.too-late")));
    }

    /** The lines to share stay on the terminal, set apart. */
    @Override
    public Screen quit() {
        return new Farewell(display -> {
            display.clear();
            display.boards(display.scene(screens.port().publicView(), Guesses.NONE, Names.of(view)));
            display.print(result.lines().stream().map(Message::text).toList());
            display.skipLine();
            help().forEach(line -> display.say(Ink.ASIDE, line));
        });
    }
}
