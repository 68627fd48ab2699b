package battleship.formats;

import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads TOML so that each fault names its line. */
public final class Toml {
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Z}\\p{Cf}&&[^ ]]");

    private Toml() {}

    public static Fields read(String text) {
        try {
            return new Fields(tree(text), (section, index, key) -> lineOf(text, section, index, key));
        } catch (JsonProcessingException malformed) {
            JsonLocation where = malformed.getLocation();
            String cause = Text.shortened(malformed.getOriginalMessage());
            throw where == null || where.getLineNr() < 1
                    ? new BadInput(notToml(cause, ""))
                    : BadInput.atLine(
                            where.getLineNr(),
                            notToml(
                                    cause,
                                    text.lines()
                                            .skip(where.getLineNr() - 1L)
                                            .findFirst()
                                            .orElse("")));
        }
    }

    /** A line that was pasted from a web page can look right and hold a character that nobody sees. */
    private static Message notToml(String cause, String line) {
        Matcher unseen = UNSEEN.matcher(line);
        return unseen.find()
                ? Message.of("rules-file.invisible-character")
                        .with("cause", cause)
                        .with(
                                "character",
                                String.valueOf(Character.getName(unseen.group().codePointAt(0))))
                : Message.of("rules-file.not-toml").with("cause", cause);
    }

    private static JsonNode tree(String text) throws JsonProcessingException {
        // The parser has no limit on dotted keys, and each dot costs it a table.
        if (Pattern.compile("[\\w\"'-][ \\t]*+\\.[ \\t]*+[\\w\"'-]")
                .matcher(text)
                .results()
                .skip(50_000)
                .findAny()
                .isPresent()) {
            throw new BadInput(Message.of("rules-file.dotted-keys"));
        }
        return new TomlMapper().readTree(text);
    }

    /** The parser keeps no positions, so a key's line is found again in the text. It is 0 when it cannot be. */
    private static int lineOf(String text, String section, int index, String key) {
        Pattern wanted = Pattern.compile("\\s*+\\[*+\\s*+[\"']?" + Pattern.quote(key) + "[\"']?\\s*+[=.\\]]");
        Pattern heading = Pattern.compile("\\s*+\\[\\[\\s*+[\"']?" + Pattern.quote(section) + "[\"']?\\s*+]]");
        int headings = 0;
        int sectionLine = 0;
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            number++;
            if (heading.matcher(line).lookingAt() && headings++ == index) {
                sectionLine = number;
            } else if ((section.isEmpty() || headings == index + 1)
                    && wanted.matcher(line).lookingAt()) {
                return number;
            }
        }
        return sectionLine > 0 || section.isEmpty() ? sectionLine : lineOf(text, "", 0, section);
    }
}
