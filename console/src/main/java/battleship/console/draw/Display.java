package battleship.console.draw;

import battleship.rules.Seat;
import battleship.rules.Weapon;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.placing.Dock;
import battleship.rules.port.Hint;
import battleship.rules.presentation.Names;
import battleship.rules.presentation.Presentation;
import battleship.rules.presentation.Wrecks;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.Supplier;

/** Where the dialogue is shown. The parts of a game are drawn as lines, unless a display has a better way. */
public interface Display {
    Palette palette();

    Wrecks wrecks();

    Style style();

    default Scene scene(View view, Guesses guesses, Names names) {
        return new Scene(new Presentation(view, wrecks()), guesses, style().names(names), style(), palette());
    }

    default Scene scene(View view) {
        return scene(view, Guesses.NONE, Names.of(view));
    }

    /** Starts a new page. */
    void clear();

    /** Starts a new page, and leaves no way to scroll back to the old ones. */
    void wipe();

    void print(List<String> lines);

    void prompt(Message prompt);

    /** Shows what has been printed, before a wait. A prompt does so itself. */
    default void flush() {}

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

    /** A tip that a script has no use for. */
    default void offer(Message text) {
        style().offers(text).forEach(this::tip);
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

    default void boards(Scene scene) {
        print(new Boards(scene).lines());
        skipLine();
    }

    /** What has happened from this move on. */
    default void news(Scene scene, int move) {
        print(scene.news(move));
    }

    /** The boards on show are those of a game that has just ended. */
    default void result(Debrief debrief) {
        print(Headline.of(debrief.status(), palette()));
        flush();
        debrief.soon().forEach(this::say);
    }

    /** What a player should know beside the game. A display that can redraw asks again, so that a clock runs. */
    default void notices(Supplier<List<Message>> notices) {
        notices.get().forEach(notice -> say(Ink.DOUBT, notice));
    }

    /** A fleet that is being placed. */
    default void dock(Dock dock) {
        fleet(dock);
        dock.waiting().stream().findFirst().ifPresent(next -> print(Headings.of(next.shape(), palette())));
    }

    /** A whole fleet, to look at before the battle. */
    default void fleet(Dock dock) {
        print(Grid.of(dock, style(), palette()));
        skipLine();
    }

    /** The boards on show are for this seat to fire at. */
    default void aim(Seat shooter) {}

    /** The player who is aiming has named a weapon, and not yet where it is to go. */
    default void weapon(Weapon weapon, Message example) {
        say(RuleBook.weapon(weapon));
        weapon.shape().ifPresent(shape -> print(Headings.of(weapon, shape, palette())));
        tip(Message.of("aiming.weapon-example").with("example", example));
    }

    /** The boards on show are one step of a game that is being looked back on. */
    default void stepping() {}

    /** The last step of a review, which has no use for the boards. */
    default void summary(List<String> lines) {
        print(lines);
    }

    /** The chances that a volley had, on the board that it went to. */
    default void odds(Hint fired, Scene before) {
        print(HeatMap.of(fired, before.shown(), palette()));
    }

    default void hint(Hint hint, View view) {
        odds(hint, scene(view));
        say(Ink.HEADING, HeatMap.advice(hint, view.setup()));
        hint.why().ifPresent(this::say);
    }
}
