package battleship.app.serve;

import static java.util.function.Predicate.not;

import battleship.formats.Toml;
import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.server.database.OwnerOnly;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A server's settings: each from its flag, or else the environment, or else the settings file. */
final class SettingsFile {
    static final String CONFIG_HELP =
            "The settings file. Default: BATTLESHIP_CONFIG, or server.toml in the data folder.";
    static final String DB_HELP = "Default: BATTLESHIP_DB, the settings file's, or server.db in the data folder.";

    private static final List<String> KEYS = List.of(
            "host",
            "port",
            "db",
            "keep-days",
            "claim-minutes",
            "behind-proxy",
            "address-limits",
            "name",
            "contact",
            "privacy",
            "password",
            "lobby",
            "chat");
    private static final Set<String> SECRETS = Set.of("db", "password");

    private final Path path;
    private final Fields file;
    private final Map<String, String> environment;
    private final Path dataFolder;

    private SettingsFile(Path path, Fields file, Map<String, String> environment, Path dataFolder) {
        this.path = path;
        this.file = file;
        this.environment = environment;
        this.dataFolder = dataFolder;
    }

    /** The usual file need not exist. The environment is read here, since picocli would expand a password's $ signs. */
    static SettingsFile read(@Nullable Path flag, Map<String, String> environment, Path dataFolder) {
        Optional<Path> named = Optional.ofNullable(flag)
                .or(() -> variable(environment, "config").map(Path::of));
        Path path = named.orElse(dataFolder.resolve("server.toml"));
        Fields file = named.isPresent() || Files.exists(path)
                ? TextFile.read(path, SettingsFile::parse)
                : new Fields(Json.object());
        return new SettingsFile(path, file, environment, dataFolder);
    }

    /** It may hold passwords. One outside the data folder has the rights that its host gave it, as for a service's user. */
    void keepPrivate() throws IOException {
        if (Files.exists(dataFolder)
                && Files.isRegularFile(path)
                && path.toRealPath().startsWith(dataFolder.toRealPath())) {
            OwnerOnly.restrict(path);
        }
    }

    static boolean isFile(String database) {
        return !database.isBlank() && !database.startsWith("jdbc:") && !database.contains("://");
    }

    /** A file that the settings name is beside them. */
    String database(@Nullable String flag) {
        return Optional.ofNullable(flag)
                .or(() -> Optional.ofNullable(environment.get("BATTLESHIP_DB")))
                .or(() -> inTheFile("db", this::text)
                        .map(name -> isFile(name) ? path.resolveSibling(name).toString() : name))
                .orElse(dataFolder.resolve("server.db").toString());
    }

    String text(String key, @Nullable String flag, String otherwise) {
        return Optional.ofNullable(flag)
                .or(() -> variable(environment, key))
                .or(() -> inTheFile(key, this::text))
                .orElse(otherwise)
                .strip();
    }

    int number(String key, @Nullable Integer flag, int otherwise, int least, int most) {
        Optional<String> variable =
                variable(environment, key).map(String::strip).filter(text -> flag == null);
        if (variable.filter(text -> !text.matches("-?\\d{1,9}")).isPresent()) {
            throw new BadInput(variableFor(key) + " is a whole number, not " + Text.quote(variable.get()) + ".");
        }
        int number = Optional.ofNullable(flag)
                .or(() -> variable.map(Integer::valueOf))
                .or(() -> inTheFile(key, file::number))
                .orElse(otherwise);
        if (number < least || number > most) {
            String source = flag != null ? "--" + key : variable.isPresent() ? variableFor(key) : path + ": " + key;
            throw new BadInput(
                    source + (most == Integer.MAX_VALUE ? " is at least " + least : " is from " + least + " to " + most)
                            + ", not " + number + ".");
        }
        return number;
    }

    boolean flag(String key, @Nullable Boolean flag, boolean otherwise) {
        return Optional.ofNullable(flag)
                .or(() -> variable(environment, key).map(text -> switch (text.strip()
                        .toLowerCase(Locale.ROOT)) {
                    case "true", "yes", "on", "1" -> true;
                    case "false", "no", "off", "0" -> false;
                    default ->
                        throw new BadInput(variableFor(key) + " is true or false, not " + Text.quote(text) + ".");
                }))
                .or(() -> inTheFile(key, file::flag))
                .orElse(otherwise);
    }

    private static Fields parse(String text) {
        Fields fields = Toml.read(text);
        fields.allowOnly(KEYS);
        return fields;
    }

    /** The usual complaint would repeat a secret. */
    private String text(String key) {
        if (SECRETS.contains(key) && !file.get(key).isTextual()) {
            throw file.fault(key, Message.verbatim("Put the value of " + key + " in quotation marks."));
        }
        return file.text(key);
    }

    private <T> Optional<T> inTheFile(String key, Function<String, T> reading) {
        try {
            return file.has(key) ? Optional.of(reading.apply(key)) : Optional.empty();
        } catch (BadInput fault) {
            throw fault.in(path);
        }
    }

    /** A compose file sets a variable that it has no value for to nothing. */
    private static Optional<String> variable(Map<String, String> environment, String key) {
        return Optional.ofNullable(environment.get(variableFor(key))).filter(not(String::isEmpty));
    }

    private static String variableFor(String key) {
        return "BATTLESHIP_" + key.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
