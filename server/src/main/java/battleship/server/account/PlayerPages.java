package battleship.server.account;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.formats.record.RecordLines;
import battleship.rules.game.Phase;
import battleship.rules.words.Message;
import battleship.server.chat.Chat;
import battleship.server.chat.ChatSql;
import battleship.server.database.Database;
import battleship.server.database.Secrets;
import battleship.server.games.GameSummary;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.games.SeatSql;
import battleship.server.games.StoredSeat;
import battleship.server.players.StoredPlayer;
import battleship.server.ratings.RatingSql;
import battleship.server.ratings.StoredOutcome;
import battleship.server.reports.ReportSql;
import battleship.server.tournaments.TournamentSql;
import battleship.table.HostedGame;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What there is to read about players. Each answer takes a bounded number of rows, found by an index. */
public record PlayerPages(Database database, Rooms rooms, Reviews reviews) {
    private static final int GAMES_ON_A_PAGE = 30;
    private static final int MOST_LISTED = 100;
    private static final Pattern BOOKMARK = Pattern.compile("(\\d{1,18})-([0-9a-f]{24})");

    /** What anyone may know. */
    public ObjectNode profile(StoredPlayer player) {
        ObjectNode json =
                Json.object().put("id", player.id()).put("name", player.name()).put("bot", player.isBot());
        ObjectNode ratings = json.putObject("ratings");
        RatingSql.of(database, player.id()).forEach((preset, rating) -> rating.putIn(ratings.putObject(preset)));
        return json;
    }

    /** A game's id is the way into it, so these are for the player alone. */
    public ObjectNode games(StoredPlayer player, Optional<String> after) {
        return page(player, after, PlayerPages::line);
    }

    /** Their record against each opponent, their tournaments, and their skill and luck, which may take a while to come. */
    public ObjectNode history(StoredPlayer player) {
        ObjectNode json = Json.object();
        ArrayNode opponents = json.putArray("opponents");
        for (RatingSql.HeadToHead record : RatingSql.headToHead(database, player.id(), MOST_LISTED)) {
            ObjectNode opponent =
                    opponents.addObject().put(Secrets.isId(record.opponent()) ? "id" : "level", record.opponent());
            record.name().ifPresent(name -> opponent.put("name", name));
            opponent.put("wins", record.wins()).put("losses", record.losses()).put("draws", record.draws());
        }
        ArrayNode tournaments = json.putArray("tournaments");
        for (TournamentSql.Summary tournament : TournamentSql.latestOf(database, player.id(), MOST_LISTED)) {
            tournaments
                    .addObject()
                    .put("id", tournament.id())
                    .put("name", tournament.format().name())
                    .put("state", Json.word(tournament.progress().state()));
        }
        List<StoredSeat> latest = SeatSql.after(database, SeatSql.Bookmark.START, player.id(), Reviews.LATEST);
        ArrayNode reviewed = json.putArray("reviewed");
        for (StoredSeat seat : latest) {
            seat.reviewed()
                    .filter(review -> review.onOffer() > 0)
                    .ifPresent(review -> reviewed.addObject()
                            .put("game", seat.game())
                            .put("createdAt", seat.createdAt())
                            .put("skill", review.expected() / review.onOffer())
                            .put("luck", review.hits() - review.expected()));
        }
        long due = latest.stream().filter(Reviews::isDue).count();
        if (due > 0) {
            reviews.ask(player.id());
        }
        return json.put("toReview", due);
    }

    /** All that is stored about them. Only the first page has more than games. */
    public ObjectNode data(StoredPlayer player, Optional<String> after) {
        ObjectNode json = Json.object();
        if (after.isEmpty()) {
            json.<ObjectNode>setAll(profile(player))
                    .put("createdAt", player.createdAt())
                    .put("banned", player.isBanned())
                    .setAll(history(player));
            ArrayNode reports = json.putArray("reports");
            ReportSql.reportsBy(database, player.id())
                    .forEach(report -> reports.addObject()
                            .put("about", report.name())
                            .put("note", report.note())
                            .put("madeAt", report.madeAt()));
        }
        return json.setAll(page(player, after, this::whole));
    }

    private ObjectNode page(
            StoredPlayer player, Optional<String> after, BiFunction<Room, StoredSeat, ObjectNode> entry) {
        List<StoredSeat> seats = SeatSql.after(
                database,
                after.map(PlayerPages::bookmark).orElse(SeatSql.Bookmark.START),
                player.id(),
                GAMES_ON_A_PAGE);
        ObjectNode json = Json.object();
        ArrayNode games = json.putArray("games");
        for (StoredSeat seat : seats) {
            if (!seat.outcome().equals(Optional.of(StoredOutcome.CANCELLED))) {
                rooms.peek(seat.game()).ifPresent(room -> games.add(entry.apply(room, seat)));
            }
        }
        if (seats.size() == GAMES_ON_A_PAGE) {
            StoredSeat last = seats.get(GAMES_ON_A_PAGE - 1);
            json.put("next", last.createdAt() + "-" + last.game());
        }
        return json;
    }

    private static ObjectNode line(Room room, StoredSeat seat) {
        ObjectNode json = GameSummary.of(room)
                .put("you", seat.seat().index())
                .put("yourMove", room.game().awaited().contains(seat.seat()));
        seat.outcome().ifPresent(outcome -> json.put("outcome", Json.word(outcome)));
        seat.ratingChange().ifPresent(change -> json.put("ratingChange", Math.round(change)));
        return json;
    }

    /** A record holds every fleet, so an unfinished game comes as their view. */
    private ObjectNode whole(Room room, StoredSeat seat) {
        HostedGame game = room.game();
        ObjectNode json = line(room, seat);
        if (game.phase() == Phase.OVER) {
            json.put("record", RecordLines.of(game.opening(), game.moves()));
        } else {
            json.set("view", ViewJson.write(game.game().viewFor(seat.seat())));
        }
        ChatSql.after(database, room.id(), 0).stream()
                .filter(said -> said.seat() == seat.seat())
                .map(Chat::json)
                .forEach(json.putArray("chat")::add);
        return json;
    }

    private static SeatSql.Bookmark bookmark(String text) {
        Matcher parts = BOOKMARK.matcher(text);
        if (!parts.matches()) {
            throw new BadInput(Message.of("problem.bad-page"));
        }
        return new SeatSql.Bookmark(Long.parseLong(parts.group(1)), parts.group(2));
    }
}
