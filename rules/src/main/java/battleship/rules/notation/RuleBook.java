package battleship.rules.notation;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;

import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Rules;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.text.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A rule set in words, for every screen. */
public final class RuleBook {
    /** What a headline says of an option. Those of classic go without saying. */
    private static final Map<Enum<?>, String> TAGS = Map.of(
            Spacing.APART, "no touching",
            Turn.AGAIN_AFTER_HIT, "again after a hit",
            Turn.SALVO, "a shot per ship",
            Disclosure.EVERY_HIT, "hits named",
            Contest.RACE, "most hits win",
            Contest.SOLO, "one player",
            Seas.SHARED, "shared sea",
            Seas.OVERLAP, "overlapping seas",
            Attribution.ANONYMOUS, "anonymous hits");

    private static final Map<Enum<?>, String> SENTENCES = Map.ofEntries(
            entry(Spacing.MAY_TOUCH, "Ships may touch, but never overlap."),
            entry(
                    Spacing.APART,
                    "Ships never touch, not even at a corner, so the cells round a sunk ship are proven water."),
            entry(Turn.ONE_SHOT, "A turn is one shot."),
            entry(Turn.AGAIN_AFTER_HIT, "After a hit you fire again."),
            entry(Turn.SALVO, "A turn is one shot for each of your ships afloat, all called before any is answered."),
            entry(Disclosure.WHEN_SUNK, "A ship is named when it sinks."),
            entry(Disclosure.EVERY_HIT, "A ship is named on every hit."),
            entry(
                    Seas.SHARED,
                    "All fleets lie on one board. A shot strikes every opponent's ship on its cell, and never your own."),
            entry(
                    Seas.OVERLAP,
                    "The players' waters overlap. A shot strikes every opponent's ship on its cell, and never your own."),
            entry(Attribution.ANONYMOUS, "Everyone hears what was hit, but only the victim knows whose it was."),
            entry(Contest.BATTLE, "The last player with a ship afloat wins."),
            entry(Contest.RACE, "Everyone fires at one hidden fleet. Each hit is a point, and the most points win."),
            entry(Contest.SOLO, "Sink the hidden fleet in as few shots as you can."));

    private RuleBook() {}

    public static String headline(Rules rules) {
        return Stream.concat(Stream.of(rules.name(), rules.board().toString()), words(TAGS, options(rules)))
                .collect(joining(", "));
    }

    /** What sets a rule set apart, for a list of them. */
    public static String summary(Rules rules) {
        Stream<String> shaped = rules.fleet().stream()
                .filter(ship -> ship.shape().bounds().columns() > 1)
                .map(ship -> "shaped")
                .distinct();
        Stream<String> fleet = Stream.concat(Stream.of(Text.count(rules.fleet().size(), "ship")), shaped);
        return Stream.concat(fleet, words(TAGS, options(rules))).collect(joining(", "));
    }

    public static String headline(Setup setup) {
        return Stream.concat(Stream.of(headline(setup.rules())), words(TAGS, options(setup)))
                .collect(joining(", "));
    }

    public static String fleet(Rules rules) {
        return rules.shipTypes().stream()
                .map(ship -> Text.times(Collections.frequency(rules.fleet(), ship), ship.name()) + " ("
                        + ship.shape().size() + ")")
                .collect(joining(", "));
    }

    public static List<String> sentences(Setup setup) {
        Rules rules = setup.rules();
        Stream<String> facts = Stream.of(
                "The rules are " + rules.name() + ". Cells run from "
                        + setup.chart().extent(rules.labels()) + ".",
                "The fleet: " + fleet(rules) + ".");
        return Stream.concat(facts, words(SENTENCES, Stream.concat(options(rules), options(setup))))
                .toList();
    }

    private static Stream<Enum<?>> options(Rules rules) {
        return Stream.of(rules.spacing(), rules.turn(), rules.disclosure(), rules.contest());
    }

    private static Stream<Enum<?>> options(Setup setup) {
        return Stream.of(setup.seas(), setup.attribution());
    }

    private static Stream<String> words(Map<Enum<?>, String> book, Stream<Enum<?>> options) {
        return options.flatMap(option -> Stream.ofNullable(book.get(option)));
    }
}
