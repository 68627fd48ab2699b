package battleship.rules.words;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/** What fills a placeholder: text, a number, a list, or another message. */
public sealed interface Argument extends Serializable
        permits Argument.Verbatim, Argument.Numeral, Argument.Items, Message {
    /** In words: one text, or one for each item of a list. */
    Stream<String> wordsIn(Language language);

    /** The same, where the text may be a name of this kind that the language has its own word for. */
    default Stream<String> namesIn(Language language, String kind) {
        return wordsIn(language);
    }

    /** The plural forms that suit this as a message's {@code count}, the best first. */
    default Stream<String> pluralForms(Language language) {
        return Stream.empty();
    }

    /** Text that is the same in every language, such as a name or a cell. It is never searched for placeholders. */
    record Verbatim(String text) implements Argument {
        @Override
        public Stream<String> wordsIn(Language language) {
            return Stream.of(text);
        }

        @Override
        public Stream<String> namesIn(Language language, String kind) {
            return Stream.of(language.name(kind, text));
        }
    }

    /** A whole number. */
    record Numeral(long value) implements Argument {
        @Override
        public Stream<String> wordsIn(Language language) {
            return Stream.of(Long.toString(value));
        }

        @Override
        public Stream<String> pluralForms(Language language) {
            return Stream.of(Long.toString(value), language.pluralCategory(value));
        }
    }

    /** A list, which its placeholder says how to join. */
    record Items(List<Argument> items) implements Argument {
        public Items {
            items = List.copyOf(items);
        }

        @Override
        public Stream<String> wordsIn(Language language) {
            return items.stream().flatMap(item -> item.wordsIn(language));
        }

        @Override
        public Stream<String> namesIn(Language language, String kind) {
            return items.stream().flatMap(item -> item.namesIn(language, kind));
        }
    }
}
