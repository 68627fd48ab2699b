package battleship.app;

import battleship.formats.Languages;
import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import battleship.terminal.Io;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/** Chooses the language of the commands that play. Without the flag, a pipe gets English and a terminal its locale's. */
final class LanguageOption {

    private static final String FLAG = "--language";

    /** The other commands are for programmers and operators, and are in English. */
    private static final List<String> COMMANDS = List.of(
            "play", "solo", "daily", "games", "coach", "puzzle", "rules", "fleet", "replay", "odds", "review", "host",
            "join", "player");

    @Option(
            names = FLAG,
            paramLabel = "TAG",
            description =
                    "The language of the screens, such as de or pt-BR. Default: the locale's on a terminal, and otherwise en.")
    private @Nullable String tag;

    static void addTo(CommandLine menu) {
        menu.addMixin(FLAG, new LanguageOption());
        menu.getSubcommands().forEach((name, command) -> {
            if (COMMANDS.contains(name)) {
                command.addMixin(FLAG, new LanguageOption());
            }
        });
    }

    static void apply(ParseResult parsed, Io io) {
        Optional<String> chosen = Optional.empty();
        boolean plays = false;
        for (CommandLine command : parsed.asCommandLineList()) {
            plays = command.getMixins().containsKey(FLAG);
            if (command.getMixins().get(FLAG) instanceof LanguageOption option && option.tag != null) {
                chosen = Optional.of(option.tag);
            }
        }
        Optional<Language> ofLocale =
                plays && io.isTerminal() && chosen.isEmpty() ? Languages.find(locale()) : Optional.empty();
        Language.use(chosen.map(LanguageOption::named).or(() -> ofLocale).orElse(Language.ENGLISH), Languages::all);
    }

    private static Language named(String tag) {
        return Languages.find(tag)
                .orElseThrow(() -> new BadInput(Message.of("flag.no-such-language")
                        .with("text", Text.shortened(tag))
                        .withTexts(
                                "languages",
                                Languages.all().stream()
                                        .map(language ->
                                                language.tag() + " (" + language.say(Message.of("language")) + ")")
                                        .toList())));
    }

    /** Java ignores the variables where their locale is not installed, and is all there is to ask on Windows. */
    private static String locale() {
        String locale = Stream.concat(
                        // The launcher replaces a locale that is not installed, and says here which it was.
                        Stream.ofNullable(System.getProperty("battleship.locale")),
                        Stream.of("LC_ALL", "LC_MESSAGES", "LANG").map(System::getenv))
                .filter(value -> value != null && !value.isEmpty())
                .findFirst()
                .orElseGet(() -> Locale.getDefault(Locale.Category.DISPLAY).toLanguageTag());
        return locale.matches("(C|POSIX)(\\..*)?") ? Language.ENGLISH.tag() : locale;
    }
}
