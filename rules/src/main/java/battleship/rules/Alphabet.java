package battleship.rules;

import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Alphabets with letters that nobody can tell apart. A Cyrillic В looks like B, but is the third of its alphabet. */
enum Alphabet {
    LATIN("\\p{IsLatin}") {
        @Override
        Message lacks(String letter, Letters letters) {
            return Message.of("cell.not-latin").with("letter", letter).with("letters", letters.toString());
        }
    },
    GREEK("[\\u0370-\\u03FF]"),
    CYRILLIC("[\\u0400-\\u052F]");

    private final String letterPattern;

    Alphabet(String letterPattern) {
        this.letterPattern = letterPattern;
    }

    Optional<String> firstAmong(List<String> letters) {
        return letters.stream()
                .filter(Pattern.compile(letterPattern).asPredicate())
                .findFirst();
    }

    /** What to say of a letter that a board in this alphabet does not have. */
    Message lacks(String letter, Letters letters) {
        return foreign(letter, letters);
    }

    static Message foreign(String letter, Letters letters) {
        return Message.of("cell.foreign-letter").with("letter", letter).with("letters", letters.toString());
    }
}
