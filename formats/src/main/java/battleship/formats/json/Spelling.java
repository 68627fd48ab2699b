package battleship.formats.json;

import static java.util.Comparator.comparingInt;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Guesses the word that was meant. */
public final class Spelling {
    private Spelling() {}

    public static Optional<Message> suggestion(String typed, List<String> words) {
        String lower = Text.shortened(typed).toLowerCase(Locale.ROOT);
        ToIntFunction<String> distance =
                word -> lower.length() > 2 && (word.startsWith(lower) || lower.startsWith(word))
                        ? 1
                        : new DamerauLevenshteinDistance().apply(lower, word);
        return words.stream()
                .min(comparingInt(distance))
                .filter(nearest -> distance.applyAsInt(nearest) <= Math.max(1, nearest.length() / 3))
                .map(nearest -> Message.of("did-you-mean").with("word", nearest));
    }
}
