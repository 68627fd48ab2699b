package battleship.app.dojo;

import static java.util.Objects.requireNonNullElse;

import battleship.dojo.Kata;
import battleship.dojo.Language;
import battleship.dojo.Starter;
import battleship.formats.Shell;
import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import battleship.terminal.Io;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(description = "Write a kata's brief and a starter. It never overwrites.")
final class DojoStartCommand implements Callable<Integer> {
    private final Io io;

    @Parameters(paramLabel = "DIR", description = "The folder, which is made if need be.")
    private Path folder = Path.of("");

    @Option(names = "--kata", paramLabel = "KATA", description = DojoTestCommand.KATA_HELP)
    private Kata kata = Kata.NO_CONDITIONALS;

    @Option(
            names = "--language",
            paramLabel = "L",
            converter = Named.class,
            description = "One of ${COMPLETION-CANDIDATES}. With any, the brief alone."
                    + " Default: java, or javascript for solo.")
    private @Nullable Language language;

    private static final class Named implements ITypeConverter<Language> {
        @Override
        public Language convert(String name) {
            try {
                return Language.named(name);
            } catch (BadInput unknown) {
                throw new TypeConversionException(unknown.getMessage());
            }
        }
    }

    DojoStartCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException, URISyntaxException {
        Path jar = Path.of(DojoStartCommand.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Starter starter = new Starter(kata, requireNonNullElse(language, kata.usualLanguage()));
        starter.writeTo(folder, "java -jar " + Shell.quote(jar.toString()));
        String read = Text.visible("Read " + folder.resolve(Starter.BRIEF));
        if (starter.firstCommand().isEmpty()) {
            io.out().println(read + ".");
        } else {
            io.out().println(read + ", then see the first test fail:");
            io.out().println(Text.visible("  cd " + Shell.quote(folder.toString()) + " && " + starter.firstCommand()));
        }
        return 0;
    }
}
