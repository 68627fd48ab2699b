package battleship.app.released;

import battleship.testbed.Client;
import battleship.testbed.Client.Ticket;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Leaves a server with games in every phase and of every kind. Most are on a small board, to keep the files small. */
final class SampleGames {
    private static final String SMALL =
            "'rules':{'name':'Pond','columns':4,'rows':4,'ship':[{'name':'Tug','length':2,'count':2}]}";
    private static final String HOUSE = "'rules':{'name':'Harbour ⚓','columns':6,'rows':5,'touching':false,"
            + "'turn':'salvo','named':'every-hit','labels':'row-letters-from-zero','ship':["
            + "{'name':'Båt B1','length':1},{'name':'Båt','length':2},{'name':'Hook','shape':'#.\\n##'}]}";
    private static final String OTHER_TABLES =
            "'rules':{'name':'Залив','columns':5,'rows':5,'touching':'corners','bends':true,"
                    + "'turn':'salvo','answers':'totals','named':'never','shots':2,'letters':'АБВГД',"
                    + "'ship':[{'name':'Eel','length':3},{'name':'Slash','shape':'#.\\n.#'}]}";
    private static final String UNTOLD = "'rules':{'name':'Fog','columns':5,'rows':5,'sinkings':'untold','ship':["
            + "{'name':'Tug','length':2},{'name':'Ferry','length':3}],'weapon':["
            + "{'name':'Flèche','kind':'strike','shape':'#.\\n.#','uses':2},{'name':'Ping','kind':'scan','shape':'##'}]}";
    private static final String MONTH = ",'clock':2592000";

    private final Client client;
    private final Map<String, Players> games = new LinkedHashMap<>();

    private SampleGames(Client client) {
        this.client = client;
    }

    /** Gives a line of JSON for each game: its tokens, each one's view, the spectators' and, once it is over, its record. */
    static List<String> play(Client client) throws InterruptedException {
        SampleGames samples = new SampleGames(client);
        Players unplaced =
                samples.create("nobody placed in time", SMALL + ",'clock':10").join();
        // The clock waits until the host has looked.
        client.get(unplaced.seats().get(0), "").ok();
        Players slow = samples.create("timed out", SMALL + ",'clock':10")
                .join()
                .place()
                .fire(1);
        samples.unfinished();
        samples.finished();
        samples.weapons();
        samples.rematches();
        unplaced.await(Players::isOver);
        slow.await(Players::isOver);
        samples.pairings();
        List<String> lines = new ArrayList<>();
        samples.games.forEach((name, players) -> lines.add(samples.describe(name, players)));
        return lines;
    }

    private void unfinished() throws InterruptedException {
        create("waiting", SMALL);
        create("waiting, listed, with a fleet", SMALL + ",'public':true").place();
        create("waiting, with a clock and a computer", SMALL + MONTH + players("human", "easy", "human"));
        create("placing", SMALL).join().place(1);
        create("placing, with a clock", SMALL + MONTH).join().place(0);
        create("battle, with a clock", SMALL + MONTH).join().place().fire(3);
        create("battle, house rules", HOUSE).join().place().fire(2);
        create("battle, computers", SMALL + players("human", "easy", "medium", "hard", "expert"))
                .place()
                .fire(1);
        create("battle, race", "'rules':'race'" + players("human", "hard")).fire(3);
        create("battle, solo", "'rules':'solo-4'" + players("human")).fire(3);
        create("battle, overlapping seas", SMALL + ",'seas':'overlap'" + players("human", "human", "hard"))
                .join()
                .place()
                .fire(4);
        create(
                        "battle, anonymous hits, one resigned",
                        SMALL + ",'seas':'shared','anonymousHits':true" + players("human", "human", "human"))
                .join()
                .join()
                .place()
                .fire(5)
                .post(1, "/resign");
        create("battle, totals and other letters", OTHER_TABLES).join().place().fire(3);
        create("battle, teams", SMALL + ",'teams':2" + players("human", "hard", "human", "easy"))
                .join()
                .place()
                .fire(2);
    }

    private void finished() throws InterruptedException {
        create("won, house rules", HOUSE + players("human", "hard")).place().finish();
        create(
                        "won, totals and teams",
                        OTHER_TABLES + ",'teams':2,'seas':'shared'" + players("human", "easy", "easy", "easy"))
                .place()
                .finish();
        create("won, solo", "'rules':'solo-4'" + players("human")).finish();
        create("claimed", SMALL).join().place().post(1, "/claim");
        create("listed, and the host resigned", SMALL + ",'public':true").post(0, "/resign");
    }

    private void weapons() throws InterruptedException {
        useEachKind(create("battle, arsenal", "'rules':'arsenal'").join().place());
        useEachKind(create("won, arsenal", "'rules':'arsenal'" + players("human", "hard"))
                        .place())
                .finish();
        create("battle, untold, house weapons", UNTOLD)
                .join()
                .place()
                .use("'weapon':'Flèche','cells':['B2'],'direction':'down'")
                .use("'weapon':'Ping','cells':['D4'],'direction':'right'")
                .fire(4);
        create("won, untold, house weapons", UNTOLD + players("human", "hard"))
                .place()
                .finish();
    }

    private static Players useEachKind(Players players) throws InterruptedException {
        return players.use("'weapon':'Torpedo','cells':['A5'],'direction':'right'")
                .use("'weapon':'Sonar','cells':['H8']")
                .use("'weapon':'Bomb','cells':['C2']");
    }

    private void rematches() throws InterruptedException {
        Players won = create("won", SMALL).join().place().finish();
        Players accepted = add("rematch in battle", won.rematch(1));
        accepted.seats().add(won.rematch(0));
        accepted.place().fire(2);
        add(
                "rematch on offer",
                create("resigned in battle", SMALL)
                        .join()
                        .place()
                        .fire(2)
                        .post(0, "/resign")
                        .rematch(0));
        add(
                        "rematch cancelled",
                        create("resigned while placing", SMALL)
                                .join()
                                .post(1, "/resign")
                                .rematch(0))
                .post(0, "/resign");
    }

    private void pairings() throws InterruptedException {
        Players paired = add("paired", pair());
        paired.seats().add(pair());
        paired.place().fire(4);
        add("waiting to be paired", pair());
    }

    private Ticket pair() {
        return Ticket.of(client.post("/api/pairings", "{'name':'Bo'}").ok());
    }

    private static String players(String... kinds) {
        return ",'players':['" + String.join("','", kinds) + "']";
    }

    private Players create(String name, String fields) {
        return add(name, client.create("{'name':'Åda 🚢'," + fields + "}"));
    }

    private Players add(String name, Ticket first) {
        games.put(name, new Players(client, first));
        return games.get(name);
    }

    private String describe(String name, Players players) {
        ObjectNode game = JsonNodeFactory.instance.objectNode().put("name", name);
        game.put("path", players.spectator().game()).set("view", players.view());
        ObjectNode seats = game.putObject("viewsByToken");
        players.seats()
                .forEach(seat -> seats.set(seat.token(), client.get(seat, "").ok()));
        if (Players.isOver(game.get("view"))) {
            game.put("record", client.get(players.spectator(), "/record").body());
        }
        return game.toString();
    }
}
