package battleship.server.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.eclipse.jetty.util.StringUtil.sanitizeXmlString;

import battleship.formats.ClassPath;
import battleship.formats.Languages;
import battleship.formats.json.Json;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The page's files, from the class path, and a catalogue for each language. */
final class Resources {
    private static final String FOLDER = "battleship/page/";

    /** What is read before a catalogue has loaded, or instead of it. Sorted, because the version is a hash. */
    private static final SortedMap<String, Message> FIRST_WORDS = new TreeMap<>(Map.of(
            "name", Message.of("language"),
            "title", Message.of("title"),
            "description", Message.of("page.description"),
            "loading", Message.of("page.loading"),
            "tooOld", Message.of("page.too-old"),
            "fromDisk", Message.of("page.from-disk"),
            "notLoaded", Message.of("page.engine-missing")));

    private Resources() {}

    static SortedMap<String, byte[]> all() {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (String name : ClassPath.namesIn(FOLDER)) {
            // A name with no dot is a folder's.
            if (name.contains(".")) {
                files.put(name, ClassPath.read(Resources.class, "/" + FOLDER + name));
            }
        }
        for (Language language : Languages.all()) {
            // Only the coach loads its own sentences.
            language.file()
                    .lines()
                    .collect(groupingBy(entry -> entry.startsWith("coach.") ? "coach/" : "", joining("\n", "", "\n")))
                    .forEach((part, entries) ->
                            files.put(part + "words/" + language.tag() + ".txt", entries.getBytes(UTF_8)));
        }
        files.computeIfPresent(Site.PAGE, (name, page) -> withLanguages(page));
        return files;
    }

    /** The page itself lists the languages, so that choosing one costs no request. */
    private static byte[] withLanguages(byte[] page) {
        ObjectNode languages = Json.object();
        StringBuilder noScript = new StringBuilder();
        for (Language language : Languages.all()) {
            ObjectNode words = languages.putObject(language.tag());
            FIRST_WORDS.forEach((name, message) -> words.put(name, language.say(message)));
            // Without a script, nothing can tell which of them the reader wants.
            noScript.append("<p lang=\"%s\">%s</p>"
                    .formatted(language.tag(), sanitizeXmlString(language.say(Message.of("page.no-script")))));
        }
        return new String(page, UTF_8)
                .replace("{languages}", sanitizeXmlString(Json.write(languages)))
                .replace("{noscript}", noScript)
                .getBytes(UTF_8);
    }
}
