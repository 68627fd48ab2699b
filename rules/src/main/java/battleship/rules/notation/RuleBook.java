package battleship.rules.notation;

import static java.util.Map.entry;

import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Rules;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A rule set in words, for every screen. */
public final class RuleBook {
    /** What a headline says of an option. Those of classic go without saying. */
    private static final Map<Enum<?>, Message> TAGS = Map.of(
            Spacing.APART, Message.of("option.apart"),
            Turn.AGAIN_AFTER_HIT, Message.of("option.again-after-hit"),
            Turn.SALVO, Message.of("option.salvo"),
            Disclosure.EVERY_HIT, Message.of("option.named-every-hit"),
            Contest.RACE, Message.of("option.race"),
            Contest.SOLO, Message.of("option.solo"),
            Seas.SHARED, Message.of("option.seas-shared"),
            Seas.OVERLAP, Message.of("option.seas-overlap"),
            Attribution.ANONYMOUS, Message.of("option.anonymous"));

    private static final Map<Enum<?>, Message> SENTENCES = Map.ofEntries(
            entry(Spacing.MAY_TOUCH, Message.of("rule.may-touch")),
            entry(Spacing.APART, Message.of("rule.apart")),
            entry(Turn.ONE_SHOT, Message.of("rule.one-shot")),
            entry(Turn.AGAIN_AFTER_HIT, Message.of("rule.again-after-hit")),
            entry(Turn.SALVO, Message.of("rule.salvo")),
            entry(Disclosure.WHEN_SUNK, Message.of("rule.named-when-sunk")),
            entry(Disclosure.EVERY_HIT, Message.of("rule.named-every-hit")),
            entry(Seas.SHARED, Message.of("rule.seas-shared")),
            entry(Seas.OVERLAP, Message.of("rule.seas-overlap")),
            entry(Attribution.ANONYMOUS, Message.of("rule.anonymous")),
            entry(Contest.BATTLE, Message.of("rule.battle")),
            entry(Contest.RACE, Message.of("rule.race")),
            entry(Contest.SOLO, Message.of("rule.solo")));

    private RuleBook() {}

    public static Message headline(Rules rules) {
        return headline(rules, options(rules));
    }

    public static Message headline(Setup setup) {
        return headline(setup.rules(), options(setup));
    }

    /** What sets a rule set apart, for a list of them. */
    public static Message summary(Rules rules) {
        Stream<Message> shaped = rules.fleet().stream()
                .filter(ship -> ship.shape().bounds().columns() > 1)
                .map(ship -> Message.of("option.shaped"))
                .distinct();
        Stream<Message> size =
                Stream.of(Message.of("count.ships").with("count", rules.fleet().size()));
        return list(Stream.concat(size, shaped), words(TAGS, options(rules)));
    }

    public static Message fleet(Rules rules) {
        List<Message> ships = rules.shipTypes().stream()
                .map(ship -> Message.of("rule.ship")
                        .with("count", Collections.frequency(rules.fleet(), ship))
                        .with("ship", ship.name())
                        .with("size", ship.shape().size()))
                .toList();
        return Message.of("items").with("items", ships);
    }

    public static List<Message> sentences(Setup setup) {
        Rules rules = setup.rules();
        Stream<Message> facts = Stream.of(
                Message.of("rule.name")
                        .with("rules", rules.name())
                        .with("range", setup.chart().extent(rules.labels())),
                Message.of("rule.fleet").with("fleet", fleet(rules)));
        return Stream.concat(facts, words(SENTENCES, options(setup))).toList();
    }

    private static Message headline(Rules rules, Stream<Enum<?>> options) {
        return list(Stream.of(rules.name(), rules.board().toString()).map(Message::verbatim), words(TAGS, options));
    }

    private static Message list(Stream<Message> facts, Stream<Message> tags) {
        return Message.of("items").with("items", Stream.concat(facts, tags).toList());
    }

    private static Stream<Enum<?>> options(Rules rules) {
        return Stream.of(rules.spacing(), rules.turn(), rules.disclosure(), rules.contest());
    }

    private static Stream<Enum<?>> options(Setup setup) {
        return Stream.concat(options(setup.rules()), Stream.of(setup.seas(), setup.attribution()));
    }

    private static Stream<Message> words(Map<Enum<?>, Message> book, Stream<Enum<?>> options) {
        return options.flatMap(option -> Stream.ofNullable(book.get(option)));
    }
}
