package battleship.rules.notation;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import battleship.rules.Answers;
import battleship.rules.Bending;
import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.VolleySize;
import battleship.rules.Weapon;
import battleship.rules.daily.Daily;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A rule set in words, for every screen. */
public final class RuleBook {
    private static final Map<Preset, Message> ABOUT = Map.ofEntries(
            entry(Preset.CLASSIC, Message.of("preset.classic")),
            entry(Preset.TABLETOP, Message.of("preset.tabletop")),
            entry(Preset.SALVO, Message.of("preset.salvo")),
            entry(Preset.NO_TOUCH, Message.of("preset.no-touch")),
            entry(Preset.RUSSIAN, Message.of("preset.russian")),
            entry(Preset.SHAPES, Message.of("preset.shapes")),
            entry(Preset.RACE, Message.of("preset.race")),
            entry(Preset.SOLO_4, Message.of("preset.solo-4")),
            entry(Preset.SOLO_5, Message.of("preset.solo-5")),
            entry(Preset.SOLO_6, Message.of("preset.solo-6")),
            entry(Preset.BLIND_SALVO, Message.of("preset.blind-salvo")),
            entry(Preset.POLISH, Message.of("preset.polish")),
            entry(Preset.BRAZILIAN, Message.of("preset.brazilian")),
            entry(Preset.ARSENAL, Message.of("preset.arsenal")));

    private enum Extras {
        TEAMS,
        WEAPONS
    }

    private RuleBook() {}

    /** One line by which a person can know the game that they grew up with. */
    public static Message about(Preset preset) {
        return requireNonNull(ABOUT.get(preset));
    }

    /** Who is in each team, if there are teams. */
    public static List<Message> teams(Setup setup) {
        return setup.teams().partnerships().stream()
                .map(team -> Message.of("rule.team")
                        .with("number", setup.teams().all().indexOf(team) + 1)
                        .with("players", team.stream().map(setup::displayName).toList()))
                .toList();
    }

    public static Message name(Rules rules) {
        return Daily.of(rules)
                .map(Daily::title)
                .orElseGet(() -> Message.of("name.rules").with("rules", rules.name()));
    }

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
        return list(Stream.concat(size, shaped), words(tags(rules), options(rules)));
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
                        .with("range", setup.chart().extent(rules.cellNames())),
                Message.of("rule.fleet").with("fleet", fleet(rules)));
        return Stream.of(
                        facts,
                        optionSentences(setup).stream(),
                        rules.weapons().stream().map(RuleBook::weapon),
                        teams(setup).stream())
                .flatMap(Function.identity())
                .toList();
    }

    /** As in "Bomb ×1 (Battleship). Fires on 9 cells at once." */
    public static Message weapon(Weapon weapon) {
        Message stock =
                Message.of("weapons.stock").with("weapon", weapon.name()).with("left", weapon.uses());
        return Message.of("rule.weapon")
                .with(
                        "stock",
                        weapon.ship()
                                .map(ship -> Message.of("weapons.aboard")
                                        .with("stock", stock)
                                        .with("ship", ship))
                                .orElse(stock))
                .with("effect", effect(weapon));
    }

    /** What a weapon does, in a sentence. */
    public static Message effect(Weapon weapon) {
        int cells = weapon.shape().map(Shape::size).orElse(0);
        return requireNonNull(Map.of(
                        Weapon.Kind.STRIKE, Message.of("rule.strike").with("count", cells),
                        Weapon.Kind.TORPEDO, Message.of("rule.torpedo"),
                        Weapon.Kind.SCAN, Message.of("rule.scan").with("count", cells))
                .get(weapon.kind()));
    }

    /** A sentence for each option of the game. */
    public static List<Message> optionSentences(Setup setup) {
        return words(sentences(setup.rules()), options(setup)).toList();
    }

    private static Message headline(Rules rules, Stream<Enum<?>> options) {
        return list(Stream.of(name(rules), Message.verbatim(rules.board().toString())), words(tags(rules), options));
    }

    private static Message list(Stream<Message> facts, Stream<Message> tags) {
        return Message.of("items").with("items", Stream.concat(facts, tags).toList());
    }

    private static Stream<Enum<?>> options(Rules rules) {
        return options(rules, rules.contest());
    }

    private static Stream<Enum<?>> options(Rules rules, Enum<?> contest) {
        Enum<?> bending =
                Collections.max(rules.fleet().stream().map(ShipType::bending).toList());
        Stream<Enum<?>> armed =
                rules.weapons().stream().<Enum<?>>map(weapon -> Extras.WEAPONS).distinct();
        return Stream.concat(
                armed,
                Stream.<Enum<?>>of(
                        rules.spacing(),
                        bending,
                        rules.turn(),
                        VolleySize.of(rules),
                        rules.answers(),
                        rules.disclosure(),
                        contest));
    }

    private static Stream<Enum<?>> options(Setup setup) {
        Enum<?> contest = setup.teams().partnerships().stream()
                .<Enum<?>>map(team -> Extras.TEAMS)
                .findAny()
                .orElse(setup.rules().contest());
        return Stream.concat(options(setup.rules(), contest), Stream.of(setup.seas(), setup.attribution()));
    }

    private static Stream<Message> words(Map<Enum<?>, Message> book, Stream<Enum<?>> options) {
        return options.flatMap(option -> Stream.ofNullable(book.get(option)));
    }

    private static List<Message> shotsOfShips(Rules rules) {
        return rules.shipTypes().stream()
                .map(ship -> Message.of("rule.shots-of-ship")
                        .with("ship", ship.name())
                        .with("count", ship.shots()))
                .toList();
    }

    /** What a headline says of an option. Those of classic go without saying. */
    private static Map<Enum<?>, Message> tags(Rules rules) {
        return Map.ofEntries(
                entry(Spacing.APART, Message.of("option.apart")),
                entry(Spacing.CORNERS, Message.of("option.corners")),
                entry(Bending.BENDS, Message.of("option.bends")),
                entry(Turn.AGAIN_AFTER_HIT, Message.of("option.again-after-hit")),
                entry(VolleySize.ONE_FOR_EACH_SHIP, Message.of("option.salvo")),
                entry(
                        VolleySize.FIXED,
                        Message.of("option.fixed-volley")
                                .with("count", rules.shots().orElse(0))),
                entry(VolleySize.SHOTS_OF_SHIPS, Message.of("option.ship-shots").with("ships", shotsOfShips(rules))),
                entry(Answers.TOTALS, Message.of("option.totals")),
                entry(Disclosure.EVERY_HIT, Message.of("option.named-every-hit")),
                entry(Disclosure.NEVER, Message.of("option.named-never")),
                entry(Disclosure.UNTOLD, Message.of("option.untold")),
                entry(Extras.WEAPONS, Message.of("option.weapons")),
                entry(Contest.RACE, Message.of("option.race")),
                entry(Contest.SOLO, Message.of("option.solo")),
                entry(Seas.SHARED, Message.of("option.seas-shared")),
                entry(Seas.OVERLAP, Message.of("option.seas-overlap")),
                entry(Attribution.ANONYMOUS, Message.of("option.anonymous")),
                entry(Extras.TEAMS, Message.of("option.teams")));
    }

    private static Map<Enum<?>, Message> sentences(Rules rules) {
        return Map.ofEntries(
                entry(Spacing.MAY_TOUCH, Message.of("rule.may-touch")),
                entry(Spacing.APART, Message.of("rule.apart")),
                entry(Spacing.CORNERS, Message.of("rule.corners")),
                entry(Bending.BENDS, Message.of("rule.bends")),
                entry(Turn.ONE_SHOT, Message.of("rule.one-shot")),
                entry(Turn.AGAIN_AFTER_HIT, Message.of("rule.again-after-hit")),
                entry(VolleySize.ONE_FOR_EACH_SHIP, Message.of("rule.salvo")),
                entry(
                        VolleySize.FIXED,
                        Message.of("rule.fixed-volley")
                                .with("count", rules.shots().orElse(0))),
                entry(VolleySize.SHOTS_OF_SHIPS, Message.of("rule.ship-shots").with("ships", shotsOfShips(rules))),
                entry(Answers.TOTALS, Message.of("rule.totals")),
                entry(Disclosure.NEVER, Message.of("rule.named-never")),
                entry(Disclosure.UNTOLD, Message.of("rule.untold")),
                entry(Extras.WEAPONS, Message.of("rule.weapons")),
                entry(Extras.TEAMS, Message.of("rule.teams")),
                entry(Disclosure.WHEN_SUNK, Message.of("rule.named-when-sunk")),
                entry(Disclosure.EVERY_HIT, Message.of("rule.named-every-hit")),
                entry(Seas.SHARED, Message.of("rule.seas-shared")),
                entry(Seas.OVERLAP, Message.of("rule.seas-overlap")),
                entry(Attribution.ANONYMOUS, Message.of("rule.anonymous")),
                entry(Contest.BATTLE, Message.of("rule.battle")),
                entry(Contest.RACE, Message.of("rule.race")),
                entry(Contest.SOLO, Message.of("rule.solo")));
    }
}
