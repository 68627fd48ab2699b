package battleship.console.draw;

import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.port.Hint;
import battleship.rules.presentation.Presentation;
import battleship.rules.presentation.Wrecks;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.Supplier;

/** Where the dialogue is shown. The parts of a game are drawn as lines, unless a display has a better way. */
public interface Display {
    Palette palette();

    Wrecks wrecks();

    /** Starts a new page. */
    void clear();

    /** Starts a new page, and leaves no way to scroll back to the old ones. */
    void wipe();

    void print(List<String> lines);

    void prompt(Message prompt);

    /** Prints a paragraph, wrapped to the page. */
    default void say(Message text) {
        print(Layout.wrap(text));
    }

    default void say(Ink ink, Message text) {
        print(palette().paragraph(ink, text));
    }

    default void skipLine() {
        print(List.of(""));
    }

    /** Says what to type, where typing is the only way. */
    default void tip(Message text) {
        say(Ink.ASIDE, text);
    }

    /** What follows is to be lines of text on any display: the solo game's screens, and last words. */
    default void lineByLine() {}

    default void heading(Message text) {
        say(Ink.ASIDE, text);
        skipLine();
    }

    /** Numbered choices, each of which is taken by typing its number. */
    default void menu(Message title, List<String> choices, int usual) {
        say(Ink.HEADING, title);
        skipLine();
        print(choices);
        skipLine();
    }

    /** This page can be left for the menu that led to it. */
    default void offerBack() {}

    default void boards(View view, Guesses guesses) {
        print(new Boards(new Presentation(view, wrecks()), guesses, palette()).lines());
        skipLine();
    }

    /** What has happened from this move on. */
    default void news(View view, int move) {
        print(NewsLines.since(move, view, palette()));
    }

    /** What a player should know beside the game. A display that can redraw asks again, so that a clock runs. */
    default void notices(Supplier<List<Message>> notices) {
        notices.get().forEach(notice -> say(Ink.DOUBT, notice));
    }

    /** A fleet that is being placed. */
    default void dock(Dock dock) {
        print(Grid.of(dock, palette()));
        skipLine();
        dock.waiting().stream().findFirst().ifPresent(next -> print(Headings.of(next.shape(), palette())));
    }

    /** The boards on show are for this seat to fire at. */
    default void aim(Seat shooter) {}

    /** The boards on show are one step of a game that is being looked back on. */
    default void stepping() {}

    /** The chances that a volley had, on the board that it went to. */
    default void odds(Hint fired, View before) {
        print(HeatMap.of(fired, new Presentation(before, wrecks()), palette()));
    }

    default void hint(Hint hint, View view) {
        odds(hint, view);
        say(Ink.HEADING, HeatMap.advice(hint, view.setup()));
        hint.why().ifPresent(this::say);
    }
}
