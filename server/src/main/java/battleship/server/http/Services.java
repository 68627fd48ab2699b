package battleship.server.http;

import battleship.server.games.Chat;
import battleship.server.games.Lobby;
import battleship.server.games.NewGames;
import battleship.server.games.Pairing;
import battleship.server.games.Proofs;
import battleship.server.games.Rooms;
import battleship.server.players.PlayerPages;
import battleship.server.players.Players;
import battleship.server.tournaments.Followers;
import battleship.server.tournaments.Tournaments;
import battleship.server.work.Chores;
import battleship.server.work.FairShare;
import battleship.server.work.Uptime;

/** What the routes work with. */
public record Services(
        Club club,
        Rooms rooms,
        Proofs proofs,
        NewGames newGames,
        Lobby lobby,
        Pairing pairing,
        Chat chat,
        Players players,
        PlayerPages pages,
        Tournaments tournaments,
        Followers followers,
        FairShare solver,
        Chores chores,
        Uptime time) {}
