package battleship.rules.words;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Something for a player to read, in no language yet.
 *
 * @param key its entry in the catalogue
 * @param arguments what fills the entry's placeholders, by name
 */
public record Message(String key, Map<String, Argument> arguments) implements Argument {
    public Message {
        arguments = Collections.unmodifiableMap(new TreeMap<>(arguments));
    }

    public static Message of(String key) {
        return new Message(key, Map.of());
    }

    /** Text that is not ours to translate, where a message is needed. */
    public static Message verbatim(String text) {
        return Message.of("verbatim").with("text", text);
    }

    /** Several sentences, one after another. */
    public static Message sentences(List<Message> sentences) {
        return Message.of("sentences").with("sentences", sentences);
    }

    public Message with(String name, Argument value) {
        Map<String, Argument> more = new TreeMap<>(arguments);
        more.put(name, value);
        return new Message(key, more);
    }

    public Message with(String name, String text) {
        return with(name, new Verbatim(text));
    }

    /** The number named {@code count} also chooses the plural form. */
    public Message with(String name, long number) {
        return with(name, new Numeral(number));
    }

    public Message with(String name, List<Message> items) {
        return with(name, new Items(List.copyOf(items)));
    }

    public Message withTexts(String name, List<String> texts) {
        return with(name, new Items(texts.stream().<Argument>map(Verbatim::new).toList()));
    }

    /** In the reader's language: for screens. */
    public String text() {
        return Language.ofReader().say(this);
    }

    /** For JSON, logs and exceptions, which stay in English whoever is playing. */
    public String english() {
        return Language.ENGLISH.say(this);
    }

    @Override
    public Stream<String> wordsIn(Language language) {
        return Stream.of(language.say(this));
    }

    @Override
    public String toString() {
        return english();
    }
}
