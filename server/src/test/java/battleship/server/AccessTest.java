package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.server.admin.Admin;
import battleship.testbed.Client;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a key has opened is shut when the key is replaced, or its player is banned or forgotten. */
class AccessTest extends ClubSuite {
    private Client.Member ada;
    private Client.Member bo;

    @BeforeEach
    void makePlayers() {
        ada = one.newPlayer("Ada");
        bo = one.newPlayer("Bo");
    }

    @Test
    void aNewKeyClosesEverySocketOfTheOldOneAndNoOther() throws Exception {
        List<Client.Ticket> seats = battle(ada, bo, "{}");
        List<Client.Live> sockets = socketsOf(ada, seats.get(0));
        try (Client.Live opponent = other.listen(seats.get(1))) {
            opponent.await(view -> view.at("/players/0/connected").asBoolean());

            replaceKey(ada);
            pass(2);

            assertThat(sockets).map(Client.Live::closeCode).containsOnly(4401);
            opponent.await(view -> !view.at("/players/0/connected").asBoolean());
        }
        assertRefused(other.get(seats.get(0), ""), 401, "problem.token-ended");
    }

    @Test
    void aBanClosesThemAndItsTokensStayEndedOnceItIsLifted() throws Exception {
        Client.Ticket seat = battle(ada, bo, "{}").get(0);
        List<Client.Live> sockets = socketsOf(ada, seat);
        try (Admin admin = admin()) {
            admin.ban(ada.id());
            pass(2);

            assertThat(sockets).map(Client.Live::closeCode).containsOnly(4403);
            assertRefused(other.get(seat, ""), 403, "problem.banned");
            admin.unban(ada.id());
        }
        assertRefused(other.get(seat, ""), 401, "problem.token-ended");
        other.get(seatOf(ada, seat), "").ok();
    }

    @Test
    void beingForgottenClosesThem() throws Exception {
        Client.Ticket seat = battle(ada, bo, "{}").get(0);
        List<Client.Live> sockets = socketsOf(ada, seat);

        one.as(ada).delete(ada.path());
        pass(2);

        assertThat(sockets).map(Client.Live::closeCode).containsOnly(4401);
        assertRefused(other.get(seat, ""), 401, "problem.token-ended");
    }

    @Test
    void anAdoptedTokenWorksUntilTheKeyIsReplacedAndItsReceiptToo() throws Exception {
        Client.Ticket guest =
                Client.Ticket.of(one.postWithKey("/api/games", "{}", "secret").ok());
        try (Client.Live live = other.listen(guest)) {
            live.await(view -> true);
            pass(1);
            one.as(ada).post(guest, "/seat", "").ok();
            other.post(guest, "/fleet", Client.FLEET).ok();
            other.postWithKey("/api/games", "{}", "secret").ok();

            Client.Member renewed = replaceKey(ada);

            assertRefused(other.post(guest, "/resign", ""), 401, "problem.token-ended");
            assertRefused(other.as(bo).post(guest, "/seat", ""), 401, "problem.token-ended");
            assertRefused(other.postWithKey("/api/games", "{}", "secret"), 401, "problem.token-ended");
            other.get(seatOf(renewed, guest), "").ok();
            pass(2);
            assertThat(live.closeCode()).isEqualTo(4401);
        }
    }

    @Test
    void adoptingOneGameAdoptsThoseBeforeAndAfterItThatTheTokenOpens() {
        List<Client.Ticket> first = one.battle("{}");
        List<Client.Ticket> second = resignAndPlayAgain(first);
        List<Client.Ticket> third = resignAndPlayAgain(second);
        one.as(ada).post(second.get(0), "/seat", "").ok();
        List<Client.Ticket> fourth = resignAndPlayAgain(third);

        Client.Member renewed = replaceKey(ada);

        for (List<Client.Ticket> game : List.of(first, second, third, fourth)) {
            assertRefused(other.post(game.get(0), "/rematch", ""), 401, "problem.token-ended");
            other.get(seatOf(renewed, game.get(0)), "").ok();
            other.get(game.get(1), "").ok();
        }
    }

    @Test
    void makingAnotherPlayerWithTheOldKeyBringsNoTokenBack() {
        Client.Member old =
                Client.Member.of(one.postWithKey("/api/players", "{}", "first").ok());
        Client.Ticket seat = Client.Ticket.of(
                one.as(old).postWithKey("/api/games", "{}", "game").ok());
        replaceKey(old);

        assertThat(one.postWithKey("/api/players", "{}", "first")
                        .ok()
                        .get("key")
                        .asText())
                .isEqualTo(old.key());

        assertRefused(other.as(old).postWithKey("/api/games", "{}", "game"), 401, "problem.token-ended");
        assertRefused(other.get(seat, ""), 401, "problem.token-ended");
    }

    @Test
    void beingForgottenLosesAnUnfinishedGameAndItIsRated() {
        List<Client.Ticket> seats = battle(ada, bo, "{'rated':true}");
        fireOnceEach(seats);
        Client.Ticket invitation = one.as(ada).create("{}");

        assertThat(other.as(ada).delete(ada.path()).status()).isEqualTo(204);

        assertThat(one.get(seats.get(1), "").ok().get("winner").asInt()).isOne();
        assertThat(rating(bo).get("rating").asDouble()).isGreaterThan(1500);
        assertThat(one.get(invitation.game()).ok().get("phase").asText()).isEqualTo("over");
    }

    @Test
    void beingForgottenRemovesTheReportsFromWhenTheyWereAGuestAndNoOthers() throws Exception {
        Client.Ticket guest = one.create("{'name':'Adalberta','players':['human','human','human']}");
        one.join(guest);
        Client.Ticket third = one.join(guest);
        one.post(guest, "/report", "{'seat':1,'note':'I live in Elmhurst'}").ok();
        one.post(third, "/report", "{'seat':0}").ok();
        one.post(third, "/report", "{'seat':1,'note':'Unkind'}").ok();
        one.as(ada).post(guest, "/seat", "").ok();
        try (Admin admin = admin()) {
            admin.rename(ada.id(), "Other");
        }

        other.as(ada).delete(ada.path());

        assertThat(everythingStored()).contains("Unkind").doesNotContain("Adalberta", "Elmhurst");
    }

    /** By a token as a subprotocol, in a header and as a message; and by the key, to their own game and to another. */
    private List<Client.Live> socketsOf(Client.Member player, Client.Ticket seat) throws InterruptedException {
        Client.Live late = other.listen(seat.asSpectator());
        late.say(seat.token());
        late.await(view -> view.get("you").isInt());
        List<Client.Live> others = List.of(
                one.listen(seat, "?changes=true"),
                other.with("Authorization", "Bearer " + seat.token()).listen(seat.asSpectator()),
                other.as(player).listen(seat.asSpectator()),
                other.as(player).listen(one.create("{}").asSpectator()));
        for (Client.Live live : others) {
            live.await(view -> true);
        }
        pass(1);
        return Stream.concat(Stream.of(late), others.stream()).toList();
    }

    private List<Client.Ticket> resignAndPlayAgain(List<Client.Ticket> seats) {
        one.post(seats.get(0), "/resign", "").ok();
        return seats.stream()
                .map(seat -> Client.Ticket.of(other.post(seat, "/rematch", "").ok()))
                .toList();
    }

    private Client.Member replaceKey(Client.Member player) {
        return Client.Member.of(one.as(player).post(player.path() + "/key", "").ok());
    }

    private Client.Ticket seatOf(Client.Member player, Client.Ticket game) {
        return Client.Ticket.of(
                one.as(player).post(game.asSpectator(), "/seat", "").ok());
    }

    private static void assertRefused(Client.Answer answer, int status, String key) {
        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.json().get("key").asText()).isEqualTo(key);
    }
}
