package battleship.app.serve;

import battleship.app.options.CommonOptions;
import battleship.app.options.ExitStatus;
import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import battleship.server.admin.Admin;
import battleship.server.database.Unavailable;
import battleship.terminal.Io;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        description = "Look after a server's games and players, even while it runs.",
        synopsisSubcommandLabel = "COMMAND")
public final class AdminCommand {
    private static final String ID_HELP = "Its id, or its link.";
    private static final String PLAYER_HELP = "Their id, or the link to their page.";

    private final Io io;

    @Option(names = "--config", paramLabel = "FILE", scope = ScopeType.INHERIT, description = SettingsFile.CONFIG_HELP)
    private @Nullable Path config;

    @Option(
            names = "--db",
            paramLabel = "FILE|jdbc:postgresql:…",
            scope = ScopeType.INHERIT,
            description = SettingsFile.DB_HELP)
    private @Nullable String database;

    static final class Listing {
        @Option(names = "--limit", paramLabel = "N", description = "How many of the newest. Default: 50.")
        private int limit = 50;

        int most() {
            CommonOptions.atLeastOne("--limit", limit);
            return limit;
        }
    }

    public AdminCommand(Io io) {
        this.io = io;
    }

    @Command(description = "List the unfinished games.")
    int games(
            @Option(names = "--finished", description = "List the finished ones instead.") boolean finished,
            @Mixin Listing listing)
            throws IOException {
        return print(admin -> admin.games(finished, listing.most()));
    }

    @Command(description = "List the players.")
    int players(
            @Parameters(paramLabel = "TEXT", defaultValue = "", description = "Only those whose name holds it.")
                    String part,
            @Mixin Listing listing)
            throws IOException {
        return print(admin -> admin.players(part, listing.most()));
    }

    @Command(description = "List the tournaments.")
    int tournaments(@Mixin Listing listing) throws IOException {
        return print(admin -> admin.tournaments(listing.most()));
    }

    @Command(description = "Show what players have reported, with the chat.")
    int reports(@Mixin Listing listing) throws IOException {
        return print(admin -> admin.reports(listing.most()));
    }

    @Command(name = "remove-game", description = "Remove a game for good.")
    int removeGame(@Parameters(paramLabel = "GAME", description = ID_HELP) String game) throws IOException {
        return print(admin -> admin.removeGame(game));
    }

    @Command(name = "remove-tournament", description = "Remove a tournament for good.")
    int removeTournament(@Parameters(paramLabel = "TOURNAMENT", description = ID_HELP) String tournament)
            throws IOException {
        return print(admin -> admin.removeTournament(tournament));
    }

    @Command(description = "Rename a player, in their past games too.")
    int rename(
            @Parameters(paramLabel = "PLAYER", description = PLAYER_HELP) String player,
            @Parameters(paramLabel = "NAME", description = "The new name.") String name)
            throws IOException {
        return print(admin -> admin.rename(player, name));
    }

    @Command(description = "Shut a player out of games, chat, tournaments and leaderboards.")
    int ban(@Parameters(paramLabel = "PLAYER", description = PLAYER_HELP) String player) throws IOException {
        return print(admin -> admin.ban(player));
    }

    @Command(description = "Let a banned player back.")
    int unban(@Parameters(paramLabel = "PLAYER", description = PLAYER_HELP) String player) throws IOException {
        return print(admin -> admin.unban(player));
    }

    @Command(description = "Show or set how long finished games are kept.")
    int retention(
            @Parameters(paramLabel = "DAYS|forever", defaultValue = "", description = "The new retention.") String days)
            throws IOException {
        if (!days.matches("|forever|[1-9]\\d{0,4}")) {
            throw new BadInput("A retention is from 1 to 99999 days, or forever; not " + Text.quote(days) + ".");
        }
        return print(admin -> {
            if (!days.isEmpty()) {
                admin.setRetention(days.equals("forever") ? 0 : Integer.parseInt(days));
            }
            return admin.retention();
        });
    }

    private int print(Function<Admin, List<String>> command) throws IOException {
        String where =
                SettingsFile.read(config, System.getenv(), io.dataFolder()).database(database);
        if (SettingsFile.isFile(where)) {
            SqliteLibrary.load();
        }
        try (Admin admin = new Admin(where, System::currentTimeMillis)) {
            command.apply(admin).forEach(io.out()::println);
            return 0;
        } catch (Unavailable down) {
            io.complain(down.sentence());
            return ExitStatus.FAILED;
        }
    }
}
