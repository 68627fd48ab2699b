package battleship.coach.sheets;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One screen of the coach. It is filled in where it is made, and a screen then only reads it. Whatever the player may do
 * next is a function that gives the next sheet.
 */
public final class Sheet {
    public enum Mood {
        PLAIN,
        RIGHT,
        WRONG
    }

    /** Something to choose. In a menu it has a line about it. */
    public record Action(Message label, Optional<Message> about, Supplier<Sheet> next) {}

    /** Its address, which opens this part of the coach afresh. The coach's menu has the empty one. */
    public final String place;

    public final Message title;
    public Optional<Message> headline = Optional.empty();
    public Mood mood = Mood.PLAIN;
    public Optional<Sea> sea = Optional.empty();
    public final List<Message> text = new ArrayList<>();

    /** The first row has the columns' headings, and the first column the rows'. */
    public final List<List<Message>> table = new ArrayList<>();

    /** The small print. */
    public final List<Message> notes = new ArrayList<>();

    public Optional<Miniatures> layouts = Optional.empty();

    /** The first is the usual one. */
    public final List<Action> actions = new ArrayList<>();

    public Optional<Function<Cell, Sheet>> onCell = Optional.empty();

    /** A sheet that has this asks for a fleet, starting from {@link #draft}. */
    public Optional<Function<Fleet, Sheet>> onFleet = Optional.empty();

    public Fleet draft = Fleet.NONE;

    /** A short piece of a long job, to be done while the player does nothing. */
    public Optional<Supplier<Sheet>> work = Optional.empty();

    /** Whether that work needs the player's games, which a page must first fetch. */
    public boolean readsGames;

    public Sheet(String place, Message title) {
        this.place = place;
        this.title = title;
    }

    /** The place that going back leads to, unless this is the coach's menu. */
    public Optional<String> above() {
        return place.isEmpty() ? Optional.empty() : Optional.of(place.substring(0, Math.max(0, place.indexOf('-'))));
    }

    /** The sheet after about so many milliseconds of its work, or at the end of it. */
    public Sheet workedOn(long millis) {
        long until = System.currentTimeMillis() + millis;
        Sheet sheet = this;
        do {
            sheet = sheet.work.map(Supplier::get).orElse(sheet);
        } while (sheet.work.isPresent() && System.currentTimeMillis() < until);
        return sheet;
    }

    public boolean isMenu() {
        return actions.stream().anyMatch(action -> action.about().isPresent());
    }

    public Sheet headline(Mood how, Message words) {
        mood = how;
        headline = Optional.of(words);
        return this;
    }

    public Sheet show(Sea board) {
        sea = Optional.of(board);
        return this;
    }

    public Sheet say(Message paragraph) {
        text.add(paragraph);
        return this;
    }

    public Sheet note(Message paragraph) {
        notes.add(paragraph);
        return this;
    }

    public Sheet offer(Message label, Supplier<Sheet> next) {
        actions.add(new Action(label, Optional.empty(), next));
        return this;
    }

    public Sheet offer(Message label, Message about, Supplier<Sheet> next) {
        actions.add(new Action(label, Optional.of(about), next));
        return this;
    }

    public Sheet onCell(Function<Cell, Sheet> next) {
        onCell = Optional.of(next);
        return this;
    }

    public Sheet readingGames(Supplier<Sheet> next) {
        readsGames = true;
        return headline(Mood.PLAIN, Message.of("coach.reading")).working(next);
    }

    public Sheet working(Supplier<Sheet> next) {
        work = Optional.of(next);
        return this;
    }
}
