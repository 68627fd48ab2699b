package battleship.server.pairing;

import battleship.requests.GameOptions;
import battleship.rules.game.Setup;
import battleship.server.database.Database;
import battleship.server.http.Limits;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import battleship.server.lobby.LobbyRoutes;
import battleship.server.lobby.SeatRequest;

/** Asking for a stranger to play. */
public record PairingRoutes(Database database, LobbyRoutes lobby, Pairing pairing) {
    public void addTo(Routes routes) {
        routes.post("/api/pairings", this::pair);
    }

    private Reply pair(Request request) {
        lobby.requireLobby();
        request.charge(Limits.Rate.GAMES);
        SeatRequest person = SeatRequest.of(database, request);
        Setup setup = GameOptions.duel(request.json().retain("rules"));
        LobbyRoutes.requireRateable(setup);
        return LobbyRoutes.ticket(pairing.pair(person, setup));
    }
}
