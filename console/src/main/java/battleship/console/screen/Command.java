package battleship.console.screen;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import battleship.rules.text.Text;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a player can ask of a screen, by a word or by a key. Each screen says which of these it has. */
public enum Command {
    HELP,
    RULES,
    RESIGN,
    QUIT,
    HINT,
    BOARD,
    RANDOM,
    FAVOURITE,
    UNDO,
    CLAIM,
    REVIEW,
    MISTAKES,
    NEXT_MISTAKE,
    EARLIER_MISTAKE,
    HARDER,
    YES,
    NO,
    /** Enter alone says it too. */
    NEXT {
        @Override
        public Stream<String> words() {
            return Stream.concat(Stream.of(""), super.words());
        }
    },
    BACK,
    END;

    static final List<Command> AT_EVERY_PROMPT = List.of(HELP, RULES, RESIGN, QUIT);

    private static final Map<Command, Message> WORDS = Map.ofEntries(
            entry(HELP, Message.of("typed.help")),
            entry(RULES, Message.of("typed.rules")),
            entry(RESIGN, Message.of("typed.resign")),
            entry(QUIT, Message.of("typed.quit")),
            entry(HINT, Message.of("typed.hint")),
            entry(BOARD, Message.of("typed.board")),
            entry(RANDOM, Message.of("typed.random")),
            entry(FAVOURITE, Message.of("typed.favourite")),
            entry(UNDO, Message.of("typed.undo")),
            entry(CLAIM, Message.of("typed.claim")),
            entry(REVIEW, Message.of("typed.review")),
            entry(MISTAKES, Message.of("typed.mistakes")),
            entry(NEXT_MISTAKE, Message.of("typed.next-mistake")),
            entry(EARLIER_MISTAKE, Message.of("typed.earlier-mistake")),
            entry(HARDER, Message.of("typed.harder")),
            entry(YES, Message.of("typed.yes")),
            entry(NO, Message.of("typed.no")),
            entry(NEXT, Message.of("typed.next")),
            entry(BACK, Message.of("typed.back")),
            entry(END, Message.of("typed.end")));

    boolean isTypedAs(String line) {
        return words().anyMatch(Text.key(line)::equals);
    }

    /** Its spellings, as {@linkplain Text#key keys}. */
    public Stream<String> words() {
        return Language.spellings(requireNonNull(WORDS.get(this))).stream();
    }
}
