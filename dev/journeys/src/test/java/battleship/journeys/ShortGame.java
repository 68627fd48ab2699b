package battleship.journeys;

import battleship.testbed.Client;
import battleship.testbed.Client.Ticket;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/**
 * A short game on a real server, between scripts and Ada, who has the last seat and plays in a browser through a
 * middleman. Every fleet is {@link #FLEET}. The scripts only miss; Ada hits A1, then sinks the Tug at B1.
 */
final class ShortGame {
    static final String RULES = "'rules':{'columns':4,'rows':4,'touching':false,"
            + "'ship':[{'name':'Tug','length':2},{'name':'Dot','length':1}]}";
    static final String FLEET = "[{'name':'Tug','cells':['A1','B1']},{'name':'Dot','cells':['A3']}]";

    final Visitor ada;
    final Middleman middleman;
    final List<Ticket> scripts = new ArrayList<>();

    String setup = RULES;
    String fleet = FLEET;
    int players = 2;
    Runnable afterFirstShot = () -> {};
    Runnable ending = () -> scripts.forEach(this::resign);

    private final Client client;
    private final List<String> misses = new ArrayList<>(List.of("D4", "D3", "D2", "D1", "C4", "C3"));

    ShortGame(Visitor ada, String server) {
        this(ada, new Client(server), new Middleman(ada, server));
    }

    private ShortGame(Visitor ada, Client client, Middleman middleman) {
        this.ada = ada;
        this.client = client;
        this.middleman = middleman;
    }

    /** Another game in the same page, which saves loading the engine again. */
    ShortGame next() {
        middleman.views = view -> {};
        middleman.requests = (route, body) -> {};
        return new ShortGame(ada, client, middleman);
    }

    static JsonNode json(String singleQuoted) {
        return Client.parse(singleQuoted.replace('\'', '"'));
    }

    /** Plays it, and gives what Ada is told of fair play. */
    String verdict() {
        scripts.add(client.create("{" + setup + ",'players':[" + "'human',".repeat(players - 1) + "'human']}"));
        while (scripts.size() < players - 1) {
            scripts.add(client.join(scripts.get(0)));
        }
        scripts.forEach(
                seat -> client.post(seat, "/fleet", "{'ships':" + fleet + "}").ok());
        if (ada.page.url().equals("about:blank")) {
            ada.page.navigate(link());
        } else {
            ada.go(link());
        }
        ada.button("Join the game").dispatchEvent("click");
        ada.page.waitForSelector(".placing");
        String id = link().replace("/g/", "");
        ada.send("askGame", "'%s','fleet',{'token':'%s','body':{'ships':%s}}".formatted(id, middleman.token, fleet));
        ada.page.waitForSelector(".battle");
        round(ada, "A1");
        afterFirstShot.run();
        round(ada, "B1");
        ending.run();
        // A view that cannot be true is not drawn, so it brings no result.
        ada.page.waitForSelector(".result, .fair-play:has-text('a game that cannot be true')");
        return ada.page.locator(".fair-play").innerText();
    }

    String link() {
        return scripts.get(0).game().replace("/api/games/", "/g/");
    }

    void round(Visitor shooter, String cell) {
        scriptsFire();
        shooter.press(shooter.page.locator(".aiming .open[data-cell='" + cell + "']"));
        shooter.page.waitForSelector(".battle:not(:has(.aiming))");
    }

    void scriptsFire() {
        int version = client.get(scripts.get(0), "").ok().path("version").asInt();
        for (Ticket seat : scripts) {
            String target = setup.contains("shared") ? "" : ",'target':" + (players - 1);
            client.post(seat, "/shots", "{'version':" + version++ + target + ",'cells':['" + misses.remove(0) + "']}")
                    .ok();
        }
    }

    void resign(Ticket seat) {
        client.post(seat, "/resign", "{}").ok();
    }
}
