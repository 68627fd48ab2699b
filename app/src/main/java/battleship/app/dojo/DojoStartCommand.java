package battleship.app.dojo;

import battleship.dojo.Starter;
import battleship.formats.Shell;
import battleship.rules.text.Text;
import battleship.terminal.Io;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write the kata's brief and a starter. It never overwrites.")
final class DojoStartCommand implements Callable<Integer> {
    private final Io io;

    @Parameters(paramLabel = "DIR", description = "The pair's folder, which is made if need be.")
    private Path folder = Path.of("");

    @Option(names = "--language", paramLabel = "java|python|javascript", description = "The default is java.")
    private Starter starter = Starter.JAVA;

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
        starter.writeTo(folder, "java -jar " + Shell.quote(jar.toString()));
        io.out().println(Text.visible("Read " + folder.resolve(Starter.BRIEF) + ", then see the first test fail:"));
        io.out().println(Text.visible("  cd " + Shell.quote(folder.toString()) + " && " + starter.testCommand()));
        return 0;
    }
}
