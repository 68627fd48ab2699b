package battleship.benchmarks.server;

import battleship.formats.Sha256;
import battleship.formats.json.Json;
import battleship.rules.game.Phase;
import battleship.server.database.Database;
import battleship.server.games.GameSql;
import battleship.server.games.StoredGame;
import battleship.server.games.StoredMove;
import battleship.server.games.StoredStatus;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.Javalin;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** The baseline for load: a Javalin route that makes the same group-committed insert, and does nothing else. */
public final class BareServer {
    private BareServer() {}

    /** Arguments: --port, the port, the database, and the number of games. */
    public static void main(String[] arguments) {
        Database database = Database.open(arguments[2]);
        ExecutorService creators = Executors.newFixedThreadPool(100);
        IntStream.range(0, Integer.parseInt(arguments[3]))
                .mapToObj(game -> CompletableFuture.runAsync(
                        () -> database.apply(GameSql.create(
                                new StoredGame(
                                        id(game), "{}", 0, StoredGame.Access.LINK, false, StoredGame.Origin.NONE, 0),
                                new StoredStatus(Phase.BATTLE, Optional.empty()))),
                        creators))
                .toList()
                .forEach(CompletableFuture::join);
        creators.shutdown();
        Javalin.create(config -> config.routes.post("/api/games/{id}/shots", context -> {
                    ObjectNode body = Json.readObject(context.body());
                    StoredMove move = new StoredMove(
                            body.path("version").asInt(), context.body(), "", System.currentTimeMillis());
                    context.status(database.apply(GameSql.append(context.pathParam("id"), move)) ? 200 : 409)
                            .result("{}");
                }))
                .start("127.0.0.1", Integer.parseInt(arguments[1]));
        System.out.println("Listening");
    }

    static String id(int game) {
        return Sha256.hex(Integer.toString(game)).substring(0, 24);
    }
}
