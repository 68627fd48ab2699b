package battleship.app.released;

import battleship.testbed.Client;
import battleship.testbed.Client.Member;
import battleship.testbed.Client.Ticket;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Leaves a server with players, ratings, chat, a report, tokens that have ended, and a tournament in each state. */
final class SampleClub {
    private final Client client;
    private final List<Member> members;
    private final List<String> paths = new ArrayList<>();
    private final List<Ticket> tokens = new ArrayList<>();

    private SampleClub(Client client) {
        this.client = client;
        this.members = Stream.of("Åda 🚢", "Bo", "Чарли").map(client::newPlayer).toList();
    }

    /**
     * Gives a line of JSON for each page: its path, the key that it was asked for with, and the answer. Then a line for
     * each of some tokens has the status that it got.
     */
    static List<String> play(Client client) throws InterruptedException {
        SampleClub club = new SampleClub(client);
        club.ratedGame("classic");
        club.ratedGame("arsenal");
        club.tokens();
        club.walkOut("Withdrew", false);
        club.walkOut("Removed", true);
        club.tournament("Open");
        club.post(club.tournament("Under way") + "/start");
        String ended = club.tournament("Ended early");
        club.post(ended + "/start");
        club.post(ended + "/finish");
        club.members.forEach(member -> client.as(member).post(ended + "/withdraw", "{}"));
        return club.pages();
    }

    private void ratedGame(String rules) throws InterruptedException {
        Ticket host = client.as(members.get(0)).create("{'rated':true,'rules':'" + rules + "'}");
        Ticket guest = client.as(members.get(1)).join(host);
        client.post(host, "/chat", "{'text':'<b>名前</b>'}").ok();
        client.post(guest, "/chat", "{'reaction':'good-game'}").ok();
        client.post(guest, "/report", "{'seat':0,'note':'Too good'}").ok();
        new Players(client, List.of(host, guest)).place().fire(4).post(1, "/resign");
    }

    /** A player's own and adopted seats, before and after a new key, and a forgotten player's. */
    private void tokens() {
        Member careless = client.newPlayer("Di");
        seat(careless);
        seat(Member.of(client.as(careless).post(careless.path() + "/key", "").ok()));
        Member leaving = client.newPlayer("Ed");
        seat(leaving);
        client.as(leaving).delete(leaving.path());
    }

    private void seat(Member player) {
        Ticket adopted = client.create("{}");
        client.as(player).post(adopted, "/seat", "").ok();
        tokens.addAll(List.of(adopted, client.as(player).create("{}")));
    }

    /** An entrant who is not the organiser loses a game by leaving. */
    private void walkOut(String name, boolean isRemoved) throws InterruptedException {
        String path = tournament(name);
        post(path + "/start");
        for (JsonNode entrant : client.get(path).ok().get("entrants")) {
            for (Member leaver : members.subList(1, members.size())) {
                if (entrant.has("game") && entrant.get("id").asText().equals(leaver.id())) {
                    paths.add("/api/games/" + entrant.get("game").asText());
                    client.as(isRemoved ? members.get(0) : leaver)
                            .post(path + "/withdraw", isRemoved ? "{'player':'" + leaver.id() + "'}" : "{}")
                            .ok();
                    // Or its next round would begin after its page has been kept.
                    post(path + "/finish");
                    return;
                }
            }
        }
        throw new IllegalStateException("Nobody has a game in " + name);
    }

    private String tournament(String name) {
        String path = "/api/tournaments/"
                + client.as(members.get(0))
                        .post("/api/tournaments", "{'name':'" + name + "','clock':86400}")
                        .ok()
                        .get("id")
                        .asText();
        members.forEach(member -> client.as(member).post(path + "/enter", "").ok());
        paths.addAll(List.of(path, path + "/games"));
        return path;
    }

    private void post(String path) throws InterruptedException {
        client.as(members.get(0)).post(path, "").ok();
        // A round's games are made and settled after the answer.
        Thread.sleep(3_000);
    }

    private List<String> pages() throws InterruptedException {
        // Asking for a history starts the reviews that it shows.
        members.forEach(
                member -> client.as(member).get(member.path() + "/history").ok());
        Thread.sleep(10_000);
        List<String> pages = new ArrayList<>();
        paths.forEach(path -> pages.add(page(members.get(0), path)));
        for (Member member : members) {
            pages.add(page(member, member.path()));
            pages.add(page(member, member.path() + "/data"));
        }
        for (Ticket token : tokens) {
            pages.add(JsonNodeFactory.instance
                    .objectNode()
                    .put("path", token.game())
                    .put("token", token.token())
                    .put("status", client.get(token, "").status())
                    .toString());
        }
        return pages;
    }

    private String page(Member reader, String path) {
        ObjectNode page = JsonNodeFactory.instance.objectNode();
        page.put("path", path).put("player", reader.id()).put("key", reader.key());
        return page.set("answer", client.as(reader).get(path).ok()).toString();
    }
}
