package battleship.app.study;

import battleship.app.options.PlainOption;
import battleship.console.screen.Screen;
import battleship.terminal.Io;
import battleship.terminal.Warnings;
import battleship.terminal.coach.CoachScreens;
import battleship.terminal.dialogue.ScreenSession;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Get better: lessons, puzzles, your own mistakes and habits, and a test for your fleet.")
public final class CoachCommand implements Runnable {
    private final Io io;

    @Mixin
    private PlainOption plain = new PlainOption();

    public CoachCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        hold(io, plain.isGiven(), screens -> screens.open(""));
    }

    static void hold(Io io, boolean plain, Function<CoachScreens, Screen> first) {
        Warnings warnings = new Warnings(io);
        new ScreenSession(io, warnings, plain, Optional.empty(), Optional::empty)
                .hold(first.apply(CoachScreens.of(io, warnings, Optional.empty())));
    }
}
