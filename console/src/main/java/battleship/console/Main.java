package battleship.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.console.draw.Display;
import battleship.console.draw.Medium;
import battleship.console.draw.Palette;
import battleship.console.draw.TextDisplay;
import battleship.console.screen.Dialogue;
import battleship.console.screen.Input;
import battleship.console.screen.PlainHost;
import battleship.console.screen.Screens;
import battleship.rules.placing.RetryingPlacer;
import battleship.rules.presentation.Wrecks;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.Stream;

/** Plays two-person classic and the solo game. Arguments count as the first lines typed: try {@code solo 5}. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // From JDK 22 to 24 the default console claims to exist even in a pipe.
        System.setProperty("jdk.console", "java.base");
        Stream<String> lines = Stream.concat(
                Arrays.stream(arguments), new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines());
        Iterator<Input> inputs = Stream.concat(lines.map(Input::typed), Stream.of(Input.END_OF_INPUT))
                .iterator();
        Medium medium = Medium.detected();
        Display display = new TextDisplay(
                new PrintStream(System.out, true, UTF_8), medium, Palette.detected(medium), Wrecks.UNSOUGHT);
        Dialogue.hold(Screens.plainMenu(new PlainHost(new RetryingPlacer(new SecureRandom()))), display, inputs::next);
    }
}
