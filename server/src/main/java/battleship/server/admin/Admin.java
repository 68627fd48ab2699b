package battleship.server.admin;

import static java.util.stream.Collectors.joining;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.text.Text;
import battleship.server.chat.ChatSql;
import battleship.server.database.Database;
import battleship.server.database.Secrets;
import battleship.server.edits.Edits;
import battleship.server.games.GameSql;
import battleship.server.players.PlayerSql;
import battleship.server.players.StoredPlayer;
import battleship.server.reports.ReportSql;
import battleship.server.tournaments.TournamentSql;
import battleship.table.Lineup;
import battleship.table.Time;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The host's commands. Each gives lines to print, in which users' text is harmless. */
public final class Admin implements AutoCloseable {
    private final Database database;

    private final Edits edits;

    public Admin(String where, Time time) {
        database = Database.openBesideAServer(where);

        edits = new Edits(database, time);
    }

    public List<String> games(boolean finished, int most) {
        List<String> lines = new ArrayList<>();
        for (String id : AdminSql.latestGames(database, finished, most)) {
            GameSql.find(database, id)
                    .ifPresent(game -> lines.add(line(
                            id,
                            date(game.createdAt()),
                            GameSql.phase(database, id).map(Json::word).orElse("removed"),
                            Json.readObject(game.setup()).at("/rules/name").asText(),
                            game.tournament().isPresent() ? "tournament" : Json.word(game.access()),
                            GameSql.names(database, id).values().stream()
                                    .map(Text::quote)
                                    .collect(joining(" ")))));
        }
        return orElse(lines, finished ? "No finished games." : "No unfinished games. --finished lists the others.");
    }

    public List<String> players(String part, int most) {
        return orElse(
                PlayerSql.named(database, part, most).stream()
                        .map(player -> line(
                                player.id(),
                                date(player.createdAt()),
                                Text.quote(player.nameInAGame()),
                                player.isBanned() ? "banned" : ""))
                        .toList(),
                "No players.");
    }

    public List<String> tournaments(int most) {
        return orElse(
                TournamentSql.latest(database, most).stream()
                        .map(one -> line(
                                one.id(),
                                date(one.createdAt()),
                                Json.word(one.progress().state()),
                                Text.quote(one.format().name())))
                        .toList(),
                "No tournaments.");
    }

    /** Each with what was typed in its game. */
    public List<String> reports(int most) {
        List<String> lines = new ArrayList<>();
        for (ReportSql.Report report : ReportSql.latestReports(database, most)) {
            lines.add(line(
                    date(report.madeAt()),
                    Text.quote(report.name()),
                    report.player().isEmpty() ? "no player" : "player " + report.player(),
                    report.game().isEmpty() ? "" : "game " + report.game()));
            if (!report.note().isEmpty()) {
                lines.add(line("", "Note: " + report.note()));
            }
            Map<Integer, String> names = GameSql.names(database, report.game());
            ChatSql.after(database, report.game(), 0).stream()
                    .filter(said -> said.isTyped() && !said.words().isEmpty())
                    .forEach(said -> lines.add(
                            line("", Text.quote(names.getOrDefault(said.seat().index(), "")) + ": " + said.words())));
        }
        return orElse(lines, "No reports.");
    }

    public List<String> removeGame(String game) {
        String id = idIn(game);
        while (!edits.remove(List.of(id), Long.MAX_VALUE)) {
            if (GameSql.phase(database, id).isEmpty()) {
                throw new BadInput("There is no game " + id + ".");
            }
        }
        return List.of("Removed the game " + id + ".");
    }

    public List<String> removeTournament(String tournament) {
        String id = idIn(tournament);
        if (!database.apply(TournamentSql.remove(id))) {
            throw new BadInput("There is no tournament " + id + ".");
        }
        return List.of("Removed the tournament " + id + ". Its games stay.");
    }

    public List<String> rename(String player, String name) {
        StoredPlayer found = player(player);
        String fit = Lineup.newName(name).orElseThrow();
        edits.rename(found, fit);
        return List.of("Renamed " + Text.quote(found.name()) + " to " + Text.quote(fit) + ", in all their games.");
    }

    public List<String> ban(String player) {
        StoredPlayer found = player(player);
        edits.ban(found);
        return List.of("Banned " + Text.quote(found.name()) + ".");
    }

    public List<String> unban(String player) {
        StoredPlayer found = player(player);
        database.apply(PlayerSql.unban(found.id()));
        return List.of(Text.quote(found.name()) + " can play again.");
    }

    /** No days keeps finished games for ever. */
    public void setRetention(int days) {
        database.apply(AdminSql.setRetentionDays(days));
    }

    public List<String> retention() {
        int days = AdminSql.retentionDays(database);
        return List.of(
                days == 0
                        ? "Finished games are kept for ever."
                        : "Finished games are removed after " + days + (days == 1 ? " day." : " days."));
    }

    @Override
    public void close() {

        database.close();
    }

    private StoredPlayer player(String given) {
        String id = idIn(given);
        return PlayerSql.find(database, id).orElseThrow(() -> new BadInput("There is no player " + id + "."));
    }

    private static String idIn(String idOrLink) {
        String id = idOrLink.strip().replaceFirst("/?([?#].*)?$", "").replaceFirst(".*/", "");
        if (!Secrets.isId(id)) {
            throw new BadInput(Text.quote(idOrLink)
                    + " is neither an id nor a link. The lists have the ids in their first column.");
        }
        return id;
    }

    private static String date(long millis) {
        return Instant.ofEpochMilli(millis).truncatedTo(ChronoUnit.SECONDS).toString();
    }

    private static String line(String... columns) {
        return Text.visible(String.join("  ", columns)).stripTrailing();
    }

    private static List<String> orElse(List<String> lines, String none) {
        return lines.isEmpty() ? List.of(none) : lines;
    }
}
