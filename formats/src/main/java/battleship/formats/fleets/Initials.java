package battleship.formats.fleets;

import battleship.formats.lines.Listing;
import battleship.formats.lines.Word;
import battleship.formats.lines.Word.Kind;
import battleship.rules.Direction;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a letter means as a direction in one file: D is down in English, and droite in French. */
final class Initials {
    private static final List<Direction> ORDER = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    /** Each set has a letter or a dash for up, down, left and right. */
    private final List<String> sets;

    /** The file's words tell its language, or else the reader's may. Its other letters tell which set it uses. */
    Initials(Listing listing) {
        Set<String> tags = new HashSet<>();
        Set<String> letters = new HashSet<>();
        for (Listing.Line line : listing.lines) {
            boolean wholeCells = Word.count(line.words(), Kind.CELL) > 0;
            for (Word word : line.words()) {
                if (word.is(Kind.SHIP, Kind.DIRECTION)) {
                    tags.add(word.language());
                } else if (word.is(Kind.LETTER) && wholeCells && word.name().isEmpty()) {
                    letters.add(word.text());
                }
            }
        }
        if (tags.isEmpty()) {
            tags.addAll(List.of("", Language.ofReader().tag()));
        }
        Stream<Language> others = tags.equals(Set.of("")) || tags.equals(Set.of("", Language.ENGLISH.tag()))
                ? Stream.empty()
                : Language.understood().stream().filter(language -> tags.contains(language.tag()));
        List<String> all = Stream.concat(Stream.of(Language.ENGLISH).filter(english -> tags.contains("")), others)
                .flatMap(Initials::setsOf)
                .toList();
        List<String> whole = all.stream()
                .filter(set -> letters.stream().allMatch(set::contains))
                .toList();
        sets = whole.isEmpty() ? all : whole;
    }

    /** A letter that the file's language lacks is an English one. */
    List<Direction> of(String letter) {
        List<Direction> own = meanings(letter, sets.stream());
        return own.isEmpty() ? meanings(letter, setsOf(Language.ENGLISH)) : own;
    }

    private static List<Direction> meanings(String letter, Stream<String> sets) {
        return sets.filter(set -> set.contains(letter))
                .map(set -> ORDER.get(set.indexOf(letter)))
                .distinct()
                .toList();
    }

    private static Stream<String> setsOf(Language language) {
        return language.spellingsOf(Message.of("typed.initials"));
    }
}
