package battleship.app.online;

import battleship.app.options.QrCodes;
import battleship.formats.json.Json;
import battleship.rules.words.Message;
import battleship.table.Lineup;
import battleship.terminal.Io;
import battleship.terminal.online.Account;
import battleship.terminal.online.Destination;
import battleship.terminal.online.Session;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "See your player on a server, take it to another device, or have it forgotten.")
public final class PlayerCommand implements Callable<Integer> {
    private final Io io;

    @Parameters(paramLabel = "URL", description = "A server's address; or a private link, to be that player here too.")
    private String address = "";

    @Option(names = "--name", paramLabel = "NAME", description = "Change your name.")
    private @Nullable String name;

    @Option(names = "--link", description = "Show your private link and its QR code. Whoever has it is you.")
    private boolean link;

    @Option(names = "--new-key", description = "Replace your key, so that the old link and other devices stop working.")
    private boolean newKey;

    @Option(names = "--data", description = "Print all that the server keeps about you, as JSON.")
    private boolean data;

    @Option(names = "--forget", description = "Have the server forget you, for good.")
    private boolean forget;

    @Option(names = "--password", paramLabel = "TEXT", description = OnlineOptions.PASSWORD_HELP)
    private @Nullable String password;

    public PlayerCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException {
        Destination place = Destination.parse(address);
        try (Session session = new Session(io, new Session.Options(Optional.ofNullable(password), io::ring))) {
            Account account = session.accounts().on(place.api());
            try {
                if (place.kind() == Destination.Kind.PRIVATE_LINK) {
                    account.adopt(place.id());
                }
                run(account);
            } finally {
                account.takeRemarks().forEach(io::complain);
            }
        }
        return 0;
    }

    private void run(Account account) throws IOException {
        if (name != null) {
            account.rename(Lineup.newName(name).orElseThrow());
        }
        if (newKey) {
            account.replaceKey();
        }
        if (data) {
            io.out().println(Json.write(account.data()));
        } else if (!forget) {
            account.summary().forEach(io.display()::say);
        }
        if (forget) {
            account.forget();
            io.err().println(Message.of("account.forgotten").text());
        } else if (link || newKey) {
            String secret = account.privateLink();
            io.display().say(Message.of("account.link-note"));
            io.out().println(secret);
            if (io.isTerminal()) {
                QrCodes.show(secret, io.display());
            }
        }
    }
}
